// Players from a table whose cells keep to their columns.
import { readQuantity } from '../../base/amounts.js';
import { amountCell, amountColumn } from './amount-column.js';
import type { Row } from './cells.js';
import { nameColumn, type Column } from './columns.js';
import { ambiguous, reportRest, underHeading, unreadable, valuesOf } from './figures.js';
import type { Ledger } from './ledger.js';
import { isMarkedOut, statusIn } from './out.js';
import { readPieces } from './pieces.js';
import { withoutRank } from './places.js';
import { mayBeRow, saysOut } from './remarks.js';
import { stackFigures, type Player } from './stack-figure.js';
import type { Table } from './table.js';

/** What a program writes in a cell that has no number. */
const NO_VALUE = /^(?:nan|n\/?a|inf(?:inity)?|null|none)$/i;

const STACK_AND_REST = /^(\D*\d[\d.,\s]*(?:k|mil|m|bb)?)(.*)$/i;

function stackIn(cell: string, row: Row, ledger: Ledger): Pick<Player, 'amount' | 'token'> {
  const amount = cell.startsWith('(') ? undefined : readQuantity(cell);
  if (amount) return { amount, token: cell };
  const pieces = readPieces(cell, true);
  const figures = stackFigures(pieces);
  // A spreadsheet's error may hold a number: #DIV/0!
  if (figures.length === 0 || cell.startsWith('#')) unreadable(row, 'stacks');
  if (figures.length > 1) ambiguous(row, 'stacks', valuesOf(figures));
  const [figure] = figures;
  reportRest(
    pieces.filter((piece) => piece !== figure),
    cell,
    row.line,
    ledger,
  );
  return { amount: figure.amount, token: figure.text };
}

export function readStackCells(
  table: Table,
  columns: Column[],
  typed: string | undefined,
  ledger: Ledger,
): Player[] {
  const column = amountColumn(table, columns, 'stacks', typed, ledger);
  const names = nameColumn(columns, column)?.at ?? -1;
  const prizes = table.roles.indexOf('prizes');
  const first = table.rows.findIndex(({ single }) => !single);
  return table.rows.flatMap((row, at): Player | [] => {
    const isTitle = at < first && table.headings.length === 0;
    if (row.single && (isTitle || !mayBeRow(row.text))) return [];
    const cell = amountCell(table, row, column);
    const written = row.cells[names] ?? '';
    const name = withoutRank(written) || written;
    // A column of prizes may run on below the last player.
    if (!cell && !name && row.cells[prizes]) return [];
    // Headings that the reader does not know stand above the first number.
    const isHeading =
      /^\p{L}/u.test(cell) && !NO_VALUE.test(cell) && !/\d/.test(row.text) && !saysOut(cell);
    if (isHeading && at === first && table.headings.length === 0) return [];

    const statuses = row.cells.map((text, index) =>
      text && index !== names && index !== column.at
        ? statusIn(text, table.headings[index] ?? '')
        : undefined,
    );
    const [, stack, after] = STACK_AND_REST.exec(cell) ?? ['', cell, ''];
    const isOut =
      statuses.includes('out') ||
      (cell ? saysOut(cell) || isMarkedOut(`${written} `, stack, after) : row.cells[prizes]);
    if (isOut) return { name, amount: { value: 0 }, row, token: cell };
    const { amount, token } = stackIn(cell, row, ledger);
    const status = row.cells[statuses.indexOf('unknown')];
    if (status && amount.value > 0) ledger.mention('table-text-left-out', row.line, status);
    return {
      name,
      amount: underHeading(token, amount, column.heading || table.caption),
      row,
      token,
    };
  });
}
