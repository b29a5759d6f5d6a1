// What a run of results says about the player who had them. Sessions, hands and tournaments alike.
import jStat from 'jstat';

/** A rate measured on a sample. Results that are all alike give no sd and no interval. */
export interface Estimate {
  value: number;
  sd: number | null;
  /** The 95% interval of the true rate, by Student's t. */
  interval: [low: number, high: number] | null;
  /** The results that it was measured on. */
  count: number;
}

/** The largest fall of the running total from an earlier peak. */
export interface Fall {
  amount: number;
  /** It runs from the result at index `start` up to, but not including, the one at `end`. */
  start: number;
  end: number;
  /** Whether the total came back to that peak. */
  recovered: boolean;
}

export interface CurvePoint {
  /** The results played so far. */
  count: number;
  net: number;
}

/** Squared deviations that add up to less are float noise. */
const NO_SPREAD = 1e-9;

/** Takes the float noise off a long sum of money, and the sign off a zero. */
export const tidySum = (money: number): number => Math.round(money * 1e6) / 1e6 + 0;

export const total = (values: readonly number[]): number =>
  tidySum(values.reduce((sum, value) => sum + value, 0));

/** An estimate from its sum of squared deviations per unit of play, and the units played. */
export function estimateOf(value: number, squares: number, count: number, units: number): Estimate {
  if (count < 2 || squares < NO_SPREAD) return { value, sd: null, interval: null, count };
  const sd = Math.sqrt(squares / (count - 1));
  const margin = (jStat.studentt.inv(0.975, count - 1) * sd) / Math.sqrt(units);
  return { value, sd, interval: [value - margin, value + margin], count };
}

/**
 * The gain and its sd per unit of play, from results that took `units[i]` each (1 by default).
 * Variance grows with length, so each squared deviation is divided by its own.
 */
export function rateOf(gains: readonly number[], units?: readonly number[]): Estimate {
  const played = units?.reduce((sum, length) => sum + length, 0) ?? gains.length;
  const rate = total(gains) / played;
  const squares = gains.reduce((sum, gain, at) => {
    const length = units?.[at] ?? 1;
    return sum + (gain - rate * length) ** 2 / length;
  }, 0);
  return estimateOf(rate, squares, gains.length, played);
}

/** Null if the running total never falls. The start, at zero, counts as a peak. */
export function worstFall(gains: ArrayLike<number>): Fall | null {
  let worst: Fall | null = null;
  let [sum, peak, peakAt] = [0, 0, 0];
  for (let at = 0; at < gains.length; at++) {
    if (gains[at] !== 0) sum = tidySum(sum + gains[at]);
    const amount = tidySum(peak - sum);
    if (amount <= 0) {
      peak = sum;
      peakAt = at + 1;
      if (worst) worst.recovered = true;
    } else if (amount > (worst?.amount ?? 0)) {
      worst = { amount, start: peakAt, end: at + 1, recovered: false };
    }
  }
  return worst;
}

const MOST_POINTS = 500;

/** At most `most` places in a running total, in order: both ends, and each stretch's high and low. */
export function turningPoints(sums: Float64Array, most = MOST_POINTS): number[] {
  const width = sums.length <= most ? 1 : Math.ceil(sums.length / Math.floor(most / 2 - 1));
  const kept = new Set([0]);
  for (let from = 0; from < sums.length; from += width) {
    let [low, high] = [from, from];
    for (let at = from; at < Math.min(from + width, sums.length); at++) {
      if (sums[at] < sums[low]) low = at;
      if (sums[at] > sums[high]) high = at;
    }
    kept.add(Math.min(low, high)).add(Math.max(low, high));
  }
  return [...kept.add(sums.length - 1)];
}

/** The running total at its turning points. */
export function curveOf(gains: readonly number[], most = MOST_POINTS): CurvePoint[] {
  const sums = new Float64Array(gains.length + 1);
  gains.forEach((gain, at) => (sums[at + 1] = sums[at] + gain));
  return turningPoints(sums, most).map((count) => ({ count, net: tidySum(sums[count]) }));
}
