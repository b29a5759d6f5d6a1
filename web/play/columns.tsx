// Tables of typed rows, in which gains and losses are coloured and the headings may sort.
import type { ReactElement, ReactNode } from 'react';
import type { Table } from '../../src/report/report.js';
import { allRows } from '../../src/report/table.js';
import { DataTable } from '../ui/DataTable.js';
import type { TabEntry } from '../ui/Tabs.js';

export interface ListColumn<Item> {
  head: string;
  /** Also what a saved table holds. */
  text: (item: Item) => string;
  draw?: (item: Item) => ReactNode;
  /** What the column sorts by. */
  rank?: (item: Item) => number;
  /** It holds words, and aligns left. */
  words?: boolean;
  /** Its amounts carry a sign, and are coloured by it. */
  signed?: boolean;
}

export interface List<Item> {
  title: string;
  items: readonly Item[];
  columns: ListColumn<Item>[];
}

/** A tab, with the table that Share saves while it is open. */
export type ListTab = TabEntry & { table?: () => Table };

export const tableOf = <Item,>({ title, items, columns }: List<Item>): Table => ({
  title,
  head: columns.map(({ head }) => head),
  rows: { length: items.length, at: (row) => columns.map(({ text }) => text(items[row])) },
  textColumns: columns.flatMap(({ words }, at) => (words ? at : [])),
});

const TONES: Record<string, string> = { '+': 'gain', '−': 'loss' };

interface Props<Item> extends List<Item> {
  heading?: (text: string, column: number) => ReactNode;
}

export function ListTable<Item>({ heading, ...list }: Props<Item>): ReactElement {
  function cell(text: string, row: number, column: number): ReactNode {
    const { draw, signed } = list.columns[column];
    if (draw) return draw(list.items[row]);
    return signed ? <span className={TONES[text[0]]}>{text}</span> : text;
  }
  return <DataTable hideTitle table={tableOf(list)} {...{ heading, cell }} />;
}

export const listTab = <Item,>(id: string, list: List<Item>): ListTab => ({
  id,
  label: list.title,
  content: () => <ListTable {...list} />,
  table: () => tableOf(list),
});

/** The table of the tab that is open. A spreadsheet takes only the plain minus sign for one. */
export function savedTable(tabs: ListTab[], open: string): (() => Table) | undefined {
  const table = (tabs.find(({ id }) => id === open) ?? tabs.at(0))?.table;
  if (!table) return undefined;
  return () => {
    const whole = table();
    const rows = allRows(whole).map((row) => row.map((text) => text.replaceAll('−', '-')));
    return { ...whole, rows };
  };
}
