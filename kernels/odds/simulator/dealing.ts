// Deals the hands and shuffles the rest. A card is 16 * suit + rank, and a set of cards is a word of 64 bits.

export const SEATS = 10;
const COMBOS = 1326;
/** Deals are tried so many at a time. */
const BATCH: u32 = 256;

// The question. A range's item is three words: the chance of keeping it in 2^32, its alias's hand and its own.
export const ITEMS = memory.data(24 * COMBOS * SEATS, 16);
export const RANGE_SIZES = memory.data(4 * SEATS, 16);
/** The seats in the order that they are dealt: ranges, then random hands. */
export const DEAL_ORDER = memory.data(4 * SEATS, 16);
export const HANDS = memory.data(8 * SEATS, 16);
export const FULL_DECK = memory.data(8, 16);
/** The states of four sfc32 generators, one in each lane. */
export const RANDOM = memory.data(64, 16);

/** The shuffled cards, with room to repeat them. */
export const DECK = memory.data(160, 16);

// By try: the hand of each range, and all their cards. Then the tries that have had no clash.
const TRIED = memory.data(8 * BATCH * SEATS, 16);
const TAKEN = memory.data(8 * BATCH, 16);
const LEGAL = memory.data(BATCH, 16);
const BITS = memory.data(4 * BATCH, 16);

let waiting: u32 = 0;

export function cardBit(card: u32): u64 {
  return u64(1) << u64(card);
}

export function forgetDeals(): void {
  waiting = 0;
}

function drawBits(words: u32): void {
  let a = v128.load(RANDOM);
  let b = v128.load(RANDOM + 16);
  let c = v128.load(RANDOM + 32);
  let counter = v128.load(RANDOM + 48);
  for (let at: u32 = 0; at < words; at += 4) {
    const bits = i32x4.add(i32x4.add(a, counter), b);
    counter = i32x4.add(counter, i32x4.splat(1));
    a = v128.xor(b, i32x4.shr_u(b, 9));
    b = i32x4.add(c, i32x4.shl(c, 3));
    c = i32x4.add(v128.or(i32x4.shl(c, 21), i32x4.shr_u(c, 11)), bits);
    v128.store(4 * at, bits, BITS);
  }
  v128.store(RANDOM, a);
  v128.store(RANDOM + 16, b);
  v128.store(RANDOM + 32, c);
  v128.store(RANDOM + 48, counter);
}

/** A try is given up at its first clash, since redrawing one hand would bias it. Range by range, there is no branch. */
function tryBatch(ranges: u32): void {
  memory.fill(TAKEN, 0, 8 * BATCH);
  for (let at: u32 = 0; at < BATCH; at++) store<u8>(at, at, LEGAL);
  let tries = BATCH;
  for (let range: u32 = 0; range < ranges; range++) {
    const size = u64(load<u32>(RANGE_SIZES + 4 * range));
    const items = ITEMS + 24 * COMBOS * range;
    const tried = TRIED + 8 * BATCH * range;
    let legal: u32 = 0;
    drawBits(tries);
    for (let at: u32 = 0; at < tries; at++) {
      const slot: u32 = load<u8>(at, LEGAL);
      const point = u64(load<u32>(4 * at, BITS)) * size;
      const item = items + 24 * u32(point >> 32);
      const hand = load<u64>(item + 8 * u32(u32(point) < load<u32>(item)), 8);
      const taken = load<u64>(8 * slot, TAKEN);
      store<u64>(tried + 8 * slot, hand);
      store<u64>(8 * slot, taken | hand, TAKEN);
      store<u8>(legal, slot, LEGAL);
      legal += u32((taken & hand) === 0);
    }
    tries = legal;
  }
  waiting = tries;
}

function setHand(turn: u32, hand: u64): void {
  store<u64>(8 * load<u32>(4 * turn, DEAL_ORDER), hand, HANDS);
}

/** Each card takes a random place, and moves what was there to the end. 32 bits favour none by more than one part in 80 million. */
function shuffle(cards: u64): void {
  drawBits(u32(popcnt(cards)));
  for (let at: u32 = 0; cards; cards &= cards - 1, at++) {
    const chosen = u32((u64(load<u32>(4 * at, BITS)) * u64(at + 1)) >> 32);
    store<u8>(at, load<u8>(chosen, DECK), DECK);
    store<u8>(chosen, u32(ctz(cards)), DECK);
  }
}

/** Fills in `HANDS`. The random hands are the first cards of `DECK`. */
export function deal(ranges: u32, randomHands: u32): void {
  while (waiting === 0) tryBatch(ranges);
  const slot: u32 = load<u8>(--waiting, LEGAL);
  for (let range: u32 = 0; range < ranges; range++)
    setHand(range, load<u64>(8 * (BATCH * range + slot), TRIED));
  shuffle(load<u64>(FULL_DECK) & ~load<u64>(8 * slot, TAKEN));
  for (let at: u32 = 0; at < randomHands; at++) {
    setHand(ranges + at, cardBit(load<u8>(2 * at, DECK)) | cardBit(load<u8>(2 * at, DECK + 1)));
  }
}
