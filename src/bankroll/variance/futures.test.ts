import { expect, test } from 'vitest';
import { cashVariance } from './cash.js';
import { tournamentVariance } from './tournament.js';

const cash = { winRate: 5, sd: 80, bigBlind: 0.1, hands: 50_000, runs: 100 };
const event = { buyIn: 11, fee: 1, roi: 0.2, field: 180, runs: 100, bankroll: 900 };

test('futures are off by default, and change nothing else', () => {
  const { futures, ...rest } = cashVariance({ ...cash, futures: 3 });
  expect(rest).toStrictEqual(cashVariance(cash));
  expect(futures).toHaveLength(3);
  for (const future of futures) {
    expect(future[0]).toEqual({ played: 0, profit: 0 });
    expect(future.at(-1).played).toBe(50_000);
    expect(future.length).toBeLessThanOrEqual(202);
  }
  expect(() => cashVariance({ ...cash, futures: 101 })).toThrow('out-of-range');
});

// 30,000 tournaments take two blocks of runs.
test.each([40, 30_000])('all the futures of %i tournaments give the figures', (tournaments) => {
  const result = tournamentVariance({ ...event, tournaments, futures: 100 });
  const ends = result.futures.map((future) => future.at(-1).profit).sort((a, b) => a - b);
  expect(ends[49]).toBe(result.median.value);
  const needs = result.futures.map((future) => 11 - Math.min(...future.map((at) => at.profit)));
  expect(needs.sort((a, b) => a - b)[94]).toBeCloseTo(result.minimumMoney.value, 6);
});
