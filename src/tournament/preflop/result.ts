// A solved hand as plain data.
import { sum } from '../prizes/prizes.js';
import { warning as solverWarning } from '../pushfold/problems.js';
import type { Problem, Solution, SolvedDecision } from '../solver/problem.js';
import { CLASS_NAMES, playersOf, unitOf } from '../solver/spot.js';
import { tidy } from '../table/posting.js';
import { warning } from './problems.js';
import type { PreflopSpot } from './spot.js';
import type { PreflopDecision, PreflopResult } from './types.js';
import type { Warning } from '../../base/error.js';

/** A decision that comes up this often is listed without being asked for. */
const RAREST_LISTED = 0.001;
/** An action taken less often than this has no range of its own to speak of. */
const RAREST_PLAYED = 0.001;

/** Cuts the noise of 32 bits. */
const rounded = (figure: number, steps: number): number => Math.round(figure * steps) / steps + 0;

/** `weights` is by class, and `unit` is what a payoff of 1 comes to. */
function decisionOf(
  spot: PreflopSpot,
  solved: SolvedDecision,
  weights: number[] | undefined,
  unit: number,
): PreflopDecision {
  const { round, actions, chance, shares, locked, settled, frequencies, payoffs } = solved;
  const { line, seat, stakes } = round;
  const hands: PreflopDecision['hands'] = {};
  CLASS_NAMES.forEach((name, hand) => {
    hands[name] = {
      weight: rounded(weights?.[hand] ?? 1, 1e8),
      frequencies: frequencies.map((row) => rounded(row[hand], 1e6)),
      values: payoffs.map((row) => row[hand] * unit),
    };
  });
  return {
    line,
    seat: seat + 1,
    chance,
    actions: [...actions],
    shares: shares.map((share) => rounded(share, 1e5)),
    locked,
    settled,
    pot: tidy(sum([...stakes, ...spot.posting.dead])),
    toCall: tidy(Math.min(round.bet, round.most) - stakes[seat]),
    hands,
  };
}

function decisionsOf(spot: PreflopSpot, solution: Solution, unit: number): PreflopDecision[] {
  const asked = `${spot.asked.round.line} `;
  // By line and seat: how much of each class gets there.
  const reaches = new Map<string, (number[] | undefined)[]>([['', []]]);
  return solution.decisions.flatMap((solved) => {
    const { round, actions, frequencies, chance } = solved;
    const { line, seat } = round;
    if (chance < RAREST_LISTED && !spot.named.has(line) && !asked.startsWith(`${line} `)) return [];
    const reach = reaches.get(line) ?? [];
    actions.forEach((action, at) => {
      const after = [...reach];
      after[seat] = Array.from(
        frequencies[at],
        (often, hand) => rounded(often, 1e6) * (reach[seat]?.[hand] ?? 1),
      );
      reaches.set(`${line} ${action}`.trim(), after);
    });
    return [decisionOf(spot, solved, reach[seat], unit)];
  });
}

/** The first action of the asked line that its seat all but never takes. */
function unplayed({ asked }: PreflopSpot, decisions: PreflopDecision[]): Warning[] {
  for (const [{ line, seat }, token] of asked.steps) {
    const decision = decisions.find((found) => found.line === line);
    if (
      decision &&
      !decision.locked &&
      token !== 'F' &&
      decision.shares[decision.actions.indexOf(token)] < RAREST_PLAYED
    ) {
      return [warning('line-unplayed', { line, token, seat: seat + 1 })];
    }
  }
  return [];
}

export function preflopResult(
  spot: PreflopSpot,
  problem: Problem,
  solution: Solution,
): PreflopResult {
  const { exploitability, iterations } = solution;
  const bigBlindValue = problem.endings.bigBlind / unitOf(spot);
  const converged = exploitability <= spot.tolerance;
  const decisions = decisionsOf(spot, solution, bigBlindValue);
  const warnings = [...spot.warnings, ...unplayed(spot, decisions)];
  if (!converged)
    warnings.push(solverWarning('not-converged', { iterations, exploitability, inChips: true }));
  if (solution.crowded) warnings.push(warning('tree-cut-short', {}));
  return {
    unit: spot.payouts.prizes ? 'prizes' : 'bb',
    bigBlindValue,
    exploitability,
    converged,
    iterations,
    blinds: [...spot.level.blinds],
    sizes: spot.sizes,
    line: spot.asked.round.line,
    ...spot.resolved,
    players: playersOf(spot, problem, solution),
    decisions,
    warnings,
  };
}
