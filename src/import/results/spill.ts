// With commas between cells, an unquoted 1,200 or 12,50 falls into two. Two cells that would join
// prove nothing, as 100,150 may be a buy-in and a cash-out: the row must also show a shift.
import { readMoney } from './cells.js';
import { MONEY_COLUMNS, NOTES, plainKey } from './headers.js';
import type { Layout } from './layout.js';
import { mostly, valuesAt } from './sample.js';
import type { Row } from './sheet.js';

/** A whole number, or groups of thousands with points, and what may follow a comma after it. */
const HEAD = /^[^\d\s]{0,5}\s?-?\d+(?:\.\d{3})*$/;
const TAIL = /^(?:\d{3}(?:\.\d+)?|\d\d?)\s?[^\d\s]{0,5}$/;
/** No number is written 00 or 050, and a bracket closes in the cell where it opens. */
const ORPHAN = /^0(?:0|\d\d)|^\d[^(]*\)$/;
const TEXT_HEADERS = /^(?:loca|venue|site|room|casino|club|sala|where|onde)/;

const isMarked = (cell: string): boolean => readMoney(cell)?.currency !== undefined;

/** The places after `first` that hold words, so that an amount there has been pushed along. */
function textPlaces({ headers, positions, sample }: Layout, first: number): number[] {
  const { kind, currency, player, outcome } = positions;
  const width = headers.findLastIndex(Boolean) + 1;
  return headers.slice(0, width + 1).flatMap((header, at) => {
    const key = plainKey(header);
    const isText =
      !header ||
      NOTES.test(key) ||
      TEXT_HEADERS.test(key) ||
      [kind, currency, player, outcome].includes(at) ||
      (!Object.values(positions).includes(at) &&
        mostly(sample, at, (cell) => /\p{L}{3}/u.test(cell) && !readMoney(cell)));
    return isText && at > first ? at : [];
  });
}

/** For a row, the place of an amount that seems to go on in the next cell, or -1. */
export function spillFinder(layout: Layout): (row: Row) => number {
  const { separator, headers, positions, sample } = layout;
  if (separator !== ',') return () => -1;
  const money = MONEY_COLUMNS.flatMap((column) => positions[column] ?? []);
  const { hands, hours, minutes, bigBlind, rebuys, addOns } = positions;
  const amounts = [...money, hands, hours, minutes, bigBlind]
    .filter((at) => at !== undefined)
    .sort((a, b) => a - b);
  const texts = textPlaces(layout, amounts[0]);
  // Where a bare group of three digits is out of place: among hours, counts or marked money.
  const unlikely = [hours, rebuys, addOns, ...money.filter((at) => mostly(sample, at, isMarked))];
  const narrowest = sample.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  // If the last column is never empty, a shift would have pushed its cell past the header.
  const endsFilled = valuesAt(sample, headers.findLastIndex(Boolean)).length === sample.length;

  return ({ cells }) => {
    const longer = cells.length > headers.length;
    const stray = texts.findLast((at) => /\d/.test(cells[at] ?? '') && readMoney(cells[at])) ?? -1;
    const shifted = (at: number): boolean =>
      at < stray ||
      ORPHAN.test(cells[at + 1]) ||
      (longer && cells.slice(headers.length).some(Boolean)) ||
      (longer && !endsFilled && (cells.length > narrowest || isMarked(cells[at]))) ||
      (unlikely.includes(at + 1) &&
        /^\d{3}(?:\.\d+)?$/.test(cells[at + 1]) &&
        /^\D*\d\d?$/.test(cells[at]) &&
        isMarked(cells[at]));
    const joins = (at: number): unknown => TAIL.test(cells[at + 1] ?? '') && HEAD.test(cells[at]);
    const spilt = (at: number): unknown =>
      joins(at) && shifted(at) && readMoney(`${cells[at]},${cells[at + 1]}`);
    return amounts.find(spilt) ?? -1;
  };
}
