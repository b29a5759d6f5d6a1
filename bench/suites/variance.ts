import { cashVariance, tournamentVariance } from '../../dist/index.js';
import { time, type Case } from '../case.js';

// With a bankroll, each run is also played twice more: staying at the stake, and moving down.
export const cases: Case[] = [
  {
    name: 'Variance, 10,000 runs of 100,000 hands',
    targetMs: 1000,
    measure() {
      const options = { winRate: 2.5, sd: 100, hands: 100_000, bankroll: 3000, runs: 10_000 };
      return time(() => [cashVariance(options).downswings.average.value]);
    },
  },
  {
    name: 'Variance, 10,000 runs of 1,000 tournaments',
    targetMs: 1000,
    measure() {
      const event = { buyIn: 11, fee: 1, roi: 0.2, field: 1000 };
      const options = { ...event, tournaments: 1000, bankroll: 2000, runs: 10_000 };
      return time(() => [tournamentVariance(options).downswings.average.value]);
    },
  },
];
