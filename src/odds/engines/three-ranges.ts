// The sweep for three ranges. For two sets of combos X and Y that avoid the hero's cards, the weight
// of the pairs that share no card is
//
//     |X||Y| - (sum over cards c of X_c Y_c) + (sum over combos h of X_h Y_h)
//
// With L for the combos weaker than the hero's and U for those weaker or equal, the hero wins LL,
// is unbeaten in UU, and takes (LL + UU) / 3 + (LU + UL) / 6 of the pot.
import { COMBOS, HIGH_CARD, LOW_CARD } from '../../cards/combos.js';
import { combosIn, type Range } from '../../cards/range.js';
import type { Runout } from './board-classes.js';
import { COMBO_MASK, type BoardOrder } from './board-order.js';
import { Sweep } from './sweep-shape.js';

// Every sum is kept twice, side by side.
const L = 0;
const U = 1;
const TOTAL = 52;
const ROW = 2 * 52;

/** The running sums of a set of weights: by card, and last in all. */
class Sums {
  readonly byCard = new Float64Array(2 * (TOTAL + 1));

  constructor(readonly weights: Range) {}

  add(combo: number, side: number, weight: number): void {
    this.byCard[2 * HIGH_CARD[combo] + side] += weight;
    this.byCard[2 * LOW_CARD[combo] + side] += weight;
    this.byCard[2 * TOTAL + side] += weight;
  }

  /** The weight that avoids both cards of a combo, which is itself in U and not in L. */
  avoiding(combo: number, side: number): number {
    const { byCard } = this;
    const own = side * this.weights[combo];
    return (
      byCard[2 * TOTAL + side] -
      byCard[2 * HIGH_CARD[combo] + side] -
      byCard[2 * LOW_CARD[combo] + side] +
      own
    );
  }
}

export class ThreeRangeSweep extends Sweep {
  private readonly mixed = new Float64Array(COMBOS * 3);
  private readonly own: Sums[];
  /** For each player, each passed combo's weight at its two cards, both ways round. */
  private readonly grids = [0, 1, 2].map(() => new Float64Array(52 * ROW));
  /** For each hero, the product of the two opponents' weights, and the cards that both can hold. */
  private readonly both: Sums[];
  private readonly contested: Uint8Array[];
  /** LL, UU and LU + UL for the last combo looked at. */
  private readonly pairs = new Float64Array(3);

  /**
   * In a side pot the third range only takes cards. It is then all in U and never in L, so that the
   * hero takes (UU + LU) / 2. Only the shares are of use.
   */
  constructor(
    ranges: Range[],
    private readonly contenders = 3,
  ) {
    super(ranges);
    const opponents = ranges.map((_, hero) => [ranges[(hero + 1) % 3], ranges[(hero + 2) % 3]]);
    const cardsIn = (range: Range): Set<number> =>
      new Set(combosIn(range).flatMap((combo) => [HIGH_CARD[combo], LOW_CARD[combo]]));
    const cards = ranges.map(cardsIn);
    this.own = ranges.map((range) => new Sums(range));
    this.both = opponents.map(([x, y]) => new Sums(x.map((weight, combo) => weight * y[combo])));
    this.contested = ranges.map((_, hero) =>
      Uint8Array.from([...cards[(hero + 1) % 3]].filter((card) => cards[(hero + 2) % 3].has(card))),
    );
  }

  lists(): Range[][] {
    return [this.ranges];
  }

  showDown([order]: BoardOrder[], runouts: Runout[]): void {
    for (const runout of runouts) this.sweepBoard(order.without(runout));
  }

  private sweepBoard(entries: Int32Array): void {
    const { length } = entries;
    const { pairs } = this;
    this.clear();
    for (let at = 0; this.contenders < 3 && at < length; at++)
      this.passOwn(2, entries[at] & COMBO_MASK, U);
    for (let start = 0, end; start < length; start = end) {
      end = start + 1;
      while (end < length && entries[end] <= (entries[start] | COMBO_MASK)) end++;
      this.pass(entries, start, end, U);
      for (let at = start; at < end; at++) {
        const combo = entries[at] & COMBO_MASK;
        for (let hero = 0; hero < this.contenders; hero++) {
          if (this.ranges[hero][combo] === 0) continue;
          this.countPairs(hero, combo);
          this.beaten[COMBOS * hero + combo] += pairs[0];
          this.unbeaten[COMBOS * hero + combo] += pairs[1];
          this.mixed[COMBOS * hero + combo] += pairs[2];
        }
      }
      this.pass(entries, start, end, L);
    }
  }

  weigh(entries: Int32Array, add: (player: number, combo: number, weight: number) => void): void {
    const { length } = entries;
    this.clear();
    this.pass(entries, 0, length, U, 3);
    for (let at = 0; at < length; at++) {
      const combo = entries[at] & COMBO_MASK;
      this.ranges.forEach((range, hero) => {
        if (range[combo] === 0) return;
        this.countPairs(hero, combo);
        add(hero, combo, range[combo] * this.pairs[1]);
      });
    }
  }

  protected share(at: number): number {
    if (this.contenders < 3) return (this.unbeaten[at] + this.mixed[at]) / 2;
    return (2 * (this.beaten[at] + this.unbeaten[at]) + this.mixed[at]) / 6;
  }

  private clear(): void {
    for (let player = 0; player < 3; player++) {
      this.own[player].byCard.fill(0);
      this.both[player].byCard.fill(0);
      this.grids[player].fill(0);
    }
  }

  /** Adds a run of combos to L or to U. */
  private pass(
    entries: Int32Array,
    start: number,
    end: number,
    side: number,
    players = this.contenders,
  ): void {
    for (let player = 0; player < players; player++) {
      const both = this.both[player];
      for (let at = start; at < end; at++) {
        const combo = entries[at] & COMBO_MASK;
        if (both.weights[combo] > 0) both.add(combo, side, both.weights[combo]);
        this.passOwn(player, combo, side);
      }
    }
  }

  private passOwn(player: number, combo: number, side: number): void {
    const own = this.own[player];
    const weight = own.weights[combo];
    if (weight === 0) return;
    const grid = this.grids[player];
    const a = HIGH_CARD[combo];
    const b = LOW_CARD[combo];
    own.add(combo, side, weight);
    grid[ROW * a + 2 * b + side] = grid[ROW * b + 2 * a + side] = weight;
    // With a card's whole weight on the diagonal, the hero's own cards nearly cancel below.
    grid[ROW * a + 2 * a + side] += weight;
    grid[ROW * b + 2 * b + side] += weight;
  }

  private countPairs(hero: number, combo: number): void {
    const x = this.own[(hero + 1) % 3];
    const y = this.own[(hero + 2) % 3];
    const xCards = x.byCard;
    const yCards = y.byCard;
    const xGrid = this.grids[(hero + 1) % 3];
    const yGrid = this.grids[(hero + 2) % 3];
    const contested = this.contested[hero];
    const a = ROW * HIGH_CARD[combo];
    const b = ROW * LOW_CARD[combo];
    let clashLL = 0;
    let clashUU = 0;
    let clashMixed = 0;
    for (let at = 0; at < contested.length; at++) {
      const c = 2 * contested[at];
      const xL = xCards[c] - xGrid[a + c] - xGrid[b + c];
      const yL = yCards[c] - yGrid[a + c] - yGrid[b + c];
      const xU = xCards[c + U] - xGrid[a + c + U] - xGrid[b + c + U];
      const yU = yCards[c + U] - yGrid[a + c + U] - yGrid[b + c + U];
      clashLL += xL * yL;
      clashUU += xU * yU;
      clashMixed += xL * yU + xU * yL;
    }
    const both = this.both[hero];
    // All that the hero's two cards left in the sum: the opponents' copies of the same combo.
    clashUU -= 2 * both.weights[combo];
    const xL = x.avoiding(combo, L);
    const yL = y.avoiding(combo, L);
    const xU = x.avoiding(combo, U);
    const yU = y.avoiding(combo, U);
    const sameL = both.avoiding(combo, L);
    this.pairs[0] = xL * yL - clashLL + sameL;
    this.pairs[1] = xU * yU - clashUU + both.avoiding(combo, U);
    this.pairs[2] = xL * yU + xU * yL - clashMixed + (this.contenders - 1) * sameL;
  }
}
