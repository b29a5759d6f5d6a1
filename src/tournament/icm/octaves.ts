// Whatever the ICM integral sums over players is a smooth function of the stack. So where many
// stacks lie within a factor of two, a few weighted Chebyshev sizes stand in for them all, and
// each player's value is interpolated from theirs. The work then stops growing with the field.

/** With this many in an octave, the count of finishers is always spread enough to be smooth. */
const CROWD = 200;
/** Each one more divides the error by 5.8; these leave only rounding. */
const STAND_INS = 24;

/** The players whose stacks are from `floor` to twice that. */
export interface Octave {
  floor: number;
  seats: number[];
  crowded: boolean;
  /** The players' own stacks, or the stand-ins of a crowd. */
  stacks: Float64Array;
  /** How many players each of those counts for. A stand-in's is no whole number. */
  weights: Float64Array;
  /** The value of each, which the integral fills in. */
  values: Float64Array;
}

const angle = (standIn: number): number => (Math.PI * (standIn + 0.5)) / STAND_INS;
/** The share of a degree in the discrete Chebyshev transform. */
const norm = (degree: number): number => (degree === 0 ? 1 : 2) / STAND_INS;
/** A stack's place in its octave, from -1 to 1. */
const position = (stack: number, floor: number): number => (2 * stack) / floor - 3;

/** Weights that give any polynomial the same sum over the stand-ins as over the players. */
function standInWeights(stacks: ArrayLike<number>, seats: number[], floor: number): Float64Array {
  const moments = new Float64Array(STAND_INS);
  // Kahan's summation: over many equal stacks, rounding errors would all fall the same way.
  const lost = new Float64Array(STAND_INS);
  for (const seat of seats) {
    const x = position(stacks[seat], floor);
    for (let degree = 0, term = 1, before = x; degree < STAND_INS; degree++) {
      const added = term - lost[degree];
      const total = moments[degree] + added;
      lost[degree] = total - moments[degree] - added;
      moments[degree] = total;
      const next = 2 * x * term - before;
      before = term;
      term = next;
    }
  }
  return moments.map((_, standIn) =>
    moments.reduce(
      (sum, moment, degree) => sum + norm(degree) * moment * Math.cos(degree * angle(standIn)),
      0,
    ),
  );
}

/** The field by octave, largest stacks first. */
export function splitOctaves(stacks: ArrayLike<number>): Octave[] {
  const byExponent = new Map<number, number[]>();
  for (let seat = 0; seat < stacks.length; seat++) {
    const exponent = Math.floor(Math.log2(stacks[seat]));
    const seats = byExponent.get(exponent);
    if (seats) seats.push(seat);
    else byExponent.set(exponent, [seat]);
  }
  return [...byExponent]
    .sort(([a], [b]) => b - a)
    .map(([exponent, seats]) => {
      const floor = 2 ** exponent;
      const crowded = seats.length >= CROWD;
      const values = new Float64Array(crowded ? STAND_INS : seats.length);
      return {
        floor,
        seats,
        crowded,
        stacks: values.map((_, at) =>
          crowded ? (floor * (3 + Math.cos(angle(at)))) / 2 : stacks[seats[at]],
        ),
        weights: crowded ? standInWeights(stacks, seats, floor) : values.slice().fill(1),
        values,
      };
    });
}

/** Writes the value of each of an octave's players into `out`. */
export function readValues(octave: Octave, stacks: ArrayLike<number>, out: Float64Array): void {
  const { floor, seats, crowded, values } = octave;
  if (!crowded) {
    seats.forEach((seat, at) => (out[seat] = values[at]));
    return;
  }
  const series = values.map(
    (_, degree) =>
      norm(degree) *
      values.reduce((sum, value, at) => sum + value * Math.cos(degree * angle(at)), 0),
  );
  for (const seat of seats) {
    // Clenshaw's recurrence.
    const x = position(stacks[seat], floor);
    let last = 0;
    let before = 0;
    for (let degree = STAND_INS - 1; degree > 0; degree--) {
      const next = series[degree] + 2 * x * last - before;
      before = last;
      last = next;
    }
    out[seat] = series[0] + x * last - before;
  }
}
