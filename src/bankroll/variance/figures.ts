// Figures read off a sorted column of simulated runs, each with its margin.
import { Z_95 } from '../normal.js';

/** A number and half the width of its 95% interval, which is 0 if it comes from a formula. */
export interface Figure {
  value: number;
  margin: number;
}

export const exactly = (value: number): Figure => ({ value, margin: 0 });

/** The margin is Agresti and Coull's, which does not vanish for what was never seen. */
function shareOf(count: number, runs: number): Figure {
  const padded = runs + Z_95 ** 2;
  const centre = (count + Z_95 ** 2 / 2) / padded;
  return { value: count / runs, margin: Z_95 * Math.sqrt((centre * (1 - centre)) / padded) };
}

function countBelow(sorted: Float64Array, limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const shareBelow = (sorted: Float64Array, limit: number): Figure =>
  shareOf(countBelow(sorted, limit), sorted.length);

export const shareFrom = (sorted: Float64Array, limit: number): Figure =>
  shareOf(sorted.length - countBelow(sorted, limit), sorted.length);

/** The least value with `share` of the runs at or below it. Its rank is binomial, hence the margin. */
export function quantileOf(sorted: Float64Array, share: number): Figure {
  const runs = sorted.length;
  const at = (rank: number): number => sorted[Math.max(1, Math.min(runs, Math.ceil(rank))) - 1];
  const rank = runs * share;
  const reach = Z_95 * Math.sqrt(rank * (1 - share));
  return { value: at(rank), margin: (at(rank + reach) - at(rank - reach)) / 2 };
}

export function meanOf(values: Float64Array): Figure {
  const runs = values.length;
  const value = values.reduce((total, item) => total + item, 0) / runs;
  const squares = values.reduce((total, item) => total + (item - value) ** 2, 0);
  return { value, margin: Z_95 * Math.sqrt(squares / (runs - 1) / runs) };
}
