// A solved push/fold hand, as the library returns it.
import { formatClasses } from '../../cards/range-format.js';
import { sum } from '../prizes/prizes.js';
import { CLASS_CHANCES } from '../solver/kernel.js';
import type { Problem, Solution, SolvedDecision } from '../solver/problem.js';
import { seatsIn } from '../solver/round.js';
import { CLASS_NAMES, playersOf, unitOf } from '../solver/spot.js';
import { warning } from './problems.js';
import { decisionKey, EFFORT } from './rules.js';
import type { PushFoldSpot } from './spot.js';
import type { PushFoldDecision, PushFoldResult } from './types.js';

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

export function resultOf(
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
