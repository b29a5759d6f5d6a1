// The tournaments of a period, and what each is worth to a player who has sold some of the action.
import { checkList, checkNumber, checkOptions, checkWhole } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { inputError as optionError } from '../../base/problems.js';
import { sum } from '../../tournament/prizes/prizes.js';
import {
  CASH_FLOW_OPTIONS,
  cashFlowIncome,
  checkCashFlow,
  type CashFlow,
  type CashFlowOptions,
} from '../cash-flow.js';
import {
  checkEntry,
  checkFinishes,
  ENTRY_OPTIONS,
  roiWarnings,
  type Entry,
  type EntryOptions,
  type Structure,
} from '../finishes.js';
import { tidy } from '../plan.js';
import { inputError, warning } from '../problems.js';
import { NOISE, outcomesModel, shiftedModel, type ProfitModel } from '../profit-model.js';
import { MAX_STAKES } from '../stakes.js';
import { MAX_STEPS } from './job.js';
import type { Draw } from './walk.js';

export interface ActionOptions {
  /** The share of every prize that belongs to backers. 0 by default. */
  sold?: number;
  /** What backers pay for each unit of the buy-in: 1.2 is 20% over its face value. 1 by default. */
  markup?: number;
}

export interface OneEventOptions extends EntryOptions, ActionOptions, CashFlowOptions {
  /** How many times it is played. */
  tournaments: number;
}

/**
 * Its `sold` and `markup` hold for the events that have none of their own. Its `volume` is by
 * default the entries of 52 weeks over 12.
 */
export interface ScheduleOptions extends ActionOptions, CashFlowOptions {
  schedule: readonly (EntryOptions & ActionOptions & { perWeek: number })[];
  weeks: number;
}

export interface ScheduledEvent extends Entry, Required<ActionOptions> {
  /** How many times it is played in the whole period. */
  count: number;
  structure: Structure;
  /**
   * What an entry costs you once backers have paid, and your profit on it after rakeback and
   * withdrawals: mean and sd, in money.
   */
  cost: number;
  profit: number;
  sd: number;
  /** What backers make on their money, after the markup. Null if nothing is sold. */
  backersRoi: number | null;
}

export interface Played {
  event: ScheduledEvent;
  model: ProfitModel;
  draw: Draw;
  warnings: Warning[];
}

export interface Schedule {
  events: Played[];
  /** The events in the order of one week, or the only one. */
  cycle: Played[];
  weeks: number | null;
  cashFlow: CashFlow;
}

const ACTION_OPTIONS = ['sold', 'markup'] as const;
const ONE_EVENT_OPTIONS = [...ENTRY_OPTIONS, 'tournaments'] as const;
export const SCHEDULE_OPTIONS = [
  ...ONE_EVENT_OPTIONS,
  ...ACTION_OPTIONS,
  ...CASH_FLOW_OPTIONS,
  ...(['schedule', 'weeks'] as const),
];
const MAX_PER_WEEK = 10_000;
export const WEEKS_IN_A_MONTH = 52 / 12;

/** Rakeback is on the whole fee, and backers get none of it. */
function checkEvent(
  options: EntryOptions & ActionOptions,
  count: number,
  cashFlow: CashFlow,
): Played {
  const entry = checkEntry(options);
  const { buyIn, roi } = entry;
  const { structure, prizes, outcomesAt, warnings } = checkFinishes(options, entry);
  const sold = checkNumber('sold', options.sold ?? 0, { min: 0, below: 1, percent: true });
  const markup = checkNumber('markup', options.markup ?? 1, { min: 0.5, max: 10 });
  if (markup !== 1 && options.sold === undefined) {
    throw optionError('option-needs', { field: 'markup', other: 'sold' });
  }

  const cost = tidy(buyIn - tidy(buyIn * sold * markup));
  const kept = (prize: number): number => prize * (1 - sold) - cost;
  const whole = outcomesAt(roi);
  const profits = whole.profits.map((profit) => kept(profit + buyIn));
  const income = cashFlowIncome(cashFlow, entry.fee);
  const played = outcomesModel(Math.max(0, cost), { ...whole, profits });
  const model = income === 0 ? played : shiftedModel(played, income);
  const backersRoi = sold > 0 ? (1 + roi) / markup - 1 : null;
  const profit = tidy(model.mean);
  return {
    event: { ...entry, sold, markup, count, structure, cost, profit, sd: model.sd, backersRoi },
    model,
    draw: {
      profits: Float64Array.from([...prizes, 0], (prize) => kept(prize) + income),
      spread: prizes.length / structure.cashRate,
    },
    warnings: [
      ...roiWarnings(entry, outcomesModel(buyIn, whole).sd / buyIn),
      ...warnings,
      ...(markup > 1 && (backersRoi ?? 0) < -NOISE
        ? [warning('markup-above-roi', { markup, roi })]
        : []),
    ],
  };
}

/** Each event's entries lie evenly over the week. */
function weekOf(events: Played[], perWeek: number[]): Played[] {
  return events
    .flatMap((played, at) =>
      Array.from({ length: perWeek[at] }, (_, nth) => ({
        played,
        time: (nth + 0.5) / perWeek[at],
      })),
    )
    .sort((a, b) => a.time - b.time)
    .map(({ played }) => played);
}

export function checkSchedule(options: Partial<OneEventOptions & ScheduleOptions>): Schedule {
  if (options.schedule === undefined) {
    if (options.weeks !== undefined) {
      throw optionError('option-needs', { field: 'weeks', other: 'schedule' });
    }
    const count = checkWhole('tournaments', options.tournaments, { min: 1, max: MAX_STEPS });
    const cashFlow = checkCashFlow(options);
    const events = [checkEvent(options as OneEventOptions, count, cashFlow)];
    return { events, cycle: events, weeks: null, cashFlow };
  }

  const other = ONE_EVENT_OPTIONS.find((name) => options[name] !== undefined);
  if (other) throw optionError('options-conflict', { field: 'schedule', other });
  const given = checkList('schedule', options.schedule);
  if (given.length === 0 || given.length > MAX_STAKES) {
    throw inputError('stakes-too-many', { field: 'schedule', max: MAX_STAKES });
  }
  const perWeek = given.map((event) => {
    checkOptions(event, [...ENTRY_OPTIONS, ...ACTION_OPTIONS, 'perWeek'], 'schedule');
    return checkWhole('perWeek', event.perWeek, { min: 1, max: MAX_PER_WEEK });
  });
  const max = Math.floor(MAX_STEPS / sum(perWeek));
  const weeks = checkWhole('weeks', options.weeks, { min: 1, max });
  const volume = options.volume ?? sum(perWeek) * WEEKS_IN_A_MONTH;
  const cashFlow = checkCashFlow({ ...options, volume });
  const events = given.map(({ sold = options.sold, markup = options.markup, ...entry }, at) =>
    checkEvent({ ...entry, sold, markup }, perWeek[at] * weeks, cashFlow),
  );
  return { events, cycle: weekOf(events, perWeek), weeks, cashFlow };
}
