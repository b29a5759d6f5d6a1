// The one reader of typed numbers. It gives the same value in either language, because a point or
// a comma is told apart by the digits around it and never by the user's locale.
import { refusal } from './problems.js';

/** A typed number with what stood around it. `value` is as written: 15 for "15%". */
export interface Quantity {
  value: number;
  currency?: string;
  unit?: '%' | 'bb';
}

/** Chips and money may have thousands marks. Rates and standard deviations never do. */
export type NumberStyle = 'amount' | 'rate';

export const CURRENCY = String.raw`(?:US|R|CA?|AU?|MX|NZ)?\$|[£€¥₹]|USD|BRL|EUR|GBP`;
export const MULTIPLIER = 'milh[õo]es|milh[ãa]o|mil|mi|k|m';

const SIGNED = /^([-+]?) ?(.*)$/s;
const QUANTITY = new RegExp(
  `^(?:(${CURRENCY}) ?([-+]?) ?)?([\\d.,' ]*\\d)(?:e([-+]?\\d+))? ?(${MULTIPLIER})? ?` +
    `(?:(%|bb(?:/100)?)|(${CURRENCY}))?$`,
  'i',
);
const PLAIN = /^(\d*)(?:[.,](\d+))?$/;
const GROUPED = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const LONGEST_NUMBER = 64;

/** The digits as a decimal literal, under each reading that they allow. */
function literals(digits: string): { plain?: string; grouped?: string } {
  const plain = PLAIN.exec(digits);
  const grouped = GROUPED.exec(digits);
  return {
    plain: plain ? `${plain[1]}.${plain[2] ?? 0}` : undefined,
    grouped: grouped ? `${grouped[1].replace(/\D/g, '')}.${grouped[3] ?? 0}` : undefined,
  };
}

/** Every value that the text can mean: none, one, or two for "1,250k". */
function readings(text: string, style: NumberStyle): Quantity[] {
  const tidy = text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[−–]/g, '-')
    .replace(/’/g, "'")
    .replace(/reais$/i, 'BRL');
  if (tidy.length > LONGEST_NUMBER) return [];
  const [, outerSign, body] = /^\(.*\)$/.test(tidy)
    ? ['', '-', tidy.slice(1, -1).trim()]
    : (SIGNED.exec(tidy) ?? []);
  const match = QUANTITY.exec(body ?? '');
  if (!match) return [];
  const [, before, innerSign, digits, exponent = '0', multiplier, suffix, after] = match;
  if ((outerSign && innerSign) || (before && (after || suffix))) return [];

  const zeros = !multiplier ? 0 : /^(k|mil)$/i.test(multiplier) ? 3 : 6;
  const unit = !suffix ? undefined : suffix === '%' ? '%' : 'bb';
  const currency = (before ?? after)?.toUpperCase();
  const { plain, grouped } = literals(digits);
  let candidates = [grouped ?? plain];
  if (style === 'rate' || unit) candidates = [plain];
  else if (plain && grouped && zeros > 0) candidates = zeros === 3 ? [plain, grouped] : [plain];

  const sign = (outerSign || innerSign) === '-' ? -1 : 1;
  return candidates
    .map((literal) => sign * Number(`${literal}e${Number(exponent) + zeros}`) + 0)
    .filter(Number.isFinite)
    .map((value) => ({ value, ...(currency && { currency }), ...(unit && { unit }) }));
}

/** The quantity that the text spells, or undefined. For cells that may hold anything. */
export function readQuantity(text: string, style: NumberStyle = 'amount'): Quantity | undefined {
  const found = readings(text, style);
  return found.length === 1 ? found[0] : undefined;
}

/** The quantity that the text spells, with whatever currency or unit it carries. */
export function parseQuantity(
  token: string,
  field: string,
  style: NumberStyle = 'amount',
): Quantity {
  const found = readings(token, style);
  if (found.length === 0) throw refusal('number-unreadable', { field, token });
  if (found.length > 1) {
    throw refusal('number-ambiguous', { field, token, readings: found.map(({ value }) => value) });
  }
  return found[0];
}

/** Chips, money or a count: "48.000" and "48k" are 48000, and "R$ 1.234,50" is 1234.5. */
export function parseAmount(token: string, field: string): number {
  const { value, unit } = parseQuantity(token, field);
  if (unit) throw refusal('unit-unexpected', { field, token, unit });
  return value;
}

/** A win rate, a standard deviation or big blinds: "2,500" and "2.5bb" are both 2.5. */
export function parseRate(token: string, field: string): number {
  const { value, unit } = parseQuantity(token, field, 'rate');
  if (unit === '%') throw refusal('unit-unexpected', { field, token, unit });
  return value;
}

/** "15%" or "0.15" as 0.15. A bare 1 or more could be either, so it is refused. */
export function parseFraction(token: string, field: string): number {
  const { value, unit, currency } = parseQuantity(token, field, 'rate');
  if (currency) throw refusal('number-unreadable', { field, token });
  if (unit === 'bb') throw refusal('unit-unexpected', { field, token, unit });
  if (unit === '%') return Number((value / 100).toPrecision(15));
  if (Math.abs(value) >= 1) throw refusal('percent-sign-missing', { field, token });
  return value;
}
