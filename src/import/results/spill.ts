// With commas between cells, an unquoted 1,200 or 12,50 falls into two. Two cells that would join
// prove nothing, as 100,150 may be a buy-in and a cash-out: the row must also show a shift.
import { readMoney } from './cells.js';
import { NOTES, plainKey } from './headers.js';
import type { Layout } from './layout.js';
import { mostly, valuesAt } from './sample.js';
import type { Row } from './sheet.js';

/** A whole number, or groups of thousands with points, and what may follow a comma after it. */
const HEAD = /^[^\d\s]{0,5}\s?-?\d+(?:\.\d{3})*$/;
const TAIL = /^(?:\d{3}(?:\.\d+)?|\d\d?)(?:\)|\s?\p{Sc}|\s[A-Z]{3,4})?$/u;
/** No number is written 050, and a bracket closes in the cell where it opens. */
const ORPHAN = /^0\d\d|^[\d.]+\)/;
const TEXT_HEADERS = /^(?:loca|venue|site|room|casino|club|sala|where|onde)/;

/** For a row, the place of an amount that seems to go on in the next cell, or -1. */
export function spillFinder({
  separator,
  headers,
  positions,
  sample,
}: Layout): (row: Row) => number {
  if (separator !== ',') return () => -1;
  const width = headers.findLastIndex(Boolean) + 1;
  const { date, start, end, kind, currency, player, outcome, ...numeric } = positions;
  const words = [date, start, end, kind, currency, player, outcome];
  const amounts = [...new Set(Object.values(numeric))]
    .filter((at) => at !== undefined)
    .sort((a, b) => a - b);
  const texts = headers.slice(0, width + 1).flatMap((header, at) => {
    const key = plainKey(header);
    const named = !header || NOTES.test(key) || TEXT_HEADERS.test(key) || words.includes(at);
    const isText =
      named || mostly(sample, at, (cell) => /\p{L}{3}/u.test(cell) && !readMoney(cell));
    return isText && at > amounts[0] && at !== date && !amounts.includes(at) ? at : [];
  });
  const narrowest = sample.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const usual = Math.max(headers.length, narrowest);
  // If the last column is never empty, a shift would have pushed its cell past the header.
  const endsFilled = valuesAt(sample, width - 1).length === sample.length;

  return ({ cells }) => {
    const wide = cells.slice(headers.length).some(Boolean) || (cells.length > usual && !endsFilled);
    const stray = texts.findLast((at) => /\d/.test(cells[at] ?? '') && readMoney(cells[at])) ?? -1;
    const at = amounts.find((place) => {
      const tail = cells[place + 1] ?? '';
      const shifted = wide || place < stray || ORPHAN.test(tail);
      return shifted && TAIL.test(tail) && HEAD.test(cells[place]);
    });
    return at ?? -1;
  };
}
