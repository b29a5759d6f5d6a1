// The values of a parsed XML, JSON or TOML document, any of which may be missing or of another type.
import { parseISO } from '../../date-fns.js';
import { readCurrency } from '../../../base/currencies.js';
import { HandFault } from '../problems.js';
import { centsOf } from '../tokens.js';

export type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value ? (value as Fields) : {};

export const listOf = (value: unknown): Fields[] =>
  Array.isArray(value) ? value.map(fieldsOf) : [];

export const textOf = (value: unknown): string =>
  ['string', 'number', 'bigint'].includes(typeof value) ? String(value) : '';

/** A bet. One of a fraction of a cent, as in bitcoin, is refused: rounded, it would be another bet. */
export function wholeCentsOf(amount: unknown): number {
  const cents = centsOf(amount);
  if (Math.abs(100 * Number(amount) - cents) > 1e-3 + 1e-7 * cents)
    throw new HandFault('unreadable');
  return cents;
}

/** Undefined for play money. A code that is not known is kept, so that it is added to no other. */
export function currencyOf(value: unknown): string | undefined {
  const text = textOf(value).trim();
  if (/^(?:|XXX)$|play|chips/i.test(text)) return undefined;
  return readCurrency(text) ?? text.slice(0, 12).toUpperCase();
}

/** An ISO 8601 time, which is in UTC unless it says otherwise. */
export function utcTimeOf(text: string): number | undefined {
  const zoned = /:[\d.]+(?:Z|[+-][\d:]{2,5})$/.test(text);
  return parseISO(zoned ? text : `${text}Z`).getTime() || undefined;
}
