// The tournaments of a period, and what each is worth to a player who has sold some of the action.
import { checkList, checkNumber, checkOptions, checkWhole } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { inputError as optionError } from '../../base/problems.js';
import { sum } from '../../tournament/prizes/prizes.js';
import {
  checkEntry,
  checkFinishes,
  ENTRY_OPTIONS,
  roiWarnings,
  type Entry,
  type EntryOptions,
  type Structure,
} from '../finishes.js';
import { NOISE, outcomesModel, type ProfitModel } from '../profit-model.js';
import { tidy } from '../plan.js';
import { inputError, warning } from '../problems.js';
import { MAX_STAKES } from '../stakes.js';
import { MAX_STEPS } from './job.js';
import type { Draw } from './walk.js';

export interface ActionOptions {
  /** The share of every prize that belongs to backers. 0 by default. */
  sold?: number;
  /** What backers pay for each unit of the buy-in: 1.2 is 20% over its face value. 1 by default. */
  markup?: number;
}

export interface OneEventOptions extends EntryOptions, ActionOptions {
  /** How many times it is played. */
  tournaments: number;
}

/** Its `sold` and `markup` hold for the events that have none of their own. */
export interface ScheduleOptions extends ActionOptions {
  schedule: readonly (EntryOptions & ActionOptions & { perWeek: number })[];
  weeks: number;
}

export interface ScheduledEvent extends Entry, Required<ActionOptions> {
  /** How many times it is played in the whole period. */
  count: number;
  structure: Structure;
  /** What an entry costs you once backers have paid, and your profit on it: mean and sd, in money. */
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
}

const ACTION_OPTIONS = ['sold', 'markup'] as const;
const ONE_EVENT_OPTIONS = [...ENTRY_OPTIONS, 'tournaments'] as const;
export const SCHEDULE_OPTIONS = [
  ...ONE_EVENT_OPTIONS,
  ...ACTION_OPTIONS,
  ...(['schedule', 'weeks'] as const),
];
const MAX_PER_WEEK = 10_000;

function checkEvent(options: EntryOptions & ActionOptions, count: number): Played {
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
  const model = outcomesModel(Math.max(0, cost), { ...whole, profits });
  const backersRoi = sold > 0 ? (1 + roi) / markup - 1 : null;
  const profit = tidy(model.mean);
  return {
    event: { ...entry, sold, markup, count, structure, cost, profit, sd: model.sd, backersRoi },
    model,
    draw: {
      profits: Float64Array.from([...prizes, 0], kept),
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
    const events = [checkEvent(options as OneEventOptions, count)];
    return { events, cycle: events, weeks: null };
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
  const events = given.map(({ sold = options.sold, markup = options.markup, ...entry }, at) =>
    checkEvent({ ...entry, sold, markup }, perWeek[at] * weeks),
  );
  return { events, cycle: weekOf(events, perWeek), weeks };
}
