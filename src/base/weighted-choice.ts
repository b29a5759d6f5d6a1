import type { Random } from './random.js';

/** Walker's alias method: a weighted choice from one random number. */
export class WeightedChoice {
  readonly keep: Float64Array;
  readonly alias: Int32Array;

  constructor(weights: readonly number[]) {
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    const keep = (this.keep = Float64Array.from(
      weights,
      (weight) => (weight * weights.length) / total,
    ));
    this.alias = Int32Array.from(weights.keys());
    const short = [...keep.keys()].filter((item) => keep[item] < 1);
    const tall = [...keep.keys()].filter((item) => keep[item] >= 1);
    for (let at = 0; at < short.length && tall.length > 0; at++) {
      const donor = tall[tall.length - 1];
      this.alias[short[at]] = donor;
      keep[donor] -= 1 - keep[short[at]];
      if (keep[donor] < 1) short.push(...tall.splice(-1));
    }
  }

  pick(random: Random): number {
    const point = random.fraction() * this.keep.length;
    const item = point | 0;
    return point - item < this.keep[item] ? item : this.alias[item];
  }
}
