// Columns that were not read, and may hold money. Where the profit is worked out from buy-in and
// prize, that is every column of numbers that is not known to be harmless.
import type { Warning } from '../../base/error.js';
import { readMoney } from './cells.js';
import { isDate } from './dates.js';
import { ENTRIES, GAMES, MOST_ENTRIES } from './entries.js';
import { EXTRAS } from './extras.js';
import { isHarmless } from './harmless.js';
import {
  figurePlaces,
  headerKey,
  matchHeader,
  MONEY_COLUMNS,
  plainKey,
  type Column,
} from './headers.js';
import { isTicked } from './labels.js';
import type { Layout } from './layout.js';
import { warning } from './problems.js';
import { cellAt } from './remarks.js';
import { amountAt, valuesAt } from './sample.js';
import type { Row } from './sheet.js';

type RowTest = (row: Row) => boolean;

/** Under these headers, a tick or a number among words is money too. */
const PART_OF_PROFIT =
  /rebuy|recompra|reentr|addon|reload|topup|recarga|bount|^p?kos?$|knockout|prize(?!pool)|premi|ticket|fee|^rake$|taxa|^tips?|gorjeta|expens|despes|cost|custo|buyin|cashout/;
/** Money that even a stated profit may leave out. */
const BESIDE_PROFIT =
  /^(?:staking|staked|backer|swap|sold|vend|action|markup|myshare|minhaparte|cotas?$)/;
/** "2x", "50%", "$20 uber", "2 at 30". */
const WITH_NUMBER = /\p{Sc} ?\d|^x ?\d|^[-+(]?[\d.,]+(?: ?[x%\p{Sc}]| \D)/iu;
/** A sheet may have several columns of these, so that setting one says nothing of the others. */
const REPEATABLE: Column[] = ['expenses', 'bounties', 'fee', 'rebuys', 'rebuyCost', 'addOns'];
const PART_OF_COST: Column[] = ['buyIn', 'fee', 'entries', ...EXTRAS.flat()];

const near = (a: number, b: number): boolean => Math.abs(a - b) < 0.015;

function isNamedCost(header: string): boolean {
  const { rebuys, addOns } = matchHeader([header]).candidates;
  return (rebuys ?? addOns) === undefined;
}

/** Whether a column only repeats what was read: the rows' numbers, or each prize less its buy-in. */
function restates(at: number, key: string, { positions, sample }: Layout): boolean {
  const rows = sample.filter(({ cells }) => cells[at]);
  const values = rows.map((row) => amountAt(row, at));
  const isNumbering =
    /^(?:n[or]?|num|numero|number|unnamed0)?$/.test(key) &&
    rows.length > 1 &&
    [1, -1].some((step) => values.every((value, i) => value === values[0] + i * step));
  const profit = (row: Row): number =>
    amountAt(row, positions.prize) - Math.abs(amountAt(row, positions.buyIn));
  const sign = matchHeader([key]).candidates.loss ? -1 : 1;
  const isProfit = rows.every((row, i) => near(sign * values[i], profit(row)));
  return isNumbering || (isProfit && (rows.length > 1 || sign < 0));
}

/** Which rows of a column would change a profit that is worked out without it. */
function missedBy(
  layout: Layout,
  at: number,
  key: string,
  meanings: Column[],
): RowTest | undefined {
  const { headers, positions, sample } = layout;
  const values = valuesAt(sample, at);
  const inMoney = values.some((cell) => readMoney(cell)?.currency);
  const counts = !inMoney && (ENTRIES.test(key) || GAMES.test(key));
  const isField =
    counts &&
    ENTRIES.test(key) &&
    values.every((cell) => (readMoney(cell)?.value ?? 0) > MOST_ENTRIES);
  const isCounted =
    (positions.cost !== undefined &&
      (counts || meanings.some((name) => PART_OF_COST.includes(name)))) ||
    // The buy-in holds the fee, the "Result" is a place, or the knockouts' money has its own column.
    (meanings.includes('fee') && positions.fee === undefined) ||
    (meanings.includes('net') && !inMoney) ||
    (positions.bounties !== undefined && !inMoney && /^(?:kos|knockouts|eliminacoes)$/.test(key));
  if (isField || isCounted || isHarmless(headers[at] ?? '', inMoney) || restates(at, key, layout))
    return undefined;

  const spent = EXTRAS.find(([count]) => meanings.includes(count))?.[1];
  const moneyAt = spent && positions[spent];
  // The money spent on rebuys stands in for their count, on the rows that have it.
  const isCountOfMoney =
    moneyAt !== undefined &&
    !inMoney &&
    isNamedCost(headers[moneyAt]) &&
    sample.every((row) => amountAt(row, at) <= MOST_ENTRIES);
  const isNamed = PART_OF_PROFIT.test(key);
  return (row) => {
    const cell = row.cells[at] ?? '';
    if (isCountOfMoney && amountAt(row, moneyAt) !== 0) return false;
    if (isNamed) return /[1-9]/.test(cell) || isTicked(cell);
    if (!/[1-9]/.test(cell) || (counts && cell === '1')) return false;
    return readMoney(cell) !== undefined || (WITH_NUMBER.test(cell) && !isDate(cell));
  };
}

/** Which rows of a column call for the warning, if any can. */
function doubtOf(layout: Layout, at: number): RowTest | undefined {
  const { headers, positions, settings } = layout;
  const header = headers[at] ?? '';
  const key = plainKey(header) || headerKey(header);
  const hasNumber: RowTest = ({ cells }) => /[1-9]/.test(cells[at] ?? '');
  if (at === positions.expenses && positions.prize === undefined) return hasNumber;
  if (figurePlaces(positions).includes(at)) return undefined;
  const meanings = Object.keys(matchHeader([header]).candidates) as Column[];
  if (ENTRIES.test(key) || GAMES.test(key)) meanings.push('entries');
  const isSettled = (name: Column): boolean =>
    settings[name] === null || (name in settings && !REPEATABLE.includes(name));
  if (meanings.some(isSettled)) return undefined;

  // A second column of the same name is a table beside the first, or another currency.
  const used = MONEY_COLUMNS.flatMap((column) => positions[column] ?? []);
  const twin = used.find((place) => key && plainKey(headers[place]) === key);
  if (twin !== undefined)
    return (row) =>
      amountAt(row, at) !== 0 && (headers[twin] === header || amountAt(row, twin) === 0);
  if (BESIDE_PROFIT.test(key)) return hasNumber;
  const workedOut = (positions.net ?? positions.netBeforeFee) === undefined;
  return workedOut ? missedBy(layout, at, key, meanings) : undefined;
}

export function unusedColumns(layout: Layout): Warning[] {
  const { headers, sample, separator } = layout;
  // In a text file, cells past the header are the rest of a note, or leave their row out.
  const width = separator
    ? headers.length
    : sample.reduce((most, { cells }) => Math.max(most, cells.length), headers.length);
  const names = Array.from({ length: width }, (_, at) => headers[at] || `#${at + 1}`);
  return names.flatMap((_, at) => {
    const matters = sample.some(({ cells }) => cells[at]) ? doubtOf(layout, at) : undefined;
    const row = matters && sample.find(matters);
    return row ? warning('results-column-unused', cellAt(names, row, at)) : [];
  });
}
