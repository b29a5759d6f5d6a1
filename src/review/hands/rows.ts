// Each of the hero's hands as one row of numbers. Every figure of a review comes from these rows,
// whether they were just read or were kept.
import type { GameName } from '../../cards/game.js';
import type { Caveat, Player, Site, Tournament } from '../../import/hands/hand.js';
import type { Columns } from './columns.js';

/** Amounts are in cents, as in a `Hand`. */
export const ROW_LAYOUT = {
  /** A place in the list of origins. */
  origin: Uint32Array,
  /** Infinity where the file gives none. */
  time: Float64Array,
  bigBlind: Float64Array,
  net: Float64Array,
  /** With an all-in counted at what it was worth on average. */
  adjusted: Float64Array,
  /** The hero's shares of the rake and the fees by what they won, and of the rake by what they paid. */
  rake: Float32Array,
  fees: Float32Array,
  contributed: Float32Array,
  /** A place in `POSITION_GROUPS`. */
  position: Uint8Array,
  /** One of the 169, or `NO_CLASS`. */
  handClass: Uint8Array,
  /** Sets of `STAT_BITS`. */
  chances: Uint16Array,
  counts: Uint16Array,
  flags: Uint8Array,
};

export const NO_CLASS = 255;

export const FLAGS = {
  showdown: 1,
  allIn: 2,
  /** An all-in before the river, against a hand that was not shown. */
  unshown: 4,
  busted: 8,
};

export type Payout = Pick<Player, 'place' | 'prize' | 'bountiesWon' | 'rebuys' | 'rebuyCost'>;

/** What many hands have in common. */
export interface Origin {
  site: Site;
  game: GameName;
  /** Of a cash game. */
  currency: string | null;
  hero: string;
  tournament?: Tournament;
  /** In the few hands that move money in a tournament. */
  payout?: Payout;
  caveats?: Caveat[];
}

export interface HandRows {
  columns: Columns<typeof ROW_LAYOUT>;
  origins: Origin[];
  /** The rows that count, in order of time, and otherwise as they were read. */
  order: Uint32Array;
}

export const tournamentKey = (site: Site, id: string): string => `${site} ${id}`;

/** Sorts rows that are in the order of reading. They mostly come in long runs, which is quick. */
export function inOrderOfTime(rows: Uint32Array, time: Float64Array): Uint32Array {
  const earlier = (a: number, b: number): number =>
    time[a] < time[b] ? -1 : time[a] > time[b] ? 1 : 0;
  return new Uint32Array(Array.from(rows).sort(earlier));
}
