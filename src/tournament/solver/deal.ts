// A hand about to be dealt, and what its endings are worth.
import type { Settlement } from '../allin/settlement.js';
import { seatValuer, type Payouts } from '../allin/valuation.js';
import { sum } from '../prizes/prizes.js';
import { blindsBySeat, post, type Posting } from '../table/posting.js';
import { Endings } from './endings.js';
import type { Problem, Rules } from './problem.js';
import { Round } from './round.js';

/** The forced bets, which stay the same from hand to hand. `ante` is what every seat pays. */
export interface Level {
  blinds: readonly number[];
  ante: number;
  bbAnte: number;
  anteFirst: boolean;
}

export interface Deal {
  posting: Posting;
  payouts: Payouts;
  level: Level;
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

export const startOf = ({ posting, level }: Deal): Round =>
  new Round({ posting, ante: level.ante, bigBlind: level.blinds[1] });

/** The money whose winner is still open: prizes above the one that all have won, and bounties. */
export function moneyAtStake({ posting, payouts }: Deal): number {
  const { prizes = [], others, bounties } = payouts;
  const players = posting.stacks.length + others.length;
  const locked = prizes[players - 1] ?? 0;
  return sum(prizes.slice(0, players).map((prize) => prize - locked)) + (bounties?.pool ?? 0);
}

/** The hand, with its endings valued by ICM or in chips, and then by `revalue` if that is given. */
export function problemOf(
  deal: Deal,
  rules: Rules,
  revalue?: (settlement: Settlement, plain: Float64Array) => Float64Array,
): Problem {
  const { posting, payouts, level } = deal;
  const plain = seatValuer(payouts);
  const valueOf = revalue
    ? (settlement: Settlement) => revalue(settlement, plain(settlement))
    : plain;
  const before = plain({ stacks: [...posting.stacks], knockouts: [] });
  const perChip = moneyAtStake(deal) / (sum(posting.stacks) + sum(payouts.others)) || 1;
  const endings = new Endings(posting, valueOf, before, level.blinds[1] * perChip);
  return { start: startOf(deal), rules, endings, inChips: !payouts.prizes };
}
