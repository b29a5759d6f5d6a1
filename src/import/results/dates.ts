// Dates as people and spreadsheets write them. Times stay on the file's own clock: a zone is
// ignored, so that a result falls in the month in which its player saw it.
import { enUS, parse, ptBR } from '../date-fns.js';
import { fold } from './cells.js';
import { memoized } from './memo.js';
import { inputError, type CellAt } from './problems.js';
import type { Scan } from './sheet.js';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** Day zero of a spreadsheet's date numbers. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);
const DAY = 86_400_000;
const LONGEST_DATE = 80;
/** Two-digit years fall within fifty of this one. */
const REFERENCE = new Date(2020, 0, 1);
/** The spelling of exports and workbooks, which needs no taking apart. */
const ISO = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d):(\d\d)(?::(\d\d))?)?$/;
const CLOCK =
  /(?:t|\b)(\d{1,2})(?:[:h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?:h|min)?|h(?:r?s)?\b|(?= ?[ap]\.?m\b)) ?(?:([ap])\.?m\b\.?)?(?: ?(?:z|[a-z]{2,4})?(?:[-+]\d\d?:?(?:\d\d)?)?$)?/;
const FILLERS =
  /\b(?:de|of|at|as|feira|(?:mon|tue|wed|thu|fri|sat|sun|seg|ter|qua|qui|sex|sab|dom)[a-z]*)\b|(?<=\d)(?:st|nd|rd|th|º)/g;

interface Written {
  /** The numbers and the start of the month's name, in the order written, between hyphens. */
  day: string;
  /** Milliseconds into the day, if a time is written. */
  clock?: number;
}

const clockOf = (hours: number, minute = '0', second = '0'): number =>
  ((hours * 60 + Number(minute)) * 60 + Number(second)) * 1000;

function takeApart(cell: string): Written {
  const iso = ISO.exec(cell);
  if (iso) return { day: iso[1], clock: iso[2] ? clockOf(+iso[2], iso[3], iso[4]) : undefined };
  if (cell.length > LONGEST_DATE) return { day: '' };
  const text = fold(cell);
  const [time = '', hour = 0, minute, second, half] = CLOCK.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  const parts = text
    .replace(time, time && ' ')
    .replace(FILLERS, ' ')
    .match(/\d+|(?<![a-z])[a-z]{1,3}/g);
  return { day: parts?.join('-') ?? '', clock: time ? clockOf(hours, minute, second) : undefined };
}

/** The pattern that a day's parts follow. A month with no day stands for its first. */
function patternOf(day: string, order: DateOrder): string | undefined {
  if (/^\d{8}$/.test(day)) return 'yyyyMMdd';
  const month = /[a-z]{3}/.test(day) ? 'MMM' : 'M';
  if (/^\d{4}-\w+$/.test(day)) return `y-${month}`;
  if (/^\w+-\d{4}$/.test(day)) return `${month}-y`;
  if (!/^\w+-\w+-\d+$/.test(day)) return undefined;
  if (/^\d{4}-/.test(day)) return `y-${month}-d`;
  const year = /-\d\d$/.test(day) ? 'yy' : 'y';
  const monthFirst = month === 'MMM' ? /^[a-z]/.test(day) : order === 'mdy';
  return monthFirst ? `${month}-d-${year}` : `d-${month}-${year}`;
}

/** date-fns answers in the machine's zone, so only the year, month and day are taken from it. */
function parseDay(day: string, order: DateOrder): number | undefined {
  const pattern = patternOf(day, order);
  if (!pattern) return undefined;
  for (const locale of pattern.includes('MMM') ? [enUS, ptBR] : [enUS]) {
    const date = parse(day, pattern, REFERENCE, { locale });
    const year = date.getFullYear();
    if (year >= 1950 && year < 2200) return Date.UTC(year, date.getMonth(), date.getDate());
  }
  return undefined;
}

const DAY_READERS = {
  dmy: memoized((day) => parseDay(day, 'dmy')),
  mdy: memoized((day) => parseDay(day, 'mdy')),
};

/** Milliseconds from 1970 on the file's clock, or undefined if the cell is no date. */
export function readDate(cell: string, order: DateOrder = 'dmy'): number | undefined {
  if (/^[2-6]\d{4}(?:[.,]\d+)?$/.test(cell)) {
    return SERIAL_EPOCH + Math.round(Number(cell.replace(',', '.')) * DAY);
  }
  const { day, clock = 0 } = takeApart(cell);
  const start = DAY_READERS[order](day);
  return start === undefined ? undefined : start + clock;
}

export const isDate = (cell: string): boolean =>
  (readDate(cell, 'dmy') ?? readDate(cell, 'mdy')) !== undefined;

/** Whether a cell that is a date names only a month. */
export const isMonth = (cell: string): boolean =>
  !/^\d{5}/.test(cell) && /^\w+-\w+$/.test(takeApart(cell).day);

/** Whether a cell has a time of day, with or without a date. */
export const hasClock = (cell: string): boolean => takeApart(cell).clock !== undefined;

/** Hours from one time to another. An end that is earlier on the clock is on the next day. */
export function hoursBetween(start: string, end: string, order?: DateOrder): number | undefined {
  const [from, to] = [start, end].map((cell) => takeApart(cell).clock);
  if (from === undefined || to === undefined || Math.max(from, to) > DAY) return undefined;
  const dated = (readDate(end, order) ?? NaN) - (readDate(start, order) ?? NaN);
  if (dated <= -DAY) return undefined;
  return (24 * (dated > 0 ? dated : (to - from + DAY) % DAY)) / DAY;
}

/** The order that a date shows, `either` if it reads two ways, or undefined if none matters. */
function orderShown(cell: string): DateOrder | 'either' | undefined {
  if (/^\d{4}/.test(cell)) return undefined;
  const { day } = takeApart(cell);
  const [asDay, asMonth] = [DAY_READERS.dmy(day), DAY_READERS.mdy(day)];
  if (asDay === asMonth) return undefined;
  return asMonth === undefined ? 'dmy' : asDay === undefined ? 'mdy' : 'either';
}

/** Reads a column's dates. The first that depends on an order has the file searched for one. */
export class DateColumn {
  private witness?: CellAt;
  private searched = false;

  constructor(
    private readonly source: { scan: Scan; at: number; column: string },
    public order?: DateOrder,
  ) {}

  read(token: string, line: number): number | undefined {
    const cell = { line, column: this.source.column, token };
    if (this.lacksOrderFor(token))
      throw inputError('date-order-unknown', { field: 'dateOrder', ...cell });
    const time = readDate(token, this.order);
    if (time !== undefined || !this.witness || !orderShown(token)) return time;
    const [dayFirst, monthFirst] =
      this.order === 'dmy' ? [this.witness, cell] : [cell, this.witness];
    throw inputError('date-order-mixed', { field: 'dateOrder', dayFirst, monthFirst });
  }

  /** For a row that is no result, and so must not have the file refused for its date. */
  readQuietly(token: string): number | undefined {
    return this.lacksOrderFor(token) ? undefined : readDate(token, this.order);
  }

  private lacksOrderFor(token: string): boolean {
    if (this.order || !orderShown(token)) return false;
    return !this.search();
  }

  private search(): DateOrder | undefined {
    if (this.searched) return undefined;
    this.searched = true;
    const { scan, at, column } = this.source;
    scan(({ line, cells }) => {
      const token = cells[at] ?? '';
      const shown = orderShown(token);
      if (shown === 'dmy' || shown === 'mdy')
        [this.order, this.witness] = [shown, { line, column, token }];
      return !this.order;
    });
    return this.order;
  }
}
