// What the end of the betting is worth, given the ranges that reach it.
//
// Every iteration uses a quick model: exact for two hands, and for more a fit to their heads-up odds.
// Now and then `refine` works out a better value, from the three-way table or from dealt cards, and
// keeps the difference. That changes slowly with the ranges, so the solver settles on the better values.
import { CLASSES, COMBOS } from '../../cards/combos.js';
import { dealtOutcomes, dealtPayoffs, type DealBudget } from './dealt-showdown.js';
import type { Ending, Endings, Outcome } from './endings.js';
import { addOpponent, addScaled, average, fill, twoWay, type Vector } from './kernel.js';
import { THREE_WAY_ORDERS, type Matchups } from './matchups.js';
import { Node } from './node.js';
import type { RangeStrategy } from './range-strategy.js';
import { FIRST_TWO, orderWeights, threeWayValue, valueAfterFolds } from './three-way.js';

/** What the showdowns of one solve share. */
export interface Table {
  matchups: Matchups;
  endings: Endings;
  /** By seat, in the line that is being walked. */
  ranges: RangeStrategy[];
  /** Room for the folded cards as one range. */
  foldedCards: RangeStrategy;
  budget: DealBudget;
}

/** A win, a tie and a loss for the first of two hands. */
const HEADS_UP = [
  [1, 0],
  [0, 0],
  [0, 1],
];
/**
 * The deals for opponents that are sure to be there. Rarer ones get fewer, by the root of their chance,
 * down to where the quick model, or the three-way table against a narrow range, does as well. The
 * quick `model` counts as so many deals more: it was fitted to ranges such as solved ones.
 */
const DEALS = {
  locked: { most: 500_000, fewest: 8000, model: 20 },
  solved: { most: 80_000, fewest: 20_000, model: 1500 },
};
/** With fewer combos than about this, the three-way table's factors cannot tell a range's hands apart. */
const NARROW_COMBOS = 60;
/** Folded cards move a hand's chance of beating several by about this much of what they do heads-up. */
const FOLDS_AMONG_MANY = 0.8;
/** Among four or more hands, they are counted only above this importance. */
const RAREST_WITH_FOLDS = 1e-4;
/** Cards are dealt anew when an opponent's range has grown or shrunk by this factor. */
const DRIFT = 1.35;

const met = new Float64Array(3);
const combosIn = ({ plays }: RangeStrategy): number => COMBOS / average(plays, plays);

function meanValues(outcomes: readonly Outcome[], weights: readonly number[]): Float64Array {
  const means = new Float64Array(outcomes[0].values.length);
  const total = weights.reduce((a, b) => a + b);
  outcomes.forEach(({ values }, at) => {
    for (let seat = 0; seat < means.length; seat++)
      means[seat] += (weights[at] / total) * values[seat];
  });
  return means;
}

export class Showdown extends Node {
  /** By place: for two hands, the payoffs of `HEADS_UP`; for more, as in `Prospects`. */
  private payoffs: number[][] = [];
  private readonly headsUp?: Outcome[];
  /** What the better model adds: by place to each class's payoff, and by seat to `values`. */
  private readonly corrections: (Vector | undefined)[] = [];
  private offsets?: Float64Array;
  /** By place, and last for the whole table: the sizes of the ranges when cards were last dealt. */
  private readonly dealtFor: (number[] | undefined)[] = [];

  constructor(
    protected readonly table: Table,
    readonly ending: Ending,
  ) {
    super();
    if (ending.seats.length !== 2) return;
    this.headsUp = HEADS_UP.map((order) => ending.outcome(order));
    this.payoffs = ending.seats.map((seat) => this.payoffsOf(this.headsUp ?? [], seat));
  }

  /** The outcomes that the quick model knows, and their chances. */
  spread(): [Outcome[], number[]] {
    if (!this.headsUp) {
      return [
        this.ending.chains.map(({ outcome }) => outcome),
        this.ending.chances(this.strengths()),
      ];
    }
    const [first, second] = this.hands();
    first.meet(second, met, 0);
    return [this.headsUp, [met[1] / met[0], met[2] / met[0], 1 - (met[1] + met[2]) / met[0]]];
  }

  /** Works out what depends on whole ranges and not on one hand. */
  weigh(_measuring: boolean): Float64Array {
    let values: Float64Array;
    if (this.headsUp) values = meanValues(...this.spread());
    else if (this.values && this.ending.seats.length === 1) return this.values;
    else ({ values, payoffs: this.payoffs } = this.ending.prospects(this.strengths()));
    this.offsets?.forEach((offset, seat) => (values[seat] += offset));
    return (this.values = values);
  }

  /** Writes the payoff of a seat that is still in, with each class. A measurement gives no `importance`. */
  valueFor(seat: number, out: Vector, _importance?: number): void {
    const place = this.ending.seats.indexOf(seat);
    this.quickValue(place, out);
    const correction = this.corrections[place];
    if (correction) addScaled(out, correction, 1);
  }

  /** Brings the corrections up to date. Cards are dealt only where it matters. */
  refine(): void {
    const { matchups, ranges, budget, foldedCards } = this.table;
    const hands = this.hands();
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
      const { most, fewest, model } =
        locked.length > 0 && !hands[place]?.locked ? DEALS.locked : DEALS.solved;
      const wanted = most * Math.sqrt(importance / (hands[place]?.importance ?? 1));
      const deals = beyondTable && wanted >= fewest ? budget.grant(wanted) : 0;
      if (deals >= fewest / 2) this.deal(place, deals, model, folded);
      else if (hands.length === 3 || (importance > RAREST_WITH_FOLDS && place < hands.length)) {
        this.lookUp(place, hands, folded.length > 0);
      }
    }
  }

  private hands(): RangeStrategy[] {
    return this.ending.seats.map((seat) => this.table.ranges[seat]);
  }

  private payoffsOf(outcomes: readonly Outcome[], seat: number): number[] {
    return outcomes.map(({ values }) => this.table.endings.payoff(values[seat], seat));
  }

  /** Each range's heads-up odds of beating the first. */
  private strengths(): number[] {
    const hands = this.hands();
    return hands.map((range, place) => {
      if (place === 0) return 1;
      hands[0].meet(range, met, 0);
      return met[0] / (met[1] + met[2] / 2) - 1;
    });
  }

  private quickValue(place: number, out: Vector): void {
    const { ranges, matchups } = this.table;
    const { seats } = this.ending;
    if (this.headsUp) {
      const payoffs = this.payoffs[place];
      const { numbers } = ranges[seats[1 - place]].profile;
      return twoWay(out, numbers, payoffs[2 * place], payoffs[1], payoffs[2 - 2 * place]);
    }
    if (!this.values) this.weigh(false);
    const { multiwayFits: fits, weights: odds } = matchups;
    const payoffs = this.payoffs[place];
    fill(out, payoffs[0]);
    fill(odds, 0);
    for (let beaten = 1; beaten < seats.length; beaten++) {
      const { numbers } = ranges[seats[beaten - Number(beaten <= place)]].profile;
      const fit = fits[Math.min(beaten, fits.length) - 1];
      addOpponent(out, odds, numbers, fit, payoffs[beaten] - payoffs[beaten - 1]);
    }
  }

  /** Keeps the difference between the quick value and the one that `better` writes, given it. */
  private correct(place: number, better: (quick: Vector, out: Vector) => void): void {
    const { matchups } = this.table;
    const correction = (this.corrections[place] ??= matchups.take().fill(0));
    this.quickValue(place, matchups.headsUp);
    better(matchups.headsUp, correction);
    addScaled(correction, matchups.headsUp, -1);
    correction.fill(0, CLASSES);
  }

  private offsetTo(better: Float64Array): void {
    const quick = meanValues(...this.spread());
    this.offsets = better.map((value, seat) => value - quick[seat]);
  }

  private countFoldedCards(hands: RangeStrategy[]): void {
    const { matchups, foldedCards } = this.table;
    const all = [...hands, foldedCards];
    for (const place of [0, 1]) {
      this.correct(place, (...vectors) =>
        valueAfterFolds(matchups, all, place, this.payoffs[place], vectors),
      );
    }
    const [outcomes, plain] = this.spread();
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
      hands.length === 3 ? THREE_WAY_ORDERS.map((order) => this.ending.outcome(order)) : undefined;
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
          this.payoffsOf(outcomes, this.ending.seats[place]),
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
    const payoffs = this.payoffs[place];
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

  private deal(place: number, deals: number, model: number, folded: RangeStrategy[]): void {
    const hands = this.hands();
    const sizes = hands.toSpliced(place, 1).map(combosIn);
    const near = (size: number, at: number): boolean =>
      Math.max(size / sizes[at], sizes[at] / size) < DRIFT;
    if (this.dealtFor[place]?.every(near)) return;
    this.dealtFor[place] = sizes;
    const ranges = {
      live: hands.map(({ plays }) => plays),
      folded: folded.map(({ plays }) => plays),
    };
    const { ending, table } = this;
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
        out[hand] = (sums[hand] + model * quick[hand]) / (counts[hand] + model);
    });
  }
}
