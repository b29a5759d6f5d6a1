// What the end of the betting is worth, given the ranges that reach it.
//
// Every iteration uses a quick model: exact for two hands, and for more a fit to their heads-up odds.
// Now and then `refine` works out a better value, from the three-way table or from dealt cards, and
// keeps the difference. That changes slowly with the ranges, so the solver settles on the better values.
import { CLASSES, COMBOS } from '../../cards/combos.js';
import { dealtOutcomes, dealtValues } from './dealt-showdown.js';
import type { Ending, Endings, Outcome } from './endings.js';
import { addOpponent, addScaled, average, fill, twoWay, type Vector } from './kernel.js';
import { THREE_WAY_ORDERS, type Matchups } from './matchups.js';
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
}

/** A win, a tie and a loss for the first of two hands. */
const HEADS_UP = [
  [1, 0],
  [0, 0],
  [0, 1],
];
/** The deals for opponents that are sure to be there. Rarer ones get fewer, by the root of their chance. */
const MOST_DEALS = 120_000;
/** Fewer would be no better than the quick model, or than the three-way table against a narrow range. */
const FEWEST_DEALS = { many: 50_000, narrow: 8000 };
/** The quick model is as good as a class's mean over about this many deals. */
const MODEL_DEALS = 1500;
/** With fewer combos than about this, the three-way table's factors cannot tell a range's hands apart. */
const NARROW_COMBOS = 60;
/** Only a lock makes a narrow range this important. */
const LOCKED_IMPORTANCE = 0.1;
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

export class Showdown {
  /** By seat, as of the last `weigh`. */
  values?: Float64Array;
  /** The chance of getting here, as of the last measurement. */
  chance = 0;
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

  /** Brings the corrections up to date. Cards are dealt only if `mayDeal`, and where it matters. */
  refine(mayDeal: boolean): void {
    const { matchups, ranges } = this.table;
    const hands = this.hands();
    if (hands.length === 1 || matchups.crowded) return;
    const folded = ranges.filter((range) => range.folded);
    if (hands.length === 2) {
      if (folded.length > 0) this.countFoldedCards(hands, folded);
      return;
    }
    const importance = ranges.reduce((product, range) => product * range.importance, 1);
    const narrow = hands.map(
      (range) => range.importance > LOCKED_IMPORTANCE && combosIn(range) < NARROW_COMBOS,
    );
    for (let place = 0; place <= hands.length; place++) {
      const deals = MOST_DEALS * Math.sqrt(importance / (hands[place]?.importance ?? 1));
      const worthDealing = narrow.some((is, other) => is && other !== place)
        ? deals >= FEWEST_DEALS.narrow
        : hands.length > 3 && deals >= FEWEST_DEALS.many;
      if (mayDeal && worthDealing) this.deal(place, deals, folded);
      else if (hands.length === 3) this.lookUp(place, hands);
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

  private countFoldedCards(hands: RangeStrategy[], folded: RangeStrategy[]): void {
    const { matchups, foldedCards } = this.table;
    foldedCards.standForFolds(folded);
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
  private lookUp(place: number, hands: RangeStrategy[]): void {
    const { matchups } = this.table;
    const outcomes = THREE_WAY_ORDERS.map((order) => this.ending.outcome(order));
    this.dealtFor[place] = undefined;
    if (place === hands.length) {
      const weights = orderWeights(matchups, hands).map((weight) => Math.max(weight, 1e-30));
      return this.offsetTo(meanValues(outcomes, weights));
    }
    const payoffs = this.payoffsOf(outcomes, this.ending.seats[place]);
    this.correct(place, (_, out) => threeWayValue(matchups, hands, place, payoffs, out));
  }

  private deal(place: number, deals: number, folded: RangeStrategy[]): void {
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
    // Each showdown has cards of its own, so that their errors do not add up.
    const stream = ending.seats.reduce((code, seat) => code + 2 ** seat, 1024 * place);
    if (place === hands.length) {
      const counts = dealtOutcomes(ending, ranges, deals, stream);
      if (counts.size > 0) this.offsetTo(meanValues([...counts.keys()], [...counts.values()]));
      return;
    }
    const { counts, sums } = dealtValues(ending, place, ranges, deals, stream);
    this.correct(place, (quick, out) => {
      for (let hand = 0; hand < CLASSES; hand++) {
        const count = counts[hand];
        const mean = count && table.endings.payoff(sums[hand] / count, ending.seats[place]);
        out[hand] = (count * mean + MODEL_DEALS * quick[hand]) / (count + MODEL_DEALS);
      }
    });
  }
}
