// What a header says of the stakes.
import type { Replay } from './replay.js';
import { centsAt, currencyIn } from './tokens.js';

/** The big blind of "(25/50)" or "(5/25/50)", from the last brackets that hold a slash. */
export function bigBlindIn(header: string): number {
  const stakes = /\/([^/()]{1,30})(?:\)|\(\d)[^()]*\)?[^()]*$/.exec(header)?.[1];
  return stakes && /\d/.test(stakes) ? centsAt(stakes) : 0;
}

/** What is in the first brackets that hold an amount: "$1/$2 USD", or "Button Blind $1". */
export const stakesIn = (header: string): string =>
  /\(([^()\d]{0,20}\d[^()]{0,80})\)/.exec(header)?.[1] ?? '';

const NO_MARK = /^(?:[\d\s.,/-]|ante|cap|button blind|play money)*$/i;

/** Stakes with no mark are play money, unless the table is said to be for real money. */
export function setCurrency(hand: Replay, stakes: string, realMoney = false): void {
  hand.currency = currencyIn(stakes);
  if (!hand.currency && (realMoney || !NO_MARK.test(stakes))) hand.doubt('currency-unknown');
}
