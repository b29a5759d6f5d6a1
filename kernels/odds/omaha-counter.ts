// Counts, for each of many boards, the Omaha hands of a list that lose to, tie and beat a strength.
// A hand is as strong as its best pair of cards. So each pair gets a bit for each board on which it
// passes the strength, and a hand's bits, for 128 boards at a time, are the OR of its pairs' bits.

const BOARDS = 1280;
const COMBOS: u32 = 1326;
const MOST_HANDS = 1 << 14;
/** Bytes in a row of one bit for each board, and in a row of one strength for each. */
const BITS = BOARDS / 8;
const ROW = 2 * BOARDS;
/** Losing, tying and winning the high, for each of the same three of the low. */
const OUTCOMES = 9;
const LEVELS = 15;
const LEVEL = OUTCOMES * BITS;

// The question: a row of high and of low strengths for each combo, and for each card the boards
// that leave it free. The limits are four rows: to tie and to win the high, and the same for the low.
export const HIGHS = memory.data(COMBOS * ROW, 16);
export const LOWS = memory.data(COMBOS * ROW, 16);
export const FREE = memory.data(52 * BITS, 16);
export const LIMITS = memory.data(4 * ROW, 16);
export const HANDS = memory.data(6 * MOST_HANDS, 16);

// The answer, which is added to: a row of weights for each outcome, and one of hands in all.
export const WEIGHTS = memory.data(8 * OUTCOMES * BOARDS, 16);
export const COUNTS = memory.data(8 * BOARDS, 16);

/** By combo, vector of boards and limit: whether the pair is above the limit. */
const PASSES = memory.data(COMBOS * 4 * BITS, 64);
const PAIRS = memory.data(4 * 15, 16);
/** Counters with one binary digit in each level, and beside each level a carry that awaits another. */
const DIGITS = memory.data(LEVELS * LEVEL, 16);
const CARRIES = memory.data(LEVELS * LEVEL, 16);

/** `limits` is 2, or 4 with a low. */
export function compare(vectors: u32, limits: u32): void {
  let to = PASSES;
  for (let combo: u32 = 0; combo < COMBOS; combo++) {
    for (let vector: u32 = 0; vector < vectors; vector++) {
      for (let limit: u32 = 0; limit < limits; limit++) {
        const own = (limit < 2 ? HIGHS : LOWS) + ROW * combo + 256 * vector;
        const other = LIMITS + ROW * limit + 256 * vector;
        for (let at: u32 = 0; at < 256; at += 32, to += 2) {
          const first = i16x8.gt_u(v128.load(own + at), v128.load(other + at));
          const second = i16x8.gt_u(v128.load(own + at, 16), v128.load(other + at, 16));
          store<u16>(to, i8x16.bitmask(i8x16.narrow_i16x8_s(first, second)));
        }
      }
    }
  }
}

function storeHighs(to: usize, boards: v128, reaches: v128, beats: v128): void {
  v128.store(to, v128.andnot(boards, reaches));
  v128.store(to, v128.andnot(v128.and(boards, reaches), beats), 16);
  v128.store(to, v128.and(boards, beats), 32);
}

/** Writes the boards of each outcome of one hand, by vector and outcome. */
function playHand(hand: usize, handSize: u32, vectors: u32, limits: u32, to: usize): void {
  let pairsEnd = PAIRS;
  for (let first: u32 = 0; first < handSize; first++) {
    const high = u32(load<u8>(hand + first));
    for (let second = first + 1; second < handSize; second++, pairsEnd += 4) {
      const combo = ((high * (high - 1)) >> 1) + load<u8>(hand + second);
      store<u32>(pairsEnd, PASSES + 16 * limits * vectors * combo);
    }
  }
  for (let vector: u32 = 0; vector < vectors; vector++) {
    let free = i32x4.splat(-1);
    for (let at: u32 = 0; at < handSize; at++) {
      free = v128.and(free, v128.load(FREE + BITS * u32(load<u8>(hand + at)) + 16 * vector));
    }
    let reaches = i32x4.splat(0);
    let beats = reaches;
    let reachesLow = reaches;
    let beatsLow = reaches;
    for (let pair = PAIRS; pair < pairsEnd; pair += 4) {
      const passes = load<u32>(pair) + 16 * limits * vector;
      reaches = v128.or(reaches, v128.load(passes));
      beats = v128.or(beats, v128.load(passes, 16));
      if (limits === 2) continue;
      reachesLow = v128.or(reachesLow, v128.load(passes, 32));
      beatsLow = v128.or(beatsLow, v128.load(passes, 48));
    }
    inline.always(storeHighs(to, v128.andnot(free, reachesLow), reaches, beats));
    to += 48;
    if (limits === 2) continue;
    const tiesLow = v128.andnot(v128.and(free, reachesLow), beatsLow);
    inline.always(storeHighs(to, tiesLow, reaches, beats));
    inline.always(storeHighs(to + 48, v128.and(free, beatsLow), reaches, beats));
    to += 96;
  }
}

/** A carry-save adder: adds two carries to a level's digits, and leaves what carries on in `carry`. */
function addCarries(level: u32, carry: usize, bytes: u32): void {
  for (let at: u32 = 0; at < bytes; at += 16) {
    const digit = v128.load(DIGITS + LEVEL * level + at);
    const waiting = v128.load(CARRIES + LEVEL * level + at);
    const added = v128.load(carry + at);
    const differ = v128.xor(digit, waiting);
    v128.store(DIGITS + LEVEL * level + at, v128.xor(differ, added));
    v128.store(carry + at, v128.bitselect(added, digit, differ));
  }
}

/** Adds `hands` to the answer for every bit that is set in a level. */
function collect(level: usize, hands: f64, weight: f64, vectors: u32, outcomes: u32): void {
  for (let word: u32 = 0; word < 2 * vectors * outcomes; word++) {
    const first = 128 * ((word >> 1) / outcomes) + 64 * (word & 1);
    const weights = WEIGHTS + 8 * BOARDS * ((word >> 1) % outcomes);
    for (let bits = load<u64>(level + 8 * word); bits; bits &= bits - 1) {
      const board = 8 * (first + u32(ctz(bits)));
      store<f64>(weights + board, load<f64>(weights + board) + hands * weight);
      store<f64>(COUNTS + board, load<f64>(COUNTS + board) + hands);
    }
  }
}

/** Counts hands of one weight, each with its cards from high to low. */
export function count(hands: u32, weight: f64, handSize: u32, vectors: u32, limits: u32): void {
  const outcomes: u32 = limits === 2 ? 3 : OUTCOMES;
  const bytes = 16 * vectors * outcomes;
  for (let hand: u32 = 0; hand < hands; hand++) {
    // A carry waits at each level whose bit is set in the number of hands so far.
    const levels = ctz(~hand);
    const carry = CARRIES + LEVEL * levels;
    playHand(HANDS + handSize * hand, handSize, vectors, limits, carry);
    for (let level: u32 = 0; level < levels; level++) addCarries(level, carry, bytes);
  }
  for (let level: u32 = 0; hands >> level; level++) {
    const worth = f64(1 << level);
    collect(DIGITS + LEVEL * level, worth, weight, vectors, outcomes);
    if ((hands >> level) & 1) collect(CARRIES + LEVEL * level, worth, weight, vectors, outcomes);
    memory.fill(DIGITS + LEVEL * level, 0, bytes);
  }
}
