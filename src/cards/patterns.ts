// A rank pattern is a multiset of up to five ranks: a board with its suits forgotten. There are
// 8,568, numbered by size, and adding a rank to one is a table lookup.

/** Patterns of n ranks are numbered from FIRST_PATTERN[n] up to FIRST_PATTERN[n + 1]. */
export const FIRST_PATTERN = [0, 1, 14, 105, 560, 2380, 8568];
export const PATTERNS = FIRST_PATTERN[6];

/** At 13 * pattern + rank, the pattern with that rank added. */
export const WITH_RANK = new Uint16Array(13 * FIRST_PATTERN[5]);
/** A pattern is its parent plus one card of its top rank. */
export const PARENT = new Uint16Array(PATTERNS);
export const TOP_RANK = new Uint8Array(PATTERNS);
/** It is also its stem, which lacks the top rank, plus a run of that rank: 6 * rank + copies. */
export const STEM = new Uint16Array(PATTERNS);
export const TOP_RUN = new Uint8Array(PATTERNS);
/** The masks of the ranks that a pattern holds at least once, twice, three and four times. */
export const ONCE = new Uint16Array(PATTERNS);
export const TWICE = new Uint16Array(PATTERNS);
export const THRICE = new Uint16Array(PATTERNS);
export const FOUR_TIMES = new Uint16Array(PATTERNS);

function addChildren(parent: number, firstChild: number): number {
  let child = firstChild;
  for (let rank = TOP_RANK[parent]; rank < 13; rank++, child++) {
    const bit = 1 << rank;
    const repeats = ONCE[parent] & bit;
    WITH_RANK[13 * parent + rank] = child;
    PARENT[child] = parent;
    TOP_RANK[child] = rank;
    STEM[child] = repeats ? STEM[parent] : parent;
    TOP_RUN[child] = (repeats ? TOP_RUN[parent] : 6 * rank) + 1;
    ONCE[child] = ONCE[parent] | bit;
    TWICE[child] = TWICE[parent] | repeats;
    THRICE[child] = THRICE[parent] | (TWICE[parent] & bit);
    FOUR_TIMES[child] = FOUR_TIMES[parent] | (THRICE[parent] & bit);
  }
  return child;
}

/** Adding a lower rank is adding it to the parent, and then the top rank again. */
function linkLowerRanks(pattern: number): void {
  const top = TOP_RANK[pattern];
  const parentRow = 13 * PARENT[pattern];
  for (let rank = 0; rank < top; rank++) {
    WITH_RANK[13 * pattern + rank] = WITH_RANK[13 * WITH_RANK[parentRow + rank] + top];
  }
}

for (let pattern = 0, child = 1; pattern < FIRST_PATTERN[5]; pattern++) {
  child = addChildren(pattern, child);
}
for (let pattern = 1; pattern < FIRST_PATTERN[5]; pattern++) linkLowerRanks(pattern);

export function patternOf(cards: readonly number[]): number {
  let pattern = 0;
  for (const card of cards) pattern = WITH_RANK[13 * pattern + (card >> 2)];
  return pattern;
}
