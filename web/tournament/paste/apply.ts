// What a paste makes of the table. The preview draws the same values that are then put in force.
import { currencyOfMark, markFits } from '../../../src/base/currencies.js';
import type {
  HandAtDecision,
  PreflopMove,
} from '../../../src/calculators/shared/hand-at-decision.js';
import type { Paste } from '../../../src/calculators/shared/paste.js';
import { raiseTo } from '../../../src/tournament/preflop/lines.js';
import { groupPrizes } from '../../../src/tournament/prizes/tiers.js';
import type { Bounties, Decision, Player, Tournament } from '../model.js';
import { FEWEST_PLAYERS, letterAt, nextId, withPlayers } from '../players.js';
import type { Prizes } from '../prizes.js';
import { withForm } from '../prizes-link.js';
import { decisionOf, walkTo } from '../tree/walk.js';

export type HeadBounty = Extract<Bounties['kind'], 'knockout' | 'progressive'>;

/** Percentages come without a pool, since the one on the page was for other prizes. */
export function withPastedPrizes(before: Prizes, { prizes, warnings }: Paste): Prizes {
  if (!prizes) return before;
  const inPercent = warnings.some(({ code }) => code === 'prizes-in-percent');
  const form = inPercent ? 'percents' : 'amounts';
  const rows = groupPrizes(prizes).map(({ count, prize }) => ({
    count,
    prize: inPercent ? { percent: prize } : prize,
  }));
  return withForm(before, {
    ...before,
    form,
    [form]: rows,
    unknownForm: undefined,
    pool: undefined,
  });
}

/** Pasted prizes bring their currency, unless their sign may be that of the present one. */
export const pastedCurrency = (before: string, { sign }: Paste): string =>
  !sign || (before && markFits(sign, before)) ? before : (currencyOfMark(sign) ?? before);

/** Someone whose name is already at the table is the same player, with their role and locks. */
function seated(table: Tournament, arrivals: Pick<Player, 'name' | 'stack'>[]): Player[] {
  const known = new Map(table.players.map((player) => [player.name.trim(), player]));
  known.delete('');
  const firstId = nextId(table);
  const blanks = Array.from({ length: FEWEST_PLAYERS - arrivals.length }, () => ({
    name: '',
    stack: undefined,
  }));
  return [...arrivals, ...blanks].map(({ name, stack }, at) => {
    const same = known.get(name);
    known.delete(name);
    return { id: firstId + at, range: '', ...same, name, stack, bet: undefined };
  });
}

/** A history does not say whether bounties grow, but only those that grow come to differ. */
export function likelyBounty({ bounties }: Tournament, { seats }: HandAtDecision): HeadBounty {
  const differ = seats.some(({ bounty }) => bounty !== seats[0].bounty);
  return differ || bounties.kind === 'progressive' ? 'progressive' : 'knockout';
}

/** A move as a line writes it. Over a short big blind, a history may call the full blind a raise. */
export const actionOf = ({ kind, to, allIn }: PreflopMove, bigBlind: number): string =>
  kind === 'fold'
    ? 'F'
    : kind === 'call' || to <= bigBlind
      ? 'C'
      : allIn
        ? 'A'
        : raiseTo(to / bigBlind);

/** The hero's decision, after the actions that were really taken. `table` has the hand's players. */
function lineOf(table: Tournament, { moves, blinds }: HandAtDecision): Decision | undefined {
  if (!moves) return undefined;
  const turns = moves
    .filter(({ kind }) => kind !== 'fold')
    .map((move) => ({ player: table.players[move.seat].id, action: actionOf(move, blinds[1]) }));
  const played = { turns, player: table.hero };
  const walk = walkTo(table, played);
  return walk ? decisionOf(table, walk) : played;
}

export function withHand(
  table: Tournament,
  hand: HandAtDecision,
  bountyKind?: HeadBounty,
): Tournament {
  const { seats, blinds, isCash, currency } = hand;
  const antes = seats.map(({ ante }) => ante).filter((ante) => ante > 0);
  const ante = Math.max(0, ...antes) || undefined;
  const onlyOnePays = antes.length === 1;
  const bigBlindPays = onlyOnePays && seats[seats.length - 1].ante > 0;
  const hasBounties = seats.some(({ bounty }) => bounty > 0);
  const players = seated(table, seats).map((player, at): Player => {
    const seat = seats[at];
    return {
      ...player,
      bet: seat.bet,
      ante: onlyOnePays && !bigBlindPays ? seat.ante || undefined : undefined,
      bounty: hasBounties ? seat.bounty : player.bounty,
      range: (seat.isAllIn && seat.cards) || player.range,
    };
  });
  const allIn = players.filter((_, at) => seats[at].isAllIn).map(({ id }) => id);
  const heroAt = seats.findIndex(({ isHero }) => isHero);
  const hero = heroAt < 0 ? undefined : players[heroAt].id;
  const dealt: Tournament = {
    ...withPlayers(table, players),
    blinds: {
      ...table.blinds,
      small: blinds[0],
      big: blinds[1],
      ante: onlyOnePays ? undefined : ante,
      bbAnte: bigBlindPays ? ante : undefined,
    },
    bounties: {
      ...table.bounties,
      kind: hasBounties ? (bountyKind ?? likelyBounty(table, hand)) : 'none',
    },
    prizes: { ...table.prizes, chips: isCash },
    currency:
      hasBounties || isCash || !table.currency ? (currency ?? table.currency) : table.currency,
    hero,
    hand: seats[heroAt]?.cards ?? '',
    allIn,
    seat: hero,
    facing: players.filter(({ id }, at) => at < heroAt && allIn.includes(id)).map(({ id }) => id),
  };
  return { ...dealt, line: lineOf(dealt, hand), step: undefined };
}

export function withPaste(table: Tournament, paste: Paste, bountyKind?: HeadBounty): Tournament {
  const { hand, stacks, names = [], inBigBlinds = [], blinds } = paste;
  if (hand) return withHand(table, hand, bountyKind);
  const next = {
    ...table,
    prizes: withPastedPrizes(table.prizes, paste),
    currency: pastedCurrency(table.currency, paste),
    blinds: blinds ? { ...table.blinds, small: blinds[0], big: blinds[1] } : table.blinds,
  };
  if (!stacks) return next;
  const arrivals = stacks.map((stack, at) => ({
    name: names[at] === letterAt(at, stacks.length) ? '' : names[at].replace(/\s+/g, ' '),
    stack: inBigBlinds[at] ? { bb: stack } : stack,
  }));
  return withPlayers(next, seated(table, arrivals));
}
