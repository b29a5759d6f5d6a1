// The chances of a call from cards. Importing this loads the preflop table.
import { checkList, checkWhole } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { stage, type ReportShare } from '../../base/job.js';
import { checkSeed, Random } from '../../base/random.js';
import { TOP_ORDERING } from '../../cards/ordering.js';
import { combosIn, type Range } from '../../cards/range.js';
import { surveyDeals } from '../../odds/engines/legal-deals.js';
import { againstRange, type PreflopShowdowns } from '../../odds/preflop.js';
import { inputError as oddsError } from '../../odds/problems.js';
import { parseSpot, rangeOf, type EquitySpot } from '../../odds/spot.js';
import type { FacedAllIn } from './behind/seats.js';
import {
  callingFields,
  gridOf,
  keepGrid,
  recallGrid,
  simulatedGrid,
  wantsGrid,
  type Grid,
} from './call-grid.js';
import type { CallOptions, CallResult } from './call-types.js';
import { countedOrders } from './counted-orders.js';
import { headsUpOrders, type Gain, type Order } from './orders.js';
import { inputError } from './problems.js';
import { simulatedOrders } from './simulated-orders.js';

const TRIALS = 300_000;
export const FEWEST_TRIALS = 100_000;
/** Each hand of a grid counts on at least this share of the trials. */
const GRID_SHARE = 1 / 20;
const SHOWDOWN_SECONDS = 3e-7;
const USUAL_SECONDS = 1;
const MAX_SECONDS = 120;

export interface CardQuestion {
  options: CallOptions;
  faced: FacedAllIn;
  gainOf: Gain;
  report?: ReportShare;
}

export interface CardChances {
  /** Of the hero's hand, or of any two cards if none was given. */
  orders: Order[];
  fields: Partial<CallResult> & Pick<CallResult, 'warnings'>;
}

function lookUp({ win, tie, total }: PreflopShowdowns, range: Range): Order[] | undefined {
  const weigh = (counts: Float64Array): number =>
    combosIn(range).reduce((sum, combo) => sum + range[combo] * counts[combo], 0);
  const deals = weigh(total);
  return deals > 0 ? headsUpOrders(weigh(win) / deals, weigh(tie) / deals) : undefined;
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
  checkSeconds(trials * secondsEach * (wantsGrid(options) ? 2 : 1));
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

export function cardChances(question: CardQuestion): CardChances {
  const { options, faced, gainOf, report } = question;
  const opponents = faced.villains.length;
  const { spot, fields, villains } = parseCards(options, opponents);
  const [hero] = spot.seats;
  let orders = opponents > 1 && options.hand !== undefined ? countedOrders(spot) : undefined;
  let grid: Grid | undefined;
  if (opponents === 1) {
    // The table removes the hero's cards itself, so that one pass serves the whole grid.
    const whole = rangeOf(spotWith('random', villains).spot.seats[1]);
    const showdowns = againstRange([...whole.keys()], whole);
    grid = gridOf((range) => lookUp(showdowns, range), gainOf);
    orders = lookUp(showdowns, rangeOf(hero));
  } else if (!orders || wantsGrid(options)) {
    const seed = checkSeed(options.seed);
    const asked = checkTrials(options, spot);
    const handTrials = Math.round(asked * GRID_SHARE);
    const split = orders ? 0 : wantsGrid(options) ? 0.5 : 1;
    fields.seed = seed;
    if (!orders) {
      fields.method = 'simulation';
      fields.trials = options.hand === undefined ? handTrials : asked;
      orders = simulatedOrders(spot, asked, new Random(seed), stage(report, 0, split));
    }
    if (wantsGrid(options)) {
      fields.handTrials = handTrials;
      const rest = { ...question, report: stage(report, split, 1) };
      grid =
        recallGrid(options) ??
        keepGrid(options, simulatedGrid(rest, parseSpot(villains, {}).spot, handTrials, seed));
    }
  }
  if (!orders?.length) throw oddsError('no-legal-deal', { field: 'range' });
  return { orders, fields: { ...fields, ...(grid && callingFields(grid)) } };
}
