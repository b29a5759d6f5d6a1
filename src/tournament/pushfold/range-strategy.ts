import { addScaled, average, LENGTH, sumRows, type Vector } from './kernel.js';
import type { Matchups } from './matchups.js';
import { rowsOf } from './workspace.js';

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
  /** `plays`, and then `profile`. */
  readonly numbers: Vector;
  readonly plays: Vector;
  /** How often each class `meets` this range, `wins` and `ties`; and then the range's `factors`. */
  readonly profile: Vector;
  readonly meets: Vector;
  readonly wins: Vector;
  readonly ties: Vector;
  readonly factors: Vector;
  /** Its fraction of all combos. */
  share = 0;
  /** The core, contracted with this range's factors alone. */
  private partial!: Vector;
  private partialStale = true;

  constructor(private readonly matchups: Matchups) {
    this.numbers = matchups.take(LENGTH + matchups.profileSize);
    this.profile = this.numbers.subarray(LENGTH);
    [this.plays, this.meets, this.wins, this.ties, this.factors] = rowsOf(this.numbers);
  }

  /** To be called when `plays` has changed. */
  refresh(): void {
    // A seat that never plays must still be answered, so it is taken to slip with aces.
    this.plays[0] = Math.max(this.plays[0], 1e-6);
    sumRows(this.profile, this.matchups.profiles, this.plays);
    this.share = average(this.plays, this.matchups.ones);
    this.partialStale = true;
  }

  playsAs(other: Vector): boolean {
    for (let hand = 0; hand < LENGTH; hand++) if (this.plays[hand] !== other[hand]) return false;
    return true;
  }

  /** Takes over `numbers` that were refreshed before, which is quicker than doing it again. */
  load(numbers: Vector): void {
    this.numbers.set(numbers);
    this.share = average(this.plays, this.matchups.ones);
    this.partialStale = true;
  }

  /**
   * Stands for the cards of the seats that folded these ranges, as one idle third hand. It holds the
   * sum of how their hands differ from any two cards, so the table adds only a correction to an exact
   * heads-up result. Its share of 1 is the weight of that result.
   */
  standForFolds(ranges: readonly RangeStrategy[], anyTwo: RangeStrategy): void {
    this.numbers.fill(0);
    const effect = effectAmong(ranges.length);
    let odds = 0;
    for (const { numbers, share } of ranges) {
      if (1 - share < RAREST_FOLD) continue;
      addScaled(this.numbers, numbers, -effect / (1 - share));
      odds += (effect * share) / (1 - share);
    }
    addScaled(this.numbers, anyTwo.numbers, odds);
    this.share = 1;
  }

  /** Takes the room that `contractWith` needs, which most ranges do without. */
  reservePartial(): void {
    this.partial ??= this.matchups.take(this.factors.length * this.matchups.byOrder.length);
  }

  /** Writes the core's part of each order, by factor of a hand that meets this range and `other`. */
  contractWith(other: RangeStrategy, out: Vector): void {
    const { core } = this.matchups;
    if (this.partialStale) sumRows(this.partial, core, this.factors);
    this.partialStale = false;
    sumRows(out, this.partial, other.factors);
  }

  /** Writes the chances that both ranges are dealt, that this one then wins, and that they tie. */
  meet(other: RangeStrategy, out: Float64Array, at: number): void {
    out[at] = average(this.plays, other.meets);
    out[at + 1] = average(this.plays, other.wins);
    out[at + 2] = average(this.plays, other.ties);
  }
}
