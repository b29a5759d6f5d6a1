// The equilibrium of a hand with limps, raises and all-ins.
import type { Job, Progress } from '../../base/job.js';
import { problemOf } from '../solver/deal.js';
import { Flop } from '../solver/flop.js';
import { PostflopKernel } from '../solver/postflop-kernel.js';
import type { Effort, Problem, Solution } from '../solver/problem.js';
import { solve } from '../solver/solver.js';
import { preflopResult } from './result.js';
import { actionsAt, checkPreflopSpot, type PreflopSpot } from './spot.js';
import type { PreflopOptions, PreflopResult } from './types.js';

const EFFORT: Omit<Effort, 'tolerance' | 'iterations'> = {
  toleranceInDecision: Infinity,
  polish: 100,
  rare: 0.02,
  negligible: 1e-4,
  growing: 30,
  wanted: 5e-4,
  refined: 2e-4,
  reported: 1e-3,
  // An answer to a raise that has fallen out of use must be remembered, or the raise comes back.
  learning: {
    weight: (reach) => reach,
    inertia: 1.5,
    discount: (updates) => 1 / (1 + updates ** -1.5),
  },
  megabytes: 320,
};

type Report = (progress: Progress<PreflopResult>) => void;

function problemFor(spot: PreflopSpot, wanted: ReadonlySet<string>): Problem {
  let kernel: PostflopKernel | undefined;
  return problemOf(spot, {
    actions: (round) => actionsAt(spot, round),
    lock: ({ line }) => spot.locks.get(line),
    wanted: ({ line }) => wanted.has(line),
    flop: (table, round) => new Flop(table, (kernel ??= new PostflopKernel()), round),
  });
}

const effortFor = ({ tolerance, iterations }: PreflopSpot): Effort => ({
  ...EFFORT,
  tolerance,
  iterations,
});

/** The whole hand. It does not depend on the line that is asked for, unless that adds to the tree. */
function solveHand(spot: PreflopSpot, report?: Report): Solution {
  const problem = problemFor(spot, spot.named);
  let done = 0;
  return solve(problem, {
    ...effortFor(spot),
    onMeasure(current, progress) {
      done = Math.max(done, progress);
      report?.({ done, estimate: preflopResult(spot, problem, current()) });
    },
  });
}

/**
 * Settles the decisions of the asked line. From one that was too rare to be solved well, the hand is
 * solved again by itself, with the ranges that get there.
 */
function withAskedLine(spot: PreflopSpot, solution: Solution): Solution {
  const { steps, round } = spot.asked;
  const byLine = new Map(solution.decisions.map((decision) => [decision.round.line, decision]));
  const rounds = [...steps.map(([before]) => before), ...(round.seat < 0 ? [] : [round])];
  const ranges: Float32Array[] = [];
  let chance = 1;
  for (const [at, start] of rounds.entries()) {
    if (!byLine.get(start.line)?.settled) {
      const problem = problemFor(spot, new Set(rounds.map(({ line }) => line)));
      const effort = { ...effortFor(spot), reported: Infinity };
      const reached = byLine.get(start.line)?.chance ?? chance;
      for (const decision of solve({ ...problem, start, ranges }, effort).decisions) {
        byLine.set(decision.round.line, { ...decision, chance: reached * decision.chance });
      }
    }
    const known = byLine.get(start.line);
    if (!known || at === steps.length) break;
    const action = known.actions.indexOf(steps[at][1]);
    ranges[start.seat] = known.ranges[action];
    chance = known.chance * known.shares[action];
  }
  return { ...solution, decisions: [...byLine.values()] };
}

/** Remembers the last hand that it solved, so that walking its lines is quick. */
export class PreflopSolver {
  private last?: { key: string; solution: Solution };

  /** `report` is told how things stand along the way, which never changes the answer. */
  solve(spot: PreflopSpot, report?: Report): PreflopResult {
    const { posting, payouts, level, sizes, actions, locks, named, tolerance, iterations } = spot;
    const key = JSON.stringify([
      posting,
      payouts,
      level,
      sizes,
      [...actions],
      [...locks],
      [...named],
      tolerance,
      iterations,
    ]);
    if (this.last?.key !== key) this.last = { key, solution: solveHand(spot, report) };
    return preflopResult(spot, problemFor(spot, named), withAskedLine(spot, this.last.solution));
  }
}

export function preflopJob(
  options: PreflopOptions,
  solver = new PreflopSolver(),
): Job<PreflopResult, PreflopResult> {
  const spot = checkPreflopSpot(options);
  return {
    parts: 1,
    seconds: 0.02 * spot.names.length ** 3,
    run: (_, report) => solver.solve(spot, report),
    finish: ([result]) => result,
  };
}

export const solvePreflop = (options: PreflopOptions): PreflopResult =>
  new PreflopSolver().solve(checkPreflopSpot(options));
