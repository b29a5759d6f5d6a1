// The currency is chosen apart from the language. It only labels amounts, and converts nothing.
import type { Locale } from '../../src/i18n/locale.js';
import type { View } from '../page/types.js';
import { choice, same } from './fields.js';

const SIGNS = new Map([
  ['USD', '$'],
  ['BRL', 'R$\u00a0'],
  ['EUR', '€'],
  ['GBP', '£'],
]);

export const CURRENCY_FIELD = choice(
  'currency',
  ['Currency', 'Moeda'],
  [
    ['', ['None', 'Nenhuma']],
    ...[...SIGNS].map(([code, sign]): [string, readonly [string, string]] => [
      code,
      same(`${sign.trim()} (${code})`),
    ]),
  ],
  { half: true },
);

export function moneyIn(currency: string | undefined, { number }: Locale): View<unknown>['money'] {
  const sign = SIGNS.get(currency ?? '') ?? '';
  return (amount, decimals = 2) => number(amount, decimals).replace(/^-?/, (minus) => minus + sign);
}
