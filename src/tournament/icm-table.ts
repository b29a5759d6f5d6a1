// Malmuth-Harville for one table. The chance of the next place depends only on which players have
// already been placed, not on their order, so the recursion runs over sets and not over orders.

/** Past this many players the sets take longer than the integral. */
export const TABLE_PLAYERS = 13;

const reach = new Float64Array(2 ** TABLE_PLAYERS);
const chips = new Float64Array(TABLE_PLAYERS);
const share = new Float64Array(TABLE_PLAYERS);

/** The next larger number with as many bits set (Gosper's hack). */
function nextSet(set: number): number {
  const carried = set + (set & -set);
  return carried | ((set ^ carried) >>> (33 - Math.clz32(set & -set)));
}

/** Each player's value. `finish`, if given, gets the chance of every place, a row for each player. */
export function tableIcm(
  stacks: ArrayLike<number>,
  prizes: ArrayLike<number>,
  finish?: Float64Array,
): Float64Array {
  const count = stacks.length;
  const places = finish ? count : Math.min(count, prizes.length);
  const values = new Float64Array(count);
  const everyone = (1 << count) - 1;
  for (let seat = 0; seat < count; seat++) chips[seat] = stacks[seat];

  for (let place = 0; place < places; place++) {
    for (let seat = 0; seat < count; seat++) share[seat] = 0;
    for (let placed = (1 << place) - 1; placed <= everyone; placed = nextSet(placed)) {
      // `reach` holds the chance of a set over the chips outside it. Those chips are added up,
      // since the total less the placed stacks would lose a short stack beside a huge one.
      let chance = place === 0 ? 1 : 0;
      for (let bits = placed; bits !== 0; bits &= bits - 1) {
        const bit = bits & -bits;
        chance += reach[placed ^ bit] * chips[31 - Math.clz32(bit)];
      }
      let left = 0;
      for (let bits = everyone ^ placed; bits !== 0; bits &= bits - 1) {
        left += chips[31 - Math.clz32(bits & -bits)];
      }
      const perChip = chance / left;
      reach[placed] = perChip;
      for (let bits = everyone ^ placed; bits !== 0; bits &= bits - 1) {
        share[31 - Math.clz32(bits & -bits)] += perChip;
      }
      if (place === 0) break;
    }
    const prize = place < prizes.length ? prizes[place] : 0;
    for (let seat = 0; seat < count; seat++) {
      const chance = share[seat] * chips[seat];
      values[seat] += chance * prize;
      if (finish) finish[seat * places + place] = chance;
    }
  }
  // Equal stacks are summed in different orders, and must not differ by a rounding error.
  for (let seat = 1; seat < count; seat++) values[seat] = values[chips.indexOf(chips[seat])];
  return values;
}
