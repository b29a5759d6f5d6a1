import { parseAmount, parseFraction } from '../../base/amounts.js';
import type { PotOddsOptions } from '../../odds/pot-odds.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import { parsedFlag, required, switchFlag, textFlag, type OptionTable } from '../option.js';
import { DRAW_OPTIONS, GAME_OPTIONS } from '../shared/card-options.js';
import { potAmountParser } from '../shared/pot-amounts.js';

export const HELP: Help = {
  usage: ['--pot AMOUNT --call AMOUNT [options]', '--pot VALOR --call VALOR [opções]'],
  about: [
    'The equity that a call needs. Given your equity or your outs, says whether to call and what that is worth.',
    'A equity de que um call precisa. Com a sua equity ou os seus outs, diz se vale pagar e quanto isso rende.',
  ],
  examples: [
    'pot-odds --pot 10000 --call 3000',
    'pot-odds --pot 150 --call 50 --equity 30%',
    'pot-odds --pot 150 --call 50 --outs 9 --implied 100',
  ],
};

export const OPTIONS = {
  pot: textFlag('AMOUNT', [
    "the pot, including the opponent's bet",
    'o pote, incluindo a aposta do adversário',
  ]),
  call: textFlag('AMOUNT', ['what it costs to call', 'quanto custa pagar']),
  implied: textFlag('AMOUNT', [
    'what you expect to win later if you hit',
    'quanto espera ganhar depois, se acertar',
  ]),
  stack: textFlag('AMOUNT', ['your chips before calling', 'suas fichas antes de pagar']),
  equity: parsedFlag('PERCENT', parseFraction, ['your chance of winning', 'sua chance de ganhar']),
  outs: parsedFlag('N', parseAmount, [
    'your outs, in place of --equity',
    'seus outs, no lugar de --equity',
  ]),
  allIn: switchFlag([
    'nothing more to pay: outs count over both cards',
    'nada mais a pagar: os outs valem nas duas cartas',
  ]),
  ...DRAW_OPTIONS,
  game: GAME_OPTIONS.game,
} satisfies OptionTable;

export function read(args: ArgumentsOf<typeof OPTIONS>): PotOddsOptions {
  const parse = potAmountParser(args, ['pot', 'call', 'implied', 'stack']);
  return {
    pot: required(args.read('pot', parse), 'pot'),
    call: required(args.read('call', parse), 'call'),
    implied: args.read('implied', parse),
    stack: args.read('stack', parse),
    ...args.values(OPTIONS),
  };
}

export { potOdds as run } from '../../odds/pot-odds.js';
export { potOddsReport as report } from './report.js';
