// One choice of the hero's, calling or folding: what follows from each order of the hands.
import type { Pot } from '../../odds/pots.js';
import type { CallOutcome } from './call-types.js';
import type { Order } from './orders.js';
import type { Posting } from '../table/posting.js';
import { MAX_SEATS } from '../table/table.js';
import { closeBetting, settle, winnersOf, type Betting } from './settlement.js';
import { bountiesPaid, seatValuer, valueSeats, type Payouts } from './valuation.js';

const RESULTS: CallOutcome['result'][] = ['win', 'tie', 'side-pot', 'lose', 'fold'];

const FEW_HANDS = 4;

export const fromOne = (seats: readonly number[]): number[] =>
  seats.map((seat) => seat + 1).sort((a, b) => a - b);

/** The hand once it is known who of the players behind comes in. */
interface Showdown {
  betting: Betting;
  /** The main pot and the contested side pots. */
  pots: Pot[];
  /** Many orders give every pot to the same seats, and those are valued once. */
  outcomes: Map<string, CallOutcome>;
}

export class Branch {
  private readonly showdowns = new Map<string, Showdown>();
  private readonly strengths: Int8Array;

  /** `seats` are those of an order's hands: the hero, then the opponents. */
  constructor(
    private readonly posting: Posting,
    private readonly payouts: Payouts,
    private readonly seats: readonly number[],
    private readonly calls: boolean,
  ) {
    this.strengths = new Int8Array(posting.stacks.length);
  }

  /** If nobody else comes in. */
  get pots(): Pot[] {
    return this.showdownWith([]).pots;
  }

  after({ beats, behind }: Pick<Order, 'beats' | 'behind'>): CallOutcome {
    if (behind) this.strengths.set(behind.strengths);
    else this.seats.forEach((seat, hand) => (this.strengths[seat] = beats[hand]));
    const callers = behind?.[this.calls ? 'call' : 'fold'];
    const { betting, pots, outcomes } = this.showdownWith(callers ?? []);
    const winners = pots.map((pot) => winnersOf(pot, this.strengths));
    const key = winners.join(';');
    const outcome = outcomes.get(key) ?? this.outcomeOf(betting, winners, callers);
    outcomes.set(key, outcome);
    return outcome;
  }

  private showdownWith(callers: readonly number[]): Showdown {
    const key = callers.join();
    let showdown = this.showdowns.get(key);
    if (!showdown) {
      const inHand = [...this.seats.slice(this.calls ? 0 : 1), ...callers];
      const betting = closeBetting(this.posting, inHand);
      const pots = betting.pots.filter((pot, at) => at === 0 || pot.seats.length > 1);
      this.showdowns.set(key, (showdown = { betting, pots, outcomes: new Map() }));
    }
    return showdown;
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

  private outcomeOf(betting: Betting, winners: number[][], callers?: number[]): CallOutcome {
    const [hero] = this.seats;
    const { bounties } = this.payouts;
    const settlement = settle(betting, this.strengths);
    // Players behind, or many opponents, make hundreds of outcomes, which repay the valuer's set-up.
    const many = this.seats.length > FEW_HANDS && settlement.stacks.length <= MAX_SEATS;
    const values =
      callers || many ? seatValuer(this.payouts)(settlement) : valueSeats(settlement, this.payouts);
    return {
      result: this.resultOf(winners),
      winners: winners.map(fromOne),
      ...(callers && { callers: fromOne(callers) }),
      chance: null,
      stacks: settlement.stacks,
      busted: settlement.knockouts.map(({ seat }) => seat + 1),
      value: values[hero],
      bounty: bounties ? bountiesPaid(settlement, bounties)[hero] : 0,
    };
  }
}
