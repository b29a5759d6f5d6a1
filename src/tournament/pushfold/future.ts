// Future game simulation: a stack is worth what it has after the next hands, played by the solver,
// and only then valued by ICM. That charges each seat for the blinds that are about to reach it.
import type { Settlement } from '../allin/settlement.js';
import { bountiesPaid, type Bounties } from '../allin/valuation.js';
import { sum } from '../prizes/prizes.js';
import { postLevel, problemOf, type Deal } from '../solver/deal.js';
import type { Outcome } from '../solver/endings.js';
import type { Effort, Problem, Rules, Solution } from '../solver/problem.js';
import { solve } from '../solver/solver.js';
import { borrowChange } from './played-on.js';
import { EFFORT, pushFoldRules } from './rules.js';

/** Only the values of a future hand are used, and they settle long before its ranges do. */
const FUTURE_EFFORT: Effort = {
  ...EFFORT,
  tolerance: Infinity,
  toleranceInDecision: Infinity,
  iterations: 15,
  polish: 0,
  rare: 0.2,
  negligible: 0.01,
  refined: 0.02,
  reported: Infinity,
};
/** Enough to tell which lines are common. */
const CHANCES_EFFORT: Effort = { ...FUTURE_EFFORT, iterations: 7, refined: Infinity };
const FUTURE_RULES: Rules = { ...pushFoldRules(), wanted: undefined };
/** Past the next hand, a line of play rarer than this is not played on. */
const RAREST_LINE = 0.03;

export interface LikelyOutcome {
  outcome: Settlement;
  /** By ICM. */
  plain: Float64Array;
  chance: number;
}

/** Solves a hand by ICM alone, for the chance of each outcome. The likeliest come first. */
export function survey(
  deal: Deal,
  rules: Rules,
  effort: Effort,
): { problem: Problem; solution: Solution; outcomes: LikelyOutcome[] } {
  const found = new Map<string, LikelyOutcome>();
  const problem = problemOf(deal, rules, (outcome, plain) => {
    found.set(outcome.stacks.join(), { outcome, plain, chance: 0 });
    return plain;
  });
  const solution = solve(problem, effort, (tree) => {
    const ends: [Outcome[], number[], number][] = [];
    tree.eachEnd((showdown) => ends.push([...showdown.spread(), showdown.chance]));
    for (const [outcomes, chances, reached] of ends) {
      outcomes.forEach(({ stacks }, at) => {
        const likely = found.get(stacks.join());
        if (likely) likely.chance += reached * chances[at];
      });
    }
  });
  const outcomes = [...found.values()].sort((a, b) => b.chance - a.chance);
  return { problem, solution, outcomes };
}

function bountiesAfter(outcome: Settlement, bounties: Bounties, seats: number[]): Bounties {
  const heads = [...bounties.heads];
  for (const { seat, by } of outcome.knockouts) {
    for (const winner of by)
      heads[winner] += (bounties.heads[seat] * bounties.progressive) / by.length;
  }
  const pool = Math.max(0, bounties.pool - sum(bountiesPaid(outcome, bounties)));
  return { ...bounties, heads: seats.map((seat) => heads[seat]), pool };
}

/**
 * The values of an outcome, `plain` by ICM, when `hands` more are played. `chance` is that of the
 * line of play that led here.
 */
export function lookAhead(
  { payouts, level }: Deal,
  outcome: Settlement,
  plain: Float64Array,
  hands: number,
  chance: number,
): Float64Array {
  const survivors = [...outcome.stacks.keys()].filter((seat) => outcome.stacks[seat] > 0);
  if (survivors.length < 2) return plain;
  // The big blind moves to the first seat still in.
  const seats = [...survivors.slice(1), survivors[0]];
  const posting = postLevel(
    seats.map((seat) => outcome.stacks[seat]),
    level,
  );
  const paid = payouts.bounties && bountiesPaid(outcome, payouts.bounties);
  const bounties = payouts.bounties && bountiesAfter(outcome, payouts.bounties, seats);
  const next = playOut({ posting, payouts: { ...payouts, bounties }, level }, hands, chance);
  const values = plain.slice();
  seats.forEach((seat, at) => (values[seat] = next[at] + (paid?.[seat] ?? 0)));
  return values;
}

/** What each seat of a deal is worth when it and `hands - 1` more are played. */
function playOut(deal: Deal, hands: number, chance: number): Float64Array {
  if (hands === 1) return solve(problemOf(deal, FUTURE_RULES), FUTURE_EFFORT).values;
  const played = survey(deal, FUTURE_RULES, CHANCES_EFFORT)
    .outcomes.filter((likely, at) => at === 0 || chance * likely.chance >= RAREST_LINE)
    .map(({ outcome, plain, chance: next }) => ({
      stacks: outcome.stacks,
      before: plain,
      after: lookAhead(deal, outcome, plain, hands - 1, chance * next),
    }));
  const deeper = problemOf(deal, FUTURE_RULES, ({ stacks }, plain) =>
    borrowChange(played, stacks, plain),
  );
  return solve(deeper, FUTURE_EFFORT).values;
}
