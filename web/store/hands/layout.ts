// A stored row: the review's, with what lists and judging need. A hand with no hero has a row too.
import type { Card } from '../../../src/cards/card.js';
import type { Columns } from '../../../src/review/hands/columns.js';
import { ROW_LAYOUT } from '../../../src/review/hands/rows.js';

export const STORED_LAYOUT = {
  ...ROW_LAYOUT,
  /** The digest of its identity. */
  key: Float64Array,
  /** A place in `SITES`. */
  site: Uint8Array,
  /** The hero's, from 1, or one of `NO_SEAT`. */
  seat: Uint8Array,
  pot: Float64Array,
  cards: Float64Array,
  /** In an all-in, as it was when the betting ended. */
  board: Uint32Array,
  /** NaN unless it is an all-in with every hand shown. */
  equity: Float32Array,
  /** In big blinds, what the hero could lose in a push/fold decision, or else in a raised pot. */
  pushFoldStack: Float32Array,
  raisedStack: Float32Array,
  /** A `Seating`, in a tournament. */
  seated: Uint8Array,
  before: Uint32Array,
  after: Uint32Array,
  left: Uint32Array,
};

export type StoredColumns = Columns<typeof STORED_LAYOUT>;

export const NO_SEAT = { unknown: 0, sittingOut: 255 };

/** As the digits of one number, in base 64. */
export const packCards = (cards: Card[]): number =>
  cards.reduce((packed, card) => 64 * packed + card + 1, 0);

export const unpackCards = (packed: number): Card[] =>
  packed === 0 ? [] : [...unpackCards(Math.floor(packed / 64)), (packed % 64) - 1];
