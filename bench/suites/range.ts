import { betOdds, describeRange, type RangeOptions } from '../../dist/index.js';
import { time, type Case } from '../case.js';

const FLOP = { range: 'random', board: 'Kh7h2c', keep: ['second-pair+', 'gutshot+'] };

const filter = (name: string, options: RangeOptions): Case => ({
  name: `range: ${name}`,
  targetMs: 50,
  measure: () => time(() => [describeRange(options).combos]),
});

export const cases: Case[] = [
  filter('a filter of every hand on a flop', FLOP),
  filter('the same, with equity and blockers for a hand', { ...FLOP, hero: 'AhKd' }),
  filter('the same, with equity against a range', { ...FLOP, hero: 'btn-open-40bb' }),
  filter('every hand against every hand on a flop', { ...FLOP, keep: [], hero: 'random' }),
  filter('three streets, with equity against a range', {
    ...FLOP,
    board: 'Kh7h2c9s3d',
    keepFlop: ['ace-high+', 'overcards+'],
    keepTurn: ['weak-pair+', 'gutshot+:0.5'],
    hero: 'btn-open-40bb',
  }),
  {
    name: 'bet: a semi-bluff, with its tables',
    measure: () => time(() => [betOdds({ pot: 100, bet: 75, equity: 0.2 }).breakEvenFold]),
  },
];
