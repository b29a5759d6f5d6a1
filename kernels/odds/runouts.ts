// Counts every way to finish the board for known hands, without visiting the boards. Flushes aside,
// only the ranks to come matter: at most 6,188 patterns, each weighted by the ways to pick its suits.
// And since only one suit can have three cards on a board, flushes are a correction for each suit.
import {
  firstPattern,
  PARENT,
  PATTERNS,
  STEM,
  TOP_RANK,
  TOP_RUN,
  WITH_RANK,
  withRank,
} from '../cards/parts/patterns';
import { RANK_PAIRS } from '../cards/parts/rows';
import { floorOf, FLUSH, TIER_SHIFT } from '../cards/parts/strength';
import {
  handRow,
  OUTCOME_BITS,
  OUTCOME_MASK,
  packedFlush,
  packedTier,
  SEATS,
  WINNERS,
} from './runouts/results';

export { setGame, TIERS } from '../cards/parts/strength';
export { RANKS, SUITED } from './runouts/results';

/** How many cards of each rank are left to deal. */
export const LEFT = memory.data(13, 16);
/**
 * The answer: how many boards came to each outcome. In hi-lo the outcomes come once for each set of
 * winners of the low, and `LOW_WINNERS` lists those sets.
 */
export const COUNTS = memory.data(4 << (2 * OUTCOME_BITS), 16);
export const LOW_WINNERS = memory.data(2 << OUTCOME_BITS, 16);

// By the pattern of the runout: the finished board's pattern, the ways to draw it, its packed results
// without flushes (the winners', then each seat's tier), and where its counts start in hi-lo.
const BOARDS = memory.data(2 * PATTERNS, 16);
const WAYS = memory.data(2 * PATTERNS, 16);
const PACKED = memory.data(4 * PATTERNS * (1 + SEATS), 16);
const LOW_COUNTS = memory.data(4 * PATTERNS, 16);
/** Heads-up, the three outcomes as fields of ten bits, with none where a plain flush would lose. */
const BEATABLE = memory.data(4 * PATTERNS, 16);

const LOW_NUMBERS = memory.data(2 << OUTCOME_BITS, 16);
/** For each run of one rank, the ways to pick its suits from the cards left. */
const RUN_WAYS = memory.data(6 * 13, 16);
/** The ways to draw each rank, and each pair of ranks, outside the suit that is being corrected. */
const OFF_SUIT = memory.data(4 * 13, 16);
const OFF_SUIT_PAIRS = memory.data(4 * RANK_PAIRS, 16);
/** At 91 * pattern + pair of ranks, the pattern with both added. A row is filled when first needed. */
const WITH_TWO_RANKS = memory.data(2 * RANK_PAIRS * 560, 16);

let toCome: u32 = 0;
let dealtPattern: u32 = 0;
let handSize: u32 = 2;
let contenders: u32 = 2;
let hasLow = false;
/** Whose categories are being counted, or `WINNERS`, and those packed results. */
let subject: i32 = WINNERS;
let results = PACKED;

export function setSpot(pattern: u32, cards: u32, size: u32, seats: u32, splitsLow: bool): void {
  handSize = size;
  contenders = seats;
  hasLow = splitsLow;
  if (toCome === 5 - cards && dealtPattern === pattern) return;
  toCome = 5 - cards;
  dealtPattern = pattern;
  store<u16>(BOARDS, pattern);
  for (let runout: u32 = 1; runout < firstPattern(toCome + 1); runout++) {
    const shorter = load<u16>(BOARDS + 2 * u32(load<u16>(PARENT + 2 * runout)));
    store<u16>(BOARDS + 2 * runout, withRank(shorter, load<u8>(TOP_RANK + runout)));
  }
}

function waysTo(runout: u32): u32 {
  const stem = u32(load<u16>(2 * u32(load<u16>(2 * runout, STEM)), WAYS));
  return stem * u32(load<u8>(u32(load<u8>(runout, TOP_RUN)), RUN_WAYS));
}

/** Takes up `LEFT`. */
export function weigh(): void {
  for (let rank: u32 = 0; rank < 13; rank++) {
    const cards: u32 = load<u8>(LEFT + rank);
    for (let copies: u32 = 1, ways: u32 = 1; copies < 6; copies++) {
      ways = (ways * (cards + 1 - copies)) / copies;
      store<u8>(RUN_WAYS + 6 * rank + copies, ways);
    }
  }
  store<u16>(WAYS, 1);
  store<u8>(RUN_WAYS, 1);
  const end = firstPattern(toCome);
  for (let runout: u32 = 1; runout < end; runout++)
    store<u16>(2 * runout, inline.always(waysTo(runout)), WAYS);
}

/** Four runouts' strengths from a row. Before the flop a runout is the board, so they lie together. */
function strengthsAt(row: usize, runout: u32): v128 {
  if (toCome === 5) return v128.load16x4_u(row + 2 * runout);
  const boards = BOARDS + 2 * runout;
  return i32x4(
    load<u16>(row + 2 * u32(load<u16>(boards))),
    load<u16>(row + 2 * u32(load<u16>(boards, 2))),
    load<u16>(row + 2 * u32(load<u16>(boards, 4))),
    load<u16>(row + 2 * u32(load<u16>(boards, 6))),
  );
}

function findWinners(to: usize, isLow: bool): void {
  const first = firstPattern(toCome);
  const end = firstPattern(toCome + 1);
  memory.fill(to + 4 * first, 0, 4 * (end - first));
  for (let seat: u32 = 0; seat < contenders; seat++) {
    const row = handRow(seat, handSize, isLow);
    const bit = i32x4.splat(1 << seat);
    for (let runout = first; runout < end; runout += 4) {
      const packed = v128.load(to + 4 * runout);
      const best = i32x4.shr_u(packed, OUTCOME_BITS);
      const strength = inline.always(strengthsAt(row, runout));
      const own = v128.or(i32x4.shl(strength, OUTCOME_BITS), bit);
      const kept = v128.andnot(packed, i32x4.gt_s(strength, best));
      v128.store(to + 4 * runout, v128.or(kept, v128.andnot(own, i32x4.gt_s(best, strength))));
    }
  }
}

/** A low does not depend on suits, so flushes leave it as it is. Returns how many sets of winners it has. */
function numberLows(): u32 {
  findWinners(LOW_COUNTS, true);
  memory.fill(LOW_NUMBERS, 0, 2 << contenders);
  let sets: u32 = 1;
  for (let runout = firstPattern(toCome); runout < firstPattern(toCome + 1); runout++) {
    const packed = load<u32>(LOW_COUNTS + 4 * runout);
    const winners = packed > OUTCOME_MASK ? packed & OUTCOME_MASK : 0;
    if (winners && !load<u16>(LOW_NUMBERS + 2 * winners)) {
      store<u16>(LOW_WINNERS + 2 * sets, winners);
      store<u16>(LOW_NUMBERS + 2 * winners, sets++);
    }
    store<u32>(LOW_COUNTS + 4 * runout, u32(load<u16>(LOW_NUMBERS + 2 * winners)) << OUTCOME_BITS);
  }
  return sets;
}

function choose(seat: i32): void {
  subject = seat;
  results = PACKED + 4 * PATTERNS * (seat + 1);
}

function isHeadsUp(): bool {
  return contenders === 2 && !hasLow && subject === WINNERS;
}

function lowCounts(runout: u32): u32 {
  return hasLow && subject === WINNERS ? load<u32>(4 * runout, LOW_COUNTS) : 0;
}

function addCount(outcome: u32, boards: u32): void {
  store<u32>(4 * outcome, load<u32>(4 * outcome, COUNTS) + boards, COUNTS);
}

/** Sums in registers, since adding to one count again and again would wait on the memory. */
function countHeadsUp(first: u32, end: u32): void {
  const flushFloor = floorOf(FLUSH) << OUTCOME_BITS;
  let boards: u64 = 0;
  for (let runout = first; runout < end; runout++) {
    const packed = load<u32>(4 * runout, PACKED);
    const field = (packed & 3) - 1;
    boards += u64(inline.always(waysTo(runout))) << u64(21 * field);
    store<u32>(4 * runout, u32(packed < flushFloor) << (10 * field), BEATABLE);
  }
  for (let field: u32 = 0; field < 3; field++)
    addCount(field + 1, u32(boards >> u64(21 * field)) & 0x1fffff);
}

/** Counts every runout as if there were no flushes. Returns how many sets of winners the low has. */
export function countPlain(seat: i32): u32 {
  choose(seat);
  const first = firstPattern(toCome);
  const end = firstPattern(toCome + 1);
  if (seat === WINNERS) findWinners(results, false);
  else {
    const row = handRow(seat, handSize, false);
    for (let runout = first; runout < end; runout++) {
      const strength = load<u16>(row + 2 * u32(load<u16>(BOARDS + 2 * runout)));
      store<u32>(results + 4 * runout, packedTier(strength));
    }
  }
  const lowSets = hasLow && seat === WINNERS ? numberLows() : 1;
  if (isHeadsUp()) countHeadsUp(first, end);
  else {
    for (let runout = first; runout < end; runout++) {
      const outcome = load<u32>(results + 4 * runout) & OUTCOME_MASK;
      addCount(lowCounts(runout) + outcome, inline.always(waysTo(runout)));
    }
  }
  return lowSets;
}

function moveOne(flush: u32, runout: u32, ways: u32): void {
  const packed = load<u32>(results + 4 * runout);
  const moved = select<u32>(ways, 0, packed < flush);
  const start = inline.always(lowCounts(runout));
  addCount(start + (packed & OUTCOME_MASK), -moved);
  addCount(start + (flush & OUTCOME_MASK), moved);
}

/** `moveOne` for each of the runouts in a list. Most of the time goes here. */
function moveEach(flush: u32, runouts: usize, ways: usize, count: u32): void {
  let total: u32 = 0;
  if (isHeadsUp() && flush >> (OUTCOME_BITS + TIER_SHIFT) === floorOf(FLUSH) >> TIER_SHIFT) {
    let fields: u32 = 0;
    for (let at: u32 = 0; at < count; at++)
      fields +=
        load<u32>(ways + 4 * at) * load<u32>(4 * u32(load<u16>(runouts + 2 * at)), BEATABLE);
    for (let outcome: u32 = 1; outcome < 4; outcome++, fields >>= 10) {
      addCount(outcome, -(fields & 0x3ff));
      total += fields & 0x3ff;
    }
  } else if (hasLow && subject === WINNERS) {
    for (let at: u32 = 0; at < count; at++)
      moveOne(flush, load<u16>(runouts + 2 * at), load<u32>(ways + 4 * at));
  } else {
    for (let at: u32 = 0; at < count; at++) {
      const packed = load<u32>(results + 4 * u32(load<u16>(runouts + 2 * at)));
      const moved = select<u32>(load<u32>(ways + 4 * at), 0, packed < flush);
      addCount(packed & OUTCOME_MASK, -moved);
      total += moved;
    }
  }
  addCount(flush & OUTCOME_MASK, total);
}

function withTwoRanks(pattern: u32): usize {
  const row = WITH_TWO_RANKS + 2 * RANK_PAIRS * pattern;
  if (load<u16>(row)) return row;
  for (let high: u32 = 0, to = row; high < 13; high++) {
    for (let low: u32 = 0; low <= high; low++, to += 2)
      store<u16>(to, withRank(withRank(pattern, high), low));
  }
  return row;
}

/** A flush has three or more board cards in the suit, so at most two others are to come. */
function drawSuited(suited: u32, free: u32, runout: u32, others: u32, needed: u32): void {
  if (popcnt(suited) >= needed) {
    const flush = packedFlush(subject, contenders, suited);
    if (others === 0) moveOne(flush, runout, 1);
    else if (others === 1) moveEach(flush, WITH_RANK + 2 * 13 * runout, OFF_SUIT, 13);
    else moveEach(flush, withTwoRanks(runout), OFF_SUIT_PAIRS, RANK_PAIRS);
  }
  if (others === 0 || popcnt(suited) + others < needed) return;
  const fewest = u32(max(1, i32(needed - popcnt(suited))));
  for (let rest = free; popcnt(rest) >= fewest; rest &= rest - 1) {
    const longer = withRank(runout, ctz(rest));
    const more = suited | (rest & -rest);
    if (others > 1) drawSuited(more, rest & (rest - 1), longer, others - 1, needed);
    else inline.always(moveOne(inline.always(packedFlush(subject, contenders, more)), longer, 1));
  }
}

/**
 * After `countPlain`, counts how the boards that a flush in one suit decides change their outcome.
 * `dealt` and `free` are the suit's ranks on the board and in the deck, and a flush takes `needed`
 * of them on the board.
 */
export function correctSuit(seat: i32, dealt: u32, free: u32, needed: u32): void {
  choose(seat);
  for (let high: u32 = 0, pair = OFF_SUIT_PAIRS; high < 13; high++, pair += 4) {
    const cards = u32(load<u8>(LEFT + high)) - ((free >> high) & 1);
    store<u32>(OFF_SUIT + 4 * high, cards);
    for (let low: u32 = 0; low < high; low++, pair += 4)
      store<u32>(pair, cards * load<u32>(OFF_SUIT + 4 * low));
    store<u32>(pair, (cards * (cards - 1)) >> 1);
  }
  drawSuited(dealt, free, 0, toCome, needed);
}
