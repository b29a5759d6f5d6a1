// Exact equity for two or three ranges from the flop on. On each board a sweep goes once through
// the combos from weak to strong, so its cost is linear in the combos and not in the deals.
import { COMBOS } from '../../cards/combos.js';
import { combosIn, type Range } from '../../cards/range.js';
import { TIER_SHIFT } from '../../cards/strength.js';
import { binomial, rangeOf, runoutsPerDeal, type Spot } from '../spot.js';
import {
  CATEGORY,
  emptyTally,
  FIGURES,
  partsFor,
  type Engine,
  type Tally,
  type Wants,
} from '../tally.js';
import { BoardOrder, COMBO_BITS, COMBO_MASK, runoutGroups } from './board-order.js';
import { ThreeRangeSweep } from './three-ranges.js';
import { TwoRangeSweep } from './two-ranges.js';
import type { Sweep } from './sweep-shape.js';

const sweepOf = (ranges: Range[]): Sweep =>
  ranges.length === 2 ? new TwoRangeSweep(ranges) : new ThreeRangeSweep(ranges);

/** Calls `add` with the weight of the legal deals in which each player holds each combo. */
function weighDeals(
  ranges: Range[],
  add: (player: number, combo: number, weight: number) => void,
): void {
  const combos: number[] = [];
  for (let combo = 0; combo < COMBOS; combo++)
    if (ranges.some((range) => range[combo] > 0)) combos.push(combo);
  sweepOf(ranges).weigh(Int32Array.from(combos), combos.length, add);
}

/** The totals that do not depend on the runout: how many showdowns there are, and their weights. */
export function addTotals(spot: Spot, ranges: Range[], wants: Wants, tally: Tally): void {
  const runouts = runoutsPerDeal(spot);
  const counts = new Float64Array(COMBOS * ranges.length);
  weighDeals(
    ranges.map((range) => range.map(Math.sign)),
    (player, combo, count) => {
      counts[COMBOS * player + combo] = count;
      if (player === 0) tally.deals += count * runouts;
    },
  );
  weighDeals(ranges, (player, combo, weight) => {
    // Weights cancel only to within rounding, so the whole counts say which combos can be dealt.
    if (counts[COMBOS * player + combo] === 0) return;
    if (player === 0) tally.weight += weight * runouts;
    if (wants.byHand) tally.handWeights[COMBOS * player + combo] = weight * runouts;
  });
}

export function sweepEngine(spot: Spot, wants: Wants): Engine {
  const ranges = spot.seats.map(rangeOf);
  const groups = runoutGroups(spot);
  const combos = ranges.reduce((sum, range) => sum + combosIn(range).length, 0);
  const seconds =
    binomial(spot.deck.length, 5 - spot.board.length) *
    combos *
    (ranges.length === 2 ? 5e-9 : 2.5e-7);
  const parts = partsFor(seconds, groups.length);
  return {
    seconds,
    parts,
    run(part) {
      const tally = emptyTally(ranges.length, wants);
      const order = new BoardOrder(spot, ranges);
      const sweep = sweepOf(ranges);
      const tiers = new Uint8Array(COMBOS);
      const countCategories = (): void => {
        for (const entry of order.entries.subarray(0, order.length)) {
          tiers[entry & COMBO_MASK] = entry >> (COMBO_BITS + TIER_SHIFT);
        }
        sweep.weigh(order.entries, order.length, (player, combo, weight) => {
          tally.figures[FIGURES * player + CATEGORY + tiers[combo]] += weight;
        });
      };
      for (let group = part; group < groups.length; group += parts) {
        order.forEach(groups[group], () => {
          sweep.showDown(order);
          if (wants.categories) countCategories();
        });
      }
      sweep.collect(tally, wants);
      if (part === 0) addTotals(spot, ranges, wants, tally);
      return tally;
    },
  };
}
