// How the deals end for the hero's own hand.
import { combosIn, type Range } from '../../../cards/range.js';
import type { Order } from '../orders.js';
import type { Dealer } from './dealer.js';
import { MOST_RUNGS, type Ladder, type Ladders } from './ladders.js';

/** A hand of up to so many combos is tried whole in each deal, and a wider one a combo at a time. */
const MOST_COMBOS = 16;

export class HandTally {
  private readonly combos: number[];
  private readonly perDeal: number;
  private turn = 0;
  private readonly byRung = new Float64Array(MOST_RUNGS);
  /** For each rung of a ladder: the weight of its deals, and then the sum of their squares. */
  private readonly sums = new Map<Ladder, Float64Array>();

  constructor(private readonly range: Range) {
    this.combos = combosIn(range);
    this.perDeal = this.combos.length <= MOST_COMBOS ? this.combos.length : 1;
  }

  add(dealer: Dealer, ladders: Ladders, ladder: Ladder, weight: number): void {
    const { combos, byRung } = this;
    for (let tried = 0; tried < this.perDeal; tried++) {
      const combo = combos[this.turn];
      if (++this.turn === combos.length) this.turn = 0;
      if (!dealer.isFree(combo)) continue;
      byRung[ladders.rungOf(dealer.strengthOf(combo))] += weight * this.range[combo];
    }
    let sums = this.sums.get(ladder);
    if (!sums) this.sums.set(ladder, (sums = new Float64Array(2 * ladder.length)));
    for (let rung = 0; rung < ladder.length; rung++) {
      sums[2 * rung] += byRung[rung];
      sums[2 * rung + 1] += byRung[rung] * byRung[rung];
      byRung[rung] = 0;
    }
  }

  /** None if the hand's cards were never free. */
  orders(): Order[] {
    const orders = [...this.sums].flatMap(([ladder, sums]) =>
      ladder.flatMap((order, rung) =>
        sums[2 * rung] > 0 ? { ...order, chance: sums[2 * rung], squares: sums[2 * rung + 1] } : [],
      ),
    );
    const total = orders.reduce((sum, { chance }) => sum + chance, 0);
    for (const order of orders) {
      order.chance /= total;
      order.squares /= total ** 2;
    }
    return orders;
  }
}
