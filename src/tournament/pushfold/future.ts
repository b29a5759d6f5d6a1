// Future game simulation: a stack is worth what it has after the next hands, played by the solver,
// and only then valued by ICM. That charges each seat for the blinds that are about to reach it.
import { blindsBySeat, post, type Posting } from '../table/posting.js';
import type { Settlement } from '../allin/settlement.js';
import { bountiesPaid, valueSeats, type Bounties, type Payouts } from '../allin/valuation.js';
import { sum } from '../prizes/prizes.js';
import { solve, type Effort, type Problem } from './solver.js';
import { allInByPosting, growTree, MAX_POSTED_ALL_IN } from './tree.js';

/** The forced bets, which stay the same from hand to hand. */
export interface Level {
  blinds: readonly number[];
  ante: number;
  bbAnte: number;
  anteFirst: boolean;
}

/** A hand about to be dealt. */
export interface Deal {
  posting: Posting;
  payouts: Payouts;
  level: Level;
}

/** Only the values of a future hand are used, and they settle long before its ranges do. */
const FUTURE_EFFORT: Effort = { tolerance: 0.002, iterations: 40, polish: 0 };
/** Past the next hand, a line of play rarer than this is valued by ICM where it stands. */
const RAREST_LINE = 0.002;

/** The money whose winner is still open: prizes above the one that all have won, and bounties. */
export function moneyAtStake({ posting, payouts }: Deal): number {
  const { prizes = [], others, bounties } = payouts;
  const players = posting.stacks.length + others.length;
  const locked = prizes[players - 1] ?? 0;
  return sum(prizes.slice(0, players).map((prize) => prize - locked)) + (bounties?.pool ?? 0);
}

/** The hand, with its outcomes valued by ICM or in chips. */
export function problemOf(deal: Deal, tree = growTree(deal.posting)): Problem {
  const { posting, payouts, level } = deal;
  const perChip = moneyAtStake(deal) / (sum(posting.stacks) + sum(payouts.others)) || 1;
  const values = tree.outcomes.map((outcome) => valueSeats(outcome, payouts));
  return { tree, values, bigBlind: level.blinds[1] * perChip };
}

export function postLevel(stacks: readonly number[], level: Level): Posting {
  const { blinds, ante, bbAnte, anteFirst } = level;
  const antes = stacks.map((_, seat) => ante + (seat === stacks.length - 1 ? bbAnte : 0));
  return post(stacks, {
    live: blindsBySeat(stacks.length, blinds[0], blinds[1]),
    antes,
    anteFirst,
  });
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
  if (allInByPosting(posting).length > MAX_POSTED_ALL_IN) return plain;

  const paid = payouts.bounties && bountiesPaid(outcome, payouts.bounties);
  const bounties = payouts.bounties && bountiesAfter(outcome, payouts.bounties, seats);
  const next = playOut({ posting, payouts: { ...payouts, bounties }, level }, hands, chance);
  const values = plain.slice();
  seats.forEach((seat, at) => (values[seat] = next[at] + (paid?.[seat] ?? 0)));
  return values;
}

/** What each seat of a deal is worth when it and `hands - 1` more are played. */
function playOut(deal: Deal, hands: number, chance: number): Float64Array {
  const problem = { ...problemOf(deal), rough: true };
  const { values, chances } = solve(problem, FUTURE_EFFORT);
  if (hands === 1) return values;
  const deeper = problem.values.map((plain, at) =>
    chance * chances[at] < RAREST_LINE
      ? plain
      : lookAhead(deal, problem.tree.outcomes[at], plain, hands - 1, chance * chances[at]),
  );
  return solve({ ...problem, values: deeper }, FUTURE_EFFORT).values;
}
