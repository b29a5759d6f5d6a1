// Amounts in lines of text that have no columns.
import { readQuantity, type Quantity } from '../../base/amounts.js';
import { splitList } from '../../base/lists.js';
import type { Row } from './rows.js';

/** The most words in an amount: "R$ 1 234 567 mil". */
const AMOUNT_WORDS = 5;

export const LONGEST_LINE = 500;

/** Whether the lines start 1, 2, 3… Only then is "1 500" a number and an amount, and not 1,500. */
export const isCounted = (rows: Row[]): boolean =>
  rows.length > 1 && rows.every(({ text }, at) => text.startsWith(`${at + 1} `));

/** The items of a table that is a single line of amounts, like "5000, 3000, 2000". */
export function listOf(rows: Row[], field: string): string[] | undefined {
  if (rows.length !== 1) return undefined;
  const [{ cells, text, single }] = rows;
  if (/\p{L}{4}|:/u.test(text.replace(/milh[õoãa]+(es)?/gi, ''))) return undefined;
  const items = single ? splitList([text], field) : cells.filter(Boolean);
  return items.every((item) => readQuantity(item)) ? items : undefined;
}

/**
 * The amount that ends a line, and the words before it. A plain space is taken to mark thousands
 * only where nothing else is possible: before a group like "000", or after a currency sign.
 */
export function lastAmount(text: string): { before: string; amount: Quantity } | undefined {
  const words = text.split(' ');
  let found: ReturnType<typeof lastAmount>;
  for (let at = words.length - 1; at >= Math.max(0, words.length - AMOUNT_WORDS); at--) {
    const tail = words.slice(at).join(' ');
    const amount = /^0\d|^[-–—] /.test(tail) ? undefined : readQuantity(tail);
    const isSure = !found || !/^\d/.test(tail) || / \d{3} \d{3}/.test(tail);
    if (amount && isSure) found = { before: words.slice(0, at).join(' '), amount };
  }
  return found;
}
