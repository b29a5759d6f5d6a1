// The tables of rank patterns. src/cards/patterns.ts says what a pattern is.

export const PATTERNS: u32 = 8568;
const FIRST_PATTERNS = memory.data<u16>([0, 1, 14, 105, 560, 2380, 8568]);

/** At 13 * pattern + rank, the pattern with that rank added. */
export const WITH_RANK = memory.data(2 * 13 * 2380 + 8, 16);
/** A pattern is its parent plus one card of its top rank. */
export const PARENT = memory.data(2 * PATTERNS, 16);
export const TOP_RANK = memory.data(PATTERNS, 16);
/** It is also its stem, which lacks the top rank, plus a run of that rank: 6 * rank + copies. */
export const STEM = memory.data(2 * PATTERNS, 16);
export const TOP_RUN = memory.data(PATTERNS, 16);
/** Four masks in a word: the ranks that a pattern holds at least once, twice, three and four times. */
const HELD = memory.data(8 * PATTERNS, 16);

/** Patterns are numbered by size, and this is the first of so many ranks. */
export function firstPattern(size: u32): u32 {
  return load<u16>(FIRST_PATTERNS + 2 * size);
}

export function withRank(pattern: u32, rank: u32): u32 {
  return load<u16>(2 * (13 * pattern + rank), WITH_RANK);
}

export function heldIn(pattern: u32): u64 {
  return load<u64>(8 * pattern, HELD);
}

/** Each of the four masks takes the rank if the one before it has it already. */
export function holdRank(held: u64, rank: u32): u64 {
  return held | (((held << 16) | 0xffff) & (u64(0x1000100010001) << u64(rank)));
}

export function buildPatterns(): void {
  const full = firstPattern(5);
  for (let parent: u32 = 0, child: u32 = 1; parent < full; parent++) {
    for (let rank: u32 = load<u8>(TOP_RANK + parent); rank < 13; rank++, child++) {
      const repeats = u32(heldIn(parent) >> u64(rank)) & 1;
      store<u16>(WITH_RANK + 2 * (13 * parent + rank), child);
      store<u16>(PARENT + 2 * child, parent);
      store<u8>(TOP_RANK + child, rank);
      store<u16>(STEM + 2 * child, repeats ? u32(load<u16>(STEM + 2 * parent)) : parent);
      store<u8>(TOP_RUN + child, (repeats ? u32(load<u8>(TOP_RUN + parent)) : 6 * rank) + 1);
      store<u64>(HELD + 8 * child, holdRank(heldIn(parent), rank));
    }
  }
  // Adding a lower rank is adding it to the parent, and then the top rank again.
  for (let pattern: u32 = 1; pattern < full; pattern++) {
    const top: u32 = load<u8>(TOP_RANK + pattern);
    const parent: u32 = load<u16>(PARENT + 2 * pattern);
    for (let rank: u32 = 0; rank < top; rank++)
      store<u16>(WITH_RANK + 2 * (13 * pattern + rank), withRank(withRank(parent, rank), top));
  }
}
