// "Rebuys" and "Add-on" may count them or say what they cost. Each reading is tried on every row.
import { findMarkOfMoney, fold, readMoney } from './cells.js';
import type { Column, Positions } from './headers.js';
import { isTicked } from './labels.js';
import { amountAt } from './sample.js';
import type { Row } from './sheet.js';

/** Each column of counts, with its twins of money: for all of them, and for one. */
export const EXTRAS = [
  ['rebuys', 'rebuyCost', 'rebuyPrice'],
  ['addOns', 'addOnCost', 'addOnPrice'],
] as const;

const MOST_REBUYS = 20;
/** A rebuy may be cheaper than the buy-in, but not below this share of it. */
const CHEAPEST = 0.2;
const SAYS_COUNT = /#|\b(?:n[º°o]|num\w*|n[úu]mero|qt[dy]\w*|quant\w*|count|times)(?![a-z])/i;

export interface Table {
  headers: string[];
  positions: Positions;
  sample: Row[];
}

/** The reading that agrees with the profit or total cost that the rows state, if just one does. */
function reconciled(at: number, rows: Row[], positions: Positions): boolean | undefined {
  const { buyIn, fee, cost, net, prize } = positions;
  if (cost === undefined && (net === undefined || prize === undefined)) return undefined;
  const fits = (isMoney: boolean): number =>
    rows.filter((row) => {
      const entry = Math.abs(amountAt(row, buyIn)) + Math.abs(amountAt(row, fee));
      const paid =
        cost === undefined ? amountAt(row, prize) - amountAt(row, net) : amountAt(row, cost);
      return Math.abs(entry + Math.abs(amountAt(row, at)) * (isMoney ? 1 : entry) - paid) < 0.015;
    }).length;
  const [asMoney, asCount] = [fits(true), fits(false)];
  return Math.max(asMoney, asCount) > rows.length / 2 ? asMoney > asCount : undefined;
}

/** Whether the column at `at` is money. `doubt` is a row to check, if the file leaves it open. */
export function judgeExtras(
  at: number,
  { headers, positions, sample }: Table,
): { isMoney: boolean; doubt?: Row } {
  if (SAYS_COUNT.test(headers[at])) return { isMoney: false };
  const paid = sample.filter((row) => amountAt(row, at) !== 0);
  const size = (row: Row): number => Math.abs(amountAt(row, at));
  const price = (row: Row): number => Math.abs(amountAt(row, positions.buyIn));
  const marked = (row: Row): unknown =>
    readMoney(row.cells[at])?.currency ?? !Number.isInteger(size(row));
  if (paid.some(marked) || findMarkOfMoney(headers[at]))
    return {
      isMoney: true,
      doubt: paid.find((row) => !marked(row) && size(row) < CHEAPEST * price(row)),
    };
  const proven = reconciled(at, paid, positions);
  if (proven !== undefined) return { isMoney: proven };

  // An unlabelled total under the column may be past what one row can hold.
  const dated = paid.filter(({ cells }) => positions.date === undefined || cells[positions.date]);
  const rows = dated.length > 0 ? dated : paid;
  const counts = rows.filter((row) => size(row) <= MOST_REBUYS).length;
  const sums = rows.filter((row) => size(row) >= CHEAPEST * price(row)).length;
  const [canCount, canPay] = [counts === rows.length, sums === rows.length];
  if (canCount !== canPay) return { isMoney: canPay };
  const oneBuyIn = rows.some((row) => size(row) >= 5 && size(row) === price(row));
  return { isMoney: oneBuyIn || 2 * counts < rows.length, doubt: rows.at(0) };
}

/** Whether money beside a count is the price of one, or what all of them cost. */
export function judgePrice(
  countAt: number,
  moneyAt: number,
  { headers, positions, sample }: Table,
): { isPrice: boolean; doubt?: Row } {
  const header = fold(headers[moneyAt]);
  if (/total|spent|gasto/.test(header)) return { isPrice: false };
  if (/price|preco|each|cada|unit|\bp[eo]r\b/.test(header)) return { isPrice: true };
  const count = (row: Row): number =>
    amountAt(row, countAt) || Number(isTicked(row.cells[countAt] ?? ''));
  const money = (row: Row): number => Math.abs(amountAt(row, moneyAt));
  const buyIn = (row: Row): number => Math.abs(amountAt(row, positions.buyIn));
  const paid = sample.filter((row) => money(row) > 0);
  const [none, several] = [paid.filter((row) => !count(row)), paid.filter((row) => count(row) > 1)];
  const bought = paid.filter((row) => count(row) > 0);
  if (bought.length === 0) {
    const isPrice = none.length > 0 && none.every(({ cells }) => cells[countAt]);
    return { isPrice, doubt: none.at(0) };
  }
  // Money on a row that bought none is a price, unless its count was merely not filled in.
  if (none.length > 0)
    return { isPrice: true, doubt: none.some(({ cells }) => cells[countAt]) ? undefined : none[0] };
  const allCost = (each: (row: Row) => number): boolean =>
    several.every((row) => Math.abs(each(row) - buyIn(row)) < 0.005) ||
    (new Set(bought.map(count)).size > 1 &&
      new Set(bought.map((row) => each(row).toFixed(2))).size === 1);
  if (allCost((row) => money(row) / count(row))) return { isPrice: false };
  const isPrice = allCost(money);
  return { isPrice, doubt: several[0] };
}

/** Keeps rebuys from being paid twice, as a count and as money. `isSet` tells the user's columns. */
export function pairExtras(table: Table, isSet: (column: Column) => boolean): void {
  const { positions } = table;
  for (const [count, money, price] of EXTRAS) {
    const [countAt, moneyAt] = [positions[count], positions[money]];
    if (countAt === undefined || moneyAt === undefined) continue;
    const isOpen = !isSet(money) && !isSet(price);
    if (isOpen && judgePrice(countAt, moneyAt, table).isPrice) positions[price] = moneyAt;
    const keepsCount = isSet(count) || positions[price] !== undefined;
    if (!keepsCount) positions[count] = undefined;
    else if (!isSet(money)) positions[money] = undefined;
  }
}
