// What calling gains with each of the 169 classes of hand.
import type { ReportShare } from '../../base/job.js';
import { Random } from '../../base/random.js';
import { CLASS_COMBOS, CLASSES, COMBOS, formatClass } from '../../cards/combos.js';
import { formatRange, withoutCards, type Range } from '../../cards/range.js';
import { surveyDeals } from '../../odds/engines/legal-deals.js';
import type { EquitySpot } from '../../odds/spot.js';
import type { CallingHand, CallOptions, CallResult } from './call-types.js';
import { Dealer } from './dealt/dealer.js';
import { GridTally } from './dealt/grid-tally.js';
import { Ladders } from './dealt/ladders.js';
import { average, potShare, type Gain, type Order } from './orders.js';
import { DEALS_PER_REPORT, simulatedOrders } from './simulated-orders.js';

/** The orders for a range of the hero's. Undefined if the opponents hold all its cards. */
type OrdersOf = (range: Range, at: number) => Order[] | undefined;

function rangeOfCombos(combos: readonly number[]): Range {
  const range = new Float64Array(COMBOS);
  for (const combo of combos) range[combo] = 1;
  return range;
}

export const wantsGrid = ({ hand, allHands = false }: CallOptions): boolean =>
  hand === undefined || allHands;

export type Grid = Record<string, CallingHand>;

/** The last grid that was dealt, which serves every hand of the hero's. */
let lastGrid: { key: string; hands: Grid } | undefined;

const gridKey = (options: CallOptions): string =>
  JSON.stringify({ ...options, hand: undefined, allHands: undefined });

export const recallGrid = (options: CallOptions): Grid | undefined =>
  lastGrid?.key === gridKey(options) ? structuredClone(lastGrid.hands) : undefined;

export function keepGrid(options: CallOptions, hands: Grid): Grid {
  lastGrid = { key: gridKey(options), hands: structuredClone(hands) };
  return hands;
}

export function callingFields(hands: Grid): Partial<CallResult> {
  const calling = CLASS_COMBOS.filter((_, at) => hands[formatClass(at)]?.gain > 0).flat();
  return {
    hands,
    callingRange: formatRange(rangeOfCombos(calling)),
    callingShare: calling.length / COMBOS,
  };
}

/** The hands that are not `known` yet come from their orders. */
export function gridOf(ordersOf: OrdersOf, gainOf: Gain, known: Grid = {}): Grid {
  const hands: Grid = {};
  CLASS_COMBOS.forEach((combos, at) => {
    const name = formatClass(at);
    if (name in known) hands[name] = known[name];
    const orders = name in known ? undefined : ordersOf(rangeOfCombos(combos), at);
    if (!orders) return;
    const { mean: gain, margin } = gainOf(orders);
    hands[name] = { equity: average(orders, potShare).mean, gain, margin };
  });
  return hands;
}

/** `spot` has the villains alone. Each deal to them serves all hands. One that they seldom leave free is dealt by itself. */
export function simulatedGrid(
  { gainOf, report }: { gainOf: Gain; report?: ReportShare },
  spot: EquitySpot,
  trials: number,
  seed: number,
): Grid {
  const legal = surveyDeals(spot);
  if (!legal) return {};
  // With nobody behind, the order of the hands is all that counts, whatever their seats and stacks.
  const villains = spot.seats.map((_, at) => 1 + at);
  const allIn = [0, ...villains].fill(1);
  const tally = new GridTally(([{ beats, chance }]) => gainOf([{ beats, chance }]));
  const dealer = new Dealer(spot, legal, 0, [], new Random(seed, 1 + CLASSES));
  const ladders = new Ladders({ allIn, hero: 0, villains }, [], []);
  // The more villains, the fewer deals leave a hand's cards free.
  const deals = trials * (1 + spot.seats.length / 2);
  for (let deal = 0; deal < deals; deal++) {
    if (deal % DEALS_PER_REPORT === 0) report?.(deal / deals);
    const weight = dealer.next();
    tally.add(dealer, ladders, ladders.of(dealer), weight);
  }
  const shown = spot.seats.flatMap(({ cards = [] }) => cards);
  const alone: OrdersOf = (range, at) => {
    const seats = [{ text: '', range: withoutCards(range, shown) }, ...spot.seats];
    return simulatedOrders({ ...spot, seats }, trials, new Random(seed, 1 + at));
  };
  return gridOf(alone, gainOf, tally.hands(trials));
}
