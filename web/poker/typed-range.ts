import { COMBOS } from '../../src/cards/combos.js';
import type { Game } from '../../src/cards/game.js';
import { parseOmahaTerms, type OmahaTerm } from '../../src/cards/omaha-notation.js';
import { parseRange, type Range } from '../../src/cards/range.js';

/** The weights of a typed range, or undefined if it has a slip. */
export function rangeIn(text: string, game: Game): Range | undefined {
  if (!text.trim()) return new Float64Array(COMBOS);
  try {
    return parseRange(text, { field: 'range' }, game).weights;
  } catch {
    return undefined;
  }
}

/** The terms of a typed Omaha range, or undefined if it has a slip. */
export function omahaTermsIn(text: string, handSize: number): OmahaTerm[] | undefined {
  if (!text.trim()) return [];
  try {
    return parseOmahaTerms(text, { field: 'range' }, handSize).terms;
  } catch {
    return undefined;
  }
}
