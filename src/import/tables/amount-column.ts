// Which column of a table holds the amounts. Where that is in doubt, the user is asked.
import { sum } from '../../tournament/prizes/prizes.js';
import type { Row } from './cells.js';
import { holdsAmounts, type Column } from './columns.js';
import { plainWords } from './headings.js';
import type { Ledger } from './ledger.js';
import { inputError, warning, type TableKind } from './problems.js';
import type { Table } from './table.js';

const FIELDS = { stacks: 'column', prizes: 'prizeColumn' };

/** Whether `small` says the same as `large` in another unit, as big blinds do of chips. */
function restates(small: Column, large: Column): boolean {
  const rows = [...small.values.keys()].filter(
    (at) => small.values[at] > 0 && large.values[at] > 0,
  );
  const total = ({ values }: Column): number => sum(rows.map((at) => values[at]));
  const ratio = total(large) / total(small);
  const agrees = (at: number): boolean =>
    Math.abs(large.values[at] / ratio - small.values[at]) <= 1;
  // Numbers that are all about the same agree with anything.
  const values = rows.map((at) => small.values[at]);
  return ratio > 1 && rows.every(agrees) && Math.max(...values) - Math.min(...values) > 2;
}

/** Whole numbers that rise down the left of the names, as the ranks of a few players in a field do. */
const isRanking = ({ at, values }: Column, columns: Column[]): boolean =>
  at === 0 &&
  values.length > 1 &&
  columns[1]?.content === 'word' &&
  values.every((rank, row) => Number.isInteger(rank) && rank > (values[row - 1] ?? 0));

/** Whether `column` is plainly not the amounts, given that `rival` is there. */
function yieldsTo(column: Column, rival: Column, columns: Column[], kind: TableKind): boolean {
  const total = ({ values }: Column): number => sum(values.filter((value) => value > 0));
  const isSmaller = total(column) < total(rival);
  const counts = column.values.length > 1 && column.values.every((value, row) => value === row + 1);
  if ((counts || isRanking(column, columns)) && isSmaller) return true;
  if (column.content === 'share') return rival.content !== 'share';
  if (column.content === 'bb') return rival.content !== 'bb' && isSmaller;
  if (kind === 'stacks' && column.content === 'money') {
    return rival.content === 'bb' || (rival.content === 'amount' && isSmaller);
  }
  return column.content === 'amount' && rival.content !== 'share' && restates(column, rival);
}

function typedColumn(columns: Column[], typed: string): Column[] {
  if (/^\d+$/.test(typed)) return columns.filter(({ at }) => at === Number(typed) - 1);
  const alike = (shape: (text: string) => string): Column[] =>
    columns.filter(({ heading }) => heading && shape(heading) === shape(typed));
  const exact = alike((text) => text.toLowerCase());
  return exact.length > 0 ? exact : alike(plainWords);
}

/** `typed` is the user's choice: a heading, or a number from 1. */
export function amountColumn(
  { rows }: Table,
  columns: Column[],
  kind: TableKind,
  typed: string | undefined,
  ledger: Ledger,
): Column {
  const field = FIELDS[kind];
  const label = ({ at, heading, cells }: Column): string =>
    `${at + 1} (${(heading || (cells.find(Boolean) ?? '')).slice(0, 40)})`;
  const numeric = columns.filter((column) => holdsAmounts(column) || column.content === 'change');
  const one = (among: Column[], offered = among): Column => {
    if (among.length === 1) return among[0];
    if (offered.length > 0) {
      throw inputError('table-column-unclear', { kind, field, columns: offered.map(label) });
    }
    throw inputError('table-row-unreadable', { kind, line: rows[0].line, token: rows[0].text });
  };
  if (typed !== undefined) return one(typedColumn(columns, typed), numeric);

  const headed = columns.filter(({ role }) => role === kind);
  const open = numeric.filter(
    (column) =>
      !column.role ||
      column.role === 'bigBlinds' ||
      (kind === 'prizes' && column.content === 'share'),
  );
  const unsigned = open.filter(holdsAmounts);
  const among = [headed, unsigned, open].find(({ length }) => length > 0) ?? [];
  const best = among.filter(
    (column) => !among.some((rival) => yieldsTo(column, rival, columns, kind)),
  );
  const chosen = one(best, best.length > 0 ? best : numeric);

  const isAccounted = ({ role, content }: Column): boolean =>
    (role !== undefined && !['bigBlinds', 'otherNumber', 'remark', kind].includes(role)) ||
    (kind === 'prizes' && content === 'share');
  const others = columns.filter(
    (column) =>
      column !== chosen &&
      !isAccounted(column) &&
      (numeric.includes(column) || column.content === 'note' || column.content === 'entry'),
  );
  if (others.length > 0) {
    const details = { kind, field, column: label(chosen), others: others.map(label) };
    ledger.warn(warning('table-column-used', details));
  }
  return chosen;
}

/** A row's cell in the column of amounts. Refuses a number that was cut at its comma. */
export function amountCell(table: Table, row: Row, { at }: Column): string {
  const { line, text: token, cells } = row;
  const { headings, roles, separator } = table;
  const next = cells[at + 1] ?? '';
  const isTooWide = headings.length > 0 && cells.length > headings.length && /^\d/.test(next);
  const isGroup = /^0\d\d/.test(next) || (/^\d{3}$/.test(next) && roles[at + 1] === 'remark');
  const isCut = separator === ',' && /^\D*\d{1,3}$/.test(cells[at] ?? '') && isGroup;
  if (isTooWide || isCut) throw inputError('table-row-too-wide', { line, token });
  return cells[at] ?? '';
}
