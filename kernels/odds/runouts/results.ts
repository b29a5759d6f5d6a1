// What a board comes to, as a packed result: a strength shifted over an outcome. The outcome is a bit
// for each winner, or in a count of categories the tier of one seat's hand. Either way, a flush
// changes it just when the flush's packed result is the greater.
import { PATTERNS } from '../../cards/parts/patterns';
import { rowOf } from '../../cards/parts/rows';
import { flushOf, isOmaha, omahaFlush, TIER_SHIFT } from '../../cards/parts/strength';

export const SEATS = 10;
export const OUTCOME_BITS = 10;
export const OUTCOME_MASK: u32 = (1 << OUTCOME_BITS) - 1;
/** In place of a seat whose categories are counted. */
export const WINNERS = -1;

/** Six bytes for the ranks of each seat's cards, and a word for those in the suit that is looked at. */
export const RANKS = memory.data(6 * SEATS, 16);
export const SUITED = memory.data(4 * SEATS, 16);

const BEST_OF_PAIRS = memory.data(2 * PATTERNS, 16);

/** The best strength and who has it, after one more seat. Start from 0. */
function withSeat(packed: u32, seat: u32, strength: u32): u32 {
  const best = packed >> OUTCOME_BITS;
  const own = (strength << OUTCOME_BITS) | (1 << seat);
  return select<u32>(packed, 0, strength <= best) | select<u32>(own, 0, strength >= best);
}

export function packedTier(strength: u32): u32 {
  return (strength << OUTCOME_BITS) | (strength >> TIER_SHIFT);
}

/** A seat's strengths by pattern: in Omaha, the best of its pairs of cards. Good until the next call. */
export function handRow(seat: u32, handSize: u32, isLow: bool): usize {
  const ranks = RANKS + 6 * seat;
  if (handSize === 2) return rowOf(load<u8>(ranks), load<u8>(ranks + 1), isLow);
  memory.fill(BEST_OF_PAIRS, 0, 2 * PATTERNS);
  for (let second: u32 = 1; second < handSize; second++) {
    for (let first: u32 = 0; first < second; first++) {
      const row = rowOf(load<u8>(ranks + first), load<u8>(ranks + second), isLow);
      for (let at: u32 = 0; at < 2 * PATTERNS; at += 16) {
        const best = i16x8.max_u(v128.load(BEST_OF_PAIRS + at), v128.load(row + at));
        v128.store(BEST_OF_PAIRS + at, best);
      }
    }
  }
  return BEST_OF_PAIRS;
}

function seatFlush(seat: u32, boardRanks: u32): u32 {
  const hole = load<u32>(SUITED + 4 * seat);
  return isOmaha ? omahaFlush(hole, boardRanks) : flushOf(hole | boardRanks);
}

/** The packed result of the best flush, for the board's ranks in the suit. */
export function packedFlush(subject: i32, contenders: u32, boardRanks: u32): u32 {
  if (subject !== WINNERS) return packedTier(inline.always(seatFlush(subject, boardRanks)));
  let packed: u32 = 0;
  for (let seat: u32 = 0; seat < contenders; seat++)
    packed = inline.always(withSeat(packed, seat, inline.always(seatFlush(seat, boardRanks))));
  return packed;
}
