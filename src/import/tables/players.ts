// The players of one table, whether it is a list, columns of cells or lines of text.
import { parseQuantity } from '../../base/amounts.js';
import { sum } from '../../tournament/prizes/prizes.js';
import { fitColumns, holdsAmounts, type Column } from './columns.js';
import { checkLabels, checkLastRow, checkLines, checkScale, withoutTitles } from './doubts.js';
import { underHeading } from './figures.js';
import type { Ledger } from './ledger.js';
import { readList } from './list.js';
import { readStackCells } from './stack-cells.js';
import type { Player } from './stack-figure.js';
import { readStackLines } from './stack-lines.js';
import type { Table } from './table.js';

/** A last row with no name that holds the sum of the named rows above it. */
function endsInTotal(players: Player[]): boolean {
  const [above, last] = [players.slice(0, -1), players[players.length - 1]];
  if (above.length < 2 || last.name || !above.every(({ name }) => name)) return false;
  return sum(above.map(({ amount }) => amount.value)) === last.amount.value;
}

/** Whether the stacks have a column of their own, and do not share their cells with names. */
function hasStackColumn({ roles, rows }: Table, columns: Column[]): boolean {
  const holding = (...contents: string[]): number =>
    columns.filter(({ content }) => contents.includes(content)).length;
  if (roles.includes('stacks')) return true;
  const amounts = columns.filter(holdsAmounts).length;
  // One row such as "Ana;5000;Bia;3000" is several players.
  if (holding('entry') > 0 || (rows.length === 1 && holding('word') > 1 && amounts > 1))
    return false;
  return amounts + holding('change', 'numbering') > 0;
}

/** Everyone that the table lists, with no chips for those who are out. */
export function readPlayers(whole: Table, typed: string | undefined, ledger: Ledger): Player[] {
  if (whole.rows.length === 0) return [];
  const list = readList(whole, 'stacks');
  if (list) {
    return list.items.map((token) => {
      const amount = underHeading(token, parseQuantity(token, 'stacks'), whole.caption);
      return { name: '', amount, row: list.row, token };
    });
  }
  const [table, columns] = whole.hasColumns ? fitColumns(whole, 'stacks') : [whole, []];
  const inCells = whole.hasColumns && (typed !== undefined || hasStackColumn(table, columns));
  const listed = inCells
    ? readStackCells(table, columns, typed, ledger)
    : readStackLines(table, typed, ledger);
  if (endsInTotal(listed)) listed.pop();
  const players = table.headings.length > 0 ? listed : withoutTitles(listed, ledger);
  if (inCells) checkLabels(players, ledger);
  else checkLines(players, ledger);
  checkLastRow(players, ledger);
  checkScale(players, ledger);
  return players;
}
