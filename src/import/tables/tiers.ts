// The prizes of one table, as tiers of places.
import { parseTier, type Tier } from '../../tournament/prizes/tiers.js';
import { amountCell, amountColumn } from './amount-column.js';
import type { Row } from './cells.js';
import { fitColumns, holdsAmounts, isNumbering, type Column } from './columns.js';
import { underHeading, unreadable } from './figures.js';
import type { Ledger } from './ledger.js';
import { readList } from './list.js';
import { readPlaces, type Places } from './places.js';
import { prizeIn } from './prize-figure.js';
import { readPrizeLines } from './prize-lines.js';
import { mayBeRow } from './remarks.js';
import type { Table } from './table.js';

const COUNT = /^(?:players|jogadores|count|qty|qtde?|quantidade|places|lugares|winners)$/i;

/** The headed one, or else one with ranges or ordinals, or else one that counts from 1. */
function placeColumn(columns: Column[], prizes: Column): Column | undefined {
  const others = columns.filter((column) => column !== prizes);
  const headed = others.find(({ role }) => role === 'place');
  if (headed || others.some(({ role }) => role === 'stacks')) return headed;
  return (
    others.find(({ content }) => content === 'place') ??
    others.find(({ values }) => isNumbering(values)) ??
    others.find(
      ({ role, cells }) =>
        !role && cells.some((cell) => /\d[^\d.,]/.test(cell) && readPlaces(cell)),
    )
  );
}

/** Two columns of first and last places, where each row starts just after the one above it ends. */
function markRanges([first, last, ...others]: Column[]): void {
  const follows = (from: number, at: number): boolean =>
    from === (last.values[at - 1] ?? 0) + 1 && last.values[at] >= from;
  if (!others.some(holdsAmounts) || first.role || last.role || first.values.length < 2) return;
  if (first.values.every(follows)) [first.role, last.role] = ['place', 'lastPlace'];
}

function readPrizeCells(
  table: Table,
  columns: Column[],
  typed: string | undefined,
  ledger: Ledger,
): Tier[] {
  markRanges(columns);
  const column = amountColumn(table, columns, 'prizes', typed, ledger);
  const first = placeColumn(columns, column)?.at;
  const last = columns.findIndex(({ role }) => role === 'lastPlace');
  const counts = columns.find(
    ({ heading, content, at }) => at !== first && content === 'amount' && COUNT.test(heading),
  );
  const besideStacks = table.roles.includes('stacks');
  const placesOf = (row: Row): Partial<Places> => {
    const placesAt = (at: number): Places =>
      readPlaces(row.cells[at] ?? '') ?? unreadable(row, 'prizes');
    const places = first === undefined ? undefined : placesAt(first);
    if (places && row.cells[last])
      return { from: places.from, count: placesAt(last).from - places.from + 1 };
    if (!counts || (places && places.count > 1)) return places ?? {};
    return { from: places?.from, count: placesAt(counts.at).from };
  };
  return table.rows.flatMap((row, at): Tier | [] => {
    const isHeading = at === 0 && !/\d/.test(row.text);
    const isRemark = row.single && !(/\d/.test(row.text) && mayBeRow(row.text));
    if (isHeading || isRemark) return [];
    const cell = amountCell(table, row, column);
    const { from, count = 1 } = placesOf(row);
    const isUnpaid = /^[-–—]$/.test(cell) || (besideStacks && !cell);
    const prize = isUnpaid ? { value: 0 } : prizeIn(cell, count, row, column.heading, ledger);
    ledger.claim(row);
    return { from, count, prize, token: row.text, line: row.line };
  });
}

export function readTiers(whole: Table, typed: string | undefined, ledger: Ledger): Tier[] {
  if (whole.rows.length === 0) return [];
  const list = readList(whole, 'prizes');
  if (list) {
    ledger.claim(list.row);
    return list.items.map((item) => {
      const tier = parseTier(item);
      const prize = underHeading(tier.token, tier.prize, whole.caption);
      return { ...tier, prize, line: list.row.line };
    });
  }
  if (whole.hasColumns) {
    const [table, columns] = fitColumns(whole, 'prizes');
    const isChosen = typed !== undefined || table.roles.includes('prizes');
    const isRun =
      columns.filter(({ content }) => content === 'place').length > 1 && whole.rows.length === 1;
    const startsWithEntry = columns[0]?.content === 'entry';
    if (isChosen || (columns.some(holdsAmounts) && !isRun && !startsWithEntry)) {
      return readPrizeCells(table, columns, typed, ledger);
    }
  }
  return readPrizeLines(whole, ledger);
}
