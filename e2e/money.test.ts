import { expect, test } from 'vitest';
import { cashVariance } from '../dist/index.js';
import * as threaded from '../dist/node.js';
import { ficha } from './command.js';

const json = (line) => JSON.parse(ficha(`${line} --json`).stdout);

test('variance is the same on any number of threads', async () => {
  const options = { winRate: 2.5, sd: 100, hands: 100_000, bankroll: 3000, runs: 41_000 };
  const estimates = [];
  const onProgress = ({ estimate }) => estimates.push(estimate);
  const result = await threaded.cashVariance({ ...options, threads: 2, onProgress });
  expect(result).toEqual(cashVariance(options));
  expect(estimates.at(-1)).toBeCloseTo(result.downswings.average.value, 6);
});

test('a cash bankroll may be typed in big blinds', () => {
  const line = 'bankroll cash --win-rate 6 --sd 90 --big-blind NL50 --bankroll 3000bb';
  expect(json(line).bankroll).toBe(1500);
});

test('commas part the stakes only where they cannot be decimal marks', () => {
  const rates = (line) => json(line).stakes.map(({ bigBlind, winRate }) => [bigBlind, winRate]);
  expect(rates('bankroll ladder --sd 90 --big-blind NL2,NL5,NL10 --win-rate 8,6,5')).toEqual([
    [0.02, 8],
    [0.05, 6],
    [0.1, 5],
  ]);
  expect(rates('bankroll ladder --sd 90 --big-blind 0,02/0,05 --win-rate 2,5')).toEqual([
    [0.05, 2.5],
  ]);
  const { status, stderr } = ficha('bankroll ladder --sd 90 --big-blind NL2 NL5 --win-rate 8,6');
  expect(status).toBe(2);
  expect(stderr).toContain('one value or two');
});

test('a schedule takes one value for each event, or one for all', () => {
  const { events, tournaments } = json(
    'variance tournament --buy-in 10+1 100+9 --roi 20% --field 180 --per-week 9 1 --weeks 4 --sold 0 50% --markup 1.1',
  );
  expect(tournaments).toBe(40);
  expect(events.map(({ cost }) => cost)).toEqual([11, 49.05]);
});
