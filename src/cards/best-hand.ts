// Which five cards play. Engines need only strengths; this is for showing a hand.
import { ACE, formatCard, rankOf, type Card } from './card.js';
import type { Category, Game } from './game.js';
import { categoryOf, lowStrength, strengthOf } from './strength.js';

export interface BestHand {
  category: Category;
  /** The best five, in the order in which they count: "Kh", "Kd", "Kc", "7s", "7d". */
  cards: string[];
  /** In hi-lo, the best low from its top card down, or null if there is none. */
  low?: string[] | null;
}

/** Every way to choose so many of the items, each in the order given. */
export function subsets<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) =>
    subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

function playableFives(game: Game, hole: readonly Card[], board: readonly Card[]): Card[][] {
  // The board comes first, so that it is shown wherever a hole card would add nothing.
  if (!game.omaha) return subsets([...board, ...hole], 5);
  return subsets(hole, 2).flatMap((two) => subsets(board, 3).map((three) => [...two, ...three]));
}

function lowOf(five: Card[]): number {
  return lowStrength(five.reduce((ranks, card) => ranks | (1 << rankOf(card)), 0));
}

function strongest(fives: Card[][], strength: (five: Card[]) => number): Card[] {
  return fives.reduce((best, five) => (strength(five) > strength(best) ? five : best));
}

function inOrder(five: Card[], aceLow: boolean): string[] {
  const copies = (card: Card): number =>
    five.filter((other) => rankOf(other) === rankOf(card)).length;
  const height = (card: Card): number => (aceLow && rankOf(card) === ACE ? -1 : card);
  return five.toSorted((a, b) => copies(b) - copies(a) || height(b) - height(a)).map(formatCard);
}

/** The high and low strengths of a hand on a board of three to five cards. No low is 0. */
export function handStrengths(
  game: Game,
  hole: readonly Card[],
  board: readonly Card[],
): [high: number, low: number] {
  if (!game.omaha) return [strengthOf(game, [...hole, ...board]), 0];
  const fives = playableFives(game, hole, board);
  const high = Math.max(...fives.map((five) => strengthOf(game, five)));
  return [high, game.splitsLow ? Math.max(...fives.map(lowOf)) : 0];
}

export function bestHand(game: Game, hole: readonly Card[], board: readonly Card[]): BestHand {
  const fives = playableFives(game, hole, board);
  const high = strongest(fives, (five) => strengthOf(game, five));
  const category = categoryOf(game, strengthOf(game, high));
  const wheel =
    category.startsWith('straight') && high.some((card) => rankOf(card) === game.lowestRank);
  const hand = { category, cards: inOrder(high, wheel) };
  if (!game.splitsLow) return hand;
  const low = strongest(fives, lowOf);
  return { ...hand, low: lowOf(low) ? inOrder(low, true) : null };
}
