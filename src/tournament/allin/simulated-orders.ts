// A sample of the orders of several Hold'em ranges that are all in before the flop.
import type { ReportShare } from '../../base/job.js';
import type { Random } from '../../base/random.js';
import { HIGH_CARD, LOW_CARD } from '../../cards/combos.js';
import { surveyDeals } from '../../odds/engines/legal-deals.js';
import { Scorer } from '../../odds/engines/scorer.js';
import type { EquitySpot } from '../../odds/spot.js';
import { beatsOf, orderCode, type Order } from './orders.js';

export const DEALS_PER_REPORT = 2 ** 15;

/** Counts showdowns by the code of their order. */
class OrderTally {
  readonly scorer: Scorer;
  readonly board = new Uint8Array(5);
  private readonly strengths: Int32Array;
  private readonly weights: Float64Array;
  private readonly squares: Float64Array;

  constructor({ game, seats }: EquitySpot) {
    const hands = seats.length;
    this.scorer = new Scorer(game, hands, 2);
    seats.forEach(
      ({ cards }, hand) => cards && this.scorer.setHand(hand, Uint8Array.from(cards), 0),
    );
    this.strengths = new Int32Array(hands);
    this.weights = new Float64Array(hands ** hands);
    this.squares = new Float64Array(hands ** hands);
  }

  showDown(weight: number): void {
    const { scorer, strengths } = this;
    const hands = strengths.length;
    scorer.setBoard(this.board, 5);
    for (let hand = 0; hand < hands; hand++) strengths[hand] = scorer.high(hand);
    const order = orderCode(strengths);
    this.weights[order] += weight;
    this.squares[order] += weight * weight;
  }

  orders(): Order[] {
    const hands = this.strengths.length;
    const total = this.weights.reduce((a, b) => a + b);
    const orders: Order[] = [];
    this.weights.forEach((weight, order) => {
      if (weight === 0) return;
      orders.push({
        beats: beatsOf(order, hands),
        chance: weight / total,
        squares: this.squares[order] / total ** 2,
      });
    });
    return orders;
  }
}

/** One board for each deal, so that the trials are independent. Undefined if there is no legal deal. */
export function simulatedOrders(
  spot: EquitySpot,
  trials: number,
  random: Random,
  report?: ReportShare,
): Order[] | undefined {
  const legal = surveyDeals(spot);
  if (!legal) return undefined;
  const tally = new OrderTally(spot);
  const sampler = legal.sampler();
  const deck = Uint8Array.from(spot.deck);
  const anyTwo = [...spot.seats.keys()].filter(
    (seat) => !spot.seats[seat].cards && !legal.seats.includes(seat),
  );
  const combos = new Int32Array(legal.seats.length);
  const hand = new Uint8Array(2);
  /** The trial in which each card was last dealt. */
  const dealtIn = new Int32Array(52);
  const draw = (trial: number): number => {
    let card = deck[random.below(deck.length)];
    while (dealtIn[card] === trial) card = deck[random.below(deck.length)];
    dealtIn[card] = trial;
    return card;
  };

  for (let trial = 1; trial <= trials; trial++) {
    if (trial % DEALS_PER_REPORT === 0) report?.(trial / trials);
    let weight = 0;
    while (weight === 0) weight = sampler.deal(random, combos);
    for (let at = 0; at < combos.length; at++) {
      dealtIn[(hand[0] = HIGH_CARD[combos[at]])] = trial;
      dealtIn[(hand[1] = LOW_CARD[combos[at]])] = trial;
      tally.scorer.setHand(legal.seats[at], hand, 0);
    }
    for (const seat of anyTwo) {
      hand[0] = draw(trial);
      hand[1] = draw(trial);
      tally.scorer.setHand(seat, hand, 0);
    }
    for (let at = 0; at < 5; at++) tally.board[at] = draw(trial);
    tally.showDown(weight);
  }
  return tally.orders();
}
