// The equilibrium of a hand in which every seat folds or goes all in.
import type { Job, Progress } from '../../base/job.js';
import { formatClasses } from '../../cards/range-format.js';
import { sum } from '../prizes/prizes.js';
import { problemOf } from '../solver/deal.js';
import { CLASS_CHANCES } from '../solver/kernel.js';
import type { Problem, Solution, SolvedDecision } from '../solver/problem.js';
import { seatsIn } from '../solver/round.js';
import { solve } from '../solver/solver.js';
import { CLASS_NAMES, playersOf, unitOf } from '../solver/spot.js';
import { lookAhead, OutcomeChances, RAREST_LINE } from './future.js';
import { warning } from './problems.js';
import { decisionKey, EFFORT, pushFoldRules } from './rules.js';
import { checkSpot, type PushFoldSpot } from './spot.js';
import type { PushFoldDecision, PushFoldOptions, PushFoldResult } from './types.js';

/** With future hands, an outcome in which more stacks than this change hands is played on only if it is common. */
const MOST_ALWAYS_PLAYED_ON = 3;
/** Any outcome of this hand can turn a decision, however rare that is, but few are to be played far on. */
const LEAST_CHANCE = 0.03;

/** How often each class goes all in, free of the noise of 32 bits. */
export const playsOf = ({ frequencies }: SolvedDecision): number[] =>
  CLASS_NAMES.map((_, hand) => Math.round(100 * frequencies[1][hand]) / 100);

export function shareOf(frequencies: ArrayLike<number>): number {
  return Number(sum(CLASS_CHANCES.map((chance, hand) => chance * frequencies[hand])).toFixed(12));
}

/** `unit` is what a payoff of 1 comes to in the result. */
function decisionOf(
  { locks }: PushFoldSpot,
  solved: SolvedDecision,
  unit: number,
): PushFoldDecision {
  const { round, chance, payoffs, locked } = solved;
  const plays = locks.get(decisionKey(round)) ?? playsOf(solved);
  const hands: PushFoldDecision['hands'] = {};
  CLASS_NAMES.forEach((name, hand) => {
    hands[name] = { frequency: plays[hand], gain: (payoffs[1][hand] - payoffs[0][hand]) * unit };
  });
  return {
    seat: round.seat + 1,
    facing: seatsIn(round.entered).map((other) => other + 1),
    chance,
    share: shareOf(plays),
    range: formatClasses(plays),
    locked,
    hands,
  };
}

function inOrder(a: PushFoldDecision, b: PushFoldDecision): number {
  const first = a.facing.findIndex((seat, at) => seat !== b.facing[at]);
  return a.seat - b.seat || a.facing.length - b.facing.length || a.facing[first] - b.facing[first];
}

function resultOf(
  spot: PushFoldSpot,
  problem: Problem,
  solution: Solution,
  fgs: number,
): PushFoldResult {
  const { prizes, bounties } = spot.payouts;
  const { iterations } = solution;
  const unit = problem.endings.bigBlind / unitOf(spot);
  const exploitability =
    (solution.exploitability * unit) / (prizes ? sum(prizes) + (bounties?.pool ?? 0) : 1);
  const converged = solution.exploitability <= EFFORT.tolerance;
  return {
    unit: prizes ? 'prizes' : 'bb',
    exploitability,
    converged,
    iterations,
    maxAllIn: spot.names.length,
    blinds: [...spot.level.blinds],
    fgs,
    ...spot.resolved,
    players: playersOf(spot, problem, solution),
    decisions: solution.decisions.map((solved) => decisionOf(spot, solved, unit)).sort(inOrder),
    warnings: converged
      ? spot.warnings
      : [
          ...spot.warnings,
          warning('not-converged', { iterations, exploitability, inChips: !prizes }),
        ],
  };
}

/** The outcomes with up to three all in, each of which is a hand to solve when there are future hands. */
const commonOutcomes = (seats: number): number => seats ** 3;

type Report = (progress: Progress<PushFoldResult>) => void;

/** `report` is told how things stand along the way, which never changes the answer. */
export function solveSpot(spot: PushFoldSpot, report?: Report): PushFoldResult {
  const { locks, iterations, fgs, posting, level } = spot;
  const effort = { ...EFFORT, iterations };
  const rules = pushFoldRules(locks);
  const plain = problemOf(spot, rules);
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
  const chances = new OutcomeChances();
  const first = solve(plain, { ...effort, polish: 0, toleranceInDecision: Infinity }, chances.read);
  report?.({ done: 0, estimate: resultOf(spot, plain, first, 0) });
  const forced = level.blinds[1] + level.ante + level.bbAnte;
  let played = 0;
  const problem = problemOf(spot, rules, (outcome, values) => {
    const chance = chances.of(outcome);
    const moved = outcome.stacks.filter(
      (stack, seat) => stack === 0 || Math.abs(stack - posting.stacks[seat]) > forced,
    );
    if (moved.length > MOST_ALWAYS_PLAYED_ON && chance < RAREST_LINE) return values;
    report?.({ done: Math.min(0.99, ++played / commonOutcomes(posting.stacks.length)) });
    return lookAhead(spot, outcome, values, fgs, chance < RAREST_LINE ? LEAST_CHANCE : 1);
  });
  return resultOf(spot, problem, solve(problem, effort), fgs);
}

export function pushFoldJob(options: PushFoldOptions): Job<PushFoldResult, PushFoldResult> {
  const spot = checkSpot(options);
  return {
    parts: 1,
    seconds: 4e-4 * commonOutcomes(spot.names.length) * (4 * spot.names.length) ** spot.fgs,
    run: (_, report) => solveSpot(spot, report),
    finish: ([result]) => result,
  };
}

export function solvePushFold(options: PushFoldOptions): PushFoldResult {
  return solveSpot(checkSpot(options));
}
