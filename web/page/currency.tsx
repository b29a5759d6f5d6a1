// The currency is chosen apart from the language. It only labels amounts, and converts nothing.
import type { ReactElement } from 'react';
import { currencySign } from '../../src/base/currencies.js';
import type { Money } from '../../src/i18n/money.js';
import { useLocale } from '../app/language.js';
import { writeSetting } from '../saved/settings.js';
import { Select } from '../ui/fields.js';

const OFFERED = ['USD', 'BRL', 'EUR', 'GBP', 'CAD', 'AUD', 'MXN', 'ARS', 'INR', 'USDT'];

export { moneyWithSign as moneyIn, type Money } from '../../src/i18n/money.js';

/** As `money`, with a plus sign on a gain. */
export const signedMoney = (money: Money, amount: number, decimals = 2): string =>
  (Number(amount.toFixed(decimals)) > 0 ? '+' : '') + money(amount, decimals);

export function CurrencyField({
  value,
  onChange,
}: {
  value?: string;
  onChange: (code: string) => void;
}): ReactElement {
  const { say } = useLocale();
  const choices = OFFERED.map((code): [string, string] => [
    code,
    `${currencySign(code)} (${code})`,
  ]);
  return (
    <Select
      label={say('Currency', 'Moeda')}
      choices={[['', say('None', 'Nenhuma')], ...choices]}
      value={value}
      onChange={(code) => {
        writeSetting('currency', code);
        onChange(code);
      }}
    />
  );
}
