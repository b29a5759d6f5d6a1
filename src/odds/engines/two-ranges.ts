// Going from weak to strong, keep the weight of the opponent's combos passed so far, in all and by
// card. A combo beats that total less what holds either of its cards. Where the opponent's own copy
// of the combo is among those passed, it was taken off twice and is added back.
//
// One sweep serves a whole class of boards. Two hands meet on all of its runouts, less those that
// each blocks, plus those that both block, which have one card in each hand.
import { comboOf, COMBOS, HIGH_CARD, LOW_CARD } from '../../cards/combos.js';
import type { Range } from '../../cards/range.js';
import { FIGURES, SHARE, TIE, WIN, type Tally, type Wants } from '../tally.js';
import { NO_CARD, type Runout } from './board-classes.js';
import { COMBO_BITS, COMBO_MASK, type BoardOrder } from './board-order.js';
import { Sweep } from './sweep-shape.js';

export class TwoRangeSweep extends Sweep {
  // Of the opposing combos passed: each one's weight, their weight by card, and the same with each
  // counted once for every runout that it blocks.
  private readonly passed = new Float64Array(COMBOS);
  private readonly byCard = new Float64Array(52);
  private readonly blockingByCard = new Float64Array(52);

  // Of the class: how many runouts hold each card, the other cards of those, and which combos are one.
  private readonly holding = new Uint8Array(NO_CARD + 1);
  private readonly partners = new Uint8Array(4 * (NO_CARD + 1));
  private readonly isRunout = new Uint8Array(COMBOS);
  private runouts = 0;

  lists(): Range[][] {
    return this.ranges.map((range) => [range]);
  }

  showDown(orders: BoardOrder[], runouts: Runout[], { byHand }: Wants): void {
    const { holding, partners, isRunout } = this;
    this.runouts = runouts.length;
    for (const [turn, river] of runouts) {
      if (river === NO_CARD) continue;
      partners[4 * river + holding[river]++] = turn;
      if (turn === NO_CARD) continue;
      partners[4 * turn + holding[turn]++] = river;
      isRunout[comboOf(turn, river)] = 1;
    }
    for (let player = 0; player < 2; player++) {
      this.countWeaker(orders, player, 0, this.beaten);
      if (byHand) this.countWeaker(orders, player, 1, this.unbeaten);
    }
    holding.fill(0);
    isRunout.fill(0);
  }

  /** Adds to each of a player's combos the showdowns that it wins, or with `orTies` does not lose. */
  private countWeaker(
    orders: BoardOrder[],
    player: number,
    orTies: number,
    sums: Float64Array,
  ): void {
    const { passed, byCard, blockingByCard, holding, isRunout, runouts } = this;
    const { entries } = orders[player];
    const opposing = orders[1 - player].entries;
    const weights = this.ranges[1 - player];
    for (let card = 0; card < 52; card++) byCard[card] = blockingByCard[card] = 0;
    let total = 0;
    let blocking = 0;
    let next = 0;
    for (let at = 0; at < entries.length; at++) {
      const combo = entries[at] & COMBO_MASK;
      const limit = (entries[at] - combo + (orTies << COMBO_BITS)) | 0;
      for (; next < opposing.length && opposing[next] < limit; next++) {
        const other = opposing[next] & COMBO_MASK;
        const c = HIGH_CARD[other];
        const d = LOW_CARD[other];
        const weight = (passed[other] = weights[other]);
        total += weight;
        byCard[c] += weight;
        byCard[d] += weight;
        if ((holding[c] | holding[d]) === 0) continue;
        const blocked = weight * (holding[c] + holding[d] - isRunout[other]);
        blocking += blocked;
        blockingByCard[c] += blocked;
        blockingByCard[d] += blocked;
      }
      const a = HIGH_CARD[combo];
      const b = LOW_CARD[combo];
      const blocks = holding[a] + holding[b] - isRunout[combo];
      if (next === 0 || blocks === runouts) continue;
      const own = passed[combo];
      const weaker = total - byCard[a] - byCard[b] + own;
      const blocked = blocking - blockingByCard[a] - blockingByCard[b] + own * blocks;
      const byBoth = blocks ? this.blockedByBoth(a, b) + this.blockedByBoth(b, a) : 0;
      sums[COMBOS * player + combo] += (runouts - blocks) * weaker - blocked + byBoth;
    }
    for (let at = 0; at < next; at++) passed[opposing[at] & COMBO_MASK] = 0;
  }

  /** The passed weight that holds the other card of a runout with `card`, and neither of the hero's. */
  private blockedByBoth(card: number, kicker: number): number {
    const { passed, byCard, partners } = this;
    let weight = 0;
    for (let at = 0; at < this.holding[card]; at++) {
      const partner = partners[4 * card + at];
      if (partner === kicker || partner === NO_CARD) continue;
      weight += byCard[partner] - passed[comboOf(partner, card)] - passed[comboOf(partner, kicker)];
    }
    return weight;
  }

  /** The deals that neither player wins are ties, so those are counted only for each hand's equity. */
  override collect(tally: Tally, wants: Wants): void {
    super.collect(tally, wants);
    const { figures, weight } = tally;
    const ties = weight - figures[WIN] - figures[FIGURES + WIN];
    for (const at of [0, FIGURES]) {
      figures[at + TIE] = ties;
      figures[at + SHARE] = figures[at + WIN] + ties / 2;
    }
  }

  weigh(entries: Int32Array, add: (player: number, combo: number, weight: number) => void): void {
    const { length } = entries;
    this.ranges.forEach((range, player) => {
      const opposing = this.ranges[1 - player];
      const byCard = this.byCard.fill(0);
      let total = 0;
      for (let at = 0; at < length; at++) {
        const combo = entries[at] & COMBO_MASK;
        total += opposing[combo];
        byCard[HIGH_CARD[combo]] += opposing[combo];
        byCard[LOW_CARD[combo]] += opposing[combo];
      }
      for (let at = 0; at < length; at++) {
        const combo = entries[at] & COMBO_MASK;
        const against =
          total - byCard[HIGH_CARD[combo]] - byCard[LOW_CARD[combo]] + opposing[combo];
        if (range[combo] > 0) add(player, combo, range[combo] * against);
      }
    });
  }

  protected share(at: number): number {
    return (this.beaten[at] + this.unbeaten[at]) / 2;
  }
}
