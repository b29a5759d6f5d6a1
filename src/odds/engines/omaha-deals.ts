// Deals one hand from each of several Omaha ranges. A deal's chance is the product of its hands'
// weights, given that no two share a card. Trial deals have a fixed seed, so that what they find
// depends on the input alone.
import { Random } from '../../base/random.js';
import { WeightedChoice } from '../../base/weighted-choice.js';
import { rankOf, type Card } from '../../cards/card.js';
import { lowerBit, upperBit } from '../../cards/omaha-hands.js';
import type { OmahaRange } from '../../cards/omaha-range.js';
import { inputError } from '../problems.js';
import type { EquitySpot } from '../spot.js';
import type { ComboSampler, DealSurvey } from './combo-samplers.js';

const TRIAL_DRAWS = 256;
const TRIAL_DEALS = 100;
const MOST_DRAWS = 4096;
/** A seat draws so many hands that about this many of them are free. */
const FREE_DRAWS = 4;
/** Where at least this share of independent deals is legal, it is best simply to deal again. */
const REDRAW_CHANCE = 0.02;
/** The trials end once they are worth so many deals of equal weight, or have drawn so many hands. */
const ENOUGH_DEALS = 200;
const FEWEST_DEALS = 20;
const MOST_TRIAL_DRAWS = 5e6;
const DRAW_SECONDS = 3e-8;
const SEARCH_STEPS = 1e7;

const LOWER_BITS = Int32Array.from({ length: 52 }, (_, card) => lowerBit(card));
const UPPER_BITS = Int32Array.from({ length: 52 }, (_, card) => upperBit(card));

/**
 * Each seat in turn draws a fixed number of hands from its range, and keeps the first that is free.
 * The deal then counts as the product of the shares that were free, which leaves it unbiased
 * (Rosenbluth's method). With one draw for each seat, that is to give the deal up on a clash.
 */
export class OmahaSampler implements ComboSampler {
  /** For each seat, the hands that it has drawn, and those that were free. */
  readonly drawn: Float64Array;
  readonly free: Float64Array;
  private readonly runChoices: WeightedChoice[];
  private readonly handSize: number;
  private lowerGone = -1;
  private upperGone = -1;

  constructor(
    { deck, handSize }: Pick<EquitySpot, 'deck' | 'handSize'>,
    private readonly ranges: OmahaRange[],
    private readonly draws: number[],
  ) {
    this.handSize = handSize;
    this.drawn = new Float64Array(ranges.length);
    this.free = new Float64Array(ranges.length);
    this.runChoices = ranges.map(
      ({ runs }) => new WeightedChoice(runs.map(({ weight, from, to }) => weight * (to - from))),
    );
    for (const card of deck) {
      this.lowerGone ^= LOWER_BITS[card];
      this.upperGone ^= UPPER_BITS[card];
    }
  }

  /** Fills in each hand's number in its range. */
  deal(random: Random, hands: Int32Array): number {
    const { handSize } = this;
    let lowerTaken = this.lowerGone;
    let upperTaken = this.upperGone;
    let chance = 1;
    for (let seat = 0; seat < this.ranges.length; seat++) {
      const { cards, runs } = this.ranges[seat];
      const draws = this.draws[seat];
      let lowerKept = 0;
      let upperKept = 0;
      let free = 0;
      for (let draw = 0; draw < draws; draw++) {
        const { from, to } = runs[runs.length > 1 ? this.runChoices[seat].pick(random) : 0];
        const hand = from + random.below(to - from);
        let lower = 0;
        let upper = 0;
        for (let at = handSize * hand; at < handSize * (hand + 1); at++) {
          lower |= LOWER_BITS[cards[at]];
          upper |= UPPER_BITS[cards[at]];
        }
        if ((lower & lowerTaken) | (upper & upperTaken) || free++ > 0) continue;
        hands[seat] = hand;
        lowerKept = lower;
        upperKept = upper;
      }
      this.drawn[seat] += draws;
      this.free[seat] += free;
      if (free === 0) return 0;
      lowerTaken |= lowerKept;
      upperTaken |= upperKept;
      chance *= free / draws;
    }
    return chance;
  }
}

/** Visits every legal deal, with its weight, for as long as `goOn` allows another hand to be tried. */
export function forEachDeal(
  { deck, handSize }: EquitySpot,
  ranges: OmahaRange[],
  visit: (hands: Uint8Array[], weight: number) => void,
  goOn = (): boolean => true,
): void {
  const free = new Uint8Array(52);
  for (const card of deck) free[card] = 1;
  const hands: Uint8Array[] = [];
  const deal = (seat: number, weight: number): void => {
    if (seat === ranges.length) return visit(hands, weight);
    const { cards, runs } = ranges[seat];
    for (const run of runs) {
      for (let at = handSize * run.from; at < handSize * run.to && goOn(); at += handSize) {
        let isFree = 1;
        for (let place = at; place < at + handSize; place++) isFree &= free[cards[place]];
        if (!isFree) continue;
        hands[seat] = cards.subarray(at, at + handSize);
        for (const card of hands[seat]) free[card] = 0;
        deal(seat + 1, weight * run.weight);
        for (const card of hands[seat]) free[card] = 1;
      }
    }
  };
  deal(0, 1);
}

/** Whether a rank, or the top ranks together, have fewer cards than the ranges must take of them. */
function lacksCards({ deck, handSize }: EquitySpot, ranges: OmahaRange[]): boolean {
  const lacks = (isWanted: (card: Card) => boolean): boolean => {
    // A hand with a card that is gone can never be the one that takes fewest.
    const cost = new Uint8Array(52).fill(52);
    for (const card of deck) cost[card] = Number(isWanted(card));
    let spare = deck.filter(isWanted).length;
    for (const { cards } of ranges) {
      let fewest = 52;
      for (let at = 0; at < cards.length && fewest > 0; at += handSize) {
        let taken = 0;
        for (let place = at; place < at + handSize; place++) taken += cost[cards[place]];
        fewest = Math.min(fewest, taken);
      }
      spare -= fewest;
    }
    return spare < 0;
  };
  return (
    deck.some(
      (first, at) =>
        (at === 0 || rankOf(deck[at - 1]) < rankOf(first)) &&
        (lacks((card) => rankOf(card) === rankOf(first)) || lacks((card) => card >= first)),
    ) || deck.some((only) => lacks((card) => card === only))
  );
}

/** How many deals there are, if a short search finds them all. */
function countDeals(spot: EquitySpot, ranges: OmahaRange[]): number | undefined {
  let [deals, steps] = [0, 0];
  forEachDeal(
    spot,
    ranges,
    () => deals++,
    () => ++steps < SEARCH_STEPS,
  );
  return steps < SEARCH_STEPS ? deals : undefined;
}

/** How many hands each seat is to draw, from how many were free in trial deals. */
function drawsFor(spot: EquitySpot, ranges: OmahaRange[]): number[] {
  const trial = new OmahaSampler(spot, ranges, Array<number>(ranges.length).fill(TRIAL_DRAWS));
  const [random, hands] = [new Random(0), new Int32Array(ranges.length)];
  for (let deal = 0; deal < TRIAL_DEALS; deal++) trial.deal(random, hands);
  const shares = ranges.map((_, seat) => trial.free[seat] / Math.max(1, trial.drawn[seat]));
  const redraws = shares.reduce((a, b) => a * b, 1) >= REDRAW_CHANCE;
  return shares.map((share) =>
    redraws || share === 1 ? 1 : Math.min(MOST_DRAWS, Math.ceil(FREE_DRAWS / share)),
  );
}

/** Undefined if the ranges cannot all be dealt. */
export function surveyOmahaRanges(spot: EquitySpot, ranges: OmahaRange[]): DealSurvey | undefined {
  const draws = drawsFor(spot, ranges);
  const sampler = (): OmahaSampler => new OmahaSampler(spot, ranges, draws);
  const [trial, random, hands] = [sampler(), new Random(0, 1), new Int32Array(ranges.length)];
  let [tries, legal, sum, squares, drawn] = [0, 0, 0, 0, 0];
  const worth = (): number => (legal > 0 ? sum ** 2 / squares : 0);
  while (worth() < ENOUGH_DEALS && drawn < MOST_TRIAL_DRAWS) {
    const chance = trial.deal(random, hands);
    tries++;
    legal += Math.sign(chance);
    sum += chance;
    squares += chance ** 2;
    drawn = trial.drawn.reduce((a, b) => a + b, 0);
  }
  if (worth() >= FEWEST_DEALS) {
    const count = ranges.reduce((product, range) => product * range.hands, sum / tries);
    return { count: Math.max(1, count), sampler, secondsEach: (DRAW_SECONDS * drawn) / legal };
  }
  const count = legal === 0 && lacksCards(spot, ranges) ? 0 : countDeals(spot, ranges);
  if (count === 0) return undefined;
  const refuse = (): never => {
    throw inputError('deals-too-rare', { field: 'players' });
  };
  // The few deals that a search found may still be counted exactly.
  return { count: count ?? refuse(), sampler: refuse, secondsEach: Infinity };
}
