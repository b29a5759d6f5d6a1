// Counts the pairs of boards that share no card, by what each board comes to, without visiting the
// pairs. With n(S) for the boards of an outcome that hold every card of the set S, inclusion and
// exclusion gives the pairs as the sum over all sets S of (-1)^|S| n(S) n'(S).
import { binomial } from '../spot.js';

const MOST_SIZE = 5;
/** At (MOST_SIZE + 1) * n + k, the ways to choose k of n. */
const CHOOSE = Int32Array.from({ length: 53 * (MOST_SIZE + 1) }, (_, at) =>
  binomial(Math.floor(at / (MOST_SIZE + 1)), at % (MOST_SIZE + 1)),
);

/** The first set of so many cards, each by its place in the deck. */
export const firstSet = (size: number): Uint8Array =>
  Uint8Array.from({ length: size }, (_, at) => at);

/** Steps to the next set in colexicographic order, in which a set's number is a sum of binomials. */
export function nextSet(set: Uint8Array): void {
  let at = 0;
  for (; at + 1 < set.length && set[at] + 1 === set[at + 1]; at++) set[at] = at;
  set[at]++;
}

/**
 * `outcomes` has a number below `kinds` for each set of `size` out of `cards`, in the order of
 * `nextSet`. The result has the ordered pairs at `kinds * first + second`.
 */
export function disjointPairs(
  outcomes: Int32Array,
  kinds: number,
  cards: number,
  size: number,
): Float64Array {
  const pairs = new Float64Array(kinds * kinds);
  // The outcomes that the boards with one set come to, and how many boards each.
  const found = new Int32Array(kinds);
  const boards = new Int32Array(kinds).fill(1);
  let counts = new Int32Array(0);
  for (let level = size; level >= 0; level--) {
    const smaller = new Int32Array(level > 0 ? kinds * binomial(cards, level - 1) : 0);
    const [set, sets, sign] = [firstSet(level), binomial(cards, level), level % 2 ? -1 : 1];
    for (let index = 0; index < sets; index++, nextSet(set)) {
      let length = 0;
      if (level === size) found[length++] = outcomes[index];
      for (let kind = 0; level < size && kind < kinds; kind++) {
        if (counts[kinds * index + kind] === 0) continue;
        found[length] = kind;
        // A board has reached this set by way of each of its other cards.
        boards[length++] = counts[kinds * index + kind] / (size - level);
      }
      for (let a = 0; a < length; a++) {
        for (let b = 0; b < length; b++)
          pairs[kinds * found[a] + found[b]] += sign * boards[a] * boards[b];
      }
      // Leaves out each card in turn, from the highest, as those above it move down a place.
      for (let out = level - 1, subset = index; out >= 0; out--) {
        const row = (MOST_SIZE + 1) * set[out];
        subset -= CHOOSE[row + out + 1];
        for (let a = 0; a < length; a++) smaller[kinds * subset + found[a]] += boards[a];
        subset += CHOOSE[row + out];
      }
    }
    counts = smaller;
  }
  return pairs;
}
