import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { blames, type Status } from '../../page/answer.js';
import { AMOUNT } from '../../tournament/amount.js';
import { AmountField } from '../../tournament/AmountField.js';
import { LABELS } from '../../tournament/inputs.js';
import type { Tournament } from '../../tournament/model.js';
import { prizeAmountsOf } from '../../tournament/units.js';
import { Message } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';

interface Props {
  name: 'leave' | 'round';
  hint: string;
  table: Tournament;
  status: Status;
  change: (changes: Partial<Tournament>) => void;
}

/** A chip for one amount of a deal, in the unit of the prizes. */
export function AmountSetting({ name, hint, table, status, change }: Props): ReactElement {
  const locale = useLocale();
  const title = locale.say(...LABELS[name]);
  const value = table[name];
  const fault = blames(status, name);
  const decimals = AMOUNT.write(value).split('.')[1]?.length ?? 0;
  const stated =
    typeof value === 'number'
      ? prizeAmountsOf(table, locale).show(value, decimals + (decimals % 2))
      : value?.unreadable;
  return (
    <Setting
      title={title}
      value={stated && `${title} ${stated}`}
      fault={fault}
      onClear={() => change({ [name]: undefined })}
    >
      <AmountField
        autoFocus
        hideLabel
        label={title}
        invalid={fault}
        value={value}
        onChange={(typed) => change({ [name]: typed })}
      />
      <Message fault={fault && status.problem?.message} hint={hint} />
    </Setting>
  );
}
