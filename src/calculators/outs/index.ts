import { parseAmount, readQuantity } from '../../base/amounts.js';
import { loadOmahaOrder } from '../../cards/omaha-range.js';
import { findOuts, type OutsOptions, type OutsResult } from '../../odds/find-outs.js';
import { drawOuts, type DrawOuts } from '../../odds/outs-draws.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import { asText, type OptionTable } from '../option.js';
import { DRAW_OPTIONS, SPOT_OPTIONS } from '../shared/card-options.js';

export const HELP: Help = {
  usage: [
    '[COUNT | HAND --board CARDS [--vs HAND_OR_RANGE]] [options]',
    '[NÚMERO | MÃO --board CARTAS [--vs MÃO_OU_RANGE]] [opções]',
  ],
  about: [
    'The chance of hitting a draw, beside the rule of 2 and 4. Give a number of outs, or real cards to have them counted, or nothing for the whole table.',
    'A chance de acertar um draw, ao lado da regra do 2 e 4. Informe o número de outs, ou as cartas para que sejam contados, ou nada para ver a tabela inteira.',
  ],
  examples: [
    'outs 9',
    'outs',
    'outs AhKh --board Qh7h2c',
    'outs AhKh --vs QsQd --board Qh7h2c3s',
    'outs 9h8h --vs TT+,AK --board 7h6h2c',
    'outs JsTs9h8h --vs AA --board Qs7s2d --game plo',
  ],
};

export const OPTIONS = {
  outs: {
    label: ['The count of outs', 'O número de outs'],
    parse: parseAmount,
    words: 6,
    takes: (text) => readQuantity(text) !== undefined,
  },
  hand: { label: ['Your hand', 'Sua mão'], parse: asText, words: 6 },
  vs: {
    value: 'HAND_OR_RANGE',
    parse: asText,
    cards: true,
    ranges: true,
    help: ["the opponent's hand or range", 'a mão ou o range do adversário'],
  },
  ...SPOT_OPTIONS,
  ...DRAW_OPTIONS,
} satisfies OptionTable;

export const read = (args: ArgumentsOf<typeof OPTIONS>): OutsOptions => args.values(OPTIONS);

export async function run(options: OutsOptions): Promise<OutsResult | DrawOuts> {
  const { hand, vs, board = '', dead, game, tripsBeatStraight } = options;
  const isCounted = (options.outs ?? options.street ?? options.unseen) !== undefined;
  return hand === undefined || vs !== undefined || isCounted
    ? findOuts(options, await loadOmahaOrder(game, vs))
    : drawOuts({ hand, board, dead, game, tripsBeatStraight });
}

export { outsReport as report } from './report.js';
