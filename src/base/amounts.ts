// The one reader of typed numbers. It gives the same value in either language, because a point or
// a comma is told apart by the digits around it and never by the user's locale.
import { currencyOfMark, markFits } from './currencies.js';
import { inputError } from './problems.js';

/** A typed number with what stood around it. `value` is as written: 15 for "15%". */
export interface Quantity {
  value: number;
  /** A code such as BRL, and the sign or word that stood for it. */
  currency?: string;
  mark?: string;
  unit?: '%' | 'bb';
}

/** Chips and money may have thousands marks. Rates and standard deviations never do. */
export type NumberStyle = 'amount' | 'rate';

export const MULTIPLIER = 'milh[õo]es|milh[ãa]o|millions?|mil|mi|kk|k|m';

const SIGNED = /^([-+]?) ?(.*)$/s;
/** A currency's mark and a sign, the digits, an exponent, and whatever follows. */
const QUANTITY = /^(?:([^\d.,' +-]+) ?([-+]?) ?)?([\d.,' ]*\d)(?:e([-+]?\d+))? ?(\D*|bb\/100)$/i;
const MULTIPLIED = new RegExp(`^(${MULTIPLIER})(?![a-z]) ?(?:de )?(.*)$`, 'i');
const UNIT = /^(?:%|bbs?|bb\/100)$/i;
/** Most numbers are just this, and need no further look. */
const WHOLE = /^\d{1,15}$/;
const PLAIN = /^(\d*)(?:[.,](\d+))?$/;
const GROUPED = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
/** India groups by twos above the thousands: 1,50,000. */
const LAKHS = /^([1-9]\d?(?:(,)\d\d)+,\d{3})(?:\.(\d+))?$/;
const LONGEST_NUMBER = 64;

/** The digits as a decimal literal, under each reading that they allow. */
function literals(digits: string, inRupees: boolean): { plain?: string; grouped?: string } {
  const plain = PLAIN.exec(digits);
  const grouped = GROUPED.exec(digits) ?? (inRupees ? LAKHS.exec(digits) : null);
  return {
    plain: plain ? `${plain[1]}.${plain[2] ?? 0}` : undefined,
    grouped: grouped ? `${grouped[1].replace(/\D/g, '')}.${grouped[3] ?? 0}` : undefined,
  };
}

/** What follows the digits, as a multiplier and the rest: "mil reais". */
function splitTail(tail: string): [multiplier: string, rest: string] {
  const match = currencyOfMark(tail) ? null : MULTIPLIED.exec(tail);
  return match ? [match[1], match[2]] : ['', tail];
}

/** Every value that the text can mean: none, one, or two for "1,250k". */
export function readings(text: string, style: NumberStyle = 'amount'): Quantity[] {
  if (WHOLE.test(text)) return [{ value: Number(text) }];
  const tidy = text.replace(/\s+/g, ' ').trim().replace(/[−–]/g, '-').replace(/’/g, "'");
  if (tidy.length > LONGEST_NUMBER) return [];
  const [, outerSign, body] = /^\(.*\)$/.test(tidy)
    ? ['', '-', tidy.slice(1, -1).trim()]
    : (SIGNED.exec(tidy) ?? []);
  const match = QUANTITY.exec(body ?? '');
  if (!match) return [];
  const [, before, innerSign, digits, exponent, tail] = match;
  const [multiplier, after] = splitTail(tail);
  const unit = !UNIT.test(after) ? undefined : after === '%' ? '%' : 'bb';
  const mark = before ?? (unit ? '' : after);
  // In "$5 CAD" the code says which dollar.
  const currency = currencyOfMark(after) ?? currencyOfMark(mark);
  if ((outerSign && innerSign) || (mark && !currency)) return [];
  if (before && after && !(currencyOfMark(after) && markFits(before, currency ?? ''))) return [];

  const zeros = !multiplier ? 0 : /^(k|mil)$/i.test(multiplier) ? 3 : 6;
  const { plain, grouped } = literals(digits, currency === 'INR');
  let candidates = [grouped ?? plain];
  if (style === 'rate' || unit || exponent) candidates = [plain];
  else if (plain && grouped && zeros > 0) candidates = zeros === 3 ? [plain, grouped] : [plain];

  const sign = (outerSign || innerSign) === '-' ? -1 : 1;
  return candidates
    .map((literal) => sign * Number(`${literal}e${Number(exponent ?? 0) + zeros}`) + 0)
    .filter(Number.isFinite)
    .map((value) => ({
      value,
      ...(currency && { currency, mark: (before && after) || mark }),
      ...(unit && { unit }),
    }));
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
  if (found.length === 0) throw inputError('number-unreadable', { field, token });
  if (found.length > 1) {
    throw inputError('number-ambiguous', {
      field,
      token,
      readings: found.map(({ value }) => value),
    });
  }
  return found[0];
}

/** Chips, money or a count: "48.000" and "48k" are 48000, and "R$ 1.234,50" is 1234.5. */
export function parseAmount(token: string, field: string): number {
  const { value, unit } = parseQuantity(token, field);
  if (unit) throw inputError('unit-unexpected', { field, token, unit });
  return value;
}

/** A win rate, a standard deviation or big blinds: "2,500" and "2.5bb" are both 2.5. */
export function parseRate(token: string, field: string): number {
  const { value, unit, currency } = parseQuantity(token, field, 'rate');
  // $15 for each 100 hands is not 15 bb/100.
  if (currency) throw inputError('money-unexpected', { field, token });
  if (unit === '%') throw inputError('unit-unexpected', { field, token, unit });
  return value;
}

/** "15%" or "0.15" as 0.15. A bare 1 or more could be either, so it is refused. */
export function parseFraction(token: string, field: string): number {
  const { value, unit, currency } = parseQuantity(token, field, 'rate');
  if (currency) throw inputError('number-unreadable', { field, token });
  if (unit === 'bb') throw inputError('unit-unexpected', { field, token, unit });
  if (unit === '%') return Number((value / 100).toPrecision(15));
  if (Math.abs(value) >= 1) throw inputError('percent-sign-missing', { field, token });
  return value;
}
