// The rows from which a sheet's columns are told: its first ones, and later ones that bring
// something new to a column, such as the first rebuy in a year.
import { isBlank, readMoney } from './cells.js';
import { readLabel, type Label } from './labels.js';
import { memoized } from './memo.js';
import type { Row, Scan } from './sheet.js';

const FIRST_ROWS = 2000;
const VALUES_PER_COLUMN = 200;
const COLUMNS_WATCHED = 100;
const MOST_CELLS = 1_000_000;

/** `width` is the number of columns to watch after the first rows. */
export function sampleOf(scan: Scan, width: number): Row[] {
  const rows: Row[] = [];
  const seen = Array.from({ length: Math.min(width, COLUMNS_WATCHED) }, () => new Set<string>());
  let size = 0;
  scan((row) => {
    let [isNew, wanting] = [false, false];
    for (let at = 0; at < seen.length; at++) {
      const values = seen[at];
      if (values.size >= VALUES_PER_COLUMN) continue;
      wanting = true;
      if (values.size < values.add(row.cells[at] ?? '').size) isNew = true;
    }
    if (isNew || rows.length < FIRST_ROWS) {
      rows.push(row);
      size += row.cells.length;
    }
    return size < MOST_CELLS && (wanting || rows.length < FIRST_ROWS);
  });
  return rows;
}

export function valuesAt(rows: Row[], at = -1): string[] {
  return rows.map(({ cells }) => cells[at] ?? '').filter((cell) => !isBlank(cell));
}

/** Whether over a share of a column's values fit. */
export function mostly(
  rows: Row[],
  at: number | undefined,
  fits: (cell: string) => unknown,
  share = 0.5,
): boolean {
  const cells = valuesAt(rows, at).slice(0, VALUES_PER_COLUMN);
  return cells.filter(fits).length > share * cells.length;
}

export const amountAt = ({ cells }: Row, at = -1): number => readMoney(cells[at] ?? '')?.value ?? 0;

/** Leaves out the rows that say they are totals or deposits, whose figures would mislead. */
export function without(rows: Row[], of: Label['of']): Row[] {
  const says = memoized((cell) => {
    const label = readLabel(cell);
    return label?.of === of && label.strength === 'bare';
  });
  return rows.filter(({ cells }) => !cells.some((cell) => /[a-z]{3}/i.test(cell) && says(cell)));
}
