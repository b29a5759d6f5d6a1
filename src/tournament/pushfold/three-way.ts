// Showdowns from the three-way table: three hands, or two beside the cards that others folded.
import { addRange, dotRows, normalize, stretch, sumRows, type Vector } from './kernel.js';
import { PAIR_WEIGHTS, THREE_WAY_ORDERS, type Matchups } from './matchups.js';
import { RangeStrategy } from './range-strategy.js';
import { TwoWay, type Payoffs, type Showdown } from './showdowns.js';

/** Meetings, wins and ties of each pair of ranges. */
const met = new Float64Array(9);
const ORDERS = THREE_WAY_ORDERS.length;
/** For each place: the orders as seen with that hand first, as indexes of the orders by place. */
const SEEN_FROM = [0, 1, 2].map((place) =>
  THREE_WAY_ORDERS.map(([own, ...others]) => {
    const beats = others.toSpliced(place, 0, own).join();
    return THREE_WAY_ORDERS.findIndex((order) => order.join() === beats);
  }),
);

const EACH_ORDER = [...THREE_WAY_ORDERS.keys()];
/** Whether each order is a win, a tie or a loss for the first hand against the second. */
const FIRST_TWO = THREE_WAY_ORDERS.map(([first, second]) => 1 + Math.sign(second - first));

function pairWeights(byOrder: readonly number[]): Float64Array {
  const weights = new Float64Array(met.length);
  for (let order = 0; order < ORDERS; order++) {
    for (let at = 0; at < met.length; at++) weights[at] += byOrder[order] * PAIR_WEIGHTS[order][at];
  }
  return weights;
}
const ANY_ORDER = pairWeights(THREE_WAY_ORDERS.map(() => 1));
/** Cards that can hardly be dealt together, such as a third pair of aces, get at least this weight. */
const LEAST_WEIGHT = 0.02;

/** One place's payoffs, from their middle, in the form that the table takes. */
interface Stakes {
  byOrder: Vector;
  byPair: Float64Array;
  middle: number;
  reach: number;
}

export class ThreeWay implements Showdown {
  readonly chances: Float64Array;
  /** The chance that the ranges are dealt, as of the last `weigh`. */
  weight = 0;
  private readonly stakes: Stakes[];

  /** `results` gives, for each order of the three ranges, its index in `payoffs` and `chances`. */
  constructor(
    private readonly matchups: Matchups,
    private readonly ranges: RangeStrategy[],
    payoffs: Payoffs,
    private readonly results = EACH_ORDER,
  ) {
    this.chances = new Float64Array(payoffs[0].length);
    ranges[0].reservePartial();
    ranges[1].reservePartial();
    this.stakes = payoffs.map((own, place) => {
      const [least, most] = [Math.min(...own), Math.max(...own)];
      const middle = (least + most) / 2;
      const seen = SEEN_FROM[place].map((order) => own[results[order]] - middle);
      const byOrder = matchups.take(ORDERS);
      byOrder.set(seen);
      return { byOrder, byPair: pairWeights(seen), middle, reach: most - middle };
    });
  }

  weigh(): void {
    const { chances, matchups, ranges } = this;
    const { byOrder, weights } = matchups;
    const [first, second, own] = ranges;
    first.contractWith(second, byOrder);
    dotRows(weights, byOrder, own.factors);
    own.meet(first, met, 0);
    own.meet(second, met, 3);
    first.meet(second, met, 6);
    for (let at = 0; at < 3; at++) {
      met[at] *= second.share;
      met[3 + at] *= first.share;
      met[6 + at] *= own.share;
    }
    chances.fill(0);
    for (let order = 0; order < ORDERS; order++) {
      const byPair = PAIR_WEIGHTS[order];
      let chance = weights[order];
      for (let at = 0; at < met.length; at++) chance += byPair[at] * met[at];
      chances[this.results[SEEN_FROM[2][order]]] += chance;
    }
    let total = 0;
    for (let at = 0; at < chances.length; at++) total += chances[at] = Math.max(chances[at], 1e-30);
    for (let at = 0; at < chances.length; at++) chances[at] /= total;
    this.weight = total;
  }

  /** Leaves each class's chance of meeting the other two ranges in the matchups' `weights`. */
  valueFor(place: number, out: Vector): void {
    const { byOrder: core, ones, weights } = this.matchups;
    const first = this.ranges[place === 0 ? 1 : 0];
    const second = this.ranges[place === 2 ? 1 : 2];
    const { byOrder, byPair, middle, reach } = this.stakes[place];
    first.contractWith(second, core);
    first.meet(second, met, 6);
    this.sumOrders(out, byOrder, byPair, first, second);
    this.sumOrders(weights, ones, ANY_ORDER, first, second);
    normalize(out, weights, LEAST_WEIGHT * met[6], middle, reach);
  }

  /** For each class: the sum over the orders of their chance times a figure. */
  private sumOrders(
    out: Vector,
    byOrder: Vector,
    pair: Float64Array,
    { profile: a, share: shareA }: RangeStrategy,
    { profile: b, share: shareB }: RangeStrategy,
  ): void {
    const { byOrder: core, byFactor, factors } = this.matchups;
    sumRows(byFactor, core, byOrder);
    sumRows(out, factors, byFactor);
    const between = pair[6] * met[6] + pair[7] * met[7] + pair[8] * met[8];
    addRange(out, a, pair[0] * shareB, pair[1] * shareB, pair[2] * shareB, between);
    addRange(out, b, pair[3] * shareA, pair[4] * shareA, pair[5] * shareA, 0);
  }
}

/**
 * Two hands after others have folded. People fold low cards, which leaves high ones for the
 * opponent and the board. Each fold's effect is taken from the table, and they are added up.
 */
export class TwoWayAfterFolds implements Showdown {
  readonly chances = new Float64Array(3);
  private readonly folded: RangeStrategy;
  private readonly plain: TwoWay;
  private readonly shifted: ThreeWay;

  constructor(
    private readonly matchups: Matchups,
    private readonly ranges: RangeStrategy[],
    payoffs: Payoffs,
    /** The ranges that were not played, and the range of any two cards. */
    private readonly declined: RangeStrategy[],
    private readonly anyTwo: RangeStrategy,
  ) {
    this.folded = new RangeStrategy(matchups);
    this.plain = new TwoWay(ranges, payoffs);
    this.shifted = new ThreeWay(matchups, [...ranges, this.folded], payoffs, FIRST_TWO);
  }

  // The table divides the summed effects by a weight that has itself grown with every fold. Both
  // methods put the heads-up weight in its place.
  weigh(): void {
    const { chances, plain, shifted } = this;
    this.folded.standForFolds(this.declined, this.anyTwo);
    plain.weigh();
    shifted.weigh();
    const ratio = shifted.weight / plain.weight;
    for (let at = 0; at < 3; at++) {
      chances[at] = plain.chances[at] + ratio * (shifted.chances[at] - plain.chances[at]);
    }
  }

  valueFor(place: number, out: Vector): void {
    const { headsUp, weights } = this.matchups;
    this.plain.valueFor(place, headsUp);
    this.shifted.valueFor(place, out);
    stretch(out, headsUp, weights, this.ranges[1 - place].meets);
  }
}
