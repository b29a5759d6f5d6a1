import { parseAmount, parseRate, readQuantity } from '../base/amounts.js';
import { currencyWarnings } from '../base/lists.js';
import type { GameName } from '../cards/game.js';
import { potOddsReport } from '../i18n/reports/pot-odds.js';
import type { Street } from '../odds/outs-count.js';
import { potOdds } from '../odds/pot-odds.js';
import { DRAW_FLAGS, GAME_FLAGS } from './flags/card.js';
import type { Command } from './command.js';

export const command: Command = {
  usage: ['--pot AMOUNT --call AMOUNT [options]', '--pot VALOR --call VALOR [opções]'],
  about: [
    'The equity that a call needs. Given your equity or your outs, says whether to call and what that is worth.',
    'A equity de que um call precisa. Com a sua equity ou os seus outs, diz se vale pagar e quanto isso rende.',
  ],
  flags: {
    pot: {
      value: 'AMOUNT',
      help: ["the pot, including the opponent's bet", 'o pote, incluindo a aposta do adversário'],
    },
    call: { value: 'AMOUNT', help: ['what it costs to call', 'quanto custa pagar'] },
    implied: {
      value: 'AMOUNT',
      help: ['what you expect to win later if you hit', 'quanto espera ganhar depois, se acertar'],
    },
    stack: { value: 'AMOUNT', help: ['your chips before calling', 'suas fichas antes de pagar'] },
    equity: { value: 'PERCENT', help: ['your chance of winning', 'sua chance de ganhar'] },
    outs: {
      value: 'N',
      help: ['your outs, in place of --equity', 'seus outs, no lugar de --equity'],
    },
    allIn: {
      help: [
        'nothing more to pay: outs count over both cards',
        'nada mais a pagar: os outs valem nas duas cartas',
      ],
    },
    ...DRAW_FLAGS,
    game: GAME_FLAGS.game,
  },
  examples: [
    'pot-odds --pot 10000 --call 3000',
    'pot-odds --pot 150 --call 50 --equity 30%',
    'pot-odds --pot 150 --call 50 --outs 9 --implied 100',
  ],
  run(args) {
    const amounts = ['pot', 'call', 'implied', 'stack'].flatMap(
      (option) => args.text(option) ?? [],
    );
    // Big blinds will do as well as chips, but not beside them.
    const parse = amounts.every((text) => readQuantity(text)?.unit) ? parseRate : parseAmount;
    const result = potOdds({
      pot: args.read('pot', parse) as number,
      call: args.read('call', parse) as number,
      implied: args.read('implied', parse),
      stack: args.read('stack', parse),
      equity: args.fraction('equity'),
      outs: args.amount('outs'),
      allIn: args.has('allIn'),
      street: args.text('street') as Street | undefined,
      unseen: args.amount('unseen'),
      game: args.text('game') as GameName | undefined,
    });
    result.warnings.push(...currencyWarnings(amounts, 'pot'));
    return { result, report: (locale) => potOddsReport(result, locale) };
  },
};
