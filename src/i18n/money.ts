import { currencySign } from '../base/currencies.js';
import type { Locale } from './locale.js';

export type Money = (amount: number, decimals?: number) => string;

/** As a page writes money: "$5.92", "R$ 5,92" or "SEK 5.92". A loss gets a true minus sign. */
export function moneyWithSign(currency: string | null | undefined, { number }: Locale): Money {
  const sign = currencySign(currency ?? '').replace(/^(R\$|.*\p{L})$/u, '$&\u00a0');
  return (amount, decimals = 2) =>
    number(amount, decimals).replace(/^-?/, (minus) => (minus && '−') + sign);
}

/** "2,750.5" becomes "2,750.50". */
export const withCents = (written: string): string => written.replace(/[.,]\d$/, '$&0');
