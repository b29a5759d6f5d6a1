// Small things that the money pages need to show a result, or to hand it to another page.
import type { Locale } from '../../src/i18n/locale.js';
import type { Table } from '../../src/i18n/report.js';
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

/** A report's indented row, which belongs to the one above, stays indented on a page. */
const indented = (table: Table): Table => ({
  ...table,
  rows: table.rows.map(([first, ...rest]) => [first.replace(/^ +/, '\u2003'), ...rest]),
});

/** A table of a report on records. One with no title splits the figures by its first column. */
export function recordsTable(table: Table, { say }: Locale): Table {
  if (table.title ?? !table.head) return indented(table);
  const title = `${say('By', 'Por')} ${table.head?.[0].toLowerCase()}`;
  // As text, a month such as 2026-04 would break at its hyphen.
  return { ...table, title, textColumns: /^\d/.test(table.rows[0]?.[0]) ? [] : [0] };
}

/** A figure as the user would type it. */
export const typed = (value: number, { say }: Locale, decimals = 2): string =>
  String(Number(value.toFixed(decimals))).replace('.', say('.', ','));
