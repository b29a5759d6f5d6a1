// One choice of the hero's, calling or folding: what follows from each order of the hands.
import type { CallOutcome } from './call-types.js';
import type { Order } from './orders.js';
import type { Posting } from '../table/posting.js';
import { closeBetting, settle, winnersOf, type Betting, type Pot } from './settlement.js';
import { bountiesPaid, valueSeats, type Payouts } from './valuation.js';

const RESULTS: CallOutcome['result'][] = ['win', 'tie', 'side-pot', 'lose', 'fold'];

export const fromOne = (seats: readonly number[]): number[] =>
  seats.map((seat) => seat + 1).sort((a, b) => a - b);

export class Branch {
  readonly betting: Betting;
  /** The main pot and the contested side pots. */
  readonly pots: Pot[];
  private readonly strengths: Int8Array;
  /** Many orders give every pot to the same seats, and those are valued once. */
  private readonly outcomes = new Map<string, CallOutcome>();

  /** `seats` are those of an order's hands: the hero, then the opponents. */
  constructor(
    posting: Posting,
    private readonly payouts: Payouts,
    private readonly seats: readonly number[],
    private readonly calls: boolean,
  ) {
    this.betting = closeBetting(posting, calls ? seats : seats.slice(1));
    this.pots = this.betting.pots.filter((pot, at) => at === 0 || pot.seats.length > 1);
    this.strengths = new Int8Array(posting.stacks.length);
  }

  after({ beats }: Pick<Order, 'beats'>): CallOutcome {
    this.seats.forEach((seat, hand) => (this.strengths[seat] = beats[hand]));
    const winners = this.pots.map((pot) => winnersOf(pot, this.strengths));
    const key = winners.join(';');
    const outcome = this.outcomes.get(key) ?? this.outcomeOf(winners);
    this.outcomes.set(key, outcome);
    return outcome;
  }

  /** The distinct outcomes with their chances, from the hero's best down. */
  list(orders: readonly Order[], known: boolean): CallOutcome[] {
    const chances = new Map<CallOutcome, number>();
    for (const order of orders) {
      const outcome = this.after(order);
      chances.set(outcome, (chances.get(outcome) ?? 0) + order.chance);
    }
    return [...chances]
      .map(([outcome, chance]) => ({
        ...outcome,
        chance: chances.size === 1 ? 1 : known ? chance : null,
      }))
      .sort((a, b) => RESULTS.indexOf(a.result) - RESULTS.indexOf(b.result) || b.value - a.value);
  }

  private resultOf(winners: number[][]): CallOutcome['result'] {
    const [hero] = this.seats;
    if (!this.calls) return 'fold';
    if (winners[0].includes(hero)) return winners[0].length === 1 ? 'win' : 'tie';
    return winners.some((seats) => seats.includes(hero)) ? 'side-pot' : 'lose';
  }

  private outcomeOf(winners: number[][]): CallOutcome {
    const [hero] = this.seats;
    const { bounties } = this.payouts;
    const settlement = settle(this.betting, this.strengths);
    return {
      result: this.resultOf(winners),
      winners: winners.map(fromOne),
      chance: null,
      stacks: settlement.stacks,
      busted: settlement.knockouts.map(({ seat }) => seat + 1),
      value: valueSeats(settlement, this.payouts)[hero],
      bounty: bounties ? bountiesPaid(settlement, bounties)[hero] : 0,
    };
  }
}
