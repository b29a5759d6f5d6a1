// The equilibrium of a hand in which every seat folds or goes all in.
import { completeJob, type Job } from '../../base/job.js';
import { problemOf } from '../solver/deal.js';
import { solve } from '../solver/solver.js';
import { futureJob } from './future-job.js';
import { resultOf } from './result.js';
import { EFFORT, pushFoldRules } from './rules.js';
import { checkSpot, type PushFoldSpot } from './spot.js';
import type { PushFoldOptions, PushFoldResult } from './types.js';

function oneHandJob(spot: PushFoldSpot): Job<PushFoldResult, PushFoldResult> {
  return {
    parts: 1,
    seconds: 4e-4 * spot.names.length ** 3,
    run(_, report) {
      const problem = problemOf(spot, pushFoldRules(spot.locks));
      let done = 0;
      const solution = solve(problem, {
        ...EFFORT,
        iterations: spot.iterations,
        onMeasure(current, progress) {
          done = Math.max(done, progress);
          report?.({ done, estimate: resultOf(spot, problem, current(), 0) });
        },
      });
      return resultOf(spot, problem, solution, 0);
    },
    finish: ([result]) => result,
  };
}

export function pushFoldJob(options: PushFoldOptions): Job<PushFoldResult> {
  const spot = checkSpot(options);
  return spot.fgs > 0 ? futureJob(spot) : oneHandJob(spot);
}

export const solvePushFold = (options: PushFoldOptions): PushFoldResult =>
  completeJob(pushFoldJob(options));
