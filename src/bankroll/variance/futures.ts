// Some of the simulated runs, thinned for a chart.
import type { Random } from '../../base/random.js';
import { tidy } from '../plan.js';
import type { Future } from './types.js';
import { drawPath, type Walk } from './walk.js';

export const MAX_FUTURES = 100;
const STRETCHES = 100;

/** The ends, and the lowest and highest step of each stretch, so that no peak or ruin is lost. */
function turningSteps(path: Float64Array): number[] {
  const last = path.length - 1;
  const length = Math.ceil(last / STRETCHES);
  const kept = new Set([0, last]);
  for (let from = 1; from <= last; from += length) {
    let [low, high] = [from, from];
    for (let step = from; step < from + length && step <= last; step++) {
      if (path[step] < path[low]) low = step;
      if (path[step] > path[high]) high = step;
    }
    kept.add(low).add(high);
  }
  return [...kept].sort((a, b) => a - b);
}

/** The next run of a stream. `stepSize` is the hands or tournaments in a step. */
export function drawFuture(walk: Walk, stepSize: number, random: Random): Future {
  const path = new Float64Array(walk.steps + 1);
  drawPath(path, walk.cycle, random);
  return turningSteps(path).map((step) => ({ played: tidy(step * stepSize), profit: path[step] }));
}
