// The simulator's loop for two-card games, with a set of cards as one 64-bit word. It draws the same
// random numbers in the same order as src/odds/engines/simulator.ts, which the tests compare it with.

const SEATS = 10;
const COMBOS = 1326;
const PATTERNS = 8568;
/** Bytes in a pattern's row of strengths, which has two for each pair of hole ranks. */
const ROW = 192;

// Tables, by pattern and pair of ranks, by mask of ranks, and by pattern and rank.
export const HIGHS = memory.data(PATTERNS * ROW, 64);
export const FLUSHES = memory.data(2 << 13, 16);
export const WITH_RANK = memory.data(2 * 13 * 2380, 16);

// The question. A range's item is three words: the chance of keeping it, its alias's hand and its own.
export const ITEMS = memory.data(24 * COMBOS * SEATS, 16);
export const RANGE_SIZES = memory.data(4 * SEATS, 16);
/** The seats in the order that they are dealt: ranges, then random hands. */
export const DEAL_ORDER = memory.data(4 * SEATS, 16);
export const HANDS = memory.data(8 * SEATS, 16);
export const FULL_DECK = memory.data(52, 16);
export const BOARD = memory.data(5, 16);
export const RANDOM = memory.data(16, 16);

// The answer: boards by set of winners, and each seat's sum of its squared shares of a deal.
export const WINNERS = memory.data(8 << SEATS, 16);
export const SQUARES = memory.data(8 * SEATS, 16);

const DECK = memory.data(53, 16);
const HAND_COLUMNS = memory.data(4 * SEATS, 16);
const SHARES = memory.data(8 * SEATS, 16);

let stateA: u32, stateB: u32, stateC: u32, counter: u32;

function randomBits(): u32 {
  const result = stateA + stateB + counter++;
  stateA = stateB ^ (stateB >> 9);
  stateB = stateC + (stateC << 3);
  stateC = rotl(stateC, 21) + result;
  return result;
}

/** A card here is 16 * suit + rank. */
function cardBit(card: u32): u64 {
  return u64(1) << u64(card);
}

function seatAt(turn: u32): u32 {
  return load<u32>(DEAL_ORDER + 4 * turn);
}

/** Draws every range, starting again on a clash, and returns the cards taken. */
function dealRanges(ranges: u32): u64 {
  let taken: u64 = 0;
  for (let range: u32 = 0; range < ranges;) {
    const size = load<u32>(RANGE_SIZES + 4 * range);
    const point = (2 * u64(inline.always(randomBits()) ^ 0x80000000) + 1) * size;
    const item = ITEMS + 24 * (COMBOS * range + u32(point >> 33));
    const kept = f64(i64(point & 0x1ffffffff)) < load<f64>(item) * 0x200000000;
    const hand = load<u64>(item + 8 + 8 * u32(kept));
    if (taken & hand) {
      taken = range = 0;
    } else {
      store<u64>(HANDS + 8 * inline.always(seatAt(range++)), hand);
      taken |= hand;
    }
  }
  return taken;
}

function shuffle(deckSize: u32, taken: u64, count: u32): void {
  let length: u32 = 0;
  for (let at: u32 = 0; at < deckSize; at++) {
    const card = load<u8>(FULL_DECK + at);
    store<u8>(DECK + length, card);
    length += u32(~taken >> u64(card)) & 1;
  }
  let bits: u32 = 0;
  for (let at: u32 = 0, halves = 0; at < count; halves ^= 1) {
    bits = halves ? bits >> 16 : inline.always(randomBits());
    const left = length - at;
    const scaled = (bits & 0xffff) * left;
    if ((scaled & 0xffff) < left && (scaled & 0xffff) < 0x10000 % left) continue;
    const chosen = DECK + at + (scaled >> 16);
    const card = load<u8>(chosen);
    store<u8>(chosen, load<u8>(DECK + at));
    store<u8>(DECK + at++, card);
  }
}

/** A bit for each seat that wins on a board. */
function winnersOn(seats: u32, pattern: u32, board: u64, suitCounts: u32): u32 {
  const row = HIGHS + ROW * pattern;
  // With no suit of three cards this looks at any suit, and finds no flush in it.
  const suitShift = u64((ctz(suitCounts & 0x8888) & 12) << 2);
  let best: u32 = 0;
  let winners: u32 = 0;
  for (let seat: u32 = 0; seat < seats; seat++) {
    const suited = u32((load<u64>(HANDS + 8 * seat) | board) >> suitShift) & 0x1fff;
    const plain = u32(load<u16>(row + load<u32>(HAND_COLUMNS + 4 * seat)));
    const strength = max<u32>(plain, load<u16>(FLUSHES + 2 * suited));
    winners = select<u32>(0, winners, strength > best) | (u32(strength >= best) << seat);
    best = max(best, strength);
  }
  return winners;
}

function playBoards(seats: u32, from: u32, boards: u32, boardSize: u32): void {
  let dealtPattern: u32 = 0;
  let dealt: u64 = 0;
  let dealtCounts: u32 = 0x5555;
  for (let at: u32 = 0; at < boardSize; at++) {
    const card = u32(load<u8>(BOARD + at));
    dealtPattern = load<u16>(WITH_RANK + 2 * (13 * dealtPattern + (card & 15)));
    dealt |= cardBit(card);
    dealtCounts += 1 << (4 * (card >> 4));
  }
  for (let played: u32 = 0; played < boards; played++) {
    let pattern = dealtPattern;
    let board = dealt;
    let suitCounts = dealtCounts;
    for (let at = boardSize; at < 5; at++) {
      const card = u32(load<u8>(DECK + from++));
      pattern = load<u16>(WITH_RANK + 2 * (13 * pattern + (card & 15)));
      board |= inline.always(cardBit(card));
      suitCounts += 1 << (4 * (card >> 4));
    }
    const winners = inline.always(winnersOn(seats, pattern, board, suitCounts));
    store<f64>(WINNERS + 8 * winners, load<f64>(WINNERS + 8 * winners) + 1);
    const share = 1 / f64(popcnt(winners));
    for (let rest = winners; rest; rest &= rest - 1) {
      store<f64>(SHARES + 8 * ctz(rest), load<f64>(SHARES + 8 * ctz(rest)) + share);
    }
  }
}

export function play(
  deals: u32,
  boards: u32,
  seats: u32,
  ranges: u32,
  randomHands: u32,
  deckSize: u32,
  boardSize: u32,
): void {
  stateA = load<u32>(RANDOM);
  stateB = load<u32>(RANDOM + 4);
  stateC = load<u32>(RANDOM + 8);
  counter = load<u32>(RANDOM + 12);
  for (let deal: u32 = 0; deal < deals; deal++) {
    shuffle(deckSize, dealRanges(ranges), 2 * randomHands + boards * (5 - boardSize));
    for (let at: u32 = 0; at < randomHands; at++) {
      const hand = cardBit(load<u8>(DECK + 2 * at)) | cardBit(load<u8>(DECK + 2 * at + 1));
      store<u64>(HANDS + 8 * seatAt(ranges + at), hand);
    }
    for (let seat: u32 = 0; seat < seats; seat++) {
      const hand = load<u64>(HANDS + 8 * seat);
      const first = u32(ctz(hand)) & 15;
      const second = u32(63 - clz(hand)) & 15;
      const high = max(first, second);
      const low = min(first, second);
      store<u32>(HAND_COLUMNS + 4 * seat, high * (high + 1) + 2 * low);
      store<f64>(SHARES + 8 * seat, 0);
    }
    playBoards(seats, 2 * randomHands, boards, boardSize);
    for (let seat: u32 = 0; seat < seats; seat++) {
      const share = load<f64>(SHARES + 8 * seat);
      store<f64>(SQUARES + 8 * seat, load<f64>(SQUARES + 8 * seat) + share * share);
    }
  }
  store<u32>(RANDOM, stateA);
  store<u32>(RANDOM + 4, stateB);
  store<u32>(RANDOM + 8, stateC);
  store<u32>(RANDOM + 12, counter);
}
