// Three ways to deal one combo from each of several ranges. A deal's chance is the product of its
// combos' weights, given that no two share a card.
import type { Random } from '../../base/random.js';
import { WeightedChoice } from '../../base/weighted-choice.js';
import { HIGH_CARD, LOW_CARD } from '../../cards/combos.js';
import { combosIn, type Range } from '../../cards/range.js';

export interface ComboSampler {
  /** Fills in a combo for each range, and returns how much that deal counts. 0 is a failed try. */
  deal(random: Random, combos: Int32Array): number;
}

/** What trial deals found of the legal deals of some ranges. */
export interface DealSurvey {
  /** About how many there are. */
  count: number;
  sampler: () => ComboSampler;
  /** A rough time for the sampler to come up with one. */
  secondsEach: number;
}

/** Draws each range on its own, and gives the whole deal up on a clash: redrawing one hand would bias it. */
export class RedrawSampler implements ComboSampler {
  readonly members: Int16Array[];
  readonly choices: WeightedChoice[];
  /** The try in which each card was last dealt. */
  private readonly dealtIn = new Int32Array(52);
  private tries = 0;

  constructor(ranges: Range[]) {
    const members = ranges.map(combosIn);
    this.members = members.map((combos) => Int16Array.from(combos));
    this.choices = members.map(
      (combos, at) => new WeightedChoice(combos.map((combo) => ranges[at][combo])),
    );
  }

  deal(random: Random, combos: Int32Array): number {
    const { members, choices, dealtIn } = this;
    const now = (this.tries = (this.tries + 1) | 0);
    for (let at = 0; at < members.length; at++) {
      const combo = members[at][choices[at].pick(random)];
      if (dealtIn[HIGH_CARD[combo]] === now || dealtIn[LOW_CARD[combo]] === now) return 0;
      dealtIn[HIGH_CARD[combo]] = dealtIn[LOW_CARD[combo]] = now;
      combos[at] = combo;
    }
    return 1;
  }
}

/**
 * For ranges that nearly always clash. Draws each from the combos that are still free, and makes up
 * for that by counting the deal as the chance that independent draws would have stayed free.
 */
export class FreeComboSampler implements ComboSampler {
  private readonly members: number[][];
  private readonly totals: number[];
  private readonly free = new Uint8Array(52);
  private readonly running = new Float64Array(1326);

  constructor(private readonly ranges: Range[]) {
    this.members = ranges.map(combosIn);
    this.totals = ranges.map((range) => range.reduce((sum, weight) => sum + weight, 0));
  }

  deal(random: Random, combos: Int32Array): number {
    const { running } = this;
    const free = this.free.fill(1);
    let chance = 1;
    for (let at = 0; at < this.ranges.length; at++) {
      const range = this.ranges[at];
      const members = this.members[at];
      let total = 0;
      for (let item = 0; item < members.length; item++) {
        const combo = members[item];
        running[item] = total += range[combo] * (free[HIGH_CARD[combo]] & free[LOW_CARD[combo]]);
      }
      if (total === 0) return 0;
      const point = random.fraction() * total;
      let item = 0;
      while (running[item] <= point) item++;
      combos[at] = members[item];
      free[HIGH_CARD[members[item]]] = free[LOW_CARD[members[item]]] = 0;
      chance *= total / this.totals[at];
    }
    return chance;
  }
}

/** For ranges with so few legal deals that they were all listed. */
export class ListSampler implements ComboSampler {
  private readonly choice: WeightedChoice;

  constructor(
    ranges: Range[],
    private readonly deals: number[][],
  ) {
    const weightOf = (deal: number[]): number =>
      deal.reduce((product, combo, at) => product * ranges[at][combo], 1);
    this.choice = new WeightedChoice(deals.map(weightOf));
  }

  deal(random: Random, combos: Int32Array): number {
    combos.set(this.deals[this.choice.pick(random)]);
    return 1;
  }
}
