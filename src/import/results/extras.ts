// "Rebuys" and "Add-on" may count them or say what they cost. Each reading is tried on every row.
import { findMarkOfMoney, readMoney } from './cells.js';
import type { Positions } from './headers.js';
import { amountAt } from './sample.js';
import type { Row } from './sheet.js';

/** Each column of counts, with its twin of money. */
export const EXTRAS = [
  ['rebuys', 'rebuyCost'],
  ['addOns', 'addOnCost'],
] as const;

const MOST_REBUYS = 20;
/** A rebuy may be cheaper than the buy-in, but not below this share of it. */
const CHEAPEST = 0.2;
const SAYS_COUNT = /#|\b(?:n[º°o]|num\w*|n[úu]mero|qt[dy]\w*|quant\w*|count|times)(?![a-z])/i;

interface Table {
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
