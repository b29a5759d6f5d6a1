// The table of a pasted hand history, as it stood at the hero's last decision before the flop.
import { preflopMoves, type Hand, type Player } from '../../import/hands/hand.js';
import type { Skipped } from '../../import/hands/problems.js';
import { RecordReader } from '../../import/hands/records.js';
import { formatCards, fromCents } from '../../review/hands/listed.js';

export interface PastedSeat {
  name: string;
  stack: number;
  ante: number;
  bounty: number;
  /** What they had called or raised to when the hero faced an all-in. */
  bet?: number;
  /** Empty unless they were shown, in Hold'em. */
  cards: string;
  isHero: boolean;
  isAllIn: boolean;
}

export interface PastedHand extends Pick<Hand, 'site' | 'game' | 'irregular'> {
  /** In preflop order. */
  seats: PastedSeat[];
  /** The actions before the hero's last decision, if there is one. `seat` is a place in `seats`. */
  moves?: { seat: number; kind: 'fold' | 'call' | 'raise'; to: number; allIn: boolean }[];
  blinds: [small: number, big: number];
  isCash: boolean;
  /** Of the buy-in, or of a cash game. */
  currency?: string;
  /** How many hands the text holds. This is the last of them. */
  hands: number;
}

function seatsOf(hand: Hand): PastedSeat[] {
  const { players, hero, game } = hand;
  const preflop = preflopMoves(hand);
  const decision = preflop.findLastIndex(({ player }) => player === hero);
  const before = preflop.slice(0, Math.max(0, decision));
  const facesAllIn = before.some(({ allIn }) => allIn);
  const isAllIn = (player: Player): boolean =>
    player !== hero &&
    (facesAllIn ? before : preflop).some((move) => move.player === player && move.allIn);
  return players.map((player) => {
    const bet = before.findLast((move) => move.player === player && move.kind !== 'fold');
    return {
      name: player.name,
      stack: fromCents(player.stack),
      ante: fromCents(player.ante),
      bounty: fromCents(player.bounty),
      ...(facesAllIn && bet && !bet.allIn && { bet: fromCents(bet.to) }),
      cards: game === 'holdem' ? formatCards(player.cards) : '',
      isHero: player === hero,
      isAllIn: isAllIn(player),
    };
  });
}

function movesOf(hand: Hand): PastedHand['moves'] {
  const { players, hero } = hand;
  const preflop = preflopMoves(hand);
  const decision = preflop.findLastIndex(({ player }) => player === hero);
  if (decision < 0) return undefined;
  return preflop.slice(0, decision).map(({ player, kind, to, allIn }) => ({
    kind: kind === 'fold' || kind === 'raise' ? kind : 'call',
    allIn,
    seat: players.indexOf(player),
    to: fromCents(to),
  }));
}

/** The last hand that can be read, and the last that cannot. A text that is no history has neither. */
export function readPastedHand(
  text: string,
  name: string,
): { hand?: PastedHand; skipped?: Skipped } {
  let last: Hand | undefined;
  let skipped: Skipped | undefined;
  let hands = 0;
  new RecordReader(name, {
    hand(hand) {
      last = hand;
      hands++;
    },
    summary: () => undefined,
    skip(next) {
      if (next.reason !== 'not-a-history' && next.reason !== 'no-header') skipped = next;
    },
  }).push(text, true);
  if (!last) return { skipped };
  const { site, game, irregular, tournament, smallBlind, bigBlind } = last;
  const hand: PastedHand = {
    site,
    game,
    irregular,
    seats: seatsOf(last),
    moves: movesOf(last),
    blinds: [fromCents(smallBlind), fromCents(bigBlind)],
    isCash: !tournament,
    currency: tournament ? tournament.currency : last.currency,
    hands,
  };
  return { hand, skipped };
}
