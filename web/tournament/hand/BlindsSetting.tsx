import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { Message, Toggle } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { AMOUNT, isUnreadable, type Notation } from '../amount.js';
import { ChipsField, NotationField } from '../AmountField.js';
import { LABELS } from '../inputs.js';
import { readBlinds } from '../link.js';
import type { Blinds } from '../model.js';
import { faultIn, type SettingProps } from './setting.js';
import { describeBlinds } from './setting-words.js';

interface Props extends SettingProps<Blinds> {
  /** Leaves out what the page does not count: all antes, or the order of a short big blind's. */
  without?: 'antes' | 'anteFirst';
}

/** One blind's field, in which "200/400" gives both. */
const notationOf = (blinds: Blinds, blind: 'small' | 'big'): Notation<Blinds> => ({
  read(text) {
    if (!text.includes('/')) return { ...blinds, [blind]: AMOUNT.read(text) };
    const { small, big = blinds.big } = readBlinds(text);
    return { ...blinds, small, big };
  },
  write: (value, style) => AMOUNT.write(value[blind], style),
  suffixes: AMOUNT.suffixes,
});

/** The chip for blinds and antes. */
export function BlindsSetting(props: Props): ReactElement {
  const { value, onChange, status, without } = props;
  const locale = useLocale();
  const { say } = locale;
  const fault = faultIn(status, 'blinds', 'ante', 'bbAnte', 'anteFirst');
  const blind = (which: 'small' | 'big', label: string): ReactElement => (
    <NotationField
      {...{ label, value, onChange }}
      inputMode="decimal"
      autoFocus={which === 'small'}
      notation={notationOf(value, which)}
      invalid={Boolean(faultIn(status, 'blinds')) || (!status && isUnreadable(value[which]))}
    />
  );
  const ante = (which: 'ante' | 'bbAnte'): ReactElement => (
    <ChipsField
      label={say(...LABELS[which])}
      placeholder="0"
      value={value[which]}
      invalid={Boolean(faultIn(status, which))}
      onChange={(chips) => onChange({ ...value, [which]: chips })}
    />
  );
  return (
    <Setting
      title="Blinds"
      value={describeBlinds(value, locale, without !== 'antes')}
      fault={Boolean(fault)}
    >
      <div className="fields">
        {blind('small', 'Small blind')}
        {blind('big', 'Big blind')}
        {without !== 'antes' && ante('bbAnte')}
        {without !== 'antes' && ante('ante')}
      </div>
      {!without && (
        <Toggle
          label={say(...LABELS.anteFirst)}
          value={value.anteFirst}
          onChange={(anteFirst) => onChange({ ...value, anteFirst })}
        />
      )}
      <Message
        fault={fault}
        hint={say(
          'Stacks are counted from before the blinds and antes.',
          'Informe os stacks do início da mão.',
        )}
      />
    </Setting>
  );
}
