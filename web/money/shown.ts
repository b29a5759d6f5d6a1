// Small things that the money pages need to show a result, or to hand it to another page.
import type { Locale } from '../../src/i18n/locale.js';
import { moneyIn } from '../controls/currency.js';
import type { View } from '../page/types.js';

/** How a page writes sums, and what its axes call them. */
export interface Sums {
  show: (amount: number) => string;
  /** "Profit" becomes "Profit, in bb" or "Profit, in USD". */
  labelled: (name: string) => string;
}

/** Cents are left off millions. A currency with no known sign is written by its code. */
export function sumsIn(currency: string | null | undefined, locale: Locale): Sums {
  const money = moneyIn(currency ?? undefined, locale);
  const code = currency && money(0, 0) === '0' ? ` ${currency}` : '';
  const unit = currency || locale.say('money', 'dinheiro');
  return {
    show: (amount) => money(amount, Math.abs(amount) < 1e6 ? 2 : 0) + code,
    labelled: (name) => `${name}, ${locale.say('in', 'em')} ${unit}`,
  };
}

/** A cash game with no big blind is counted in big blinds. */
export function sumsOf({ inputs, locale }: View<unknown>): Sums {
  if (inputs.bigBlind?.trim() || inputs.buyIn?.trim()) return sumsIn(inputs.currency, locale);
  return {
    show: (amount) => `${locale.number(amount)} bb`,
    labelled: (name) => `${name}, ${locale.say('in', 'em')} bb`,
  };
}

export const gain = ({ show }: Pick<Sums, 'show'>, amount: number): string =>
  (amount >= 0.005 ? '+' : '') + show(amount);

/** A figure as the user would type it. */
export const typed = (value: number, { say }: Locale, decimals = 2): string =>
  String(Number(value.toFixed(decimals))).replace('.', say('.', ','));
