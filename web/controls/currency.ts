// The currency is chosen apart from the language. It only labels amounts, and converts nothing.
import { currencySign } from '../../src/base/currencies.js';
import type { Locale } from '../../src/i18n/locale.js';
import type { View } from '../page/types.js';
import { choice, same } from './fields.js';

const OFFERED = ['USD', 'BRL', 'EUR', 'GBP'];

export const CURRENCY_FIELD = choice(
  'currency',
  ['Currency', 'Moeda'],
  [
    ['', ['None', 'Nenhuma']],
    ...OFFERED.map((code): [string, readonly [string, string]] => [
      code,
      same(`${currencySign(code)} (${code})`),
    ]),
  ],
  { half: true },
);

export function moneyIn(currency: string | undefined, { number }: Locale): View<unknown>['money'] {
  const sign = OFFERED.includes(currency ?? '')
    ? currencySign(currency ?? '').replace(/^\w.*/, '$&\u00a0')
    : '';
  return (amount, decimals = 2) => number(amount, decimals).replace(/^-?/, (minus) => minus + sign);
}
