import { parseAmount, readQuantity } from '../base/amounts.js';
import { outsReport } from '../i18n/reports/outs.js';
import type { Street } from '../odds/outs-count.js';
import { outs } from '../odds/outs.js';
import { DRAW_FLAGS, readSpot, SPOT_FLAGS } from './flags/card.js';
import type { Command } from './command.js';

export const command: Command = {
  usage: [
    '[COUNT | HAND --vs HAND_OR_RANGE --board CARDS] [options]',
    '[NÚMERO | MÃO --vs MÃO_OU_RANGE --board CARTAS] [opções]',
  ],
  about: [
    'The chance of hitting a draw, beside the rule of 2 and 4. Give a number of outs, or real cards to have them counted, or nothing for the whole table.',
    'A chance de acertar um draw, ao lado da regra do 2 e 4. Informe o número de outs, ou as cartas para que sejam contados, ou nada para ver a tabela inteira.',
  ],
  words: 6,
  flags: {
    vs: {
      value: 'HAND_OR_RANGE',
      cards: true,
      ranges: true,
      help: ["the opponent's hand or range", 'a mão ou o range do adversário'],
    },
    ...SPOT_FLAGS,
    ...DRAW_FLAGS,
  },
  fieldNames: { outs: ['The count of outs', 'O número de outs'], hand: ['Your hand', 'Sua mão'] },
  examples: [
    'outs 9',
    'outs',
    'outs AhKh --vs QsQd --board Qh7h2c3s',
    'outs 9h8h --vs TT+,AK --board 7h6h2c',
  ],
  run(args) {
    const typed = args.words.join(' ') || undefined;
    const count =
      typed !== undefined && readQuantity(typed) ? parseAmount(typed, 'outs') : undefined;
    const result = outs({
      ...(count === undefined ? { hand: typed } : { outs: count }),
      vs: args.text('vs'),
      ...readSpot(args),
      street: args.text('street') as Street | undefined,
      unseen: args.amount('unseen'),
    });
    return { result, report: (locale) => outsReport(result, locale) };
  },
};
