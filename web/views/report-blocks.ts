// Finds and reshapes the parts of a command's report, for a page to arrange.
import type { Report, Table } from '../../src/i18n/report.js';

export type Block = Report['blocks'][0];

/** A lesser table, which shows only its title until it is opened. */
interface FoldedTable extends Table {
  folded: true;
}

export const isTable = (block: Block): block is Table =>
  typeof block === 'object' && 'rows' in block;

/** Whether the block is a table with a column so headed. */
export const hasColumn = (block: Block, head: string): block is Table & { head: string[] } =>
  isTable(block) && Boolean(block.head?.includes(head));

export const foldedTable = (table: Table): FoldedTable => ({ ...table, folded: true });

export const isFolded = (block: Block): block is FoldedTable => isTable(block) && 'folded' in block;

/** Some of a wide table's columns, so that it fits a phone. */
export function narrowed(table: Table, columns: number[], title = table.title): Table {
  const { head, rows, textColumns = [0] } = table;
  const pick = (cells: string[]): string[] => columns.flatMap((column) => cells[column] ?? []);
  return {
    title,
    head: head && pick(head),
    rows: rows.map(pick),
    textColumns: textColumns.map((column) => columns.indexOf(column)),
  };
}
