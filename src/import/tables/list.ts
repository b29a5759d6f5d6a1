// A table that is one line, typed as an option would be: "5000, 3000, 2000" or "500; 300; 6 × 200".
import { readQuantity } from '../../base/amounts.js';
import { splitAmounts } from '../../base/lists.js';
import { MAX_ENTRANTS } from '../../tournament/limits.js';
import { splitTier } from '../../tournament/prizes/tiers.js';
import { inputError } from '../../tournament/problems.js';
import type { Row } from './cells.js';
import { unreadable } from './figures.js';
import { isFigure } from './piece.js';
import { readPieces } from './pieces.js';
import { splitPlaces } from './places.js';
import type { TableKind } from './problems.js';
import { namesEvent } from './remarks.js';
import type { Table } from './table.js';

function tooLong(field: TableKind): never {
  throw inputError('list-too-long', { field, max: MAX_ENTRANTS });
}

function isItem(item: string, kind: TableKind): boolean {
  const amount = kind === 'prizes' ? (splitTier(item)?.prize ?? item) : item;
  return (
    readQuantity(amount) !== undefined &&
    (kind === 'prizes' || !/\p{L}/u.test(amount) || readPieces(amount, true).every(isFigure))
  );
}

/** The items of the only line with numbers, if every one is an amount or a tier. */
export function readList(
  { rows, headings }: Table,
  kind: TableKind,
): { items: string[]; row: Row } | undefined {
  const numbered = rows.filter(({ text }) => /\d/.test(text));
  const row = numbered.at(-1);
  const areTitles = numbered
    .slice(0, -1)
    .every(({ text }) => namesEvent(text) && splitPlaces(text)[0]?.from !== 1);
  if (!row || !areTitles || headings.length > 0) return undefined;
  const { cells, text, single } = row;
  const hasWords = /\p{L}{4}/u.test(text.replace(/milh[õoãa]{1,2}(?:es)?|millions?|reais/gi, ''));
  const isPlaced =
    kind === 'prizes' && /^1 (?:\D+ )?[^ ]+$/.test(text.slice(0, 50)) && !splitTier(text);
  if (hasWords || isPlaced || !/^\D{0,5}\d/.test(text)) return undefined;
  // The longest amounts, like 1.234.567,89, have four groups of digits.
  const most = 4 * MAX_ENTRANTS;
  if (text.split(/\D+/, most + 1).length > most) tooLong(kind);
  const typed = text.replace(/\.$/, '').replace(/(?<=\d) ([x×]) /g, '$1');
  const items = single
    ? splitAmounts([typed], kind)
    : cells.filter(Boolean).map((cell) => cell.replace(/\.$/, ''));
  if (items.length > MAX_ENTRANTS) tooLong(kind);
  // Ficha cuts a long list short in the middle.
  if (items.includes('…')) unreadable(row, kind);
  return items.every((item) => isItem(item, kind)) ? { items, row } : undefined;
}
