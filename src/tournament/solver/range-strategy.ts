import { COMBOS } from '../../cards/combos.js';
import { FACTORS } from '../generated/three-way.js';
import {
  addScaled,
  average,
  changes,
  dotRows,
  LENGTH,
  product,
  sumRows,
  type Vector,
} from './kernel.js';
import { OTHER_COMBOS, type Matchups } from './matchups.js';

/** The cards left beside two hands and a board. */
const UNSEEN = 43;

/**
 * How much more one seat's cards matter when those of several are accounted for: on average, half
 * of the others' cards have left the deck before its own.
 */
export const effectAmong = (seats: number): number => UNSEEN / (UNSEEN - (seats - 1));

/** What showdowns need of a range. */
export interface Profile {
  /** How often each class meets the range, `wins` and `ties`, end to end, and then the rest. */
  numbers: Vector;
  wins: Vector;
  ties: Vector;
  /** The range in the three-way table's factors, and in the buckets of the flop. */
  factors: Vector;
  buckets: Vector;
}

/** The hands that a seat holds after its actions so far, and what follows from them. */
export class RangeStrategy {
  /** The weight of each class, scaled so that the mean over all combos is 1. */
  readonly plays: Vector;
  /** The mean of `plays` over the combos that each class leaves possible. */
  readonly meets: Vector;
  /** The chance that the seat acts as it did, and how much the solver makes of that line. */
  reach = 1;
  importance = 1;
  folded = false;
  /** Whether a lock shaped it. */
  locked = false;
  private kept?: Profile;
  private stale = true;
  /** The scale of the last `load`, and the weights and scale that the profile was made from. */
  private scale = NaN;
  private basis?: Vector;
  private basisScale = NaN;

  constructor(
    private readonly matchups: Matchups,
    readonly seat: number,
  ) {
    this.plays = matchups.take().fill(0);
    this.meets = matchups.take();
  }

  /** Makes the weights `a` times `b` times `scale`. */
  load(a: Vector, b: Vector, scale: number): void {
    this.scale = scale;
    if (product(this.plays, a, b, scale)) this.refresh();
  }

  /** A class meets all combos but those with either of its cards, among which its own counts twice. */
  private refresh(): void {
    const { byRank, combosWithCard, cardsOfRank, ones, partials } = this.matchups;
    dotRows(byRank, combosWithCard, this.plays);
    sumRows(this.meets, cardsOfRank, byRank);
    addScaled(this.meets, this.plays, 1 / OTHER_COMBOS);
    addScaled(this.meets, ones, (average(this.plays, ones) * COMBOS) / OTHER_COMBOS);
    this.stale = true;
    if (partials[this.seat].owner === this) partials[this.seat].owner = undefined;
  }

  get profile(): Profile {
    if (!this.kept) {
      const numbers = this.matchups.take(this.matchups.profileSize);
      this.kept = {
        numbers,
        wins: numbers.subarray(LENGTH, 2 * LENGTH),
        ties: numbers.subarray(2 * LENGTH, 3 * LENGTH),
        factors: numbers.subarray(3 * LENGTH, 3 * LENGTH + FACTORS),
        buckets: numbers.subarray(3 * LENGTH + FACTORS),
      };
    }
    if (this.stale) this.updateProfile(this.kept.numbers);
    return this.kept;
  }

  /** Few hands change from one iteration to the next, so it is often quicker to add in just those. */
  private updateProfile(numbers: Vector): void {
    const { matchups, plays } = this;
    const ratio = this.scale / this.basisScale;
    const fewer = changes(matchups.changes, (this.basis ??= matchups.take()), plays, ratio);
    // A range that has shrunk by much would magnify the rounding in the old profile.
    if (fewer && ratio < 2) {
      sumRows(matchups.nextProfile, matchups.profiles, matchups.changes);
      addScaled(matchups.nextProfile, numbers, ratio);
      numbers.set(matchups.nextProfile);
    } else sumRows(numbers, matchups.profiles, plays);
    this.basisScale = this.scale;
    this.stale = false;
  }

  /**
   * Stands for the cards of the seats that folded these ranges, as one idle third hand. It holds the
   * sum of how their hands differ from any two cards, so the table adds only a correction to an exact
   * heads-up result.
   */
  standForFolds(ranges: readonly RangeStrategy[]): void {
    const effect = effectAmong(ranges.length);
    this.plays.fill(0);
    for (const { plays } of ranges) addScaled(this.plays, plays, effect);
    addScaled(this.plays, this.matchups.ones, -effect * ranges.length);
    this.refresh();
  }

  /** Writes the core's part of each order, by factor of a hand that meets this range and `other`. */
  contractWith(other: RangeStrategy, out: Vector): void {
    const partial = this.matchups.partials[this.seat];
    if (partial.owner !== this) sumRows(partial.numbers, this.matchups.core, this.profile.factors);
    partial.owner = this;
    sumRows(out, partial.numbers, other.profile.factors);
  }

  /** Writes the chances that both ranges are dealt, that this one then wins, and that they tie. */
  meet(other: RangeStrategy, out: Float64Array, at: number): void {
    const { wins, ties } = other.profile;
    out[at] = average(this.plays, other.meets);
    out[at + 1] = average(this.plays, wins);
    out[at + 2] = average(this.plays, ties);
  }
}
