// Why a showdown went as it did: the winner's five cards against those of the best hand that lost.
import { bestHand, handStrengths } from './best-hand.js';
import type { Card } from './card.js';
import type { Category, Game } from './game.js';
import { strengthOf } from './strength.js';

/** Seats are counted from 1. */
export interface Showdown {
  /** Who has the best high hand. */
  high: number[];
  /** In hi-lo, who has the best low. Empty if nobody has one. */
  low?: number[];
  /** The best high hand is the board itself. */
  boardPlays: boolean;
  /** What puts it above the next best. Absent when all tie. */
  decider?: {
    by: 'category' | 'rank' | 'kicker';
    /** The best seat that lost the high. */
    runnerUp: number;
    /** The first place, from 0, at which two best fives of one category differ. */
    place?: number;
  };
}

/** How many of the best five name the hand. The rest only break ties. */
const NAMING_CARDS: Record<Category, number> = {
  'high-card': 1,
  pair: 2,
  'two-pair': 4,
  'three-of-a-kind': 3,
  straight: 5,
  flush: 1,
  'full-house': 5,
  'four-of-a-kind': 4,
  'straight-flush': 5,
};

const seatsWith = (strengths: number[], strength: number): number[] =>
  strengths.flatMap((own, at) => (own === strength ? [at + 1] : []));

export function explainShowdown(game: Game, hands: Card[][], board: Card[]): Showdown {
  const strengths = hands.map((hand) => handStrengths(game, hand, board));
  const [highs, lows] = [0, 1].map((half) => strengths.map((both) => both[half]));
  const best = Math.max(...highs);
  const showdown: Showdown = {
    high: seatsWith(highs, best),
    ...(game.splitsLow && { low: seatsWith(lows, Math.max(1, ...lows)) }),
    boardPlays: !game.omaha && best === strengthOf(game, board),
  };
  const runnerUp = seatsWith(highs, Math.max(...highs.filter((high) => high < best))).at(0);
  if (runnerUp === undefined) return showdown;

  const [won, lost] = [showdown.high[0], runnerUp].map((seat) =>
    bestHand(game, hands[seat - 1], board),
  );
  if (won.category !== lost.category) return { ...showdown, decider: { by: 'category', runnerUp } };
  const place = won.cards.findIndex(([rank], at) => rank !== lost.cards[at][0]);
  const by = place < NAMING_CARDS[won.category] ? 'rank' : 'kicker';
  return { ...showdown, decider: { by, runnerUp, place } };
}
