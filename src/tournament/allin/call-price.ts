// The hero's two choices, and the equity at which they are worth the same.
import type { Posting } from '../table/posting.js';
import { Branch } from './call-branch.js';
import type { CallResult } from './call-types.js';
import { assumedOrders, average, potShare, type Order } from './orders.js';
import { breakEven, difference, type Payouts } from './valuation.js';

export type Choices = Record<'fold' | 'call', Branch>;

export function choicesOf(posting: Posting, payouts: Payouts, seats: readonly number[]): Choices {
  return {
    fold: new Branch(posting, payouts, seats, false),
    call: new Branch(posting, payouts, seats, true),
  };
}

export function valueOf(branch: Branch, orders: readonly Order[]): number {
  return average(orders, (order) => branch.after(order).value).mean;
}

/** Against several, how often the hero must have the best hand, leaving ties aside. */
export function winNeeded({ fold, call }: Choices, hands: number): number | null {
  const [wins, losses] = [1, 0].map((win) => assumedOrders(hands, win, 0));
  return breakEven(valueOf(fold, wins), valueOf(call, wins), valueOf(call, losses));
}

/** The orders in which the hero beats, ties and loses to one opponent, each group as if certain. */
function byResult(orders: readonly Order[]): { chance: number; given: Order[] }[] {
  return assumedOrders(2, 0, 0).map((plain) => {
    const group = orders.filter((order) => potShare(order) === potShare(plain));
    const chance = group.reduce((total, order) => total + order.chance, 0);
    const given =
      chance > 0
        ? group.map((order) => ({ ...order, chance: order.chance / chance }))
        : [{ ...plain, chance: 1 }];
    return { chance, given };
  });
}

/** Against one opponent. `known` says that the orders are those of the hero's hand. */
export function headsUpFigures(
  { money, chips, bare }: { money: Choices; chips: Choices; bare?: Choices },
  orders: readonly Order[],
  known: boolean,
): Partial<CallResult> {
  const results = byResult(orders);
  const valuesOf = ({ fold, call }: Choices): number[] => [
    orders[0].behind ? valueOf(fold, orders) : fold.after(orders[0]).value,
    ...results.map(({ given }) => valueOf(call, given)),
  ];
  const needed = ([fold, win, , lose]: number[]): number | null => breakEven(fold, win, lose);
  const values = valuesOf(money);
  const [fold, win, tie, lose] = values;
  const [requiredEquity, chipRequiredEquity] = [needed(values), needed(valuesOf(chips))];
  // With prizes a tie is worth more than half a win and half a loss.
  const fromTies = results[1].chance * (tie - (win + lose) / 2);
  return {
    requiredEquity,
    chipRequiredEquity,
    riskPremium:
      requiredEquity === null || chipRequiredEquity === null
        ? null
        : difference(requiredEquity, chipRequiredEquity),
    ...(bare && { requiredEquityWithoutBounties: needed(valuesOf(bare)) }),
    valueAfter: { win, tie, lose },
    ...(known && { requiredEquityWithTies: breakEven(fold - fromTies, win, lose) }),
  };
}
