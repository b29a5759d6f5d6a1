// The choice of a currency, and the chip that joins several by their rates.
import type { ReactElement } from 'react';
import { ALL_CURRENCIES } from '../../../src/base/currencies.js';
import { useLocale } from '../../app/language.js';
import type { Form } from '../../play/form.js';
import { Message, Select, TextField } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { LABELS, type SettingKey } from './model.js';
import { parseRates, withRate } from './pairs.js';

const USUAL = ['USD', 'BRL', 'EUR', 'GBP', 'USDT'];

interface ChoiceProps {
  label: string;
  value: string;
  /** Those of the log, which come first. */
  found: string[];
  onChange: (code: string) => void;
}

export function CurrencyChoice({ found, ...select }: ChoiceProps): ReactElement {
  const codes = new Set([...found, ...USUAL, ...ALL_CURRENCIES, select.value]);
  return <Select {...select} choices={[...codes].map((code) => [code, code])} />;
}

export function CurrencySetting({
  form,
  found,
}: {
  form: Form<SettingKey>;
  found: string[];
}): ReactElement {
  const { say } = useLocale();
  const { currency, rates: typed } = form.texts;
  const rates = parseRates(typed);
  const others = found.filter((code) => currency && code !== currency);
  const fault = form.fault('currency', 'rates');
  const parts = [currency, ...[...rates].map((pair) => pair.join(' = '))];
  return (
    <Setting
      title={say(...LABELS.currency)}
      value={parts.filter(Boolean).join(' · ')}
      fault={Boolean(fault)}
      onClear={() => form.change({ currency: '', rates: '' })}
    >
      <Select
        {...form.field('currency')}
        choices={[
          ['', say('Each apart', 'Cada uma à parte')],
          ...[...new Set([...found, ...USUAL])].map((code): [string, string] => [code, code]),
        ]}
        // A rate into one currency says nothing of another.
        onChange={(code) => form.change({ currency: code, rates: currency ? '' : typed })}
      />
      <Message
        fault={fault}
        hint={say(
          'Choose a currency, and give each other one a rate to add it in. One rate serves all dates.',
          'Escolha uma moeda e dê um câmbio às outras para somá-las. Ele vale para todas as datas.',
        )}
      />
      <div className="fields">
        {[...new Set([...others, ...rates.keys()])].map((code) => (
          <TextField
            key={code}
            label={say(`1 ${code} is worth`, `1 ${code} vale`)}
            unit={currency}
            inputMode="decimal"
            invalid={rates.has(code) && Boolean(form.fault('rates'))}
            value={rates.get(code)}
            onChange={(rate) => form.change({ rates: withRate(typed, code, rate) })}
          />
        ))}
      </div>
    </Setting>
  );
}

/** Live players count hours and not hands, and this gives them a win rate in big blinds. */
export function PaceSetting({ form }: { form: Form<SettingKey> }): ReactElement {
  const { say } = useLocale();
  const { handsPerHour } = form.texts;
  const fault = form.fault('handsPerHour');
  return (
    <Setting
      title={say(...LABELS.handsPerHour)}
      value={handsPerHour && `${handsPerHour} ${say('hands an hour', 'mãos por hora')}`}
      fault={Boolean(fault)}
      onClear={() => form.change({ handsPerHour: '' })}
    >
      <TextField {...form.field('handsPerHour')} inputMode="decimal" />
      <Message
        fault={fault}
        hint={say(
          'For sessions with hours and no count of hands. A live table deals about 25.',
          'Para sessões com horas e sem contagem de mãos. Uma mesa ao vivo dá cerca de 25.',
        )}
      />
    </Setting>
  );
}
