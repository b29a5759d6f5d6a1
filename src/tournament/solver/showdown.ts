// What the end of the betting is worth, given the ranges that reach it. Every iteration uses a quick
// model: exact for two hands, and for more a fit to their heads-up odds. `refine` corrects it.
import { Corrections, type QuickModel, type SolverTable } from './corrections.js';
import { meanValues, type Ending, type Outcome } from './endings.js';
import { addOpponent, addScaled, fill, twoWay, type Vector } from './kernel.js';
import { Node } from './node.js';
import type { RangeStrategy } from './range-strategy.js';

/** A win, a tie and a loss for the first of two hands. */
const HEADS_UP = [
  [1, 0],
  [0, 0],
  [0, 1],
];

const met = new Float64Array(3);

export class Showdown extends Node implements QuickModel {
  /** By place: for two hands, the payoffs of `HEADS_UP`; for more, as in `Prospects`. */
  payoffs: number[][] = [];
  private readonly headsUp?: Outcome[];
  private corrections?: Corrections;

  constructor(
    protected readonly table: SolverTable,
    readonly ending: Ending,
  ) {
    super();
    if (ending.seats.length !== 2) return;
    this.headsUp = HEADS_UP.map((order) => ending.outcome(order));
    this.payoffs = ending.seats.map((seat) => this.payoffsOf(this.headsUp ?? [], seat));
  }

  /** The outcomes that the quick model knows, and their chances. */
  spread(): [Outcome[], number[]] {
    if (!this.headsUp) {
      return [
        this.ending.chains.map(({ outcome }) => outcome),
        this.ending.chances(this.strengths()),
      ];
    }
    const [first, second] = this.hands();
    first.meet(second, met, 0);
    return [this.headsUp, [met[1] / met[0], met[2] / met[0], 1 - (met[1] + met[2]) / met[0]]];
  }

  /** Works out what depends on whole ranges and not on one hand. */
  weigh(measuring: boolean): Float64Array;
  weigh(): Float64Array {
    let values: Float64Array;
    if (this.headsUp) values = meanValues(...this.spread());
    else if (this.values && this.ending.seats.length === 1) return this.values;
    else ({ values, payoffs: this.payoffs } = this.ending.prospects(this.strengths()));
    this.corrections?.offsets?.forEach((offset, seat) => (values[seat] += offset));
    return (this.values = values);
  }

  /** Writes the payoff of a seat that is still in, with each class. A measurement gives no `importance`. */
  valueFor(seat: number, out: Vector, importance?: number): void;
  valueFor(seat: number, out: Vector): void {
    const place = this.ending.seats.indexOf(seat);
    this.quickValue(place, out);
    const correction = this.corrections?.byPlace[place];
    if (correction) addScaled(out, correction, 1);
  }

  refine(): void {
    (this.corrections ??= new Corrections(this.table, this)).update();
  }

  /** By place. */
  hands(): RangeStrategy[] {
    return this.ending.seats.map((seat) => this.table.ranges[seat]);
  }

  payoffsOf(outcomes: readonly Outcome[], seat: number): number[] {
    return outcomes.map(({ values }) => this.table.endings.payoff(values[seat], seat));
  }

  /** Each range's heads-up odds of beating the first. */
  private strengths(): number[] {
    const hands = this.hands();
    return hands.map((range, place) => {
      if (place === 0) return 1;
      hands[0].meet(range, met, 0);
      return met[0] / (met[1] + met[2] / 2) - 1;
    });
  }

  quickValue(place: number, out: Vector): void {
    const { ranges, matchups } = this.table;
    const { seats } = this.ending;
    if (this.headsUp) {
      const payoffs = this.payoffs[place];
      const { numbers } = ranges[seats[1 - place]].profile;
      return twoWay(out, numbers, payoffs[2 * place], payoffs[1], payoffs[2 - 2 * place]);
    }
    if (!this.values) this.weigh(false);
    const { multiwayFits: fits, weights: odds } = matchups;
    const payoffs = this.payoffs[place];
    fill(out, payoffs[0]);
    fill(odds, 0);
    for (let beaten = 1; beaten < seats.length; beaten++) {
      const { numbers } = ranges[seats[beaten - Number(beaten <= place)]].profile;
      const fit = fits[Math.min(beaten, fits.length) - 1];
      addOpponent(out, odds, numbers, fit, payoffs[beaten] - payoffs[beaten - 1]);
    }
  }
}
