// What better models of a showdown add to the quick one: the three-way table, the cards of those who
// folded, and dealt cards. The difference changes slowly with the ranges, so it is worked out only at
// measurements, and the solver still settles on the better values.
import { CLASSES, COMBOS } from '../../cards/combos.js';
import { dealtOutcomes, dealtPayoffs, type DealBudget } from './dealt-showdown.js';
import { meanValues, type Ending, type Endings, type Outcome } from './endings.js';
import { addScaled, average, twoWay, type Vector } from './kernel.js';
import { THREE_WAY_ORDERS, type Matchups } from './matchups.js';
import type { RangeStrategy } from './range-strategy.js';
import { FIRST_TWO, orderWeights, threeWayValue, valueAfterFolds } from './three-way.js';

/** What the showdowns of one solve share. */
export interface SolverTable {
  matchups: Matchups;
  endings: Endings;
  /** By seat, in the line that is being walked. */
  ranges: RangeStrategy[];
  /** Room for the folded cards as one range. */
  foldedCards: RangeStrategy;
  budget: DealBudget;
}

/** What is corrected. `Showdown` says what each part is. */
export interface QuickModel {
  readonly ending: Ending;
  readonly payoffs: number[][];
  hands(): RangeStrategy[];
  spread(): [Outcome[], number[]];
  payoffsOf(outcomes: readonly Outcome[], seat: number): number[];
  quickValue(place: number, out: Vector): void;
}

/**
 * The deals for opponents that are sure to be there. Rarer ones get fewer, by the root of their chance,
 * down to where the quick model, or the three-way table against a narrow range, does as well. The
 * quick model counts as `modelDeals` more: it was fitted to ranges such as solved ones.
 */
const DEALS = {
  locked: { most: 500_000, fewest: 8000, modelDeals: 20 },
  solved: { most: 80_000, fewest: 20_000, modelDeals: 1500 },
};
/** With fewer combos than about this, the three-way table's factors cannot tell a range's hands apart. */
const NARROW_COMBOS = 60;
/** Folded cards move a hand's chance of beating several by about this much of what they do heads-up. */
const FOLDS_AMONG_MANY = 0.8;
/** Among four or more hands, they are counted only above this importance. */
const RAREST_WITH_FOLDS = 1e-4;
/** Cards are dealt anew when an opponent's range has grown or shrunk by this factor. */
const DRIFT = 1.35;

const combosIn = ({ plays }: RangeStrategy): number => COMBOS / average(plays, plays);

export class Corrections {
  /** To be added to each class's payoff at a place, and by seat to the values of whole ranges. */
  readonly byPlace: (Vector | undefined)[] = [];
  offsets?: Float64Array;
  /** By place, and last for the whole table: the sizes of the ranges when cards were last dealt. */
  private readonly dealtFor: (number[] | undefined)[] = [];

  constructor(
    private readonly table: SolverTable,
    private readonly model: QuickModel,
  ) {}

  /** Brings the corrections up to date. Cards are dealt only where it matters. */
  update(): void {
    const { matchups, ranges, budget, foldedCards } = this.table;
    const hands = this.model.hands();
    if (hands.length === 1 || matchups.crowded) return;
    const folded = ranges.filter((range) => range.folded);
    if (folded.length > 0) foldedCards.standForFolds(folded);
    if (hands.length === 2) {
      if (folded.length > 0) this.countFoldedCards(hands);
      return;
    }
    const importance = ranges.reduce((product, range) => product * range.importance, 1);
    for (let place = 0; place <= hands.length; place++) {
      const locked = hands.filter((range, other) => other !== place && range.locked);
      const beyondTable =
        hands.length > 3 || locked.some((range) => combosIn(range) < NARROW_COMBOS);
      // The values of a locked hand decide nothing, so they can be rougher.
      const { most, fewest, modelDeals } =
        locked.length > 0 && !hands[place]?.locked ? DEALS.locked : DEALS.solved;
      const wanted = most * Math.sqrt(importance / (hands[place]?.importance ?? 1));
      const deals = beyondTable && wanted >= fewest ? budget.grant(wanted) : 0;
      if (deals >= fewest / 2) this.deal(place, deals, modelDeals, folded);
      else if (hands.length === 3 || (importance > RAREST_WITH_FOLDS && place < hands.length)) {
        this.lookUp(place, hands, folded.length > 0);
      }
    }
  }

  /** Keeps the difference between the quick value and the one that `better` writes, given it. */
  private correct(place: number, better: (quick: Vector, out: Vector) => void): void {
    const { matchups } = this.table;
    const correction = (this.byPlace[place] ??= matchups.take().fill(0));
    this.model.quickValue(place, matchups.headsUp);
    better(matchups.headsUp, correction);
    addScaled(correction, matchups.headsUp, -1);
    correction.fill(0, CLASSES);
  }

  private offsetTo(better: Float64Array): void {
    const quick = meanValues(...this.model.spread());
    this.offsets = better.map((value, seat) => value - quick[seat]);
  }

  private countFoldedCards(hands: RangeStrategy[]): void {
    const { matchups, foldedCards } = this.table;
    const all = [...hands, foldedCards];
    for (const place of [0, 1]) {
      this.correct(place, (...vectors) =>
        valueAfterFolds(matchups, all, place, this.model.payoffs[place], vectors),
      );
    }
    const [outcomes, plain] = this.model.spread();
    const dealt = average(hands[0].plays, hands[1].meets);
    const shifted = [...plain];
    orderWeights(matchups, all).forEach((weight, order) => {
      plain.forEach(
        (chance, at) =>
          (shifted[at] += (weight * (Number(at === FIRST_TWO[order]) - chance)) / dealt),
      );
    });
    this.offsetTo(meanValues(outcomes, shifted));
  }

  /** For a place, or past the last one for the whole table. */
  private lookUp(place: number, hands: RangeStrategy[], afterFolds: boolean): void {
    const { matchups } = this.table;
    const outcomes =
      hands.length === 3
        ? THREE_WAY_ORDERS.map((order) => this.model.ending.outcome(order))
        : undefined;
    this.dealtFor[place] = undefined;
    if (outcomes && place === hands.length) {
      const weights = orderWeights(matchups, hands).map((weight) => Math.max(weight, 1e-30));
      return this.offsetTo(meanValues(outcomes, weights));
    }
    this.correct(place, (quick, out) => {
      if (outcomes)
        threeWayValue(
          matchups,
          hands,
          place,
          this.model.payoffsOf(outcomes, this.model.ending.seats[place]),
          out,
        );
      else out.set(quick);
      if (afterFolds) this.addFoldedCards(place, hands, out);
    });
  }

  /** Scales up what the folded cards would do against the first opponent alone. */
  private addFoldedCards(place: number, hands: RangeStrategy[], out: Vector): void {
    const { matchups, foldedCards } = this.table;
    const { spare: plain, shifted } = matchups;
    const opponent = hands[Number(place === 0)];
    const payoffs = this.model.payoffs[place];
    const swing = FOLDS_AMONG_MANY * (payoffs[hands.length - 1] - payoffs[0]);
    twoWay(plain, opponent.profile.numbers, 1, 0.5, 0);
    valueAfterFolds(
      matchups,
      [hands[place], opponent, foldedCards],
      0,
      [1, 0.5, 0],
      [plain, shifted],
    );
    addScaled(out, shifted, swing);
    addScaled(out, plain, -swing);
  }

  private deal(place: number, deals: number, modelDeals: number, folded: RangeStrategy[]): void {
    const hands = this.model.hands();
    const sizes = hands.toSpliced(place, 1).map(combosIn);
    const near = (size: number, at: number): boolean =>
      Math.max(size / sizes[at], sizes[at] / size) < DRIFT;
    if (this.dealtFor[place]?.every(near)) return;
    this.dealtFor[place] = sizes;
    const ranges = {
      live: hands.map(({ plays }) => plays),
      folded: folded.map(({ plays }) => plays),
    };
    const [{ ending }, table] = [this.model, this.table];
    if (place === hands.length) {
      const [outcomes, counts] = dealtOutcomes(ending, ranges, deals);
      if (counts.length > 0) this.offsetTo(meanValues(outcomes, counts));
      return;
    }
    const seat = ending.seats[place];
    const { counts, sums } = dealtPayoffs(ending, place, ranges, deals, ({ values }) =>
      table.endings.payoff(values[seat], seat),
    );
    this.correct(place, (quick, out) => {
      for (let hand = 0; hand < CLASSES; hand++)
        out[hand] = (sums[hand] + modelDeals * quick[hand]) / (counts[hand] + modelDeals);
    });
  }
}
