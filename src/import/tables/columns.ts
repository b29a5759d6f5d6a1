// Which column of a table holds the amounts. Where that is in doubt, the user is asked.
import { readQuantity, type Quantity } from '../../base/amounts.js';
import type { Warning } from '../../base/error.js';
import { plainWords, unitOf } from './headings.js';
import { inputError, warning, type TableKind } from './problems.js';
import type { Row } from './rows.js';
import { hasColumns, type Section } from './sections.js';

const FIELDS = { stacks: 'column', prizes: 'prizeColumn' };
const SAMPLE_ROWS = 200;
const MAX_COLUMNS = 200;
const LAST_SEAT = 10;

/** Whether the rows are in cells at all, rather than lines of text. */
export function isTabular(section: Section): boolean {
  const { header, rows } = section;
  const singles = rows.filter(({ single }) => single).length;
  if (singles * 2 <= rows.length) return true;
  return hasColumns(section) && (header?.cells.filter(Boolean).length ?? 0) > 2;
}

/** The first rows' cells, column by column. */
export function sampleColumns({ rows }: Section): string[][] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const width = Math.min(MAX_COLUMNS, Math.max(...sample.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, at) => sample.flatMap(({ cells }) => cells[at] || []));
}

export const isNumeric = (cells: string[]): boolean =>
  cells.filter((cell) => readQuantity(cell)).length * 2 > cells.length;

/** Ranks or seat numbers, which are not amounts. */
export function isNumbering(cells: string[]): boolean {
  if (cells.length === 0 || !cells.every((cell) => /^\d+$/.test(cell))) return false;
  const numbers = cells.map(Number);
  const isSmall = numbers.includes(1) || numbers.every((number) => number <= LAST_SEAT);
  return isSmall && new Set(numbers).size === numbers.length;
}

/** `typed` is the user's choice: a heading, or a number from 1. */
export function amountColumn(
  section: Section,
  kind: TableKind,
  typed: string | undefined,
  warnings: Warning[],
): number {
  const columns = sampleColumns(section);
  const headings = hasColumns(section) ? (section.header?.cells ?? []) : [];
  const roles = hasColumns(section) ? section.roles : [];
  const numeric = [...columns.keys()].filter((at) => isNumeric(columns[at]));
  const label = (at: number): string => `${at + 1} (${headings[at] || columns[at]?.[0]})`;
  const field = FIELDS[kind];
  const ask = (among: number[]): never => {
    if (among.length > 0) {
      throw inputError('table-column-unclear', { kind, field, columns: among.map(label) });
    }
    const [{ line, text }] = section.rows;
    throw inputError('table-row-unreadable', { kind, line, token: text });
  };

  if (typed !== undefined) {
    const alike = (shape: (text: string) => string): number[] =>
      [...headings.keys()].filter((at) => shape(headings[at]) === shape(typed));
    const exact = alike((text) => text.toLowerCase());
    const named = exact.length > 0 ? exact : alike(plainWords);
    const found = /^\d+$/.test(typed) ? [Number(typed) - 1] : named;
    return found.length === 1 && columns[found[0]] ? found[0] : ask(numeric);
  }

  let among = [...roles.keys()].filter((at) => roles[at] === kind);
  if (among.length === 0) among = numeric.filter((at) => !roles[at]);
  const leftmost = columns.findIndex((cells) => cells.length > 0);
  const numbering = !roles[leftmost] && isNumbering(columns[leftmost]) ? leftmost : -1;
  if (among.length > 1) among = among.filter((at) => at !== numbering);
  const hasUnit = (at: number): unknown =>
    unitOf(headings[at]) ?? readQuantity(columns[at]?.[0] ?? '')?.unit;
  if (!among.every(hasUnit)) among = among.filter((at) => !hasUnit(at));
  if (among.length !== 1) ask(among);

  const [column] = among;
  const rivals = numeric.filter((at) => at !== column && !roles[at] && at !== numbering);
  if (rivals.length > 0) {
    warnings.push(warning('table-column-used', { kind, field, column: label(column) }));
  }
  return column;
}

/** A row's amount. A row wider than its header has had a number cut at its comma. */
export function amountAt(row: Row, column: number, section: Section, kind: TableKind): Quantity {
  const { line, text: token, cells } = row;
  const headings = hasColumns(section) ? section.header?.cells : undefined;
  if (headings && cells.length > headings.length && /^\d/.test(cells[column + 1] ?? '')) {
    throw inputError('table-row-too-wide', { line, token });
  }
  const cell = cells[column] ?? '';
  const unit = unitOf(headings?.[column]);
  const amount = (unit && readQuantity(cell + unit)) ?? readQuantity(cell);
  if (!amount) throw inputError('table-row-unreadable', { kind, line, token });
  return amount;
}
