// How the two pages print days, rates and intervals.
import type { Locale } from '../../src/i18n/locale.js';
import type { Money } from '../page/currency.js';

export const NONE = '–';

export type Show = (value: number) => string;
export type Interval = readonly [low: number, high: number] | null | undefined;

/** A day or a month, from the start of a time such as 2026-04-03T21:30:00. */
export function showDay(time: string | null, { say }: Locale): string {
  const day = time?.slice(0, 10);
  return day ? say(day, day.split('-').reverse().join('/')) : NONE;
}

export const showDays = (from: string | null, to: string | null, locale: Locale): string =>
  [...new Set([from, to])]
    .flatMap((day) => (day ? showDay(day, locale) : []))
    .join(locale.say(' to ', ' a '));

/** With a true minus sign, as money has. */
export const showSigned = (value: number, { signed }: Locale, decimals = 1): string =>
  signed(value, decimals).replace('-', '−');

export const showRange = (interval: Interval, show: Show, { say }: Locale): string =>
  interval?.map((end) => show(end)).join(say(' to ', ' a ')) ?? NONE;

/** "$25" for a whole amount, and "$0.25" otherwise. */
export const briefMoney = (money: Money, amount: number): string =>
  money(amount, Number.isInteger(amount) ? 0 : Math.abs(amount) < 0.01 ? 4 : 2);

export const showNewAndKnown = (
  { added, known }: { added: number; known: number },
  { say, number }: Locale,
): string =>
  say(
    `${number(added)} new, ${number(known)} known`,
    `${number(added)} ${added === 1 ? 'nova' : 'novas'}, ${number(known)} já ${known === 1 ? 'conhecida' : 'conhecidas'}`,
  );
