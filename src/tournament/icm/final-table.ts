// Malmuth-Harville for a final table, by inclusion and exclusion. A player outlasts all the rest of
// a set with a chance of their stack over the set's chips. Newton's forward formula writes the prize
// as a sum over the sets outlasted, each worth a difference of the prizes. That is one division for
// each set, a tenth of the work of table.ts. The differences alternate in sign and cost up to four
// digits at 10 seats, so it is no way to value more.
import { SEATS, type SeatEngine } from './other-tables.js';

const terms = new Float64Array(2 ** SEATS);
const sizes = new Uint8Array(2 ** SEATS);
for (let set = 1; set < sizes.length; set++) sizes[set] = sizes[set >> 1] + (set & 1);

/** What it is worth to be first in a set of each size: the differences from the last prize up. */
function setWorths(prizes: readonly number[], count: number): Float64Array {
  const worths = new Float64Array(count + 1);
  for (let size = 1; size <= count; size++) worths[size] = prizes.at(count - size) ?? 0;
  for (let order = 1; order < count; order++) {
    for (let size = count; size > order; size--) worths[size] -= worths[size - 1];
  }
  return worths;
}

export function finalTableIcm(prizes: readonly number[]): SeatEngine {
  const worthsByCount: (Float64Array | undefined)[] = [];
  return (stacks, count, values) => {
    const worths = (worthsByCount[count] ??= setWorths(prizes, count));
    terms[0] = 0;
    for (let seat = 0, half = 1; seat < count; seat++, half *= 2) {
      const stack = stacks[seat];
      for (let set = 0; set < half; set++) terms[half + set] = terms[set] + stack;
    }
    for (let set = (1 << count) - 1; set > 0; set--) terms[set] = worths[sizes[set]] / terms[set];
    // The upper half of the sets holds the last seat. Folding it onto the lower drops that seat.
    for (let seat = count - 1; seat >= 0; seat--) {
      const half = 1 << seat;
      let total = 0;
      for (let set = 0; set < half; set++) {
        total += terms[half + set];
        terms[set] += terms[half + set];
      }
      values[seat] = stacks[seat] * total;
    }
  };
}
