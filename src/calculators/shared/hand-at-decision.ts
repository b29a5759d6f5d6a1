// The table of a played hand as it stood at one decision before the flop, for the tournament calculators.
import { isPlayedMove, type PlayedMove } from '../../review/hands/hand-states.js';
import type { PlayedHand } from '../../review/hands/played-hand.js';

export interface DecisionSeat {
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

/** `seat` counts from 0, and a check is a call of nothing. */
export interface PreflopMove {
  seat: number;
  kind: 'fold' | 'call' | 'raise';
  to: number;
  allIn: boolean;
}

export interface HandAtDecision extends Pick<PlayedHand, 'site' | 'game' | 'irregular'> {
  /** In preflop order. */
  seats: DecisionSeat[];
  /** The actions before the decision, if there is one. */
  moves?: PreflopMove[];
  blinds: [small: number, big: number];
  isCash: boolean;
  /** Of the buy-in, or of a cash game. */
  currency?: string;
}

export const movesBeforeFlop = ({ actions }: PlayedHand): PlayedMove[] =>
  actions.filter(isPlayedMove).filter(({ street }) => street === 'preflop');

export const lastDecisionOf = (hand: PlayedHand): PlayedMove | undefined =>
  movesBeforeFlop(hand).findLast(({ seat }) => seat === hand.hero);

export const preflopMove = ({ seat, kind, to, allIn }: PlayedMove): PreflopMove => ({
  kind: kind === 'fold' || kind === 'raise' ? kind : 'call',
  allIn,
  seat: seat - 1,
  to,
});

/** Whoever makes the `decision` is the hero. */
export function handAt(hand: PlayedHand, decision: PlayedMove | undefined): HandAtDecision {
  const { site, game, irregular, players, actions, table, tournament, currency } = hand;
  const hero = decision?.seat ?? hand.hero;
  const preflop = movesBeforeFlop(hand);
  const before = preflop.slice(0, decision ? preflop.indexOf(decision) : 0);
  const facesAllIn = before.some(({ allIn }) => allIn);
  const seats = players.map(({ name, stack, cards }, at): DecisionSeat => {
    const isOwn = ({ seat }: { seat: number }): boolean => seat === at + 1;
    const bet = before.findLast((move) => isOwn(move) && move.kind !== 'fold');
    const antes = actions.filter((action) => isOwn(action) && action.kind === 'ante');
    const isHero = hero === at + 1;
    return {
      name,
      stack,
      ante: antes.reduce((sum, { amount }) => sum + amount, 0),
      bounty: table.bounties?.[at] ?? 0,
      ...(facesAllIn && bet && !bet.allIn && { bet: bet.to }),
      cards: game === 'holdem' ? cards : '',
      isHero,
      isAllIn: !isHero && (facesAllIn ? before : preflop).some((move) => isOwn(move) && move.allIn),
    };
  });
  return {
    site,
    game,
    irregular,
    seats,
    moves: decision && before.map(preflopMove),
    blinds: table.blinds,
    isCash: tournament === null,
    currency: currency ?? undefined,
  };
}
