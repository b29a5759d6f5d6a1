import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { Segments } from '../../ui/Button.js';
import { Message } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { CHIPS_LIST } from '../amount.js';
import { AmountField, ChipsField, FractionField, NotationField } from '../AmountField.js';
import { LABELS } from '../inputs.js';
import type { Field } from '../model.js';
import { faultIn, type SettingProps } from './setting.js';
import { describeField } from './setting-words.js';
import './hand.css';

const OPTIONS = ['playersLeft', 'averageStack', 'spread', 'others'] as const;

/** The chip for the players at other tables. Each way to give them keeps what was typed in it. */
export function FieldSetting({ value, onChange, status }: SettingProps<Field>): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { kind } = value;
  const title = say('Other tables', 'Outras mesas');
  const fault = faultIn(status, ...OPTIONS);
  const field = <Key extends (typeof OPTIONS)[number]>(
    key: Key,
  ): SettingProps<Field[Key]> & { label: string; invalid: boolean } => ({
    label: say(LABELS[key][0], LABELS[key][1]),
    value: value[key],
    invalid: Boolean(faultIn(status, key)),
    onChange: (typed) => onChange({ ...value, [key]: typed }),
  });
  const hint = {
    table: say('Everyone who is left sits at this table.', 'Todos os que restam estão nesta mesa.'),
    average: say(
      'Both count your table. Spread is how unequal the other stacks are: at 0, all are equal.',
      'Os dois contam a sua mesa. A dispersão é a desigualdade dos outros stacks: com 0, são iguais.',
    ),
    listed: say('Every stack that is not at this table.', 'Todos os stacks fora desta mesa.'),
  }[kind];
  return (
    <Setting title={title} value={describeField(value, locale)} fault={Boolean(fault)}>
      <Segments<Field['kind']>
        label={title}
        choices={[
          ['table', say('None', 'Nenhuma')],
          ['average', say('From the lobby', 'Pelo lobby')],
          ['listed', say('Each stack', 'Cada stack')],
        ]}
        value={kind}
        onChange={(chosen) => onChange({ ...value, kind: chosen })}
      />
      <div className="fields two-rows">
        {kind === 'average' && (
          <>
            <AmountField {...field('playersLeft')} />
            <ChipsField {...field('averageStack')} />
            <FractionField {...field('spread')} placeholder="70" />
          </>
        )}
        {kind === 'listed' && (
          <NotationField {...field('others')} notation={CHIPS_LIST} placeholder="12k; 8500; 31k" />
        )}
      </div>
      <Message fault={fault} hint={hint} />
    </Setting>
  );
}
