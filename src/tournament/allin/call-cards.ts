// The chances of a call from cards. Importing this loads the preflop table.
import { checkList, checkWhole } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { checkSeed, Random } from '../../base/random.js';
import { CLASS_COMBOS, CLASSES, COMBOS, formatClass } from '../../cards/combos.js';
import { TOP_ORDERING } from '../../cards/ordering.js';
import { combosIn, formatRange, withoutCards, type Range } from '../../cards/range.js';
import { surveyDeals } from '../../odds/engines/legal-deals.js';
import { againstRange, type PreflopShowdowns } from '../../odds/preflop.js';
import { inputError as oddsError } from '../../odds/problems.js';
import { parseSpot, rangeOf, type EquitySpot } from '../../odds/spot.js';
import type { CallingHand, CallOptions, CallResult } from './call-types.js';
import { countedOrders } from './counted-orders.js';
import { average, headsUpOrders, potShare, type Order } from './orders.js';
import { inputError } from './problems.js';
import { simulatedOrders } from './simulated-orders.js';

const TRIALS = 300_000;
export const FEWEST_TRIALS = 100_000;
/** A grid simulates 169 hands, so each gets this share of the trials. */
const GRID_SHARE = 1 / 20;
const SHOWDOWN_SECONDS = 3e-7;
const USUAL_SECONDS = 1;
const MAX_SECONDS = 120;

/** What calling gains over folding when the hands finish with these chances. */
export type Gain = (orders: readonly Order[]) => { mean: number; margin: number };

export interface CardChances {
  /** Of the hero's hand, or of any two cards if none was given. */
  orders: Order[];
  fields: Partial<CallResult> & Pick<CallResult, 'warnings'>;
}

/** The orders for a range of the hero's. Undefined if the opponents hold all its cards. */
type OrdersOf = (range: Range, at: number) => Order[] | undefined;

function rangeOfCombos(combos: readonly number[]): Range {
  const range = new Float64Array(COMBOS);
  for (const combo of combos) range[combo] = 1;
  return range;
}

function lookUp({ win, tie, total }: PreflopShowdowns, range: Range): Order[] | undefined {
  const weigh = (counts: Float64Array): number =>
    combosIn(range).reduce((sum, combo) => sum + range[combo] * counts[combo], 0);
  const deals = weigh(total);
  return deals > 0 ? headsUpOrders(weigh(win) / deals, weigh(tie) / deals) : undefined;
}

function simulate(spot: EquitySpot, trials: number, random: Random): Order[] | undefined {
  const legal = surveyDeals(spot);
  return legal && simulatedOrders(spot, legal, trials, random);
}

export const wantsGrid = ({ hand, allHands = false }: CallOptions): boolean =>
  hand === undefined || allHands;

/** The last grid that was simulated. It serves any stacks, prizes and hand against the same ranges. */
let lastGrid: { key: string; orders: (Order[] | undefined)[] } | undefined;

function simulatedGrid(spot: EquitySpot, trials: number, seed: number): OrdersOf {
  const villains = spot.seats.slice(1);
  const known = villains.flatMap(({ cards = [] }) => cards);
  const key = JSON.stringify([villains.map(rangeOf), known, trials, seed]);
  if (lastGrid?.key !== key) lastGrid = { key, orders: [] };
  const { orders } = lastGrid;
  return (range, at) => {
    const seats = [{ text: '', range: withoutCards(range, known) }, ...villains];
    return (orders[at] ??= simulate({ ...spot, seats }, trials, new Random(seed, 1 + at)));
  };
}

export function callingFields(hands: Record<string, CallingHand>): Partial<CallResult> {
  const calling = CLASS_COMBOS.filter((_, at) => hands[formatClass(at)]?.gain > 0).flat();
  return {
    hands,
    callingRange: formatRange(rangeOfCombos(calling)),
    callingShare: calling.length / COMBOS,
  };
}

function gridOf(ordersOf: OrdersOf, gainOf: Gain): Partial<CallResult> {
  const hands: Record<string, CallingHand> = {};
  CLASS_COMBOS.forEach((combos, at) => {
    const orders = ordersOf(rangeOfCombos(combos), at);
    if (!orders) return;
    const { mean: gain, margin } = gainOf(orders);
    hands[formatClass(at)] = { equity: average(orders, potShare).mean, gain, margin };
  });
  return callingFields(hands);
}

/** One range given for several opponents would warn once for each. */
export const distinct = (warnings: readonly Warning[]): Warning[] => [
  ...new Map(warnings.map((found) => [JSON.stringify(found), found])).values(),
];

export function checkSeconds(seconds: number): void {
  if (seconds <= MAX_SECONDS) return;
  throw oddsError('simulation-too-large', { field: 'trials', seconds, maxSeconds: MAX_SECONDS });
}

function opponentTexts(range: CallOptions['range'], opponents: number): unknown[] {
  const texts = typeof range === 'object' ? checkList('range', range) : [range];
  if (texts.length === 1) return new Array(opponents).fill(texts[0]);
  if (texts.length === opponents) return texts;
  throw inputError('ranges-miscounted', { field: 'range', count: texts.length, opponents });
}

/** Ranges that nearly always clash are slow to deal, and by default get fewer trials. */
function checkTrials(options: CallOptions, spot: EquitySpot): number {
  const { trials } = options;
  const secondsEach = SHOWDOWN_SECONDS + (surveyDeals(spot)?.secondsEach ?? 0);
  const affordable = FEWEST_TRIALS * Math.ceil(USUAL_SECONDS / secondsEach / FEWEST_TRIALS);
  if (trials === undefined) return Math.min(TRIALS, affordable);
  checkWhole('trials', trials, { min: FEWEST_TRIALS });
  checkSeconds(trials * secondsEach * (wantsGrid(options) ? 1 + CLASSES * GRID_SHARE : 1));
  return trials;
}

type Players = Parameters<typeof parseSpot>[0];

const spotWith = (hand: string, villains: Players): ReturnType<typeof parseSpot> =>
  parseSpot([{ text: hand, place: { field: 'hand' } }, ...villains], {});

/** The hero's hand, or any two cards, and then the villains'. */
export function parseCards(
  options: CallOptions,
  opponents: number,
): { spot: EquitySpot; fields: CardChances['fields']; villains: Players } {
  const ranges = opponentTexts(options.range, opponents).map((text) => ({
    text,
    place: { field: 'range' },
  }));
  const { spot, warnings } = spotWith(options.hand ?? 'random', ranges);
  const [hero, ...villains] = spot.seats;
  const fields: CardChances['fields'] = {
    ...(options.hand !== undefined && { hand: hero.text }),
    ranges: villains.map(({ text }) => text),
    ...(spot.seats.some(({ usesTop }) => usesTop) && { ordering: TOP_ORDERING }),
    method: 'exact',
    warnings: distinct(warnings),
  };
  return { spot, fields, villains: ranges };
}

export function cardChances(options: CallOptions, opponents: number, gainOf: Gain): CardChances {
  const { spot, fields, villains } = parseCards(options, opponents);
  const [hero] = spot.seats;
  let orders = opponents > 1 && options.hand !== undefined ? countedOrders(spot) : undefined;
  let ordersOf: OrdersOf | undefined;
  if (opponents === 1) {
    // The table removes the hero's cards itself, so that one pass serves the whole grid.
    const whole = rangeOf(spotWith('random', villains).spot.seats[1]);
    const showdowns = againstRange([...whole.keys()], whole);
    ordersOf = (range) => lookUp(showdowns, range);
    orders = ordersOf(rangeOf(hero), 0);
  } else if (!orders || wantsGrid(options)) {
    const seed = checkSeed(options.seed);
    const asked = checkTrials(options, spot);
    const handTrials = Math.round(asked * GRID_SHARE);
    fields.seed = seed;
    if (!orders) {
      fields.method = 'simulation';
      fields.trials = options.hand === undefined ? handTrials : asked;
      orders = simulate(spot, asked, new Random(seed));
    }
    if (wantsGrid(options)) {
      fields.handTrials = handTrials;
      ordersOf = simulatedGrid(spotWith('random', villains).spot, handTrials, seed);
    }
  }
  if (!orders?.length) throw oddsError('no-legal-deal', { field: 'range' });
  return { orders, fields: { ...fields, ...(ordersOf && gridOf(ordersOf, gainOf)) } };
}
