import { loadOmahaOrder } from '../../cards/omaha-range.js';
import type { Locale } from '../../i18n/locale.js';
import { narrowRange } from '../../odds/narrow-range.js';
import { equityQuestion, rangeEquity } from '../../odds/range-equity.js';
import type { RangeOptions, RangeResult } from '../../odds/range-types.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import type { Host } from '../host.js';
import { asText, listFlag, type OptionTable } from '../option.js';
import { SPOT_OPTIONS } from '../shared/card-options.js';

export const HELP: Help = {
  usage: ['RANGE [options]', 'RANGE [opções]'],
  about: [
    'Shows a range as its shortest text and as a grid. With a board, counts the made hands and draws in it, and keeps those that you name: straight-flush, four-of-a-kind, full-house, flush, straight, set, trips, two-pair, overpair, top-pair, pocket-below-top, second-pair, weak-pair, ace-high, nothing; combo-draw, flush-draw, open-ended, gutshot, backdoor-flush-draw, overcards.',
    'Mostra um range em seu texto mais curto e em grade. Com a mesa, conta os jogos feitos e os draws que ele tem, e mantém os que você indicar: straight-flush, four-of-a-kind, full-house, flush, straight, set, trips, two-pair, overpair, top-pair, pocket-below-top, second-pair, weak-pair, ace-high, nothing; combo-draw, flush-draw, open-ended, gutshot, backdoor-flush-draw, overcards.',
  ],
  examples: [
    'range 15%',
    'range 77+,ATs+,KQs,AQo+:0.5 --board Kh7h2c',
    'range btn-open-25bb',
    'range 20% --board Kh7h2c --keep top-pair+ flush-draw --hero AsKd',
    'range open30% --board Kh7h2c9s --keep-flop weak-pair+ gutshot+ --keep top-pair+',
    'range AA:ds,JT98 --game plo',
  ],
};

export const OPTIONS = {
  range: { label: ['Range', 'Range'], words: Infinity },
  ...SPOT_OPTIONS,
  keep: listFlag('KIND', [
    'the hits that go on: top-pair+ is that or better, gutshot:0.5 half of them',
    'os acertos que seguem: top-pair+ é esse ou melhor, gutshot:0.5 é metade deles',
  ]),
  keepFlop: listFlag('KIND', ['the same, on the flop', 'o mesmo, no flop']),
  keepTurn: listFlag('KIND', ['the same, on the turn', 'o mesmo, no turn']),
  keepRiver: listFlag('KIND', ['the same, on the river', 'o mesmo, no river']),
  hero: {
    value: 'HAND_OR_RANGE',
    parse: asText,
    cards: true,
    ranges: true,
    help: [
      'your hand or range, for equity and blockers',
      'sua mão ou range, para equity e bloqueios',
    ],
  },
} satisfies OptionTable;

export const read = (args: ArgumentsOf<typeof OPTIONS>): RangeOptions => ({
  ...args.values(OPTIONS),
  range: args.text('range') ?? '',
  keep: args.list('keep'),
  keepFlop: args.list('keepFlop'),
  keepTurn: args.list('keepTurn'),
  keepRiver: args.list('keepRiver'),
});

export async function run(options: RangeOptions, host: Host<number[]>): Promise<RangeResult> {
  const { result, hasEquity } = narrowRange(
    options,
    await loadOmahaOrder(options.game, options.range),
  );
  if (!hasEquity) return result;
  return {
    ...result,
    equity: rangeEquity(await host.runJob('equity', equityQuestion(result), host)),
  };
}

export const showEstimate = ([, hero]: number[], { percent }: Locale): string =>
  `≈ ${percent(hero, 1)}`;

export { rangeReport as report } from './report.js';
