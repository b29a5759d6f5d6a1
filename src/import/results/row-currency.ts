// The currency of a row's money, from its currency column, its signs and its headers.
import { currencyOfMark, markFits } from '../../base/currencies.js';
import { currencyCode, isBlank } from './cells.js';

/** An amount's value, with the marks of currency in its cell and in its header. */
export interface Marked {
  value: number;
  mark?: string;
  headerMark?: string;
}

export interface RowCurrency {
  /** More than one cannot be added up. */
  currencies: string[];
  /** Whether a header names another currency than the currency column does. */
  disputed: boolean;
}

/** A currency column, or else the header, says which dollar "$" is. Any other sign overrules a header. */
export function rowCurrency(cell: string, amounts: Marked[]): RowCurrency {
  const named = isBlank(cell) ? undefined : currencyCode(cell);
  const currencies = named ? [named] : [];
  let disputed = false;
  let ofZero: string | undefined;
  for (const { value, mark, headerMark } of amounts) {
    const headed = headerMark && currencyOfMark(headerMark);
    const known = named ?? headed;
    if (named && headerMark && !mark && value !== 0) disputed ||= !markFits(headerMark, named);
    // Under a header in reais, "$" is how an amount in dollars is told from the rest.
    const fits = mark && known && markFits(mark, known) && (named !== undefined || known !== 'BRL');
    const currency = mark && !fits ? currencyOfMark(mark) : known;
    if (value === 0) ofZero ??= currency;
    else if (currency && !currencies.includes(currency)) currencies.push(currency);
  }
  return { currencies: currencies.length === 0 && ofZero ? [ofZero] : currencies, disputed };
}

/** "$1/$2" is in the dollar that the currency column names. Beside reais it is the US dollar. */
export function blindsCurrency(mark: string, cell: string): string | undefined {
  const named = currencyCode(cell);
  return named !== 'BRL' && markFits(mark, named) ? named : currencyOfMark(mark);
}
