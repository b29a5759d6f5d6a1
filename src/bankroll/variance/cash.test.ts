import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../base/random.js';
import {
  brownianRuin,
  expectSound,
  frequency,
  normals,
  swingsOf,
  tolerance,
} from '../testing/play.js';
import { cashVariance, cashVarianceJob } from './cash.js';

const player = { winRate: 2.5, sd: 100, hands: 100_000 };
const usual = cashVariance({ ...player, bankroll: 3000 });

/** Two margins are four standard errors. */
const expectNear = ({ value, margin }, truth, slack = 0) =>
  expect(Math.abs(value - truth)).toBeLessThan(2 * margin + slack);

test('2.5 bb/100 at sd 100 over 100,000 hands', () => {
  expect(usual.chanceOfLoss.value).toBeCloseTo(0.2146, 4);
  expect(usual.minimumMoney.value).toBe(4275);
  expect(usual.forever.minimumMoney).toBeCloseTo(5991.46, 2);
  expect(usual).toMatchObject({ mean: 2500, median: { value: 2500, margin: 0 }, warnings: [] });
});

describe('formulas against a plain simulation', () => {
  const tries = 20_000;
  const [normal, random] = [normals(5), new Random(5)];

  test('bands and the chance of a loss', () => {
    const { played, profits, chanceOfLoss } = usual.bands[10];
    const totals = Array.from({ length: tries }, () => {
      let total = 0;
      for (let hands = 0; hands < played; hands += 2500) total += 62.5 + 500 * normal();
      return total;
    });
    const marks = [
      ...usual.percentiles.map((share, at) => [profits[at].value, share]),
      [0, chanceOfLoss.value],
    ];
    for (const [mark, share] of marks) {
      const seen = totals.filter((total) => total < mark).length / tries;
      expect(Math.abs(seen - share)).toBeLessThan(tolerance(share, tries));
    }
  });

  test.each([2.5, 0, -4])('ruin at any point, at %d bb/100', (winRate) => {
    const result = cashVariance({ ...player, winRate, bankroll: 3000, runs: 100 });
    const marks = [
      [3000, 10, result.riskOfRuin.value],
      [3000, 5, result.bands[20].riskOfRuin.value],
      [result.minimumMoney.value, 10, 0.05],
    ];
    for (const [bankroll, steps, risk] of marks) {
      const play = { mean: winRate * 100, sd: 1000, steps };
      const seen = frequency(tries, () => brownianRuin(bankroll, play, normal, random));
      expect(Math.abs(seen - risk)).toBeLessThan(tolerance(risk, tries));
    }
  });
});

describe('the simulation against what is known', () => {
  test('its ruin is the formula’s', () => {
    expect(usual.movingDown.staying.riskOfRuin).toEqual(usual.riskOfRuin);
    const toTheMark = cashVariance({ ...player, bankroll: 1500, runs: 100 });
    expectNear(usual.movingDown.chanceOfMoving, toTheMark.riskOfRuin.value);
  });

  test('with no edge, the deepest downswing averages √(π/2) standard deviations', () => {
    const { downswings, sd } = cashVariance({ ...player, winRate: 0 });
    expectNear(downswings.average, Math.sqrt(Math.PI / 2) * sd);
  });

  test('the longest downswing is that of a plain walk', () => {
    const normal = normals(6);
    const { length } = usual.downswings.worst.find(({ chance }) => chance === 0.25);
    const longer = () => swingsOf(1000, () => 2.5 + 100 * normal()).length * 100 > length.value;
    expect(Math.abs(frequency(2000, longer) - 0.25)).toBeLessThan(tolerance(0.25, 1500));
  });

  test('moving down has the risk of the gambler’s ruin at two stakes', () => {
    const { moving } = cashVariance({
      ...{ winRate: 10, sd: 80, hands: 200_000, bankroll: 800, moveDownAt: 300, runs: 8000 },
    }).movingDown;
    const rate = (2 * 10) / 80 ** 2;
    const falls = Math.exp(-rate * 500);
    const recovers = Math.expm1(-2 * rate * 300) / Math.expm1(-2 * rate * 800);
    expectNear(moving.riskOfRuin, (falls * (1 - recovers)) / (1 - falls * recovers));
  });

  test('withdrawals do not shrink with the stake', () => {
    // Down 1 bb/100 for 50,000 hands, then winning 1 and withdrawing 3.
    const { moving } = cashVariance({
      ...{ winRate: 2, sd: 0, withdrawal: 300, volume: 10_000, hands: 60_000 },
      ...{ bankroll: 1000, runs: 100 },
    }).movingDown;
    expect(Math.abs(moving.mean.value + 700)).toBeLessThan(1);
  });
});

test('blocks give the same result in any order, and a seed changes it', () => {
  const options = { ...player, runs: 6000 };
  const job = cashVarianceJob(options);
  const parts = [2, 0, 1].map((part) => [part, structuredClone(job.run(part))]);
  const result = job.finish(parts.sort(([a], [b]) => a - b).map(([, part]) => part));
  expect(result).toEqual(cashVariance(options));
  expect(cashVariance({ ...options, seed: 2 }).downswings).not.toEqual(result.downswings);
});

test('less than a buy-in is ruin from the start', () => {
  const result = cashVariance({ ...player, hands: 100, bankroll: 99, runs: 100 });
  expect(result).toMatchObject({ riskOfRuin: { value: 1 }, movingDown: null });
  expect(result.bands[0].riskOfRuin.value).toBe(1);
  expect(result.warnings[0].code).toBe('bankroll-below-buy-in');
});

test.each([
  [{ hands: 0 }, 'out-of-range'],
  [{ hands: 1e8, runs: 100_000 }, 'simulation-too-long'],
  [{ moveDownAt: 500 }, 'option-needs'],
  [{ moveDownAt: 500, bankroll: 500 }, 'out-of-range'],
])('%o is refused', (bad, code) => {
  expect(() => cashVarianceJob({ ...player, ...bad })).toThrow(code);
});

test('every figure is finite, and every risk a probability', () => {
  const rate = (min, max) => fc.double({ min, max, noNaN: true });
  const options = fc.record({
    winRate: rate(-1000, 1000),
    sd: rate(0, 10_000),
    risk: rate(1e-300, 0.999),
    bankroll: rate(0, 1e15),
    hands: fc.integer({ min: 1, max: 1e5 }),
    runs: fc.constant(100),
  });
  fc.assert(
    fc.property(options, (given) => expectSound(cashVariance(given))),
    { numRuns: 60 },
  );
});
