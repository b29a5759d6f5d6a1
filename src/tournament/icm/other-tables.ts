// The other tables' part in the race of race.ts, tabulated for one table. At any time, they set the
// mean prize of a seat that rings after so many of its own table. In a large field that changes
// sharply, but the table's own chances are always smooth. So it is integrated once against the
// polynomials through a few times, and a table then needs its chances at those times alone.
import { FieldClocks } from './field.js';
import { splitOctaves } from './octaves.js';
import { gaussRule, POINTS, runRace, type Clocks } from './race.js';

export const SEATS = 10;

/** Writes the values of the first `count` stacks, which are positive. */
export type SeatEngine = (stacks: Float64Array, count: number, values: Float64Array) => void;

/** The first panel ends when the table's chips times the time is at most this… */
const FIRST_PANEL = 24;
/** …and each later one ends so many times later than it starts. */
const PANEL_RATIO = 6;

export interface Panel {
  start: number;
  times: Float64Array;
  /** For each time, and each number of seats that rang before: the prize, weighted for the integral. */
  prizes: Float64Array;
}

/** The value at `x` of each polynomial that is 1 at one of Gauss's points and 0 at the rest. */
function lagrangeBasis(x: number, basis: Float64Array): void {
  let total = 0;
  gaussRule().forEach(({ at, weight }, point) => {
    const barycentric = (point % 2 ? -1 : 1) * Math.sqrt(at * (1 - at) * weight);
    total += basis[point] = barycentric / (x - at || Number.EPSILON ** 2);
  });
  for (let point = 0; point < POINTS; point++) basis[point] /= total;
}

/** The panels for a table of up to `tableChips`, each worked out when it is first needed. */
export class OtherTablesRace {
  private readonly panels: Panel[] = [];
  private readonly clocks: FieldClocks;
  /** What sets the pace of the integral: the other tables, and the table with even stacks. */
  private readonly pacers: Clocks[];
  private readonly players: number;
  private start = 0;
  private end: number;
  private paying = true;

  constructor(
    others: readonly number[],
    private readonly prizes: Float64Array,
    tableChips: number,
  ) {
    const octaves = splitOctaves(others);
    const table = { stacks: Float64Array.of(tableChips / SEATS), weights: Float64Array.of(SEATS) };
    this.clocks = new FieldClocks(octaves);
    this.pacers = [...octaves, table];
    this.players = others.length;
    this.end = FIRST_PANEL / tableChips;
  }

  /** Ask for them in order. There is none once the other tables have taken every prize. */
  panel(index: number): Panel | undefined {
    if (index === this.panels.length && this.paying) this.panels.push(this.nextPanel());
    return this.panels.at(index);
  }

  private nextPanel(): Panel {
    const { start, end, clocks } = this;
    const prizes = new Float64Array(POINTS * SEATS);
    const means = new Float64Array(SEATS);
    const basis = new Float64Array(POINTS);
    const visit = (time: number, span: number): boolean => {
      this.paying = clocks.advance(time, this.players, this.prizes.length);
      if (!this.paying) return false;
      clocks.spectrum.outsidersPrizes(this.prizes, means);
      lagrangeBasis((time - start) / (end - start), basis);
      for (let point = 0; point < POINTS; point++) {
        for (let before = 0; before < SEATS; before++) {
          prizes[point * SEATS + before] += span * basis[point] * means[before];
        }
      }
      return true;
    };
    runRace(this.pacers, visit, { from: start, to: end });
    this.start = end;
    this.end = end * PANEL_RATIO;
    const times = Float64Array.from(gaussRule(), ({ at }) => start + at * (end - start));
    return { start, times, prizes };
  }
}
