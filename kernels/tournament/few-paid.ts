// The ICM integrand at two times at once, one in each lane. The chances of 0 to `paid` rings are built
// up a pair of players at a time, and the mean prize for each count is then carried back through the
// same pairs. Where they meet at a player is that player's mean prize. No term is ever subtracted.

const MOST_PLAYERS: u32 = 400;
const MOST_PAID: u32 = 60;
/** A row has a vector for each count of rings, and room to read two past the last. */
const ROW: u32 = 16 * (MOST_PAID + 3);

export const STACKS = memory.data(8 * MOST_PLAYERS, 16);
export const PRIZES = memory.data(8 * (MOST_PAID + 3), 16);
/** For each player, the integral so far in each lane. */
export const VALUES = memory.data(16 * MOST_PLAYERS, 16);
/** For each player: the chance of waiting, and of having rung. */
const CHANCES = memory.data(32 * MOST_PLAYERS, 16);
const MEAN_PRIZES = memory.data(ROW, 16);
/** A row before each pair, and one after the last. */
const COUNTS = memory.data(ROW * (MOST_PLAYERS / 2 + 1), 16);

const LONGEST: f64 = 700;
const LN2_HIGH: f64 = 0.6931471803691238;
const LN2_LOW: f64 = 1.9082149292705877e-10;

function term(sum: v128, x: v128, factorial: f64): v128 {
  return f64x2.mul(x, f64x2.add(sum, f64x2.splat(1 / factorial)));
}

/** Each chance keeps its own precision: e to the -elapsed is a power of two times 1 + `rest`. */
function setChances(to: usize, elapsed: v128): void {
  const x = f64x2.pmin(elapsed, f64x2.splat(LONGEST));
  const halvings = f64x2.nearest(f64x2.mul(x, f64x2.splat(Math.LOG2E)));
  const high = f64x2.sub(f64x2.mul(halvings, f64x2.splat(LN2_HIGH)), x);
  const r = f64x2.add(high, f64x2.mul(halvings, f64x2.splat(LN2_LOW)));
  let rest = f64x2.mul(r, f64x2.splat(1.0 / 39916800));
  rest = inline.always(term(term(term(rest, r, 3628800), r, 362880), r, 40320));
  rest = inline.always(term(term(term(rest, r, 5040), r, 720), r, 120));
  rest = inline.always(term(term(term(term(rest, r, 24), r, 6), r, 2), r, 1));
  // Adding 2 to the 52 leaves a whole number in the low bits, from where it moves to the exponent.
  const scale = i64x2.shl(f64x2.sub(f64x2.splat(4503599627370496 + 1023), halvings), 52);
  const part = f64x2.mul(scale, rest);
  v128.store(to, f64x2.add(scale, part));
  v128.store(to, f64x2.sub(f64x2.sub(f64x2.splat(1), scale), part), 16);
}

function weigh(none: v128, a: v128, one: v128, b: v128, both: v128, c: v128): v128 {
  return f64x2.add(f64x2.add(f64x2.mul(none, a), f64x2.mul(one, b)), f64x2.mul(both, c));
}

function oneRings(pair: usize): v128 {
  const first = f64x2.mul(v128.load(pair, 16), v128.load(pair, 32));
  return f64x2.add(first, f64x2.mul(v128.load(pair), v128.load(pair, 48)));
}

/** Writes the row after `from`: the chance of each count once this pair is in. */
function countPair(pair: usize, from: usize, bytes: u32): void {
  const none = f64x2.mul(v128.load(pair), v128.load(pair, 32));
  const one = inline.always(oneRings(pair));
  const both = f64x2.mul(v128.load(pair, 16), v128.load(pair, 48));
  let last = f64x2.splat(0);
  let earlier = last;
  for (let at = from, end = from + bytes; at < end; at += 16) {
    const now = v128.load(at);
    v128.store(at + bytes, inline.always(weigh(none, now, one, last, both, earlier)));
    earlier = last;
    last = now;
  }
}

/** The two prizes are for when the `other` of the pair has not rung, and has. */
function credit(seat: u32, other: u32, spans: v128, first: v128, second: v128): void {
  const prize = f64x2.add(
    f64x2.mul(v128.load(CHANCES + 32 * other), first),
    f64x2.mul(v128.load(CHANCES + 32 * other, 16), second),
  );
  const rate = f64x2.mul(v128.load64_splat(STACKS + 8 * seat), v128.load(CHANCES + 32 * seat));
  const value = VALUES + 16 * seat;
  v128.store(value, f64x2.add(v128.load(value), f64x2.mul(f64x2.mul(spans, rate), prize)));
}

/** Credits the pair that starts at `seat`, and takes it into the mean prizes. */
function valuePair(seat: u32, counts: usize, bytes: u32, spans: v128): void {
  const pair = CHANCES + 32 * seat;
  const none = f64x2.mul(v128.load(pair), v128.load(pair, 32));
  const one = inline.always(oneRings(pair));
  const both = f64x2.mul(v128.load(pair, 16), v128.load(pair, 48));
  let first = f64x2.splat(0);
  let second = first;
  let now = v128.load(MEAN_PRIZES);
  let next = v128.load(MEAN_PRIZES, 16);
  for (let at: u32 = 0; at < bytes; at += 16) {
    const later = v128.load(at, MEAN_PRIZES + 32);
    const chance = v128.load(counts + at);
    first = f64x2.add(first, f64x2.mul(chance, now));
    second = f64x2.add(second, f64x2.mul(chance, next));
    v128.store(at, inline.always(weigh(none, now, one, next, both, later)), MEAN_PRIZES);
    now = next;
    next = later;
  }
  inline.always(credit(seat, seat + 1, spans, first, second));
  inline.always(credit(seat + 1, seat, spans, first, second));
}

/**
 * Adds two times, with their weights, to the integrals of an even number of players. Returns the
 * chance that, at the later time, no more than `paid` have rung.
 */
export function add(
  players: u32,
  paid: u32,
  early: f64,
  earlySpan: f64,
  late: f64,
  lateSpan: f64,
): f64 {
  const times = f64x2(early, late);
  const bytes: u32 = 16 * (paid + 1);
  for (let seat: u32 = 0; seat < players; seat++) {
    const elapsed = f64x2.mul(v128.load64_splat(STACKS + 8 * seat), times);
    inline.always(setChances(CHANCES + 32 * seat, elapsed));
  }
  memory.fill(COUNTS, 0, bytes);
  v128.store(COUNTS, f64x2.splat(1));
  let counts = COUNTS;
  for (let seat: u32 = 0; seat < players; seat += 2, counts += bytes) {
    inline.always(countPair(CHANCES + 32 * seat, counts, bytes));
  }
  let open: f64 = 0;
  for (let at: u32 = 0; at < bytes; at += 16) open += load<f64>(counts + at, 8);

  for (let place: u32 = 0; place < paid + 3; place++) {
    v128.store(MEAN_PRIZES + 16 * place, v128.load64_splat(PRIZES + 8 * place));
  }
  for (let seat = players; seat > 0; seat -= 2) {
    inline.always(valuePair(seat - 2, (counts -= bytes), bytes, f64x2(earlySpan, lateSpan)));
  }
  return open;
}
