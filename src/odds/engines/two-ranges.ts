// Going from weak to strong, keep the weight of the opponent's combos passed so far, in all and by
// card. A combo beats that total less what holds either of its cards. Where the opponent's own copy
// of the combo is among those passed, it was taken off twice and is added back.
import { COMBOS, HIGH_CARD, LOW_CARD } from '../../cards/combos.js';
import { COMBO_MASK, type BoardOrder } from './board-order.js';
import { Sweep } from './sweep-shape.js';

export class TwoRangeSweep extends Sweep {
  private readonly firstByCard = new Float64Array(52);
  private readonly secondByCard = new Float64Array(52);

  showDown(order: BoardOrder): void {
    const { entries, length } = order;
    const { beaten, unbeaten, firstByCard, secondByCard } = this;
    const first = this.ranges[0];
    const second = this.ranges[1];
    let firstTotal = 0;
    let secondTotal = 0;
    firstByCard.fill(0);
    secondByCard.fill(0);
    for (let start = 0, end; start < length; start = end) {
      end = order.levelEnd(start);
      for (let at = start; at < end; at++) {
        const combo = entries[at] & COMBO_MASK;
        const a = HIGH_CARD[combo];
        const b = LOW_CARD[combo];
        beaten[combo] += secondTotal - secondByCard[a] - secondByCard[b];
        beaten[COMBOS + combo] += firstTotal - firstByCard[a] - firstByCard[b];
      }
      for (let at = start; at < end; at++) {
        const combo = entries[at] & COMBO_MASK;
        const a = HIGH_CARD[combo];
        const b = LOW_CARD[combo];
        const firstWeight = first[combo];
        const secondWeight = second[combo];
        firstTotal += firstWeight;
        firstByCard[a] += firstWeight;
        firstByCard[b] += firstWeight;
        secondTotal += secondWeight;
        secondByCard[a] += secondWeight;
        secondByCard[b] += secondWeight;
      }
      for (let at = start; at < end; at++) {
        const combo = entries[at] & COMBO_MASK;
        const a = HIGH_CARD[combo];
        const b = LOW_CARD[combo];
        unbeaten[combo] += secondTotal - secondByCard[a] - secondByCard[b] + second[combo];
        unbeaten[COMBOS + combo] += firstTotal - firstByCard[a] - firstByCard[b] + first[combo];
      }
    }
  }

  weigh(
    entries: Int32Array,
    length: number,
    add: (player: number, combo: number, weight: number) => void,
  ): void {
    this.ranges.forEach((range, player) => {
      const opposing = this.ranges[1 - player];
      const byCard = this.firstByCard.fill(0);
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
