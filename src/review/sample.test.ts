import fc from 'fast-check';
import { expect, test } from 'vitest';
import { curveOf, rateOf, worstFall } from './sample.js';

const gains = fc.array(fc.integer({ min: -9, max: 9 }), { maxLength: 80, size: 'max' });
const running = (values) =>
  [0, ...values].map((_, count) => values.slice(0, count).reduce((a, b) => a + b, 0));

test("equal units give the sample's sd and Student's interval", () => {
  const { value, sd, interval } = rateOf([1, 2, 3, 4, 5]);
  expect([value, sd]).toEqual([3, Math.sqrt(2.5)]);
  expect(interval[1]).toBeCloseTo(3 + 2.776445 * Math.sqrt(0.5), 5);
});

test('results that are all alike claim no certainty', () => {
  expect(rateOf([-0.1, -0.1, -0.1])).toMatchObject({ sd: null, interval: null });
});

test('on sessions of unequal length, the sd is unbiased and the interval holds 19 times in 20', () => {
  let state = 7;
  const coin = () => ((state = (state * 48271) % 2147483647) < 2 ** 30 ? -10 : 10);
  const units = [4, 10, 20, 40, 80, 6, 15, 30];
  const estimates = Array.from({ length: 4000 }, () =>
    rateOf(
      units.map((length) => Array.from({ length }, () => 2 + coin()).reduce((a, b) => a + b)),
      units,
    ),
  );
  const mean = (valueOf) => estimates.reduce((sum, estimate) => sum + valueOf(estimate), 0) / 4000;
  expect(mean(({ sd }) => sd ** 2) / 100).toBeCloseTo(1, 1);
  expect(Math.abs(mean(({ interval: [low, high] }) => low < 2 && 2 < high) - 0.95)).toBeLessThan(
    0.012,
  );
});

test('the worst fall is the largest over every pair of moments', () => {
  fc.assert(
    fc.property(gains, (values) => {
      const sums = running(values);
      const largest = Math.max(
        ...sums.flatMap((peak, at) => sums.slice(at).map((later) => peak - later)),
      );
      const fall = worstFall(values);
      expect(fall?.amount ?? 0).toBe(largest);
      if (!fall) return;
      expect(sums[fall.start] - sums[fall.end]).toBe(largest);
      expect(fall.recovered).toBe(sums.slice(fall.end).some((sum) => sum >= sums[fall.start]));
    }),
  );
});

test('a shortened curve keeps its ends, its high and its low', () => {
  fc.assert(
    fc.property(gains, fc.integer({ min: 4, max: 30 }), (values, most) => {
      const sums = running(values);
      const curve = curveOf(values, most);
      const counts = curve.map(({ count }) => count);
      expect(curve.length).toBeLessThanOrEqual(most);
      expect(counts).toEqual(counts.toSorted((a, b) => a - b));
      expect([counts[0], counts.at(-1)]).toEqual([0, values.length]);
      expect(curve.map(({ net }) => net)).toEqual(counts.map((count) => sums[count]));
      expect(curve.map(({ net }) => net)).toEqual(
        expect.arrayContaining([Math.min(...sums), Math.max(...sums)]),
      );
    }),
  );
});
