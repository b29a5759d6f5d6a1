import { CLASSES } from '../../cards/combos.js';
import type { Matchups } from './matchups.js';
import { LENGTH, type Vector } from './workspace.js';

/** A seat that folds less often than this says nothing of its cards that 32 bits could hold. */
export const RAREST_FOLD = 1e-4;
/** The cards left beside two hands and a board. */
const UNSEEN = 43;

/**
 * How much more one seat's cards matter when those of several are accounted for: on average, half
 * of the others' cards have left the deck before its own.
 */
export const effectAmong = (seats: number): number => UNSEEN / (UNSEEN - (seats - 1));

/** A range as the solver keeps it: a frequency for each class, and what follows from them. */
export class RangeStrategy {
  readonly plays: Vector;
  readonly profile: Vector;
  readonly factors: Vector;
  /** Its fraction of all combos. */
  share = 0;
  private partial: Vector = 0;
  private partialStale = true;

  constructor(private readonly matchups: Matchups) {
    this.plays = matchups.take(LENGTH + matchups.profileSize);
    this.profile = this.plays + 4 * LENGTH;
    this.factors = this.profile + 12 * LENGTH;
  }

  /** To be called when `plays` has changed. */
  refresh(): void {
    const { kernel, numbers, profiles, profileSize, ones } = this.matchups;
    // A seat that never plays must still be answered, so it is taken to slip with aces.
    numbers[this.plays >> 2] = Math.max(numbers[this.plays >> 2], 1e-6);
    kernel.sumRows(this.profile, profiles, this.plays, CLASSES, profileSize);
    this.share = kernel.average(this.plays, ones);
    this.partialStale = true;
  }

  /**
   * Stands for the cards of the seats that folded these ranges, as one idle third hand. It holds the
   * sum of how their hands differ from any two cards, so the table adds only a correction to an exact
   * heads-up result. Its share of 1 is the weight of that result.
   */
  standForFolds(ranges: readonly RangeStrategy[], anyTwo: RangeStrategy): void {
    const { kernel, numbers, profileSize } = this.matchups;
    const size = LENGTH + profileSize;
    numbers.fill(0, this.plays >> 2, (this.plays >> 2) + size);
    const effect = effectAmong(ranges.length);
    let odds = 0;
    for (const { plays, share } of ranges) {
      if (1 - share < RAREST_FOLD) continue;
      kernel.addScaled(this.plays, plays, -effect / (1 - share), size);
      odds += (effect * share) / (1 - share);
    }
    kernel.addScaled(this.plays, anyTwo.plays, odds, size);
    this.share = 1;
  }

  /** Writes the core's part of each order, by factor of a hand that meets this range and `other`. */
  contractWith(other: RangeStrategy, out: Vector): void {
    const { kernel, core, factorCount, orderSize } = this.matchups;
    if (this.partialStale) {
      this.partial ||= this.matchups.take(factorCount * orderSize);
      kernel.sumRows(this.partial, core, this.factors, factorCount, factorCount * orderSize);
      this.partialStale = false;
    }
    kernel.sumRows(out, this.partial, other.factors, factorCount, orderSize);
  }

  /** Writes the chances that both ranges are dealt, that this one then wins, and that they tie. */
  meet(other: RangeStrategy, out: Float64Array, at: number): void {
    for (let part = 0; part < 3; part++) {
      out[at + part] = this.matchups.kernel.average(this.plays, other.profile + 4 * LENGTH * part);
    }
  }
}
