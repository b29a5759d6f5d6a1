// Tables by their columns.
import type { Table } from './report.js';

export interface Column<Item> {
  head: string;
  cell: (item: Item, at: number) => string;
  /** Holds words, and aligns left. */
  words?: boolean;
}

/** A row for each item. A column that is false is left out. `total` is a last row. */
export function tabulate<Item, Key extends string>(
  items: readonly Item[],
  columns: Record<Key, Column<Item> | false>,
  total?: Partial<Record<NoInfer<Key>, string>>,
): Table<Key> {
  const shown: [Key, Column<Item>][] = [];
  for (const key in columns) {
    const column = columns[key];
    if (column) shown.push([key, column]);
  }
  return {
    keys: shown.map(([key]) => key),
    head: shown.map(([, { head }]) => head),
    textColumns: shown.flatMap(([, { words }], at) => (words ? [at] : [])),
    rows: {
      length: items.length + (total ? 1 : 0),
      at: (at) =>
        shown.map(([key, { cell }]) =>
          at < items.length ? cell(items[at], at) : (total?.[key] ?? ''),
        ),
    },
  };
}

export const allRows = ({ rows }: Table): string[][] =>
  Array.from({ length: rows.length }, (_, at) => rows.at(at) ?? []);

/** Some of a wide table's columns, so that it fits a phone. */
export function narrowed<Key extends string>(
  table: Table<Key>,
  keys: NoInfer<Key>[],
  title = table.title,
): Table<Key> {
  const { keys: all = [], head = [], rows, textColumns = [] } = table;
  const kept = keys.filter((key) => all.includes(key));
  const columns = kept.map((key) => all.indexOf(key));
  const pick = (cells: string[] = []): string[] => columns.map((column) => cells[column]);
  return {
    title,
    keys: kept,
    head: pick(head),
    rows: { length: rows.length, at: (at) => pick(rows.at(at)) },
    textColumns: textColumns.map((column) => columns.indexOf(column)),
  };
}
