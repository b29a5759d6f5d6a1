import { describeRange } from '../cards/describe-range.js';
import { rangeReport } from '../i18n/reports/range.js';
import { readSpot, SPOT_FLAGS } from './flags/card.js';
import type { Command } from './command.js';

export const command: Command = {
  usage: ['RANGE [options]', 'RANGE [opções]'],
  about: [
    'Shows a range as its shortest text and as a grid. With a board, counts the made hands and draws in it.',
    'Mostra um range em seu texto mais curto e em grade. Com a mesa, conta os jogos feitos e os draws que ele tem.',
  ],
  words: Infinity,
  flags: SPOT_FLAGS,
  fieldNames: { range: ['Range', 'Range'] },
  examples: ['range 15%', 'range 77+,ATs+,KQs,AQo+:0.5 --board Kh7h2c'],
  run(args) {
    const result = describeRange({ range: args.words.join(' '), ...readSpot(args) });
    return { result, report: (locale) => rangeReport(result, locale) };
  },
};
