// The ways to finish a flop or a turn, in classes on which every hand is equally strong: the same
// ranks, and the same cards in a suit that allows a flush. A flop's 1,176 fall into about 300.
import { rankOf, suitMask, suitOf, type Card } from '../../cards/card.js';
import { patternOf, WITH_RANK } from '../../cards/patterns.js';
import { RANK_COUNT } from '../../cards/strength.js';
import type { EquitySpot } from '../spot.js';

/** Stands for a turn or river that is on the board already. */
export const NO_CARD = 52;

export type Runout = [turn: Card, river: Card];

export interface BoardClass {
  pattern: number;
  /** The suit with three or more cards on the board, and their ranks. No ranks if there is none. */
  flushSuit: number;
  flushRanks: number;
  runouts: Runout[];
}

/** A card's rank as a bit, if it is of the suit. */
export const inSuit = (card: Card, suit: number): number =>
  (Number(suitOf(card) === suit) << rankOf(card)) & 0x1fff;

const withCard = (pattern: number, card: Card): number =>
  card === NO_CARD ? pattern : WITH_RANK[13 * pattern + rankOf(card)];

/** Classes with the same ranks come together. */
export function boardClasses({ deck, board }: EquitySpot): BoardClass[] {
  const classes = new Map<number, BoardClass>();
  const dealt = [0, 1, 2, 3].map((suit) => suitMask(board, suit));
  const start = patternOf(board);
  const add = (turn: Card, river: Card): void => {
    let flushSuit = 0;
    let flushRanks = 0;
    for (let suit = 0; suit < 4; suit++) {
      const ranks = dealt[suit] | inSuit(turn, suit) | inSuit(river, suit);
      if (RANK_COUNT[ranks] < 3) continue;
      flushSuit = suit;
      flushRanks = ranks;
    }
    const pattern = withCard(withCard(start, turn), river);
    const key = (pattern << 15) | (flushSuit << 13) | flushRanks;
    const known = classes.get(key);
    if (known) known.runouts.push([turn, river]);
    else classes.set(key, { pattern, flushSuit, flushRanks, runouts: [[turn, river]] });
  };
  if (board.length === 5) add(NO_CARD, NO_CARD);
  for (let first = 0; first < deck.length && board.length < 5; first++) {
    if (board.length === 4) add(NO_CARD, deck[first]);
    else for (let second = 0; second < first; second++) add(deck[first], deck[second]);
  }
  return [...classes.values()].sort((a, b) => a.pattern - b.pattern);
}

/** Visits every way to finish the board. The array is reused for the next. */
export function forEachBoard(spot: EquitySpot, visit: (board: Card[]) => void): void {
  const { deck } = spot;
  const board = [...spot.board];
  const finish = (from: number): void => {
    if (board.length === 5) return visit(board);
    for (let at = from; at < deck.length; at++) {
      board.push(deck[at]);
      finish(at + 1);
      board.pop();
    }
  };
  finish(0);
}
