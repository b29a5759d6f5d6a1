// Malmuth-Harville for one table. The chance of the next place depends only on which players have
// already been placed, not on their order, so the recursion runs over sets and not over orders.

/** Past this many players the sets take longer than the integral. */
export const TABLE_PLAYERS = 14;
const HALF = TABLE_PLAYERS / 2;
const HALF_MASK = 2 ** HALF - 1;

/** For each set of players: the chance that they take the top places, over the chips outside it. */
const perChip = new Float64Array(2 ** TABLE_PLAYERS);
const chips = new Float64Array(TABLE_PLAYERS);
const share = new Float64Array(TABLE_PLAYERS);
// The chips of every set within each half of the table. Chips are only ever added up, since the
// total less the placed stacks would lose a short stack beside a huge one.
const lowChips = new Float64Array(2 ** HALF);
const highChips = new Float64Array(2 ** HALF);

function sumSets(sums: Float64Array, first: number, end: number): void {
  for (let seat = first, size = 1; seat < end; seat++, size *= 2) {
    for (let set = 0; set < size; set++) sums[size + set] = sums[set] + chips[seat];
  }
}

/** The next larger number with as many bits set (Gosper's hack). */
function nextSet(set: number): number {
  const carried = set + (set & -set);
  return carried | ((set ^ carried) >>> (33 - Math.clz32(set & -set)));
}

/** Sets `share` to each player's chance of `place`, from the sets of those placed above it. */
function fillPlace(place: number, count: number): void {
  const everyone = (1 << count) - 1;
  for (let seat = 0; seat < count; seat++) share[seat] = 0;
  for (let placed = (2 << place) - 1; placed <= everyone; placed = nextSet(placed)) {
    let chance = 0;
    for (let bits = placed; bits !== 0; bits &= bits - 1) {
      const bit = bits & -bits;
      const last = 31 - Math.clz32(bit);
      const way = perChip[placed ^ bit] * chips[last];
      share[last] += way;
      chance += way;
    }
    const rest = everyone ^ placed;
    perChip[placed] = chance / (lowChips[rest & HALF_MASK] + highChips[rest >> HALF]);
  }
}

/** Each player's value. `finish`, if given, gets the chance of every place, a row for each player. */
export function tableIcm(
  stacks: ArrayLike<number>,
  prizes: ArrayLike<number>,
  finish?: number[][],
): Float64Array {
  const count = stacks.length;
  const places = finish ? count : Math.min(count, prizes.length);
  const values = new Float64Array(count);
  let total = 0;
  for (let seat = 0; seat < count; seat++) total += chips[seat] = stacks[seat];
  sumSets(lowChips, 0, Math.min(count, HALF));
  sumSets(highChips, HALF, count);
  perChip[0] = 1 / total;

  for (let place = 0; place < places; place++) {
    fillPlace(place, count);
    const prize = place < prizes.length ? prizes[place] : 0;
    for (let seat = 0; seat < count; seat++) {
      values[seat] += share[seat] * prize;
      finish?.[seat].push(Math.min(1, share[seat]));
    }
  }
  // Equal stacks are summed in different orders, and must not differ by a rounding error.
  for (let seat = 1; seat < count; seat++) {
    let first = 0;
    while (first < seat && chips[first] !== chips[seat]) first++;
    values[seat] = values[first];
  }
  return values;
}
