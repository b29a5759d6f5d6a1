// What calling gains with each of the 169 classes, over the same deals. The free combos of a class
// differ only in which of their cards is of the board's suit, so they are counted and not visited.
import { classAt, CLASSES, formatClass, RANK_PAIRS } from '../../../cards/combos.js';
import { PATTERNS } from '../../../cards/patterns.js';
import { RANK_COUNT } from '../../../cards/strength.js';
import type { CallingHand } from '../call-types.js';
import { potShare, type Gain } from '../orders.js';
import type { Dealer } from './dealer.js';
import { MOST_RUNGS, type Ladder, type Ladders } from './ladders.js';

/** The first so many ladders keep their own counts. A deal on a rarer one is added up at once. */
const MOST_LADDERS = 2000;
/** The weights of one deal in so many are squared, for the margin. */
const SQUARED_EVERY = 16;

const byClass = (): Float64Array => new Float64Array(CLASSES);

export class GridTally {
  /** The weight of each class on each rung of a ladder, a row for each rung. */
  private readonly counts = new Map<Ladder, Float64Array>();
  private readonly spare = new Float64Array(CLASSES * MOST_RUNGS);
  /** For each rung of a ladder: the gain, and then the share of a pot against the villains. */
  private readonly figures = new Map<Ladder, Float64Array>();
  private readonly sums = {
    weight: byClass(),
    gain: byClass(),
    square: byClass(),
    share: byClass(),
  };
  /** Over a sample of the deals, each class's weight and its square. */
  private readonly sample = { weight: byClass(), square: byClass() };
  private deals = 0;
  /** By pair of ranks: its strength and its rung, unless one of its cards makes a flush. */
  private readonly strengths = new Int32Array(RANK_PAIRS);
  private readonly plain = new Int32Array(RANK_PAIRS);
  /** By rank: the rung of the flush that its card of the board's suit makes alone. */
  private readonly flushRungs = new Int32Array(13);

  constructor(private readonly gainOf: Gain) {}

  add(dealer: Dealer, ladders: Ladders, ladder: Ladder, weight: number): void {
    let counts = this.counts.get(ladder);
    if (!counts && this.counts.size < MOST_LADDERS) {
      this.counts.set(ladder, (counts = new Float64Array(CLASSES * ladder.length)));
    }
    counts ??= this.spare.fill(0, 0, CLASSES * ladder.length);
    const { highs, flushes, pattern, flushRanks } = dealer;
    const { strengths, plain } = this;
    const floor = flushes[flushRanks];
    for (let pair = 0, at = pattern; pair < plain.length; pair++, at += PATTERNS) {
      strengths[pair] = Math.max(floor, highs[at]);
    }
    ladders.rungsOf(strengths, plain);
    countFree(dealer.free, plain, weight, counts);
    if (flushRanks !== 0) this.moveFlushes(dealer, ladders, weight, counts);
    if (counts === this.spare) this.addUp(ladder, counts);
    if (this.deals++ % SQUARED_EVERY === 0) this.addToSample(dealer.free, weight);
  }

  /** The classes whose cards were free often enough to count as `fewestTrials`. */
  hands(fewestTrials = 0): Record<string, CallingHand> {
    for (const [ladder, counts] of this.counts) this.addUp(ladder, counts);
    this.counts.clear();
    const { sums, sample } = this;
    const hands: Record<string, CallingHand> = {};
    sums.weight.forEach((weight, hand) => {
      if (weight === 0) return;
      const gain = sums.gain[hand] / weight;
      const variance = Math.max(0, sums.square[hand] / weight - gain ** 2);
      // The combos of one deal share their luck, and count as one trial.
      const trials = weight * (sample.weight[hand] / sample.square[hand] || 1);
      if (trials < fewestTrials) return;
      const margin = 1.96 * Math.sqrt(variance / trials);
      hands[formatClass(hand)] = { equity: sums.share[hand] / weight, gain, margin };
    });
    return hands;
  }

  /** Moves the combos that hold a card of the board's suit up to the rungs of their flushes. */
  private moveFlushes(
    dealer: Dealer,
    ladders: Ladders,
    weight: number,
    counts: Float64Array,
  ): void {
    const { free, flushes, flushRanks } = dealer;
    const { plain, flushRungs } = this;
    const suit = 1 << dealer.flushSuit;
    const move = (hand: number, combos: number, from: number, to: number): void => {
      if (to <= from) return;
      counts[CLASSES * from + hand] -= weight * combos;
      counts[CLASSES * to + hand] += weight * combos;
    };
    for (let high = 0, pair = 0; high < 13; high++) {
      const highIn = Number((free[high] & suit) !== 0);
      const highOut = RANK_COUNT[free[high] & ~suit];
      flushRungs[high] = highIn && ladders.rungOf(flushes[flushRanks | (1 << high)]);
      for (let low = 0; low <= high; low++, pair++) {
        const offsuit = classAt(high, low, false);
        move(offsuit, RANK_COUNT[free[low] & ~suit], plain[pair], flushRungs[high]);
        if (low === high || (free[low] & suit) === 0) continue;
        move(offsuit, highOut, plain[pair], flushRungs[low]);
        if (highIn === 0) continue;
        const both = ladders.rungOf(flushes[flushRanks | (1 << high) | (1 << low)]);
        move(classAt(high, low, true), 1, plain[pair], both);
      }
    }
  }

  private addToSample(free: Uint8Array, weight: number): void {
    const weights = SAMPLED.fill(0);
    countFree(free, ONE_RUNG, weight, weights);
    for (let hand = 0; hand < CLASSES; hand++) {
      this.sample.weight[hand] += weights[hand];
      this.sample.square[hand] += weights[hand] ** 2;
    }
  }

  private addUp(ladder: Ladder, counts: Float64Array): void {
    const { weight, gain, square, share } = this.sums;
    let figures = this.figures.get(ladder);
    if (!figures) {
      const listed = ladder.flatMap((order) => [this.gainOf([order]).mean, potShare(order)]);
      this.figures.set(ladder, (figures = new Float64Array(listed)));
    }
    for (let rung = 0, at = 0; rung < ladder.length; rung++) {
      const gained = figures[2 * rung];
      for (let hand = 0; hand < weight.length; hand++) {
        const count = counts[at++];
        if (count === 0) continue;
        weight[hand] += count;
        gain[hand] += count * gained;
        square[hand] += count * gained * gained;
        share[hand] += count * figures[2 * rung + 1];
      }
    }
  }
}

const ONE_RUNG = new Int32Array(RANK_PAIRS);
const SAMPLED = byClass();

/** Adds the free combos of every class to the row of its pair of ranks. */
function countFree(
  free: Uint8Array,
  rungs: Int32Array,
  weight: number,
  counts: Float64Array,
): void {
  for (let high = 0, pair = 0; high < 13; high++) {
    const suits = free[high];
    const cards = RANK_COUNT[suits];
    for (let low = 0; low < high; low++) {
      const row = CLASSES * rungs[pair++];
      const suited = RANK_COUNT[suits & free[low]];
      counts[row + classAt(high, low, true)] += weight * suited;
      counts[row + classAt(high, low, false)] += weight * (cards * RANK_COUNT[free[low]] - suited);
    }
    counts[CLASSES * rungs[pair++] + classAt(high, high, false)] +=
      weight * ((cards * (cards - 1)) >> 1);
  }
}
