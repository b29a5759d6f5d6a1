// The preflop solver's arithmetic. A vector has a 32-bit number for each of the 169 classes of
// hand, padded with zeros, and is passed by its address. src/tournament/solver holds the poker.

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
const ROUNDING: f32 = 5e-7;
/** A hand that never gets to a decision still has a mean strategy there. */
const LEAST_REACH: f32 = 1e-4;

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

/** Sets `out` to `a` times `b` times `scale`, and returns whether that changed it. */
export function product(out: usize, a: usize, b: usize, scale: f32): bool {
  let changed = f32x4.splat(0);
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const next = f32x4.mul(f32x4.mul(v128.load(a + at), f32x4.splat(scale)), v128.load(b + at));
    changed = v128.or(changed, f32x4.ne(next, v128.load(out + at)));
    v128.store(out + at, next);
  }
  return v128.any_true(changed);
}

/**
 * Sets `out` to `next` less `ratio` times `last`, or 0 where that is only rounding, and `last` to `next`.
 * Returns whether `out` has fewer numbers that are not 0 than `next` has.
 */
export function changes(out: usize, last: usize, next: usize, ratio: f32): bool {
  let saved = i32x4.splat(0);
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const now = v128.load(next + at);
    const change = f32x4.sub(now, f32x4.mul(v128.load(last + at), f32x4.splat(ratio)));
    const real = f32x4.gt(f32x4.abs(change), f32x4.mul(now, f32x4.splat(ROUNDING)));
    v128.store(out + at, v128.and(change, real));
    v128.store(last + at, now);
    // A true lane is -1.
    saved = i32x4.add(saved, i32x4.sub(real, f32x4.ne(now, f32x4.splat(0))));
  }
  return inline.always(sumOfLanes(f32x4.convert_i32x4_s(saved))) > 0;
}

/** Adds to `out` the value of an opponent's action times its weight, and that weight to `total`. */
export function addBranch(out: usize, total: usize, value: usize, meets: usize, scale: f32): void {
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const weight = f32x4.mul(v128.load(meets + at), f32x4.splat(scale));
    v128.store(out + at, f32x4.add(v128.load(out + at), f32x4.mul(weight, v128.load(value + at))));
    v128.store(total + at, f32x4.add(v128.load(total + at), weight));
  }
}

export function divide(out: usize, by: usize): void {
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const divisor = f32x4.pmax(v128.load(by + at), f32x4.splat(TINY));
    v128.store(out + at, f32x4.div(v128.load(out + at), divisor));
  }
}

/**
 * Takes one more opponent into a showdown. Its heads-up odds against each class are added to `odds`,
 * whose sum, by the two vectors of `fit`, gives the odds against beating all so far. That chance
 * times `prize` is added to `out`.
 */
export function addOpponent(out: usize, odds: usize, range: usize, fit: usize, prize: f32): void {
  const one = f32x4.splat(1);
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const ties = f32x4.mul(v128.load(range + at, 2 * BYTES), f32x4.splat(0.5));
    const wins = f32x4.pmax(f32x4.add(v128.load(range + at, BYTES), ties), f32x4.splat(TINY));
    const against = f32x4.div(f32x4.sub(v128.load(range + at), wins), wins);
    const sum = f32x4.add(v128.load(odds + at), against);
    v128.store(odds + at, sum);
    const joint = f32x4.add(f32x4.mul(sum, v128.load(fit + at)), v128.load(fit + at, BYTES));
    const won = f32x4.div(f32x4.splat(prize), f32x4.add(one, f32x4.pmax(joint, f32x4.splat(0))));
    v128.store(out + at, f32x4.add(v128.load(out + at), won));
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

/** One over the sum of a column of `count` vectors that lie end to end. */
function perTotal(column: usize, count: u32): v128 {
  let total = f32x4.splat(TINY);
  for (let row: u32 = 0; row < count; row++) {
    total = f32x4.add(total, v128.load(column + row * BYTES));
  }
  return f32x4.div(f32x4.splat(1), total);
}

/**
 * Turns a vector of weights for each action into frequencies. With `steps`, they are whole multiples
 * of one over that: running totals are rounded, so that each hand's still add up to 1.
 */
export function frequencies(out: usize, weights: usize, count: u32, steps: f32): void {
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const scale = inline.always(perTotal(weights + at, count));
    let running = f32x4.splat(0);
    let given = running;
    for (let cell = at; cell < count * BYTES; cell += BYTES) {
      let share = f32x4.mul(v128.load(weights + cell), scale);
      if (steps > 0) {
        running = f32x4.add(running, share);
        const whole = f32x4.nearest(f32x4.mul(running, f32x4.splat(steps)));
        share = f32x4.div(f32x4.sub(whole, given), f32x4.splat(steps));
        given = whole;
      }
      v128.store(out + cell, share);
    }
  }
}

/** The mean of the actions' values, by their weights. */
export function expect(out: usize, values: usize, weights: usize, count: u32): void {
  for (let at: u32 = 0; at < BYTES; at += 16) {
    let sum = f32x4.splat(0);
    for (let cell = at; cell < count * BYTES; cell += BYTES) {
      sum = f32x4.add(sum, f32x4.mul(v128.load(weights + cell), v128.load(values + cell)));
    }
    v128.store(out + at, f32x4.mul(sum, inline.always(perTotal(weights + at, count))));
  }
}

/** The greatest of the actions' values. */
export function greatest(out: usize, values: usize, count: u32): void {
  for (let at: u32 = 0; at < BYTES; at += 16) {
    let most = v128.load(values + at);
    for (let cell = at; cell < count * BYTES; cell += BYTES) {
      most = f32x4.pmax(most, v128.load(values + cell));
    }
    v128.store(out + at, most);
  }
}

/**
 * One step of regret matching. Each action's regret is multiplied by `discount`, grows by `weight`
 * times what its value exceeds `played` by, and stays positive. A hand whose regrets add up to less
 * than `inertia` times the weight first has them scaled up to that, so that no small gain turns it at once.
 */
export function updateRegrets(
  regrets: usize,
  values: usize,
  played: usize,
  count: u32,
  weight: f32,
  discount: f32,
  inertia: f32,
): void {
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const base = v128.load(played + at);
    const least = f32x4.mul(
      f32x4.splat(inertia * weight),
      inline.always(perTotal(regrets + at, count)),
    );
    const scale = f32x4.pmax(f32x4.splat(discount), least);
    for (let cell = at; cell < count * BYTES; cell += BYTES) {
      const gain = f32x4.mul(f32x4.sub(v128.load(values + cell), base), f32x4.splat(weight));
      const regret = f32x4.add(f32x4.mul(v128.load(regrets + cell), scale), gain);
      v128.store(regrets + cell, f32x4.pmax(regret, f32x4.splat(0)));
    }
  }
}

/** Moves `mean` by `pace` towards the present frequencies, weighed by `reach` times the range. */
export function updateMean(
  mean: usize,
  regrets: usize,
  range: usize,
  count: u32,
  reach: f32,
  pace: f32,
): void {
  for (let at: u32 = 0; at < BYTES; at += 16) {
    const held = f32x4.add(v128.load(range + at), f32x4.splat(LEAST_REACH));
    const weight = f32x4.mul(held, f32x4.splat(reach));
    const scale = inline.always(perTotal(regrets + at, count));
    for (let cell = at; cell < count * BYTES; cell += BYTES) {
      const now = f32x4.mul(f32x4.mul(v128.load(regrets + cell), scale), weight);
      const before = v128.load(mean + cell);
      v128.store(
        mean + cell,
        f32x4.add(before, f32x4.mul(f32x4.sub(now, before), f32x4.splat(pace))),
      );
    }
  }
}
