import type { RangeOptions } from '../../cards/describe-range.js';
import type { ArgumentsOf } from '../arguments.js';
import type { Help } from '../calculator.js';
import type { OptionTable } from '../option.js';
import { SPOT_OPTIONS } from '../shared/card-options.js';

export const HELP: Help = {
  usage: ['RANGE [options]', 'RANGE [opções]'],
  about: [
    'Shows a range as its shortest text and as a grid. With a board, counts the made hands and draws in it.',
    'Mostra um range em seu texto mais curto e em grade. Com a mesa, conta os jogos feitos e os draws que ele tem.',
  ],
  examples: ['range 15%', 'range 77+,ATs+,KQs,AQo+:0.5 --board Kh7h2c'],
};

export const OPTIONS = {
  range: { label: ['Range', 'Range'], words: Infinity },
  ...SPOT_OPTIONS,
} satisfies OptionTable;

export const read = (args: ArgumentsOf<typeof OPTIONS>): RangeOptions => ({
  ...args.values(OPTIONS),
  range: args.text('range') ?? '',
});

export { describeRange as run } from '../../cards/describe-range.js';
export { rangeReport as report } from './report.js';
