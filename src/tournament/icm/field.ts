// ICM for any field: the integral of race.ts, over the octaves of octaves.ts, with the
// expected prizes of spectrum.ts.
import { readValues, splitOctaves, type Octave } from './octaves.js';
import { runRace } from './race.js';
import { reachOf, Spectrum, type Chances } from './spectrum.js';

/** A clock whose rate times the time has passed this has rung, to the last bit of a double. */
export const SURELY_RUNG = 40;

/** Each chance keeps its own precision: only the larger is got by subtraction. */
export function setChances(
  stacks: Float64Array,
  time: number,
  { rung, waiting }: Pick<Chances, 'rung' | 'waiting'>,
): void {
  for (let at = 0; at < stacks.length; at++) {
    const elapsed = stacks[at] * time;
    if (elapsed < Math.LN2) {
      rung[at] = -Math.expm1(-elapsed);
      waiting[at] = 1 - rung[at];
    } else {
      waiting[at] = Math.exp(-elapsed);
      rung[at] = 1 - waiting[at];
    }
  }
}

/** The prize that everyone has already won, and what each higher place pays above it. */
export function splitPrizes(prizes: ArrayLike<number>, players: number): [number, Float64Array] {
  const locked = prizes.length >= players ? prizes[players - 1] : 0;
  let paid = Math.min(prizes.length, players);
  while (paid > 0 && prizes[paid - 1] <= locked) paid--;
  return [locked, new Float64Array(paid).map((_, place) => prizes[place] - locked)];
}

/** The clocks of a field, followed through rising times. */
export class FieldClocks {
  readonly spectrum = new Spectrum();
  /** The octaves in which some clock may not have rung yet. */
  readonly racing: (Chances & { octave: Octave })[];
  private gone = 0;

  constructor(octaves: readonly Octave[]) {
    this.racing = octaves.map((octave) => ({
      octave,
      rung: octave.values.slice(),
      waiting: octave.values.slice(),
      orders: new Uint8Array(octave.values.length),
    }));
  }

  /**
   * Fills the spectrum with the count of rings at `time`, for a player with so many `opponents` in
   * this field. Returns false instead once all the `paid` places are surely taken.
   */
  advance(time: number, opponents: number, paid: number): boolean {
    const { racing, spectrum } = this;
    while (racing.length > 0 && racing[0].octave.floor * time > SURELY_RUNG) {
      this.gone += racing[0].octave.seats.length;
      racing.shift();
    }
    let mean = this.gone;
    let variance = 0;
    for (const chances of racing) {
      const { octave, rung, waiting } = chances;
      setChances(octave.stacks, time, chances);
      for (let at = 0; at < rung.length; at++) {
        mean += octave.weights[at] * rung[at];
        variance += octave.weights[at] * rung[at] * waiting[at];
      }
    }
    // How many of a player's opponents can have rung by now.
    const reach = reachOf(Math.max(variance, 1e-6));
    const first = Math.max(this.gone, Math.ceil(mean - 1 - reach));
    if (first >= paid) return false;
    spectrum.open(first, Math.min(opponents, Math.floor(mean + reach)), variance, this.gone);
    for (const chances of racing) {
      spectrum.add(chances, chances.octave.weights, chances.octave.crowded);
    }
    return true;
  }
}

export function fieldIcm(stacks: ArrayLike<number>, allPrizes: ArrayLike<number>): Float64Array {
  const players = stacks.length;
  const [locked, prizes] = splitPrizes(allPrizes, players);
  const octaves = splitOctaves(stacks);
  const clocks = new FieldClocks(octaves);
  const { racing, spectrum } = clocks;

  runRace(octaves, (time, span) => {
    if (!clocks.advance(time, players - 1, prizes.length)) return false;
    spectrum.weigh(prizes);
    for (const { octave, rung, waiting, orders } of racing) {
      const { stacks: rates, values } = octave;
      for (let at = 0; at < rung.length; at++) {
        const prize = spectrum.expectedPrize(rung[at], waiting[at], orders[at]);
        values[at] += span * rates[at] * waiting[at] * prize;
      }
    }
    return true;
  });

  const values = new Float64Array(players);
  for (const octave of octaves) readValues(octave, stacks, values);
  for (let seat = 0; seat < players; seat++) values[seat] += locked;
  return values;
}
