// Exact equity for two or three ranges from the flop on. On each board a sweep goes once through
// the combos from weak to strong, so its cost is linear in the combos and not in the deals.
import { COMBOS } from '../../cards/combos.js';
import { combosIn, unionOf, type Range } from '../../cards/range.js';
import { TIER_SHIFT } from '../../cards/strength.js';
import { binomial, rangeOf, runoutsPerDeal, type EquitySpot } from '../spot.js';
import {
  CATEGORY,
  emptyTally,
  FIGURES,
  partsFor,
  type Engine,
  type Tally,
  type Wants,
} from '../tally.js';
import { boardClasses } from './board-classes.js';
import { BoardOrder, COMBO_BITS, COMBO_MASK } from './board-order.js';
import { ThreeRangeSweep } from './three-ranges.js';
import { TwoRangeSweep } from './two-ranges.js';
import type { Sweep } from './sweep-shape.js';

const sweepOf = (ranges: Range[], contenders?: number): Sweep =>
  ranges.length === 2 ? new TwoRangeSweep(ranges) : new ThreeRangeSweep(ranges, contenders);

/** Calls `add` with the weight of the legal deals in which each player holds each combo. */
function weighDeals(
  ranges: Range[],
  add: (player: number, combo: number, weight: number) => void,
): void {
  const combos = combosIn(unionOf(ranges));
  sweepOf(ranges).weigh(Int32Array.from(combos), add);
}

/** The totals that do not depend on the runout: how many showdowns there are, and their weights. */
export function addTotals(spot: EquitySpot, ranges: Range[], wants: Wants, tally: Tally): void {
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

export function sweepEngine(spot: EquitySpot, wants: Wants): Engine {
  const ranges = spot.seats.map(rangeOf);
  const classes = boardClasses(spot);
  const combos = ranges.reduce((sum, range) => sum + combosIn(range).length, 0);
  const boards = binomial(spot.deck.length, 5 - spot.board.length);
  const seconds = boards * combos * (ranges.length === 2 ? 1e-8 : 4e-7);
  const parts = ranges.length === 2 ? 1 : partsFor(seconds, classes.length);
  return {
    seconds,
    parts,
    run(part) {
      const tally = emptyTally(ranges.length, wants);
      const sweep = sweepOf(ranges, spot.contenders);
      const orders = sweep.lists().map((list) => new BoardOrder(spot.game, list));
      const all = wants.categories ? new BoardOrder(spot.game, ranges) : undefined;
      for (let at = part; at < classes.length; at += parts) {
        const { runouts } = classes[at];
        for (const order of orders) order.arrange(classes[at]);
        sweep.showDown(orders, runouts, wants);
        if (!all) continue;
        all.arrange(classes[at]);
        for (const runout of runouts) countCategories(sweep, all.without(runout), tally);
      }
      if (part === 0) addTotals(spot, ranges, wants, tally);
      sweep.collect(tally, wants);
      return tally;
    },
  };
}

function countCategories(sweep: Sweep, entries: Int32Array, { figures }: Tally): void {
  const tiers = new Uint8Array(COMBOS);
  for (const entry of entries) {
    tiers[entry & COMBO_MASK] = entry >> (COMBO_BITS + TIER_SHIFT);
  }
  sweep.weigh(entries, (player, combo, weight) => {
    figures[FIGURES * player + CATEGORY + tiers[combo]] += weight;
  });
}
