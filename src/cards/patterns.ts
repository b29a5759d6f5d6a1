// A rank pattern is a multiset of up to five ranks: a board with its suits forgotten. There are
// 8,568, numbered by size, and adding a rank to one is a table lookup.
import type { Address } from '../base/kernel.js';
import { gameKernel } from './game-kernel.js';
import { HOLDEM } from './game.js';
import { WASM } from './generated/tables.js';

/** Patterns of n ranks are numbered from FIRST_PATTERN[n] up to FIRST_PATTERN[n + 1]. */
export const FIRST_PATTERN = [0, 1, 14, 105, 560, 2380, 8568];
export const PATTERNS = FIRST_PATTERN[6];

type Exports = Record<'WITH_RANK' | 'ROWS', Address> & {
  rowOf(a: number, b: number, isLow: boolean): number;
};

export const tablesKernel = gameKernel<Exports>(WASM);

let withRank: Uint16Array | undefined;

/** At 13 * pattern + rank, the pattern with that rank added. */
export function withRankTable(): Uint16Array {
  if (withRank) return withRank;
  const { memory, WITH_RANK } = tablesKernel(HOLDEM);
  return (withRank = new Uint16Array(memory.buffer, WITH_RANK.value, 13 * FIRST_PATTERN[5]));
}

export const patternOf = (cards: readonly number[]): number =>
  cards.reduce((pattern, card) => withRankTable()[13 * pattern + (card >> 2)], 0);
