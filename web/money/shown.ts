// Small things that the money pages need to show a result, or to hand it to another page.
import type { Locale } from '../../src/i18n/locale.js';
import type { Report, Table } from '../../src/i18n/report.js';
import type { Address } from '../app/address.js';
import { moneyIn } from '../controls/currency.js';
import type { View } from '../page/types.js';

type Block = Report['blocks'][0];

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

export const gain = ({ show }: Sums, amount: number): string =>
  (amount >= 0.005 ? '+' : '') + show(amount);

export const isTable = (block: Block): block is Table =>
  typeof block !== 'string' && 'rows' in block;

/** Some of a wide table's columns, so that it fits a phone. */
export function narrowed(table: Table, columns: number[], title = table.title): Table {
  const { head, rows, textColumns = [0] } = table;
  const pick = (cells: string[]): string[] => columns.flatMap((column) => cells[column] ?? []);
  return {
    title,
    head: head && pick(head),
    rows: rows.map(pick),
    textColumns: textColumns.map((column) => columns.indexOf(column)),
  };
}

/** A report's indented row, which belongs to the one above, stays indented on a page. */
export const indented = (table: Table): Table => ({
  ...table,
  rows: table.rows.map(([first, ...rest]) => [first.replace(/^ +/, '\u2003'), ...rest]),
});

/** A figure as the user would type it. */
export const typed = (value: number, { say }: Locale, decimals = 2): string =>
  String(Number(value.toFixed(decimals))).replace('.', say('.', ','));

export interface MeasuredCash {
  winRate: number;
  sd: number;
  bigBlind?: number | null;
  /** The hands behind the rate, if known. */
  hands?: number | null;
}

const USUAL_PERIOD = 100_000;

/** Bankroll and Variance, opened on a measured cash game. */
export function cashAddresses(
  { winRate, sd, bigBlind, hands }: MeasuredCash,
  common: Address['inputs'],
  locale: Locale,
): Record<'bankroll' | 'variance', Address> {
  const inputs = {
    winRate: typed(winRate, locale),
    sd: typed(sd, locale),
    bigBlind: bigBlind ? typed(bigBlind, locale) : undefined,
    ...common,
    // Without a big blind, those pages would take a sum of money for big blinds.
    ...(!bigBlind && { bankroll: undefined }),
  };
  return {
    bankroll: { page: 'bankroll', mode: 'cash', inputs: { ...inputs, sample: hands?.toString() } },
    variance: { page: 'variance', mode: 'cash', inputs: { ...inputs, hands: `${USUAL_PERIOD}` } },
  };
}

/** Only a currency that the pages can show is handed on. */
export const knownCurrency = (currency: string | null, locale: Locale): string | undefined =>
  currency && moneyIn(currency, locale)(0, 0) !== '0' ? currency : undefined;
