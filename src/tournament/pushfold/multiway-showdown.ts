import { CLASSES } from '../../cards/combos.js';
import type { Vector } from './kernel.js';
import type { RangeStrategy } from './range-strategy.js';
import type { Payoffs, Showdown } from './showdowns.js';
import { ordersOf } from './tree.js';

const met = new Float64Array(3);

/** The strength of an opponent, where that of the hand is 1: the heads-up odds against it. */
const oddsAgainst = (meets: number, wins: number, ties: number): number =>
  meets / (wins + ties / 2) - 1;

/**
 * More than three hands, which takes seats that are all in by posting. Each place goes to one of the
 * hands left, in proportion to its heads-up odds: an estimate, of which the result warns.
 */
export class MultiwayShowdown implements Showdown {
  readonly chances: Float64Array;
  /** For each order, the places from the worst hand up. */
  private readonly rankings: number[][];
  private readonly strengths: Float64Array;

  constructor(
    private readonly ranges: RangeStrategy[],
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
    const { ranges, rankings, strengths } = this;
    for (let hand = 0; hand < CLASSES; hand++) {
      for (let other = 0; other < ranges.length; other++) {
        const { meets, wins, ties } = ranges[other];
        strengths[other] = oddsAgainst(meets[hand], wins[hand], ties[hand]);
      }
      strengths[place] = 1;
      let value = 0;
      for (let order = 0; order < rankings.length; order++) {
        value += this.chanceOf(rankings[order]) * this.payoffs[place][order];
      }
      out[hand] = value;
    }
    out.fill(0, CLASSES);
  }
}
