// What the end of a hand is worth, given the ranges that reach it.
import { fill, twoWay, type Vector } from './kernel.js';
import type { RangeStrategy } from './range-strategy.js';

/** The seats left at the end, by their place in the order of play. */
export interface Showdown {
  /** The chance of each order, as of the last `weigh`. */
  readonly chances: Float64Array;
  weigh(): void;
  /** Writes what the hand at a place is worth with each class. */
  valueFor(place: number, out: Vector): void;
}

/** For each place, what it gets in each of `ordersOf` the hands. */
export type Payoffs = number[][];

export class Walk implements Showdown {
  readonly chances = Float64Array.of(1);

  constructor(private readonly payoffs: Payoffs) {}

  weigh(): void {}

  valueFor(_place: number, out: Vector): void {
    fill(out, this.payoffs[0][0]);
  }
}

const met = new Float64Array(3);

/** Two hands, when nothing is known of the others' cards. Exact. */
export class TwoWay implements Showdown {
  readonly chances = new Float64Array(3);
  /** The chance that the ranges are dealt, as of the last `weigh`. */
  weight = 0;

  constructor(
    private readonly ranges: RangeStrategy[],
    private readonly payoffs: Payoffs,
  ) {}

  weigh(): void {
    const { chances, ranges } = this;
    ranges[0].meet(ranges[1], met, 0);
    this.weight = met[0];
    chances[0] = met[1] / met[0];
    chances[1] = met[2] / met[0];
    chances[2] = 1 - chances[0] - chances[1];
  }

  valueFor(place: number, out: Vector): void {
    const payoffs = this.payoffs[place];
    const { profile } = this.ranges[1 - place];
    twoWay(out, profile, payoffs[2 * place], payoffs[1], payoffs[2 - 2 * place]);
  }
}
