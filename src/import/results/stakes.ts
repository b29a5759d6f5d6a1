// The blinds in a cell: "$0.02/$0.05", "5c/10c", "1-3 NLH", "NL5" or a tracker's "$0.05 NL (6 max)".
import { readQuantity } from '../../base/amounts.js';

export interface Stakes {
  bigBlind: number;
  /** Named for its buy-in, as NL25 is. */
  named: boolean;
}

const LONGEST_STAKES = 100;
const NUMBER = String.raw`(?:\d{1,3}(?:[.,]\d{3})+(?!\d)|\d*[.,]?\d+)(?:k\b)?`;
const CENTS = String.raw` ?(?:¢|(?:c|cts?|cents?|centavos?|p)\b(?!\$))`;
const BLIND = `(${NUMBER})(${CENTS})?`;
const PAIRS = new RegExp(
  String.raw`(?<![\d.,/-])${BLIND}[^\d/-]{0,5}[/-][^\d.,]{0,6}${BLIND}`,
  'gi',
);
const BY_BUY_IN =
  /\b(?:nlh?e?|plo)\s?(\d+k?)(?![.,]?\d)z?\b|(?<![\d\p{Sc}.,])(\d+k?)\s?(?:nl|plo)/giu;
const BY_BIG_BLIND = new RegExp(
  String.raw`^(?:[A-Z]{0,3}\p{Sc}\s?|(?=\d+${CENTS}))${BLIND}\s(?:nl|pl)`,
  'iu',
);

const amountOf = (digits = '', cents?: string): number =>
  (readQuantity(digits)?.value ?? NaN) / (cents ? 100 : 1);

function bigOfPair([, small, smallCents, big, bigCents]: RegExpMatchArray): number {
  // In "5/10c" and "5c/10" one sign serves both blinds, and in "50c/1" it does not.
  const shared = amountOf(small) <= amountOf(big) ? smallCents || bigCents : undefined;
  const [low, high] = [amountOf(small, smallCents || shared), amountOf(big, bigCents || shared)];
  return low > 0 && low <= high && high <= 5 * low ? high : NaN;
}

/** Undefined too for a cell that lists several stakes, as "NL25/NL50" does. */
export function readStakes(cell: string): Stakes | undefined {
  // Spreadsheets turn a typed 1/2 into a date, whose blinds are then anyone's guess.
  if (cell.length > LONGEST_STAKES || /^0\d|\/\d+\/\d{4}|^\d{4}-\d\d-/.test(cell)) return undefined;
  // PLO6 and NLH 6-max name games, not stakes.
  const text = cell.replace(/plo[468]\b|\b\d.?(?:max|card|handed)/gi, '');
  const names = [...text.matchAll(BY_BUY_IN)].map(
    ([, after, before]) => amountOf(after || before) / 100,
  );
  const pairs = [...text.matchAll(PAIRS)].map(bigOfPair);
  const [, digits, cents] = BY_BIG_BLIND.exec(text) ?? [];
  if (new Set(pairs).size > 1 || new Set(names).size > 1) return undefined;
  const stated = pairs.at(0) ?? (digits ? amountOf(digits, cents) : undefined);
  const bigBlind = stated ?? names[0];
  return bigBlind > 0 ? { bigBlind, named: stated === undefined } : undefined;
}

/** Rooms name their stakes, as in NL25, in these. */
const ROOM_CURRENCIES = ['USD', 'EUR', 'GBP', 'USDT'];

/** Whether stakes with no currency are likely to be in another than that of the profit. */
export const isNamedAbroad = (stakes?: Stakes, currency?: string): boolean =>
  Boolean(stakes?.named && currency && !ROOM_CURRENCIES.includes(currency));
