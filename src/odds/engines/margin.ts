// A simulation's margin. The boards of one deal are not independent, so each deal is one sample.
import { FIGURES, SHARE, type Tally } from '../tally.js';

// A tally's moments, as offsets from MOMENTS * player. With s for a deal's weighted share and w for
// its weight, they are the sums of s * s, s * w and w * w.
const SHARE_SQUARED = 0;
const SHARE_BY_WEIGHT = 1;
const WEIGHT_SQUARED = 2;
export const MOMENTS = 3;

export function addMoments(
  { moments }: Tally,
  player: number,
  shareSquared: number,
  shareByWeight: number,
  weightSquared: number,
): void {
  moments[MOMENTS * player + SHARE_SQUARED] += shareSquared;
  moments[MOMENTS * player + SHARE_BY_WEIGHT] += shareByWeight;
  moments[MOMENTS * player + WEIGHT_SQUARED] += weightSquared;
}

/** How many independent deals of equal weight a simulated tally is worth. */
export function effectiveDeals({ weight, moments }: Tally): number {
  return weight ** 2 / moments[WEIGHT_SQUARED];
}

/** The 95% margin of a player's simulated equity. */
export function marginOf(tally: Tally, player: number): number {
  const { figures, weight, moments } = tally;
  const mean = figures[FIGURES * player + SHARE] / weight;
  const [squared, byWeight, weightSquared] = moments.subarray(MOMENTS * player);
  const deals = effectiveDeals(tally);
  const spread = Math.max(0, squared - 2 * mean * byWeight + mean * mean * weightSquared);
  const variance = (spread / weight ** 2) * (deals / Math.max(1, deals - 1));
  // What never came up in n deals may still have a chance of 3 / n, so the margin is never 0.
  return Math.min(1, Math.max(1.96 * Math.sqrt(variance), 3 / deals));
}
