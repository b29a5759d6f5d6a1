// What the end of a hand is worth, given the ranges that reach it.
import { CLASSES } from '../../cards/combos.js';
import { PAIR_WEIGHTS, THREE_WAY_ORDERS, TRAITS, type Holding, type Matchups } from './matchups.js';
import { ordersOf } from './tree.js';
import { LENGTH, type Vector } from './workspace.js';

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

class Walk implements Showdown {
  readonly chances = Float64Array.of(1);

  constructor(
    private readonly matchups: Matchups,
    _ranges: Holding[],
    private readonly payoffs: Payoffs,
  ) {}

  weigh(): void {}

  valueFor(_place: number, out: Vector): void {
    this.matchups.kernel.fill(out, this.payoffs[0][0]);
  }
}

/** Meetings, wins and ties of up to three pairs of ranges. */
const met = new Float64Array(9);

class TwoWay implements Showdown {
  readonly chances = new Float64Array(3);

  constructor(
    private readonly matchups: Matchups,
    private readonly ranges: Holding[],
    private readonly payoffs: Payoffs,
  ) {}

  weigh(): void {
    const { chances, ranges } = this;
    ranges[0].meet(ranges[1], met, 0);
    chances[0] = met[1] / met[0];
    chances[1] = met[2] / met[0];
    chances[2] = 1 - chances[0] - chances[1];
  }

  valueFor(place: number, out: Vector): void {
    const payoffs = this.payoffs[place];
    const { profile } = this.ranges[1 - place];
    this.matchups.kernel.twoWay(
      out,
      profile,
      payoffs[2 * place],
      payoffs[1],
      payoffs[2 - 2 * place],
    );
  }
}

const ORDERS = THREE_WAY_ORDERS.length;
/** For each place: the orders as seen with that hand first, as indexes of the orders by place. */
const SEEN_FROM = [0, 1, 2].map((place) =>
  THREE_WAY_ORDERS.map(([own, ...others]) => {
    const beats = others.toSpliced(place, 0, own).join();
    return THREE_WAY_ORDERS.findIndex((order) => order.join() === beats);
  }),
);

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

class ThreeWay implements Showdown {
  readonly chances = new Float64Array(ORDERS);
  private readonly stakes: Stakes[];

  constructor(
    private readonly matchups: Matchups,
    private readonly ranges: Holding[],
    payoffs: Payoffs,
  ) {
    this.stakes = payoffs.map((own, place) => {
      const [least, most] = [Math.min(...own), Math.max(...own)];
      const middle = (least + most) / 2;
      const seen = SEEN_FROM[place].map((order) => own[order] - middle);
      const byOrder = matchups.take(ORDERS);
      matchups.numbers.set(seen, byOrder >> 2);
      return { byOrder, byPair: pairWeights(seen), middle, reach: most - middle };
    });
  }

  weigh(): void {
    const { chances, matchups, ranges } = this;
    const { numbers, byOrder } = matchups;
    const [first, second, own] = ranges;
    first.coreWith(second, byOrder);
    own.meet(first, met, 0);
    own.meet(second, met, 3);
    first.meet(second, met, 6);
    for (let at = 0; at < 3; at++) {
      met[at] *= second.share;
      met[3 + at] *= first.share;
      met[6 + at] *= own.share;
    }
    let total = 0;
    for (let order = 0; order < ORDERS; order++) {
      let chance = 0;
      for (let at = 0; at < met.length; at++) chance += PAIR_WEIGHTS[order][at] * met[at];
      const from = (byOrder >> 2) + TRAITS * order;
      for (let at = 0; at < TRAITS; at++)
        chance += numbers[from + at] * numbers[(own.traits >> 2) + at];
      total += chances[SEEN_FROM[2][order]] = Math.max(chance, Number.MIN_VALUE);
    }
    for (let order = 0; order < ORDERS; order++) chances[order] /= total;
  }

  valueFor(place: number, out: Vector): void {
    const { kernel, byOrder: core, ones, weights } = this.matchups;
    const first = this.ranges[place === 0 ? 1 : 0];
    const second = this.ranges[place === 2 ? 1 : 2];
    const { byOrder, byPair, middle, reach } = this.stakes[place];
    first.coreWith(second, core);
    first.meet(second, met, 6);
    this.sumOrders(out, byOrder, byPair, first, second);
    this.sumOrders(weights, ones, ANY_ORDER, first, second);
    kernel.normalize(out, weights, LEAST_WEIGHT * met[6], middle, reach);
  }

  /** For each class: the sum over the orders of their chance times a figure. */
  private sumOrders(
    out: Vector,
    byOrder: Vector,
    pair: Float64Array,
    a: Holding,
    b: Holding,
  ): void {
    const { kernel, byOrder: core, byTrait, traits } = this.matchups;
    kernel.sumRows(byTrait, core, byOrder, ORDERS, TRAITS);
    kernel.sumRows(out, traits, byTrait, TRAITS, LENGTH);
    const between = pair[6] * met[6] + pair[7] * met[7] + pair[8] * met[8];
    kernel.addRange(
      out,
      a.profile,
      pair[0] * b.share,
      pair[1] * b.share,
      pair[2] * b.share,
      between,
    );
    kernel.addRange(out, b.profile, pair[3] * a.share, pair[4] * a.share, pair[5] * a.share, 0);
  }
}

/** The strength of an opponent, where that of the hand is 1: the heads-up odds against it. */
const oddsAgainst = (meets: number, wins: number, ties: number): number =>
  meets / (wins + ties / 2) - 1;

/**
 * More than three hands, which takes seats that are all in by posting. Each place goes to one of the
 * hands left, in proportion to its heads-up odds: an estimate, of which the result warns.
 */
class Crowd implements Showdown {
  readonly chances: Float64Array;
  /** For each order, the places from the worst hand up. */
  private readonly rankings: number[][];
  private readonly strengths: Float64Array;

  constructor(
    private readonly matchups: Matchups,
    private readonly ranges: Holding[],
    private readonly payoffs: Payoffs,
  ) {
    this.rankings = ordersOf(ranges.length).map((beats) => beats.map((_, at) => beats.indexOf(at)));
    this.chances = new Float64Array(this.rankings.length);
    this.strengths = new Float64Array(ranges.length);
  }

  private chanceOf(ranking: readonly number[]): number {
    let chance = 1;
    let left = 0;
    for (const place of ranking) {
      left += this.strengths[place];
      chance *= this.strengths[place] / left;
    }
    return chance;
  }

  weigh(): void {
    this.ranges.forEach((range, place) => {
      this.ranges[0].meet(range, met, 0);
      this.strengths[place] = oddsAgainst(met[0], met[1], met[2]);
    });
    this.rankings.forEach((ranking, order) => (this.chances[order] = this.chanceOf(ranking)));
  }

  valueFor(place: number, out: Vector): void {
    const { numbers } = this.matchups;
    const { ranges, rankings, strengths } = this;
    for (let hand = 0; hand < CLASSES; hand++) {
      for (let other = 0; other < ranges.length; other++) {
        const at = (ranges[other].profile >> 2) + hand;
        strengths[other] = oddsAgainst(numbers[at], numbers[at + LENGTH], numbers[at + 2 * LENGTH]);
      }
      strengths[place] = 1;
      let value = 0;
      for (let order = 0; order < rankings.length; order++) {
        value += this.chanceOf(rankings[order]) * this.payoffs[place][order];
      }
      numbers[(out >> 2) + hand] = value;
    }
    numbers.fill(0, (out >> 2) + CLASSES, (out >> 2) + LENGTH);
  }
}

export function showdownOf(matchups: Matchups, ranges: Holding[], payoffs: Payoffs): Showdown {
  return new ([Walk, TwoWay, ThreeWay][ranges.length - 1] ?? Crowd)(matchups, ranges, payoffs);
}
