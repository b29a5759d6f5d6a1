// The amounts in a row's cells. A sheet's "1.500" is thousands, with a doubt if its cents follow a point.
import { findMarkOfMoney, isBlank, readMoney, type Money } from './cells.js';
import { COUNT_COLUMNS, MONEY_COLUMNS, type AmountColumn } from './headers.js';
import { isTicked, NO } from './labels.js';
import type { Layout } from './layout.js';
import type { CellAt } from './problems.js';
import { cellAt } from './remarks.js';
import type { Marked } from './row-currency.js';
import type { Row } from './sheet.js';

export type Amounts = Partial<Record<AmountColumn, Money>>;

export interface RowAmounts {
  amounts: Amounts;
  /** Those that are money. */
  marked: Marked[];
  /** The first column whose cell is no amount. */
  unreadable?: AmountColumn;
}

const THREE_DIGITS = /^\D*[1-9]\d{0,2}([.,])\d{3}\D*$/;
const CENTS = /([.,])(?:\d\d?|\d{4,})(?![\d.,]| ?[km])/i;

function readCount(cell: string): Money | undefined {
  if (isTicked(cell)) return { value: 1 };
  if (NO.test(cell)) return { value: 0 };
  const count = readMoney(cell.replace(/^x ?| ?x$/i, ''));
  return count && Number.isInteger(count.value) && !(count.currency && count.value)
    ? count
    : undefined;
}

export class AmountReader {
  private readonly columns: {
    column: AmountColumn;
    at: number;
    headerMark?: string;
    isCount: boolean;
  }[];
  private readonly centMarks = new Set<string | undefined>();
  /** By mark, the amounts that have three digits after their only one. */
  private readonly grouped = new Map<string, CellAt & { count: number }>();

  constructor(private readonly layout: Layout) {
    this.columns = [...MONEY_COLUMNS, ...COUNT_COLUMNS].flatMap((column) => {
      const at = layout.positions[column];
      if (at === undefined) return [];
      const isCount = COUNT_COLUMNS.some((name) => name === column);
      return { column, at, isCount, headerMark: findMarkOfMoney(layout.headers[at]) };
    });
  }

  read(row: Row): RowAmounts {
    const found: RowAmounts = { amounts: {}, marked: [] };
    for (const { column, at, isCount, headerMark } of this.columns) {
      const cell = row.cells[at] ?? '';
      if (isBlank(cell)) continue;
      const amount = isCount ? readCount(cell) : this.money(row, at);
      if (!amount) return { ...found, unreadable: column };
      found.amounts[column] = amount;
      if (!isCount) found.marked.push({ value: amount.value, mark: amount.mark, headerMark });
    }
    return found;
  }

  /** The amounts read as thousands whose mark starts the cents elsewhere. */
  doubtful(): (CellAt & { count: number })[] {
    return [...this.grouped].flatMap(([mark, cells]) => (this.centMarks.has(mark) ? cells : []));
  }

  private money(row: Row, at: number): Money | undefined {
    const cell = row.cells[at];
    // A program's export writes no thousands marks, and a share of a result may need three decimals.
    if (this.layout.format !== 'sheet') return readMoney(cell, cell.includes('.'));
    this.centMarks.add(CENTS.exec(cell)?.[1]);
    const mark = THREE_DIGITS.exec(cell)?.[1];
    if (mark) {
      const first = this.grouped.get(mark) ?? { ...cellAt(this.layout.headers, row, at), count: 0 };
      first.count++;
      this.grouped.set(mark, first);
    }
    return readMoney(cell);
  }
}
