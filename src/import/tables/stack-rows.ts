import { readQuantity, type Quantity } from '../../base/amounts.js';
import type { Warning } from '../../base/error.js';
import { amountAt, amountColumn, isNumeric, isTabular, sampleColumns } from './columns.js';
import { unitOf } from './headings.js';
import { isCounted, lastAmount, listOf, LONGEST_LINE } from './lines.js';
import { withoutSeat } from './places.js';
import { inputError } from './problems.js';
import type { Row } from './rows.js';
import { hasColumns, type Section } from './sections.js';

export interface StackRow {
  name: string;
  amount: Quantity;
  line: number;
  token: string;
}

/** A word that needs its number to be a name. */
const NAMELESS = /^(player|villain|seat|table|jogador|vilão|assento|mesa)$/i;

/** "Ana (5,000 in chips)", "Ana: 5000 chips" and "Ana 5000 (25 bb)" all become "Ana 5000". */
function bareLine(text: string): string {
  return text
    .replace(/^[-*•] /, '')
    .replace(/(\d{3}|\d[km]) \(?[\d.,]+ ?(?:bbs?|%)\)?$/i, '$1')
    .replace(/\(([^()]+) (?:in chips|em fichas)[^()]*\).*$/i, '$1')
    .replace(/ (?:chips|fichas)$/i, '')
    .replace(/\(([^()]+)\)$/, '$1')
    .replace(/[:=](?=[^ ]+$)/, ': ');
}

function readLine({ line, text: token }: Row, counted: boolean): StackRow {
  const text = counted ? token.replace(/^\d+ ([-–—] )?/, '') : withoutSeat(token);
  const found = token.length <= LONGEST_LINE && lastAmount(bareLine(text));
  const name = found ? found.before.replace(/[:=,;]$|(^| )[-–—=]$/, '').trim() : '';
  if (!found || NAMELESS.test(name)) {
    throw inputError('table-row-unreadable', { kind: 'stacks', line, token });
  }
  return { name, amount: found.amount, line, token };
}

/** Refuses a line whose name may have swallowed an amount, or a part of one. */
function checkLines(players: StackRow[]): void {
  const stem = (name: string): string => name.replace(/ ?[^ ]+$/, '');
  const endsInAmount = ({ name }: StackRow): boolean =>
    Boolean(readQuantity(name.slice(name.lastIndexOf(' ') + 1))) && !NAMELESS.test(stem(name));
  const allEnd = players.every(endsInAmount);
  const someNamed = players.some(({ name }) => name);
  for (const player of players) {
    const { name, line, token } = player;
    const mayBeThousands =
      endsInAmount(player) && /(^| )\d{1,2} \d{3}$|\D \d{3} \d{3}$/.test(token);
    const holdsAnother = / \d[\d.,]{2,}[km]?[,;]? \S/i.test(name);
    // "1st 500" or "500" below "Ana 5000" may be a prize that lacks its heading.
    const mayBePrize = someNamed && !name;
    if (allEnd || mayBeThousands || holdsAnother || mayBePrize) {
      throw inputError('table-row-ambiguous', { line, token });
    }
  }
}

function readLines({ rows, header }: Section): StackRow[] {
  const unit = unitOf(header?.text);
  const bare = (token: string, line: number): StackRow | undefined => {
    const amount = readQuantity(token);
    return amount && { name: '', amount, line, token };
  };
  const counted = isCounted(rows);
  const amounts = counted ? [] : rows.flatMap(({ text, line }) => bare(text, line) ?? []);
  const players =
    amounts.length === rows.length ? amounts : rows.map((row) => readLine(row, counted));
  if (players !== amounts) checkLines(players);
  if (unit === 'bb') for (const { amount } of players) amount.unit ??= unit;
  return players;
}

function nameColumn(section: Section, stackColumn: number): number {
  const headed = hasColumns(section) ? section.roles.indexOf('name') : -1;
  if (headed >= 0) return headed;
  return sampleColumns(section).findIndex(
    (cells, at) =>
      at !== stackColumn &&
      !(hasColumns(section) && section.roles[at]) &&
      !isNumeric(cells) &&
      cells.some((cell) => withoutSeat(cell)),
  );
}

function readCells(section: Section, typed: string | undefined, warnings: Warning[]): StackRow[] {
  const column = amountColumn(section, 'stacks', typed, warnings);
  const names = nameColumn(section, column);
  const prizes = hasColumns(section) ? section.roles.indexOf('prizes') : -1;
  const players = section.rows
    // A column of prizes may run on below the last player.
    .filter(({ cells }) => cells[column] || cells[names] || !cells[prizes])
    .map((row) => ({
      name: row.cells[names] ?? '',
      amount: amountAt(row, column, section, 'stacks'),
      line: row.line,
      token: row.text,
    }));
  for (const player of players) player.name = withoutSeat(player.name) || player.name;
  return players;
}

/** A last row with no name that holds the sum of the named rows above it. */
function endsInTotal(players: StackRow[]): boolean {
  const [above, last] = [players.slice(0, -1), players[players.length - 1]];
  if (above.length < 2 || last.name || !above.every(({ name }) => name)) return false;
  return above.reduce((sum, { amount }) => sum + amount.value, 0) === last.amount.value;
}

export function readStackRows(
  section: Section,
  column: string | undefined,
  warnings: Warning[],
): StackRow[] {
  const list = hasColumns(section) ? undefined : listOf(section.rows, 'stacks');
  if (list) {
    const [{ line }] = section.rows;
    return list.map((token) => ({
      name: '',
      amount: readQuantity(token) as Quantity,
      line,
      token,
    }));
  }
  const players = isTabular(section) ? readCells(section, column, warnings) : readLines(section);
  return endsInTotal(players) ? players.slice(0, -1) : players;
}
