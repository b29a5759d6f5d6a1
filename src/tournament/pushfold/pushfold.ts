// The equilibrium of a hand in which every seat folds or goes all in.
import type { Job, Progress } from '../../base/job.js';
import { CLASS_OF, CLASSES, formatClass } from '../../cards/combos.js';
import { formatRange } from '../../cards/range.js';
import { valueSeats } from '../allin/valuation.js';
import { sum } from '../prizes/prizes.js';
import { lookAhead, problemOf } from './future.js';
import { CLASS_CHANCES } from './kernel.js';
import { warning } from './problems.js';
import { solve, type Problem, type Solution } from './solver.js';
import { checkSpot, type PushFoldSpot } from './spot.js';
import { MAX_ALL_IN } from './tree.js';
import type { PushFoldDecision, PushFoldOptions, PushFoldResult } from './types.js';

/** The exploitability that counts as converged, in big blinds or in what they are worth. */
export const TOLERANCE = 1e-4;
export const POLISH = 200;
/** Any outcome of this hand can turn a decision, however rare that is, but few pots are split. */
const SPLIT_CHANCE = 0.03;
export const CLASS_NAMES = Array.from({ length: CLASSES }, (_, hand) => formatClass(hand));

export function shareOf(frequencies: ArrayLike<number>): number {
  return Number(sum(CLASS_CHANCES.map((chance, hand) => chance * frequencies[hand])).toFixed(12));
}

function decisionsOf(
  { tree, locks }: PushFoldSpot,
  solution: Solution,
  unit: number,
): PushFoldDecision[] {
  const decisions = tree.decisions.map(({ index, seat, facing }): PushFoldDecision => {
    const { frequencies, gains, chance } = solution.decisions[index];
    const plays = locks.get(index) ?? frequencies;
    const hands: PushFoldDecision['hands'] = {};
    for (let hand = 0; hand < CLASSES; hand++) {
      hands[CLASS_NAMES[hand]] = { frequency: plays[hand], gain: gains[hand] / unit + 0 };
    }
    return {
      seat: seat + 1,
      facing: facing.map((other) => other + 1),
      chance,
      share: shareOf(plays),
      range: formatRange(new Float64Array(CLASS_OF).map((hand) => plays[hand])),
      locked: locks.has(index),
      hands,
    };
  });
  return decisions.sort(
    (a, b) =>
      a.seat - b.seat ||
      a.facing.length - b.facing.length ||
      a.facing[0] - b.facing[0] ||
      a.facing[1] - b.facing[1],
  );
}

function resultOf(
  spot: PushFoldSpot,
  problem: Problem,
  solution: Solution,
  fgs: number,
): PushFoldResult {
  const { posting, payouts, level, names } = spot;
  const { prizes, bounties } = payouts;
  const unit = prizes ? 1 : level.blinds[1];
  const exploitability =
    solution.exploitability / (prizes ? sum(prizes) + (bounties?.pool ?? 0) : unit);
  const converged = solution.exploitability <= TOLERANCE * problem.bigBlind;
  const { iterations } = solution;
  const before = valueSeats({ stacks: [...posting.stacks], knockouts: [] }, payouts);
  return {
    unit: prizes ? 'prizes' : 'bb',
    exploitability,
    converged,
    iterations,
    maxAllIn: MAX_ALL_IN,
    blinds: [...level.blinds],
    fgs,
    ...spot.resolved,
    players: posting.stacks.map((stack, seat) => ({
      name: names[seat],
      stack,
      posted:
        posting.staked[seat] < posting.allIn[seat]
          ? posting.staked[seat] + posting.dead[seat]
          : stack,
      valueBefore: before[seat] / unit,
      value: solution.values[seat] / unit,
    })),
    decisions: decisionsOf(spot, solution, unit),
    warnings: converged
      ? spot.warnings
      : [
          ...spot.warnings,
          warning('not-converged', { iterations, exploitability, inChips: !prizes }),
        ],
  };
}

function secondsFor({ tree, payouts, fgs }: PushFoldSpot): number {
  const outcomes = tree.outcomes.length;
  return 6e-4 * outcomes + outcomes ** (fgs + 1) * (3e-5 + 3e-6 * payouts.others.length);
}

type Report = (progress: Progress<PushFoldResult>) => void;

/** `report` is told how things stand along the way, which never changes the answer. */
export function solveSpot(spot: PushFoldSpot, report?: Report): PushFoldResult {
  const { tree, locks, iterations, fgs } = spot;
  const effort = { tolerance: TOLERANCE, iterations, polish: POLISH };
  const plain = { ...problemOf(spot, tree), locks };
  if (fgs === 0) {
    let done = 0;
    const solution = solve(plain, {
      ...effort,
      onMeasure(current, progress) {
        done = Math.max(done, progress);
        report?.({ done, estimate: resultOf(spot, plain, current(), 0) });
      },
    });
    return resultOf(spot, plain, solution, 0);
  }

  // Until every outcome has been played on, the best answer at hand is that of plain ICM.
  report?.({ done: 0, estimate: resultOf(spot, plain, solve(plain, effort), 0) });
  const values = tree.outcomes.map((outcome, at) => {
    if (at > 0) report?.({ done: at / tree.outcomes.length });
    return lookAhead(spot, outcome, plain.values[at], fgs, tree.split[at] ? SPLIT_CHANCE : 1);
  });
  const problem = { ...plain, values };
  return resultOf(spot, problem, solve(problem, effort), fgs);
}

export function pushFoldJob(options: PushFoldOptions): Job<PushFoldResult, PushFoldResult> {
  const spot = checkSpot(options);
  return {
    parts: 1,
    seconds: secondsFor(spot),
    run: (_, report) => solveSpot(spot, report),
    finish: ([result]) => result,
  };
}

export function solvePushFold(options: PushFoldOptions): PushFoldResult {
  return solveSpot(checkSpot(options));
}
