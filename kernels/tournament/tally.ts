// Adds one dealt showdown to the tally of all 169 classes at once. src/tournament/solver/class-tally.ts
// writes the rows, which have a 16-bit number for each class, and reads the sums.

const LENGTH: u32 = 176;

/** Each class's cards in the two suits that stand for it, as masks of ranks. */
export const FIRST_SUIT = memory.data(2 * LENGTH, 16);
export const SECOND_SUIT = memory.data(2 * LENGTH, 16);
/** For each opponent: its strength, and what a class gains by tying it and then by beating it. */
export const OPPONENTS = memory.data(12 * 10, 16);
/** By class: the deals that it could be held in, and the sum of its payoffs. */
export const COUNTS = memory.data(4 * LENGTH, 16);
export const SUMS = memory.data(4 * LENGTH, 16);
export const FREE = memory.data(16, 64);

/** `plain` and `flushes` are rows of strengths; `first` and `second` are the ranks dealt in each suit. */
export function add(
  plain: usize,
  flushes: usize,
  first: u32,
  second: u32,
  opponents: u32,
  least: f32,
): void {
  for (let at: u32 = 0; at < 2 * LENGTH; at += 8) {
    const gone = v128.or(
      v128.and(v128.load16x4_u(FIRST_SUIT + at), i32x4.splat(first)),
      v128.and(v128.load16x4_u(SECOND_SUIT + at), i32x4.splat(second)),
    );
    const free = i32x4.eq(gone, i32x4.splat(0));
    const own = i32x4.max_s(v128.load16x4_u(plain + at), v128.load16x4_u(flushes + at));
    let payoff = f32x4.splat(least);
    for (let other = OPPONENTS; other < OPPONENTS + 12 * opponents; other += 12) {
      const strength = v128.load32_splat(other);
      const tie = v128.andnot(v128.load32_splat(other, 4), i32x4.gt_s(strength, own));
      const win = v128.and(v128.load32_splat(other, 8), i32x4.gt_s(own, strength));
      payoff = f32x4.add(payoff, f32x4.add(tie, win));
    }
    v128.store(SUMS + 2 * at, f32x4.add(v128.load(SUMS + 2 * at), v128.and(payoff, free)));
    v128.store(COUNTS + 2 * at, i32x4.sub(v128.load(COUNTS + 2 * at), free));
  }
}
