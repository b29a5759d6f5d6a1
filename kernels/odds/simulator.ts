// The simulator for two-card games. Each deal of hands is played on up to 16 boards at once, one in each
// lane of a vector. The shuffled cards make a ring, and a board takes cards at fixed steps round it. So
// the boards use the cards about equally often, which cancels much of their luck.
import { holdRank } from '../cards/parts/patterns';
import { rankPairOf } from '../cards/parts/rows';
import { flushOf, plainStrength } from '../cards/parts/strength';
import { cardBit, deal, DECK, forgetDeals, HANDS, SEATS } from './simulator/dealing';

export { setGame, TIERS } from '../cards/parts/strength';
export { DEAL_ORDER, FULL_DECK, HANDS, ITEMS, RANDOM, RANGE_SIZES } from './simulator/dealing';

/** The cards on the board, and for each half of the lanes, where in the ring each card to come starts. */
export const BOARD = memory.data(5, 16);
export const OFFSETS = memory.data(2 * 5, 16);

// The answer: boards by set of winners, and each seat's sum of its squared shares of a deal.
export const WINNERS = memory.data(8 << SEATS, 16);
export const SQUARES = memory.data(8 * SEATS, 16);

/** Bytes in a board's row of strengths, which has two for each pair of hole ranks. */
const ROW = 192;
/** A row for each five ranks. Their number is the sum of C(rank + place, place + 1), from the lowest rank up. */
const HIGHS = memory.data(6188 * ROW, 64);
/** For each place, those terms by rank: a vector of their low bytes, and one of their high bytes. */
const TERMS = memory.data(5 * 32, 16);

// By lane: each of the board's cards, the suit that may flush, its number and its row. By seat: its strengths, the lanes that it wins, its share.
const CARDS = memory.data(5 * 16, 16);
const LONG_SUITS = memory.data(16, 16);
const NUMBERS = memory.data(32, 16);
const ROWS = memory.data(64, 16);
const STRENGTHS = memory.data(32 * SEATS, 16);
const WON = memory.data(4 * SEATS, 16);
const SHARES = memory.data(8 * SEATS, 16);

/** Fills the rows of the boards that add ranks up to `top` in the places below `place`. Returns the next row. */
function fillRows(row: usize, held: u64, place: u32, top: u32): usize {
  if (place > 0) {
    for (let rank: u32 = 0; rank <= top; rank++)
      row = fillRows(row, holdRank(held, rank), place - 1, rank);
    return row;
  }
  for (let high: u32 = 0, to = row; high < 13; high++) {
    for (let low: u32 = 0; low <= high; low++, to += 2)
      store<u16>(to, plainStrength(holdRank(holdRank(held, high), low)));
  }
  return row + ROW;
}

function buildTables(): void {
  fillRows(HIGHS, 0, 5, 12);
  for (let rank: u32 = 0; rank < 13; rank++) {
    for (let place: u32 = 0, term: u32 = 1; place < 5; place++) {
      term = (term * (rank + place)) / (place + 1);
      store<u8>(TERMS + 32 * place + rank, term);
      store<u8>(TERMS + 32 * place + 16 + rank, term >> 8);
    }
  }
}

function cardsAt(place: u32): v128 {
  return v128.load(16 * place, CARDS);
}

function addTerms(place: u32, ranks: v128): void {
  const low = i8x16.swizzle(v128.load(32 * place, TERMS), ranks);
  const high = i8x16.swizzle(v128.load(32 * place, TERMS + 16), ranks);
  const first = v128.shuffle<u8>(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const second = v128.shuffle<u8>(
    low,
    high,
    8,
    24,
    9,
    25,
    10,
    26,
    11,
    27,
    12,
    28,
    13,
    29,
    14,
    30,
    15,
    31,
  );
  v128.store(NUMBERS, place ? i16x8.add(v128.load(NUMBERS), first) : first);
  v128.store(NUMBERS + 16, place ? i16x8.add(v128.load(NUMBERS + 16), second) : second);
}

/** An insertion sort of each lane's ranks, with no branch: a place takes the middle of three. */
function numberBoards(): void {
  const mask = i8x16.splat(15);
  let a = v128.and(cardsAt(0), mask);
  let b = mask;
  let c = mask;
  let d = mask;
  let e = mask;
  for (let place: u32 = 1; place < 5; place++) {
    const rank = v128.and(cardsAt(place), mask);
    e = i8x16.min_u(e, i8x16.max_u(d, rank));
    d = i8x16.min_u(d, i8x16.max_u(c, rank));
    c = i8x16.min_u(c, i8x16.max_u(b, rank));
    b = i8x16.min_u(b, i8x16.max_u(a, rank));
    a = i8x16.min_u(a, rank);
  }
  inline.always(addTerms(0, a));
  inline.always(addTerms(1, b));
  inline.always(addTerms(2, c));
  inline.always(addTerms(3, d));
  inline.always(addTerms(4, e));
}

function columnOf(hand: u64): u32 {
  return 2 * rankPairOf(u32(ctz(hand)) & 15, u32(63 - clz(hand)) & 15);
}

function eightStrengths(rows: usize, column: usize): v128 {
  let strengths = v128.load16_splat(column + load<u32>(rows));
  strengths = v128.load16_lane(column + load<u32>(rows + 4), strengths, 1);
  strengths = v128.load16_lane(column + load<u32>(rows + 8), strengths, 2);
  strengths = v128.load16_lane(column + load<u32>(rows + 12), strengths, 3);
  strengths = v128.load16_lane(column + load<u32>(rows + 16), strengths, 4);
  strengths = v128.load16_lane(column + load<u32>(rows + 20), strengths, 5);
  strengths = v128.load16_lane(column + load<u32>(rows + 24), strengths, 6);
  return v128.load16_lane(column + load<u32>(rows + 28), strengths, 7);
}

function lookUpStrengths(seats: u32): void {
  for (let at: u32 = 0; at < 32; at += 8)
    v128.store(ROWS + 2 * at, i32x4.mul(v128.load16x4_u(NUMBERS + at), i32x4.splat(ROW)));
  for (let seat: u32 = 0; seat < seats; seat++) {
    const column = HIGHS + inline.always(columnOf(load<u64>(8 * seat, HANDS)));
    v128.store(32 * seat, inline.always(eightStrengths(ROWS, column)), STRENGTHS);
    v128.store(32 * seat, inline.always(eightStrengths(ROWS + 32, column)), STRENGTHS + 16);
  }
}

function cardAt(lane: u32, place: u32): u64 {
  return cardBit(load<u8>(lane + 16 * place, CARDS));
}

function flushAt(lane: u32, hand: u64): u32 {
  const cards =
    hand | cardAt(lane, 0) | cardAt(lane, 1) | cardAt(lane, 2) | cardAt(lane, 3) | cardAt(lane, 4);
  return flushOf(u32(cards >> u64(load<u8>(lane, LONG_SUITS))) & 0xffff);
}

/** If three of five cards share a suit, the middle card in order is of that suit. */
function middleCard(): v128 {
  const lows = i8x16.max_u(
    i8x16.min_u(cardsAt(0), cardsAt(1)),
    i8x16.min_u(cardsAt(2), cardsAt(3)),
  );
  const highs = i8x16.min_u(
    i8x16.max_u(cardsAt(0), cardsAt(1)),
    i8x16.max_u(cardsAt(2), cardsAt(3)),
  );
  return i8x16.max_u(i8x16.min_u(lows, highs), i8x16.min_u(i8x16.max_u(lows, highs), cardsAt(4)));
}

/** Vectors find the few lanes in which a seat has a flush, and those are then scored one by one. */
function raiseFlushes(seats: u32): void {
  const suitBits = i8x16.splat(48);
  const suit = v128.and(middleCard(), suitBits);
  let missing = i8x16.splat(5);
  for (let place: u32 = 0; place < 5; place++)
    missing = i8x16.add(missing, i8x16.eq(v128.and(cardsAt(place), suitBits), suit));
  v128.store(LONG_SUITS, suit);
  const suitBytes = i16x8.shr_u(suit, 3);
  for (let first: u32 = 0; first < seats; first += 4) {
    let flushes: u64 = 0;
    for (let seat = first; seat < min(seats, first + 4); seat++) {
      const hand = load<u64>(8 * seat, HANDS);
      const bySuit = cardBit(u32(ctz(hand)) & 48) + cardBit(u32(63 - clz(hand)) & 48);
      const lanes = i8x16.bitmask(
        i8x16.ge_u(i8x16.swizzle(i64x2.splat(bySuit), suitBytes), missing),
      );
      flushes |= u64(lanes) << u64(16 * (seat - first));
    }
    for (; flushes; flushes &= flushes - 1) {
      const at = 16 * first + u32(ctz(flushes));
      store<u16>(
        2 * at,
        inline.always(flushAt(at & 15, load<u64>(8 * (at >> 4), HANDS))),
        STRENGTHS,
      );
    }
  }
}

function addTo(at: usize, amount: f64): void {
  store<f64>(at, load<f64>(at) + amount);
}

function settle(seats: u32, lanes: u32): void {
  let firstBest = i16x8.splat(0);
  let secondBest = firstBest;
  for (let seat: u32 = 0; seat < seats; seat++) {
    firstBest = i16x8.max_u(firstBest, v128.load(32 * seat, STRENGTHS));
    secondBest = i16x8.max_u(secondBest, v128.load(32 * seat, STRENGTHS + 16));
  }
  let once: u32 = 0;
  let tied: u32 = 0;
  for (let seat: u32 = 0; seat < seats; seat++) {
    const first = i16x8.eq(firstBest, v128.load(32 * seat, STRENGTHS));
    const second = i16x8.eq(secondBest, v128.load(32 * seat, STRENGTHS + 16));
    const won = lanes & i8x16.bitmask(i8x16.narrow_i16x8_s(first, second));
    store<u32>(4 * seat, won, WON);
    store<f64>(8 * seat, 0, SHARES);
    tied |= once & won;
    once |= won;
  }
  for (let rest = tied; rest; rest &= rest - 1) {
    let winners: u32 = 0;
    for (let seat: u32 = 0; seat < seats; seat++)
      winners |= ((load<u32>(4 * seat, WON) >> ctz(rest)) & 1) << seat;
    addTo(WINNERS + 8 * winners, 1);
    const share = 1 / f64(popcnt(winners));
    for (; winners; winners &= winners - 1) addTo(SHARES + 8 * ctz(winners), share);
  }
  for (let seat: u32 = 0; seat < seats; seat++) {
    const alone = f64(i32(popcnt(load<u32>(4 * seat, WON) & ~tied)));
    const share = alone + load<f64>(8 * seat, SHARES);
    addTo(WINNERS + (8 << seat), alone);
    addTo(SQUARES + 8 * seat, share * share);
  }
}

export function play(
  deals: u32,
  boards: u32,
  seats: u32,
  ranges: u32,
  randomHands: u32,
  boardSize: u32,
  ringSize: u32,
): void {
  if (load<u16>(HIGHS + 6187 * ROW) === 0) buildTables();
  forgetDeals();
  for (let place: u32 = 0; place < boardSize; place++)
    v128.store(16 * place, v128.load8_splat(BOARD + place), CARDS);
  const ring = DECK + 2 * randomHands;
  for (let played: u32 = 0; played < deals; played++) {
    deal(ranges, randomHands);
    for (let at: u32 = 0; at < 8 && ringSize > 0; at += ringSize)
      store<u64>(ring + ringSize + at, load<u64>(ring + at));
    for (let place = boardSize; place < 5; place++) {
      const first = load<u64>(ring + load<u8>(place - boardSize, OFFSETS));
      const second = load<u64>(ring + load<u8>(place - boardSize, OFFSETS + 5));
      v128.store(16 * place, i64x2(first, second), CARDS);
    }
    numberBoards();
    lookUpStrengths(seats);
    raiseFlushes(seats);
    settle(seats, (1 << boards) - 1);
  }
}
