import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { Segments } from '../../ui/Button.js';
import { Message } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { AmountField, FractionField, NotationField } from '../AmountField.js';
import { LABELS } from '../inputs.js';
import type { Bounties } from '../model.js';
import { ENVELOPES } from '../prizes.js';
import { faultIn, type SettingProps } from './setting.js';
import { describeBounties } from './setting-words.js';
import './hand.css';

interface Props extends SettingProps<Bounties> {
  hasOtherTables: boolean;
}

/** The chip for the kind of bounties. A player's own bounty is on their seat. */
export function BountiesSetting({ value, onChange, status, hasOtherTables }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { kind, each, progressive, average, mystery } = value;
  const fault = faultIn(status, 'bounties', 'progressive', 'averageBounty', 'mystery');
  const change = (changes: Partial<Bounties>): void => onChange({ ...value, ...changes });
  const marked = (option: keyof typeof LABELS): { label: string; invalid: boolean } => ({
    label: say(...LABELS[option]),
    invalid: Boolean(faultIn(status, option)),
  });
  const hint = {
    none: say('A knockout pays nothing.', 'Uma eliminação não paga nada.'),
    knockout: say(
      'Tap a seat to give that player another bounty.',
      'Toque em um assento para dar outro bounty ao jogador.',
    ),
    progressive: say(
      "Give the whole bounty. The progressive share goes on the winner's head.",
      'Informe o bounty inteiro. A parte progressiva vai para a cabeça de quem elimina.',
    ),
    mystery: say(
      'Each knockout is worth the average envelope.',
      'Cada eliminação vale a média dos envelopes.',
    ),
  }[kind];
  return (
    <Setting
      title="Bounties"
      value={describeBounties(value, hasOtherTables, locale)}
      fault={Boolean(fault)}
    >
      <Segments<Bounties['kind']>
        label={say('Kind of bounties', 'Tipo de bounty')}
        choices={[
          ['none', say('None', 'Nenhum')],
          ['knockout', 'Knockout'],
          ['progressive', 'PKO'],
          ['mystery', 'Mystery'],
        ]}
        value={kind}
        onChange={(chosen) => change({ kind: chosen })}
      />
      <div className="fields two-rows">
        {(kind === 'knockout' || kind === 'progressive') && (
          <>
            <AmountField
              {...marked('bounties')}
              label={say('Bounty on each', 'Bounty de cada um')}
              value={each}
              onChange={(typed) => change({ each: typed })}
            />
            {kind === 'progressive' && (
              <FractionField
                {...marked('progressive')}
                placeholder="50"
                value={progressive}
                onChange={(typed) => change({ progressive: typed })}
              />
            )}
            {hasOtherTables && (
              <AmountField
                {...marked('averageBounty')}
                label={say('At other tables', 'Nas outras mesas')}
                placeholder={say('As at this one', 'Igual a esta')}
                value={average}
                onChange={(typed) => change({ average: typed })}
              />
            )}
          </>
        )}
        {kind === 'mystery' && (
          <NotationField
            {...marked('mystery')}
            notation={ENVELOPES}
            placeholder="5000; 3x500; 20x100"
            value={mystery}
            onChange={(typed) => change({ mystery: typed })}
          />
        )}
      </div>
      <Message fault={fault} hint={hint} />
    </Setting>
  );
}
