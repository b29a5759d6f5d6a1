// For each pair of hole ranks, a row of its strengths by pattern, flushes aside. A row is filled when
// it is first needed, so a single question pays only for the hands in it.
import { firstPattern, heldIn, holdRank, PATTERNS, withRank } from './patterns';
import { isOmaha, lowStrength, plainStrength } from './strength';

export const RANK_PAIRS: u32 = 91;
/** The rows of highs, and then those of lows. */
export const ROWS = memory.data(2 * 2 * RANK_PAIRS * PATTERNS, 16);
const IS_FILLED = memory.data(2 * RANK_PAIRS, 16);

export function rankPairOf(a: u32, b: u32): u32 {
  return ((max(a, b) * (max(a, b) + 1)) >> 1) + min(a, b);
}

function fill(row: usize, a: u32, b: u32, isLow: bool): void {
  const end = firstPattern(isOmaha ? 4 : 6);
  for (let pattern = firstPattern(3); pattern < end; pattern++) {
    const held = holdRank(holdRank(heldIn(pattern), a), b);
    store<u16>(row + 2 * pattern, isLow ? lowStrength(held) : plainStrength(held));
  }
  if (!isOmaha) return;
  // Exactly three board cards play, so a longer board is as good as the best one within it.
  for (let pattern = firstPattern(3); pattern < firstPattern(5); pattern++) {
    const strength = load<u16>(row + 2 * pattern);
    for (let rank: u32 = 0; rank < 13; rank++) {
      const longer = row + 2 * withRank(pattern, rank);
      store<u16>(longer, max(load<u16>(longer), strength));
    }
  }
}

/** The address of the row. */
export function rowOf(a: u32, b: u32, isLow: bool): usize {
  const index = RANK_PAIRS * u32(isLow) + rankPairOf(a, b);
  const row = ROWS + 2 * PATTERNS * index;
  if (!load<u8>(IS_FILLED + index)) fill(row, a, b, isLow);
  store<u8>(IS_FILLED + index, 1);
  return row;
}
