// Malmuth-Harville is a race: each player has an exponential clock that runs at the rate of their
// stack, and the first to ring takes first place. A player's value is the integral, over the time
// of their own ring, of the prize that the number of earlier rings leaves them. This file chooses
// the times at which that integral is sampled.

export const POINTS = 24;
/** A panel spans at most so many standard deviations of the number of rings… */
const PANEL_SPAN = 12;
/** …and ends at most so many times later than it starts, since stacks may be of any size. */
const PANEL_RATIO = 6;

/** Clocks, each counted `weights` times. */
export interface Clocks {
  stacks: Float64Array;
  weights: Float64Array;
}

type Rule = { at: number; weight: number }[];

/** By Newton's method on the Legendre polynomial. */
function findGaussRule(): Rule {
  return Array.from({ length: POINTS }, (_, point) => {
    let x = -Math.cos((Math.PI * (point + 0.75)) / (POINTS + 0.5));
    let slope = 1;
    for (let step = 0; step < 6; step++) {
      let [value, before] = [x, 1];
      for (let degree = 2; degree <= POINTS; degree++) {
        const next = ((2 * degree - 1) * x * value - (degree - 1) * before) / degree;
        before = value;
        value = next;
      }
      slope = (POINTS * (before - x * value)) / (1 - x * x);
      x -= value / slope;
    }
    return { at: (1 + x) / 2, weight: 1 / ((1 - x * x) * slope * slope) };
  });
}

let rule: Rule | undefined;

/** The Gauss-Legendre rule on 0 to 1. */
export function gaussRule(): Rule {
  return (rule ??= findGaussRule());
}

/**
 * How fast the race changes: its Fisher information about the time, multiplied by the time. It only
 * ever falls, so its value at the start of a panel holds for the whole of it.
 */
function pace(field: readonly Clocks[], time: number): number {
  let sum = 0;
  for (const { stacks, weights } of field) {
    for (let at = 0; at < stacks.length; at++) {
      const elapsed = stacks[at] * time;
      sum += weights[at] * stacks[at] * (elapsed > 0 ? elapsed / Math.expm1(elapsed) : 1);
    }
  }
  return Math.max(sum, 0);
}

/**
 * Calls `visit` at rising times, each with its weight in the integral, until it returns false or
 * the time is up.
 */
export function runRace(
  field: readonly Clocks[],
  visit: (time: number, weight: number) => boolean,
  { from = 0, to = Infinity } = {},
): void {
  for (let start = from; start < to;) {
    const reach = (Math.sqrt(start) + PANEL_SPAN / (2 * Math.sqrt(pace(field, start)))) ** 2;
    const end = Math.min(reach, start > 0 ? start * PANEL_RATIO : Infinity, to);
    const length = end - start;
    for (const { at, weight } of gaussRule()) {
      if (!visit(start + at * length, weight * length)) return;
    }
    start = end;
  }
}
