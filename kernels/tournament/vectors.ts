// The push/fold solver's arithmetic. A vector has a 32-bit number for each of the 169 classes of
// hand, padded with zeros, and is passed by its address. src/tournament/pushfold holds the poker.

const LENGTH: u32 = 176;
const BYTES: u32 = 4 * LENGTH;

/** The chance of being dealt each class. */
export const CHANCES = memory.data(BYTES, 16);
const ROW_STARTS = memory.data(4 * LENGTH, 16);
const ROW_WEIGHTS = memory.data(16 * LENGTH, 16);
/** Where the caller's arrays may start. */
export const FREE = memory.data(16, 64);

/** Keeps a quotient finite in the padding. */
const TINY: f32 = 1e-30;

/** Sums 16 columns of the listed rows, or 32 if `wide`, which is a constant wherever it is inlined. */
function sumColumns(out: usize, column: u32, used: u32, wide: bool): void {
  let a = f32x4.splat(0);
  let b = a,
    c = a,
    d = a,
    e = a,
    f = a,
    g = a,
    h = a;
  for (let row: u32 = 0; row < used; row++) {
    const from = load<u32>(ROW_STARTS + 4 * row) + column;
    const weight = v128.load(ROW_WEIGHTS + 16 * row);
    a = f32x4.add(a, f32x4.mul(weight, v128.load(from)));
    b = f32x4.add(b, f32x4.mul(weight, v128.load(from, 16)));
    c = f32x4.add(c, f32x4.mul(weight, v128.load(from, 32)));
    d = f32x4.add(d, f32x4.mul(weight, v128.load(from, 48)));
    if (!wide) continue;
    e = f32x4.add(e, f32x4.mul(weight, v128.load(from, 64)));
    f = f32x4.add(f, f32x4.mul(weight, v128.load(from, 80)));
    g = f32x4.add(g, f32x4.mul(weight, v128.load(from, 96)));
    h = f32x4.add(h, f32x4.mul(weight, v128.load(from, 112)));
  }
  const to = out + column;
  v128.store(to, a);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
  if (!wide) return;
  v128.store(to, e, 64);
  v128.store(to, f, 80);
  v128.store(to, g, 96);
  v128.store(to, h, 112);
}

/**
 * Sets `width` numbers at `out`, a multiple of 16, to the sum of the rows times their weights. Rows
 * of weight 0, which are most of a calling range, are skipped. Sums stay in registers, 32 at a time.
 */
export function sumRows(out: usize, matrix: usize, weights: usize, rows: u32, width: u32): void {
  const bytes: u32 = 4 * width;
  let used: u32 = 0;
  for (let row: u32 = 0; row < rows; row++) {
    const weight = load<f32>(weights + 4 * row);
    store<u32>(ROW_STARTS + 4 * used, matrix + row * bytes);
    v128.store(ROW_WEIGHTS + 16 * used, f32x4.splat(weight));
    used += u32(weight !== 0);
  }
  let column: u32 = 0;
  for (; column + 128 <= bytes; column += 128) inline.always(sumColumns(out, column, used, true));
  if (column < bytes) inline.always(sumColumns(out, column, used, false));
}

function sumOfLanes(lanes: v128): f32 {
  const low = f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1);
  return low + f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3);
}

/** Sets a number at `out` for each row: its dot product with the `width` numbers at `other`. */
export function dotRows(out: usize, matrix: usize, other: usize, rows: u32, width: u32): void {
  const bytes: u32 = 4 * width;
  for (let row: u32 = 0; row < rows; row++, matrix += bytes) {
    let sums = f32x4.splat(0);
    for (let at: u32 = 0; at < bytes; at += 16) {
      sums = f32x4.add(sums, f32x4.mul(v128.load(matrix + at), v128.load(other + at)));
    }
    store<f32>(out + 4 * row, inline.always(sumOfLanes(sums)));
  }
}

/** Adds `scale` times the `width` numbers at `from`. */
export function addScaled(out: usize, from: usize, scale: f32, width: u32): void {
  for (let at: u32 = 0; at < width << 2; at += 16) {
    const more = f32x4.mul(v128.load(from + at), f32x4.splat(scale));
    v128.store(out + at, f32x4.add(v128.load(out + at), more));
  }
}

/** The average of `a` times `b` over all hands. */
export function average(a: usize, b: usize): f32 {
  let even = f32x4.splat(0);
  let odd = even;
  for (let at: u32 = 0; at < BYTES; at += 32) {
    const first = f32x4.mul(v128.load(a + at), v128.load(b + at));
    const second = f32x4.mul(v128.load(a + at, 16), v128.load(b + at, 16));
    even = f32x4.add(even, f32x4.mul(first, v128.load(CHANCES + at)));
    odd = f32x4.add(odd, f32x4.mul(second, v128.load(CHANCES + at, 16)));
  }
  return inline.always(sumOfLanes(f32x4.add(even, odd)));
}

export function fill(out: usize, value: f32): void {
  for (let at: u32 = 0; at < BYTES; at += 16) v128.store(out + at, f32x4.splat(value));
}

/** The value before an opponent acts, who plays with a chance of `plays` times `lift`. */
export function branch(out: usize, played: usize, folded: usize, plays: usize, lift: f32): void {
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const chance = f32x4.pmin(f32x4.mul(v128.load(plays + at), f32x4.splat(lift)), f32x4.splat(1));
    const base = v128.load(folded + at);
    const step = f32x4.sub(v128.load(played + at), base);
    v128.store(out + at, f32x4.add(base, f32x4.mul(chance, step)));
  }
}

/** The value of a showdown against a range, given as three vectors: meets, beats and ties it. */
export function twoWay(out: usize, range: usize, win: f32, tie: f32, lose: f32): void {
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const wins = f32x4.mul(v128.load(range + at, BYTES), f32x4.splat(win - lose));
    const ties = f32x4.mul(v128.load(range + at, 2 * BYTES), f32x4.splat(tie - lose));
    const meets = f32x4.pmax(v128.load(range + at), f32x4.splat(TINY));
    v128.store(out + at, f32x4.add(f32x4.splat(lose), f32x4.div(f32x4.add(wins, ties), meets)));
  }
}

/** Adds a mix of a range's three vectors, and a constant. */
export function addRange(out: usize, range: usize, meet: f32, win: f32, tie: f32, more: f32): void {
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const meets = f32x4.mul(v128.load(range + at), f32x4.splat(meet));
    const wins = f32x4.mul(v128.load(range + at, BYTES), f32x4.splat(win));
    const ties = f32x4.mul(v128.load(range + at, 2 * BYTES), f32x4.splat(tie));
    const before = f32x4.add(v128.load(out + at), f32x4.splat(more));
    v128.store(out + at, f32x4.add(f32x4.add(before, meets), f32x4.add(wins, ties)));
  }
}

/** Divides `out` by weights that are at least `floor`, adds `middle`, and stays within `reach` of it. */
export function normalize(out: usize, weights: usize, floor: f32, middle: f32, reach: f32): void {
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const weight = f32x4.pmax(v128.load(weights + at), f32x4.splat(floor + TINY));
    const mean = f32x4.div(v128.load(out + at), weight);
    const within = f32x4.pmax(f32x4.pmin(mean, f32x4.splat(reach)), f32x4.splat(-reach));
    v128.store(out + at, f32x4.add(within, f32x4.splat(middle)));
  }
}

/** Multiplies the distance of `out` from `base` by `times` over `over`. */
export function stretch(out: usize, base: usize, times: usize, over: usize): void {
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const ratio = f32x4.div(
      v128.load(times + at),
      f32x4.pmax(v128.load(over + at), f32x4.splat(TINY)),
    );
    const distance = f32x4.sub(v128.load(out + at), v128.load(base + at));
    v128.store(out + at, f32x4.add(v128.load(base + at), f32x4.mul(distance, ratio)));
  }
}

/**
 * One step of regret matching. `regrets` is two vectors, of not playing and of not folding, which
 * are then multiplied by `discount`. The `mean` frequency moves towards the new one by `pace`.
 * Returns whether any frequency changed.
 */
export function updateRegrets(
  plays: usize,
  gains: usize,
  regrets: usize,
  mean: usize,
  discount: f32,
  pace: f32,
): bool {
  const zero = f32x4.splat(0);
  let changed = zero;
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const gain = v128.load(gains + at);
    const won = f32x4.mul(v128.load(plays + at), gain);
    const play = f32x4.pmax(f32x4.add(v128.load(regrets + at), f32x4.sub(gain, won)), zero);
    const fold = f32x4.pmax(f32x4.sub(v128.load(regrets + at, BYTES), won), zero);
    v128.store(regrets + at, f32x4.mul(play, f32x4.splat(discount)));
    v128.store(regrets + at, f32x4.mul(fold, f32x4.splat(discount)), BYTES);
    const frequency = f32x4.div(play, f32x4.add(f32x4.add(play, fold), f32x4.splat(TINY)));
    changed = v128.or(changed, f32x4.ne(frequency, v128.load(plays + at)));
    v128.store(plays + at, frequency);
    const before = v128.load(mean + at);
    const step = f32x4.mul(f32x4.sub(frequency, before), f32x4.splat(pace));
    v128.store(mean + at, f32x4.add(before, step));
  }
  return v128.any_true(changed);
}
