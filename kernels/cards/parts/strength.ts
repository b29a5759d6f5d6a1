// The strengths that fill the tables. They are those of src/cards/strength.ts, which scores single
// hands and which the tests compare them with.
import { buildPatterns } from './patterns';

export const TIER_SHIFT = 12;
const MASKS: u32 = 1 << 13;

const PAIR = 1;
const TWO_PAIR = 2;
const TRIPS = 3;
const STRAIGHT = 4;
export const FLUSH = 5;
const FULL_HOUSE = 6;
const QUADS = 7;
const STRAIGHT_FLUSH = 8;

/** Each category's tier in the game. */
export const TIERS = memory.data(9, 16);
/** By mask of ranks: its position among the masks that hold as many, and the best flush in it. */
const POSITION = memory.data(2 * MASKS, 16);
const FLUSHES = memory.data(2 * MASKS, 16);
const SEEN = memory.data(2 * 14, 16);

let lowestRank: u32 = 0;
export let isOmaha = false;

export function topRank(mask: u32): u32 {
  return 31 - clz(mask | 1);
}

/** The least strength of a category. */
export function floorOf(category: u32): u32 {
  return u32(load<u8>(TIERS + category)) << TIER_SHIFT;
}

export function flushOf(mask: u32): u32 {
  return load<u16>(2 * mask, FLUSHES);
}

function keepTop(mask: u32, count: u32): u32 {
  while (popcnt(mask) > count) mask &= mask - 1;
  return mask;
}

function positionOfTop(mask: u32, count: u32): u32 {
  return load<u16>(POSITION + 2 * keepTop(mask, count));
}

function straightTop(mask: u32): u32 {
  const ranks = (mask << 1) | ((mask >> 12) << lowestRank);
  const pairs = ranks & (ranks << 1);
  return topRank((pairs & (pairs << 2) & (ranks << 4)) >> 1);
}

/** The best hand that is no flush, from a word of the ranks held once, twice, three and four times. */
export function plainStrength(held: u64): u32 {
  const once = u32(held) & 0xffff;
  const twice = u32(held) >> 16;
  const thrice = u32(held >> 32) & 0xffff;
  const four = u32(held >> 48);
  if (four) return floorOf(QUADS) + topRank(four) * 13 + topRank(once ^ four);
  const top = straightTop(once);
  const straight = top ? floorOf(STRAIGHT) + top : 0;
  if (thrice) {
    const rank = topRank(thrice);
    const pairs = twice ^ (1 << rank);
    if (pairs) return floorOf(FULL_HOUSE) + rank * 13 + topRank(pairs);
    return max(straight, floorOf(TRIPS) + rank * 78 + positionOfTop(once ^ thrice, 2));
  }
  if (straight) return straight;
  if (!twice) return positionOfTop(once, 5);
  if (popcnt(twice) === 1)
    return floorOf(PAIR) + topRank(twice) * 286 + positionOfTop(once ^ twice, 3);
  return floorOf(TWO_PAIR) + positionOfTop(twice, 2) * 13 + topRank(once ^ keepTop(twice, 2));
}

export function lowStrength(held: u64): u32 {
  const once = u32(held) & 0xffff;
  const aceLow = ((once << 1) | (once >> 12)) & 0xff;
  return popcnt(aceLow) === 5 ? 0xff - aceLow : 0;
}

/** The best flush from exactly two hole ranks and three board ranks of one suit, or 0. */
export function omahaFlush(hole: u32, board: u32): u32 {
  let best: u32 = 0;
  for (let first = hole; first; first &= first - 1) {
    for (let second = first & (first - 1); second; second &= second - 1) {
      const two = (first & -first) | (second & -second);
      for (let a = board; a; a &= a - 1) {
        for (let b = a & (a - 1); b; b &= b - 1) {
          const four = two | (a & -a) | (b & -b);
          for (let c = b & (b - 1); c; c &= c - 1) best = max(best, flushOf(four | (c & -c)));
        }
      }
    }
  }
  return best;
}

/** Builds the tables, once `TIERS` is filled in. */
export function setGame(lowest: u32, omaha: bool): void {
  lowestRank = lowest;
  isOmaha = omaha;
  buildPatterns();
  for (let mask: u32 = 1; mask < MASKS; mask++) {
    const count = popcnt(mask);
    const position = load<u16>(SEEN + 2 * count);
    store<u16>(POSITION + 2 * mask, position);
    store<u16>(SEEN + 2 * count, position + 1);
    if (count < 5 || count > 7) continue;
    const top = straightTop(mask);
    const strength = top ? floorOf(STRAIGHT_FLUSH) + top : floorOf(FLUSH) + positionOfTop(mask, 5);
    store<u16>(FLUSHES + 2 * mask, strength);
  }
}
