// What each column of a table holds, by its heading and by its first cells.
import { readQuantity } from '../../base/amounts.js';
import { findCurrencyMark } from '../../base/currencies.js';
import { suffixOf, type Role } from './headings.js';
import { isFigure, type PieceKind } from './piece.js';
import { readPieces } from './pieces.js';
import { readPlaces, withoutRank } from './places.js';
import type { TableKind } from './problems.js';
import { saysOut, TICKET } from './remarks.js';
import type { Table } from './table.js';

/**
 * Numbering is ranks or seats, an entry is a name with its amount in the same cell, and a slip
 * starts as an amount does and is none.
 */
export type Content = PieceKind | 'money' | 'numbering' | 'entry' | 'slip' | 'empty';

export interface Column {
  at: number;
  heading: string;
  role?: Role;
  /** What most of its cells hold. */
  content: Content;
  /** Its first cells, and the number in each or NaN. */
  cells: string[];
  values: number[];
}

const SAMPLE_ROWS = 200;
const MAX_COLUMNS = 200;
const LAST_SEAT = 10;

export const holdsAmounts = ({ content }: Column): boolean =>
  ['amount', 'money', 'bb', 'share', 'slip'].includes(content);

/** Whether whole numbers are seats, or ranks: in order from near the top, or one after another. */
export function isNumbering(numbers: number[]): boolean {
  if (numbers.length === 0 || !numbers.every((n) => Number.isInteger(n) && n > 0)) return false;
  const isDistinct = new Set(numbers).size === numbers.length;
  if (isDistinct && (numbers.includes(1) || numbers.every((n) => n <= LAST_SEAT))) return true;
  const isNext = (n: number, at: number): boolean =>
    at === 0 ||
    n === numbers[0] + at ||
    n === numbers[at - 1] ||
    (n <= LAST_SEAT && numbers[0] === 1);
  return numbers.length > 1 && numbers.at(-1) !== numbers[0] && numbers.every(isNext);
}

function readCell(cell: string): { content: Content; value: number } {
  const pieces = readPieces(cell.slice(0, 200), true).filter(({ kind }) => kind !== 'break');
  const figure = TICKET.test(cell) ? pieces.find(isFigure) : pieces[0];
  const whole = readQuantity(cell);
  if (whole?.currency && findCurrencyMark(cell) && whole.value >= 0)
    return { content: 'money', value: whole.value };
  // "5000 -900" is a stack and a loss, and no range of places.
  if (!whole && readPlaces(cell) && pieces[1]?.kind !== 'change')
    return { content: 'place', value: NaN };
  if (isFigure(figure)) {
    const { currency, value } = figure.amount;
    return { content: figure.kind === 'amount' && currency ? 'money' : figure.kind, value };
  }
  if (pieces.length === 1 && pieces[0].kind === 'word' && /^\d[\d.,]{3}/.test(cell)) {
    return { content: 'slip', value: NaN };
  }
  const isEntry = pieces.some(({ kind }) => kind === 'amount' || kind === 'bb');
  const content = pieces.some(({ kind }) => kind === 'word') ? 'word' : pieces[0]?.kind;
  return { content: isEntry ? 'entry' : (content ?? 'empty'), value: NaN };
}

function commonest(contents: Content[]): Content {
  const count = (content: Content): number => contents.filter((is) => is === content).length;
  // On a tie, names win: some look like numbers, and no number looks like a name.
  const kinds = new Set<Content>(contents.includes('word') ? ['word', ...contents] : contents);
  return [...kinds].sort((a, b) => count(b) - count(a))[0] ?? 'empty';
}

export function readColumns({ rows, headings, roles }: Table): Column[] {
  const sample = rows.filter(({ single }) => !single).slice(0, SAMPLE_ROWS);
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...sample.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, at): Column => {
    const cells = sample.map((row) => row.cells[at] ?? '');
    const read = cells.map(readCell);
    const values = read.map(({ value }) => value);
    const heading = headings[at] ?? '';
    const filled = read.filter(({ content }, row) => content !== 'empty' && !saysOut(cells[row]));
    let content = commonest(filled.map((cell) => cell.content));
    const suffix = suffixOf(heading);
    if (content === 'amount' && suffix === '%') content = 'share';
    if (content === 'amount' && suffix === 'bb') content = 'bb';
    if (content === 'amount' && filled.some((cell) => cell.content === 'change'))
      content = 'change';
    if (content === 'amount' && filled.some((cell) => cell.content === 'place')) content = 'place';
    return { at, heading, role: roles[at], content, cells, values };
  });
  const first = columns.find(({ content }) => content !== 'empty');
  const hasOthers = columns.some((column) => column !== first && column.content !== 'empty');
  if (first?.content === 'amount' && !first.role && hasOthers) {
    const isRanks = isNumbering(first.values.filter((value) => !Number.isNaN(value)));
    if (isRanks) first.content = 'numbering';
  }
  return columns;
}

export function nameColumn(columns: Column[], amounts?: Column): Column | undefined {
  const texts = columns.filter(
    (column) =>
      column !== amounts &&
      !column.role &&
      ['word', 'entry'].includes(column.content) &&
      column.cells.some(withoutRank),
  );
  // A country's flag or code may come before the name.
  const isCode = (cell: string): boolean => /^(?:[A-Z]{2,3}|\p{RI}{2}|)$/u.test(cell);
  const named = texts.find(({ cells }) => !cells.every(isCode)) ?? texts[0];
  return columns.find(({ role }) => role === 'name') ?? named;
}

/** The table, without a header whose columns are not those of its rows, and its columns. */
export function fitColumns(table: Table, kind: TableKind): [Table, Column[]] {
  const columns = readColumns(table);
  const holdsText = ({ content }: Column): boolean => content === 'word';
  const isShifted =
    columns.some((column) => column.role === 'name' && holdsAmounts(column)) &&
    columns.some((column) => holdsText(column) && ![undefined, 'remark'].includes(column.role));
  const width = table.headings.length;
  const isMisplaced =
    columns.length > width && columns.some((column) => column.role === kind && holdsText(column));
  if (!isShifted && !isMisplaced) return [table, columns];
  const bare = { ...table, headings: [], roles: [] };
  return [bare, readColumns(bare)];
}
