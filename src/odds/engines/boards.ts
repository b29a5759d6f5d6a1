// The boards that an exact count goes through.
import { rankOf, suitMask, suitOf, type Card } from '../../cards/card.js';
import { comboOf, COMBOS, HIGH_CARD, LOW_CARD } from '../../cards/combos.js';
import type { Range } from '../../cards/range.js';
import type { EquitySpot } from '../spot.js';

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

/** A swap of suits, as each suit's image. */
export type SuitSwap = number[];

const swapsOf = (suits: number[]): SuitSwap[] =>
  suits.length === 0
    ? [[]]
    : suits.flatMap((suit) =>
        swapsOf(suits.filter((other) => other !== suit)).map((rest) => [suit, ...rest]),
      );
let everySwap: SuitSwap[] | undefined;

const swappedCard = (card: Card, swap: SuitSwap): Card => card - suitOf(card) + swap[suitOf(card)];

export const swappedCombo = (combo: number, swap: SuitSwap): number =>
  comboOf(swappedCard(HIGH_CARD[combo], swap), swappedCard(LOW_CARD[combo], swap));

/** The swaps that leave the board, each dead card and each range as it is. */
export function symmetriesOf({ board, dead }: EquitySpot, ranges: Range[]): SuitSwap[] {
  const dealt = [0, 1, 2, 3].map((suit) => suitMask(board, suit));
  const keepsRange = (swap: SuitSwap, range: Range): boolean => {
    for (let combo = 0; combo < COMBOS; combo++)
      if (range[combo] > 0 && range[swappedCombo(combo, swap)] !== range[combo]) return false;
    return true;
  };
  return (everySwap ??= swapsOf([0, 1, 2, 3])).filter(
    (swap, at) =>
      at === 0 ||
      (swap.every((image, suit) => dealt[image] === dealt[suit]) &&
        dead.every((card) => swappedCard(card, swap) === card) &&
        ranges.every((range) => keepsRange(swap, range))),
  );
}

/** Some cards of a board, and the cards that may finish it. */
export interface BoardStart {
  cards: Card[];
  deck: readonly Card[];
  /** The symmetries that leave these cards as they are, and how many starts this one stands for. */
  symmetries: SuitSwap[];
  copies: number;
  /** How many of them have the rank of the deck's best cards, and so could change places with those. */
  tied: number;
}

/**
 * Before the flop, every board by its top three cards. `held` are cards that come before all others,
 * and if there are any, the boards that hold none are left out. Starts come in groups of the same
 * ranks, and a board is in one group only.
 */
export function* topThrees(
  deck: readonly Card[],
  held: readonly Card[],
  symmetries: SuitSwap[],
): Generator<() => BoardStart[]> {
  const levels = [
    ...Array.from({ length: 13 }, (_, rank) => deck.filter((card) => rankOf(card) === rank)),
    ...held.map((card) => [card]),
  ];
  // The three cards in order, as digits.
  const keyOf = (a: Card, b: Card, c: Card): number => {
    const [high, low] = [Math.max(a, b, c), Math.min(a, b, c)];
    return 4096 * high + 64 * (a + b + c - high - low) + low;
  };
  function startOf(cards: Card[], lowest: number, below: Card[]): BoardStart | undefined {
    const [a, b, c] = cards;
    const key = keyOf(a, b, c);
    const fixing: SuitSwap[] = [];
    for (const swap of symmetries) {
      const image = keyOf(swappedCard(a, swap), swappedCard(b, swap), swappedCard(c, swap));
      if (image < key) return undefined;
      if (image === key) fixing.push(swap);
    }
    return {
      cards,
      deck: below.filter((card) => !cards.includes(card)),
      symmetries: fixing,
      copies: symmetries.length / fixing.length,
      tied: lowest < 13 ? cards.filter((card) => levels[lowest].includes(card)).length : 0,
    };
  }
  function group(top: number, middle: number, lowest: number): BoardStart[] {
    const below = levels.slice(0, lowest + 1).flat();
    return levels[top].flatMap((a) =>
      levels[middle].flatMap((b) =>
        levels[lowest].flatMap((c) =>
          (top > middle || a > b) && (middle > lowest || b > c)
            ? (startOf([a, b, c], lowest, below) ?? [])
            : [],
        ),
      ),
    );
  }
  for (let lowest = 0; lowest < levels.length; lowest++) {
    for (let middle = lowest; middle < levels.length; middle++) {
      for (let top = Math.max(middle, held.length > 0 ? 13 : 0); top < levels.length; top++)
        yield () => group(top, middle, lowest);
    }
  }
}
