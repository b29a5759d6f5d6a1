// All the hands of four, five or six cards. A hand's index is its place in colexicographic order:
// the sum of C(card, place) over its cards, with places counted from 1 at the lowest card.
import { rankOf, suitOf, type Card } from './card.js';
import type { Game } from './game.js';
import type { Holds } from './omaha-notation.js';

/** At 64 * k + n, the ways to choose k of n cards. */
const CHOOSE = new Int32Array(64 * 7).fill(1, 0, 64);
for (let at = 64; at < CHOOSE.length; at++) {
  if (at % 64 > 0) CHOOSE[at] = CHOOSE[at - 1] + CHOOSE[at - 65];
}

export const handCount = (cards: number, handSize: number): number => CHOOSE[64 * handSize + cards];

export function handIndex(cards: readonly Card[]): number {
  let index = 0;
  for (const card of cards) {
    let place = 0;
    for (const other of cards) place += Number(other <= card);
    index += handCount(card, place);
  }
  return index;
}

/** A set of cards is two words, with a nibble for each rank: up to the eights, and the rest. */
export const FIRST_UPPER_CARD = 28;
export const lowerBit = (card: Card): number => (1 << card) & ((card - FIRST_UPPER_CARD) >> 31);
export const upperBit = (card: Card): number =>
  (1 << (card - FIRST_UPPER_CARD)) & ~((card - FIRST_UPPER_CARD) >> 31);

/** The order behind "top X%". Its table is handed in, so that what does not need it never loads it. */
export type OmahaOrder = (game: Game, handSize: number) => HandScores;

export interface HandScores {
  /** By index. Higher is better. */
  scores: Uint16Array;
  /** The scores of the hands between two percentages. */
  between(from: number, to: number): { lowest: number; highest: number };
}

/** `suits` has a nibble with each suit's count. `cards` is reused for the next hand. */
export type HandVisitor = (
  index: number,
  lower: number,
  upper: number,
  suits: number,
  cards: Uint8Array,
) => void;

/** Visits each hand from a deck that holds the cards and ranks, and spends little time on others. */
export function forEachHand(
  deck: readonly Card[],
  handSize: number,
  holds: Holds,
  visit: HandVisitor,
): void {
  const [inDeck, named, owed] = [52, 52, 14].map((length) => new Uint8Array(length));
  for (const card of deck) inDeck[card] = 1;
  for (const card of holds.cards) named[card] = 1;
  for (const rank of holds.ranks) owed[rank]++;
  const cards = new Uint8Array(handSize);

  // Cards are taken from the top down, so a card or rank that is passed can never be made up for.
  const take = (
    below: number,
    left: number,
    missing: number,
    index: number,
    lower: number,
    upper: number,
    suits: number,
  ): void => {
    for (let card = below - 1; card >= left - 1; card--) {
      const rank = rankOf(card);
      if (suitOf(card) === 3 && owed[rank + 1] > 0) return;
      const pays = named[card] === 0 && owed[rank] > 0 ? 1 : 0;
      const stillMissing = missing - pays - named[card];
      if (inDeck[card] === 1 && stillMissing < left) {
        cards[handSize - left] = card;
        const nextIndex = index + handCount(card, left);
        const nextLower = lower | lowerBit(card);
        const nextUpper = upper | upperBit(card);
        const nextSuits = suits + (1 << (4 * suitOf(card)));
        if (left === 1) visit(nextIndex, nextLower, nextUpper, nextSuits, cards);
        else {
          owed[rank] -= pays;
          take(card, left - 1, stillMissing, nextIndex, nextLower, nextUpper, nextSuits);
          owed[rank] += pays;
        }
      }
      if (named[card] === 1) return;
    }
  };
  take(52, handSize, holds.cards.length + holds.ranks.length, 0, 0, 0, 0);
}

const SUIT_SWAPS = Array.from({ length: 256 }, (_, bits) =>
  [0, 2, 4, 6].map((shift) => (bits >> shift) & 3),
).filter((suits) => new Set(suits).size === 4);

/** The 16,432 classes of four-card hands that differ only by a swap of suits. */
export function fourCardClasses(): { classOf: Int16Array; examples: Card[][] } {
  const classOf = new Int16Array(handCount(52, 4)).fill(-1);
  const examples: Card[][] = [];
  const swapped = [0, 0, 0, 0];
  const deck = [...Array(52).keys()];
  forEachHand(deck, 4, { kind: 'holds', cards: [], ranks: [] }, (index, _l, _u, _s, cards) => {
    if (classOf[index] >= 0) return;
    for (const suits of SUIT_SWAPS) {
      for (let at = 0; at < 4; at++) swapped[at] = 4 * rankOf(cards[at]) + suits[suitOf(cards[at])];
      classOf[handIndex(swapped)] = examples.length;
    }
    examples.push([cards[0], cards[1], cards[2], cards[3]]);
  });
  return { classOf, examples };
}
