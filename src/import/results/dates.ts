// Dates as people and spreadsheets write them. Times stay on the file's own clock: a zone is
// ignored, so that a result falls in the month in which its player saw it.
import { fold } from './cells.js';
import { inputError, type CellAt } from './problems.js';
import type { Row } from './sheet.js';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** Day zero of a spreadsheet's date numbers. */
export const SERIAL_EPOCH = Date.UTC(1899, 11, 30);
const DAY = 86_400_000;
const LONGEST_DATE = 80;
const MONTHS = 'jan feb|fev mar apr|abr may|mai jun jul aug|ago sep|set oct|out nov dec|dez'
  .split(' ')
  .map((names) => new RegExp(`^(?:${names})`));
const CLOCK =
  /(?:t|\b)(\d{1,2})(?:[:h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?:h|min)?|h(?:r?s)?\b|(?= ?[ap]\.?m\b)) ?(?:([ap])\.?m\b\.?)?(?: ?(?:z|[a-z]{2,4})?(?:[-+]\d\d?:?(?:\d\d)?)?$)?/;
const FILLERS =
  /\b(?:de|of|at|as|feira|(?:mon|tue|wed|thu|fri|sat|sun|seg|ter|qua|qui|sex|sab|dom)[a-z]*)\b|(?<=\d)(?:st|nd|rd|th|º)/g;

interface Written {
  /** The numbers and the month's name, in the order written. */
  parts: string[];
  /** Milliseconds into the day, if a time is written. */
  clock?: number;
}

function takeApart(cell: string): Written {
  if (cell.length > LONGEST_DATE) return { parts: [] };
  const text = fold(cell);
  const [time = '', hour = 0, minute = 0, second = 0, half] = CLOCK.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  return {
    parts:
      text
        .replace(time, time && ' ')
        .replace(FILLERS, ' ')
        .match(/\d+|[a-z]+/g) ?? [],
    clock: time ? ((hours * 60 + Number(minute)) * 60 + Number(second)) * 1000 : undefined,
  };
}

const isWord = (part: string): boolean => part >= 'a';

/** Year, month and day as written. A month with no day stands for its first. */
function calendar(parts: string[], order?: DateOrder): string[] {
  const [first, second, third] = parts;
  if (parts.length === 1) return /^(\d{4})(\d\d)(\d\d)$/.exec(first)?.slice(1) ?? [];
  if (parts.length === 2 && first.length === 4 && !isWord(first)) return [first, second, '1'];
  if (parts.length === 2) return second.length === 4 ? [second, first, '1'] : [];
  if (parts.length !== 3) return [];
  if (isWord(first)) return [third, first, second];
  if (first.length === 4) return parts;
  return order === 'mdy' && !isWord(second) ? [third, first, second] : [third, second, first];
}

/** Milliseconds from 1970 on the file's clock, or undefined if the cell is no date. */
export function readDate(cell: string, order?: DateOrder): number | undefined {
  if (/^[2-6]\d{4}(?:[.,]\d+)?$/.test(cell)) {
    return SERIAL_EPOCH + Math.round(Number(cell.replace(',', '.')) * DAY);
  }
  const { parts, clock = 0 } = takeApart(cell);
  const [yearText = '', monthText = '', dayText] = calendar(parts, order);
  const short = Number(yearText);
  const year = yearText.length === 2 ? short + (short < 70 ? 2000 : 1900) : short;
  const month = isWord(monthText)
    ? MONTHS.findIndex((name) => name.test(monthText))
    : Number(monthText) - 1;
  const date = new Date(Date.UTC(year, month, Number(dayText)));
  const real =
    year >= 1950 && year < 2200 && date.getUTCFullYear() === year && date.getUTCMonth() === month;
  return real ? date.getTime() + clock : undefined;
}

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

/** The order that a column's own dates show. Undefined if none of them depends on one. */
export function settleDateOrder(rows: Row[], index: number, column: string): DateOrder | undefined {
  let dayFirst: CellAt | undefined, monthFirst: CellAt | undefined, either: CellAt | undefined;
  for (const { line, cells } of rows) {
    const token = cells[index] ?? '';
    if (/^\d{4}/.test(token)) continue;
    const [asDay, asMonth] = DATE_ORDERS.map((order) => readDate(token, order));
    if (asDay === asMonth) continue;
    if (asMonth === undefined) dayFirst ??= { line, column, token };
    else if (asDay === undefined) monthFirst ??= { line, column, token };
    else either ??= { line, column, token };
  }
  if (dayFirst && monthFirst)
    throw inputError('date-order-mixed', { field: 'dateOrder', dayFirst, monthFirst });
  if (dayFirst ?? monthFirst) return dayFirst ? 'dmy' : 'mdy';
  if (either) throw inputError('date-order-unknown', { field: 'dateOrder', ...either });
  return undefined;
}
