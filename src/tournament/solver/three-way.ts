// Showdowns from the three-way table: three hands, or two beside the cards that others folded.
import { addRange, dotRows, normalize, stretch, sumRows, type Vector } from './kernel.js';
import { PAIR_WEIGHTS, THREE_WAY_ORDERS, type Matchups } from './matchups.js';
import type { RangeStrategy } from './range-strategy.js';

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
/** Whether each order is a win, a tie or a loss for the first hand against the second. */
export const FIRST_TWO = THREE_WAY_ORDERS.map(([first, second]) => 1 + Math.sign(second - first));

function pairWeights(byOrder: ArrayLike<number>): Float64Array {
  const weights = new Float64Array(met.length);
  for (let order = 0; order < ORDERS; order++) {
    for (let at = 0; at < met.length; at++) weights[at] += byOrder[order] * PAIR_WEIGHTS[order][at];
  }
  return weights;
}
const ANY_ORDER = pairWeights(THREE_WAY_ORDERS.map(() => 1));
/** Cards that can hardly be dealt together, such as a third pair of aces, get at least this weight. */
const LEAST_WEIGHT = 0.02;

/** For each order: the chance that three ranges are dealt together and finish so. */
export function orderWeights(matchups: Matchups, [first, second, own]: RangeStrategy[]): number[] {
  const { byOrder, weights } = matchups;
  first.contractWith(second, byOrder);
  dotRows(weights, byOrder, own.profile.factors);
  own.meet(first, met, 0);
  own.meet(second, met, 3);
  first.meet(second, met, 6);
  const chances = new Array<number>(ORDERS);
  PAIR_WEIGHTS.forEach((byPair, order) => {
    let chance = weights[order];
    for (let at = 0; at < met.length; at++) chance += byPair[at] * met[at];
    chances[SEEN_FROM[2][order]] = chance;
  });
  return chances;
}

/** For each class: the sum over the orders of their chance times a figure. */
function sumOrders(
  { byOrder: core, byFactor, factors }: Matchups,
  out: Vector,
  byOrder: Vector,
  pair: Float64Array,
  [a, b]: RangeStrategy[],
): void {
  sumRows(byFactor, core, byOrder);
  sumRows(out, factors, byFactor);
  const between = pair[6] * met[6] + pair[7] * met[7] + pair[8] * met[8];
  addRange(out, a.profile.numbers, pair[0], pair[1], pair[2], between);
  addRange(out, b.profile.numbers, pair[3], pair[4], pair[5], 0);
}

/**
 * Writes what the hand at a place is worth with each class, given its payoff in each order. Leaves
 * each class's chance of meeting the other two ranges in the matchups' `weights`.
 */
export function threeWayValue(
  matchups: Matchups,
  ranges: RangeStrategy[],
  place: number,
  payoffs: readonly number[],
  out: Vector,
): void {
  const { byOrder: core, ones, weights, stakes } = matchups;
  const others = ranges.toSpliced(place, 1);
  const most = Math.max(...payoffs);
  const middle = (Math.min(...payoffs) + most) / 2;
  SEEN_FROM[place].forEach((order, at) => (stakes[at] = payoffs[order] - middle));
  others[0].contractWith(others[1], core);
  others[0].meet(others[1], met, 6);
  sumOrders(matchups, out, stakes, pairWeights(stakes), others);
  sumOrders(matchups, weights, ones, ANY_ORDER, others);
  normalize(out, weights, LEAST_WEIGHT * met[6], middle, most - middle);
}

/**
 * The same for two hands after others have folded, whose cards are the third range. People fold low
 * cards, which leaves high ones for the opponent and the board. `plain` is the value without that.
 */
export function valueAfterFolds(
  matchups: Matchups,
  ranges: RangeStrategy[],
  place: number,
  payoffs: readonly number[],
  [plain, out]: Vector[],
): void {
  threeWayValue(
    matchups,
    ranges,
    place,
    FIRST_TWO.map((result) => payoffs[result]),
    out,
  );
  // The table divides the summed effects by a weight that has itself grown with every fold.
  stretch(out, plain, matchups.weights, ranges[1 - place].meets);
}
