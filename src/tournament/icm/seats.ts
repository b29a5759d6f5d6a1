// ICM for the seats of one table, asked again and again while the other tables and the prizes stay.
import { sum } from '../prizes/prizes.js';
import { finalTableIcm } from './final-table.js';
import { SEATS } from './other-tables.js';
import { tableInFieldIcm } from './table-in-field.js';

export interface SeatIcm {
  /** The value of each of up to 10 seats. One with no chips is out of the race, and gets 0. */
  values(stacks: readonly number[]): Float64Array;
  others: { players: number; chips: number };
}

const survivors = new Float64Array(SEATS);
const shares = new Float64Array(SEATS);

function prepare(others: readonly number[], prizes: readonly number[]): SeatIcm {
  const engine = others.length > 0 ? tableInFieldIcm(others, prizes) : finalTableIcm(prizes);
  const most = prizes.at(0) ?? 0;
  return {
    others: { players: others.length, chips: sum(others) },
    values(stacks) {
      let count = 0;
      for (const stack of stacks) if (stack > 0) survivors[count++] = stack;
      engine(survivors, count, shares);
      // Rounding must not lift anyone above first prize, or drop them below the last.
      const least = prizes.at(others.length + count - 1) ?? 0;
      const values = new Float64Array(stacks.length);
      for (let seat = 0, at = 0; at < count; seat++) {
        if (stacks[seat] > 0) values[seat] = Math.min(most, Math.max(least, shares[at++]));
      }
      return values;
    },
  };
}

const NO_OTHERS: readonly number[] = [];
const prepared = new WeakMap<readonly number[], WeakMap<readonly number[], SeatIcm>>();

/** Remembered for as long as both arrays live. */
export function seatIcm(others: readonly number[], prizes: readonly number[]): SeatIcm {
  const field = others.length > 0 ? others : NO_OTHERS;
  const byPrizes = prepared.get(field) ?? new WeakMap<readonly number[], SeatIcm>();
  const icm = byPrizes.get(prizes) ?? prepare(field, prizes);
  prepared.set(field, byPrizes.set(prizes, icm));
  return icm;
}
