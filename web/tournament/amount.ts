// Amounts as the model holds them, and the notations that turn them into text and back.
import { parseAmount, parseFraction, parseQuantity, readQuantity } from '../../src/base/amounts.js';
import { FichaError } from '../../src/base/error.js';
import { splitAmounts } from '../../src/base/lists.js';
import { inputError } from '../../src/base/problems.js';
import type { Locale } from '../../src/i18n/locale.js';

/** Text that is no amount. It is kept and marked, and no answer is given while it is in force. */
export interface Unreadable {
  unreadable: string;
}

/** Undefined is a field that was left empty. */
export type Amount = number | Unreadable | undefined;
export type Chips = Amount | { bb: number };

export const isUnreadable = (value: unknown): value is Unreadable =>
  typeof value === 'object' && value !== null && 'unreadable' in value;

export const isInBigBlinds = (chips: Chips): chips is { bb: number } =>
  typeof chips === 'object' && 'bb' in chips;

/** How digits are set out: for a link by default, for editing with a locale, or also grouped. */
export interface Style {
  locale?: Locale;
  grouped?: boolean;
}

/** Whatever `write` gives, in any style, `read` takes back as the same value. */
export interface Notation<Value> {
  read: (text: string) => Value;
  write: (value: Value, style?: Style) => string;
  /** What a phone's number pad lacks for it. */
  suffixes?: string[];
}

/** From here up, a round amount at rest is short: 250M. */
const LEAST_SHORTENED = 1e8;

export function writeNumber(value: number, { locale, grouped }: Style = {}): string {
  if (`${value}`.includes('e')) return `${value}`;
  if (grouped && value >= LEAST_SHORTENED && value % 1e4 === 0)
    return `${writeNumber(value / 1e6, { locale })}M`;
  const [whole, decimals = ''] = `${value}`.split('.');
  // 53.125 would read back as thousands.
  const fraction = decimals.length === 3 && Math.abs(value) >= 1 ? `${decimals}0` : decimals;
  const [point, mark] = locale?.say('.,', ',.') ?? '.,';
  return (
    (grouped ? whole.replace(/\B(?=(\d{3})+$)/g, mark) : whole) + (fraction && point + fraction)
  );
}

/** What `parse` makes of a text: nothing if it is empty, and a marked fault if it is refused. */
export function attempt<Value>(
  text: string,
  parse: (token: string, field: string) => Value,
): Value | Unreadable | undefined {
  const token = text.trim();
  try {
    return token ? parse(token, '') : undefined;
  } catch (error) {
    if (error instanceof FichaError) return { unreadable: token };
    throw error;
  }
}

/** Chips, money or a count. */
export const AMOUNT: Notation<Amount> = {
  read: (text) => attempt(text, parseAmount),
  write: (amount, style) =>
    typeof amount === 'number' ? writeNumber(amount, style) : (amount?.unreadable ?? ''),
  suffixes: ['k', 'M'],
};

/** Chips, or big blinds as in "12.5bb". */
export const CHIPS: Notation<Chips> = {
  read(text) {
    const quantity = readQuantity(text);
    return quantity?.unit === 'bb' ? { bb: quantity.value } : AMOUNT.read(text);
  },
  write: (chips, style) =>
    isInBigBlinds(chips)
      ? `${writeNumber(chips.bb, { ...style, grouped: false })}bb`
      : AMOUNT.write(chips, style),
  suffixes: ['k', 'M', 'bb'],
};

/** A fraction, written as a percentage: 0.55 is "55%". */
export const FRACTION: Notation<Amount> = {
  read: (text) => attempt(text, parseFraction),
  write: (fraction, style) =>
    typeof fraction === 'number'
      ? `${writeNumber(Number((100 * fraction).toPrecision(15)), { ...style, grouped: false })}%`
      : AMOUNT.write(fraction),
};

/** For a field that shows the percent sign itself, so that "55" is 55%. */
export const withoutPercentSign = <Value>({ read, write }: Notation<Value>): Notation<Value> => ({
  read: (text) => read(text.trim().replace(/\d$/, '$&%')),
  write: (value, style) => write(value, style).replace(/(?<=\d)%$/, ''),
});

/** An unreadable item must not be cut in two, so its separators become marks that only look like them. */
export const asItem = (text: string): string => text.replaceAll(';', '；').replaceAll('/', '∕');

/** Items with semicolons between them: "12k; 8500; 31k". */
export const listOf = <Value>(
  item: Notation<Value | Unreadable>,
): Notation<(Value | Unreadable)[]> => ({
  read(text) {
    const items = attempt(text, (token, field) => splitAmounts(token.split('\n'), field)) ?? [];
    return isUnreadable(items) ? [items] : items.filter(Boolean).map(item.read);
  },
  write(values, style) {
    const items = values.map((value) => asItem(item.write(value, style)));
    // One item alone would be split at its comma or space.
    return items.join('; ') + (items.length === 1 && /[, ]/.test(items[0]) ? ';;' : '');
  },
});

export const CHIPS_LIST = listOf(CHIPS);

/** Throws the reason why a text is unreadable. */
export function refuse(
  { unreadable: token }: Unreadable,
  field: string,
  parse: (token: string, field: string) => unknown = parseQuantity,
): never {
  parse(token, field);
  throw inputError('number-unreadable', { field, token });
}

/** An amount for an engine. `field` is the option that a fault is laid to. */
export const numberOf = (amount: Amount, field: string): number | undefined =>
  isUnreadable(amount) ? refuse(amount, field, parseAmount) : amount;

export const fractionOf = (fraction: Amount, field: string): number | undefined =>
  isUnreadable(fraction) ? refuse(fraction, field, parseFraction) : fraction;
