// The fields that the money pages share.
import type { ReactElement } from 'react';
import { CASH_PRESETS } from '../../src/bankroll/cash.js';
import { TOURNAMENT_PRESETS } from '../../src/bankroll/tournament.js';
import { currencySign } from '../../src/base/currencies.js';
import { useLocale } from '../app/language.js';
import { blames, type Status } from '../page/answer.js';
import { PercentField, Select, TextField, type TextFieldProps } from '../ui/fields.js';
import {
  isGiven,
  LABELS,
  swingsOf,
  type Kind,
  type Labelled,
  type MoneyTexts,
  type Swings,
} from './inputs.js';

/** What a page holds, the way to change it, and how its question stands. */
export interface Form {
  state: MoneyTexts;
  change: (changes: MoneyTexts) => void;
  status: Status;
}

export interface KindProps {
  form: Form;
  kind: Kind;
}

export const PERCENTAGES: Labelled[] = ['roi', 'risk', 'buffer', 'rakeback', 'sold', 'lowerStake'];

interface FieldProps extends Partial<Omit<TextFieldProps, 'form'>> {
  form: Form;
  name: Labelled;
}

export function Field({ form, name, ...props }: FieldProps): ReactElement {
  const { say } = useLocale();
  const Input = PERCENTAGES.includes(name) ? PercentField : TextField;
  return (
    <Input
      label={say(...LABELS[name])}
      value={form.state[name]?.replaceAll('\n', ' ')}
      invalid={blames(form.status, name)}
      onChange={(text) => form.change({ [name]: text })}
      // A phone's number pad has no minus sign.
      {...(name === 'roi' && { inputMode: 'text' })}
      {...props}
    />
  );
}

export function BankrollField({ form }: { form: Form }): ReactElement {
  const { say } = useLocale();
  const { bankroll = '', currency = '', bigBlind, buyIn } = form.state;
  const unit = isGiven(bigBlind) || isGiven(buyIn) ? currencySign(currency) : 'bb';
  return (
    <Field
      form={form}
      name="bankroll"
      unit={/^[\d.,\s]+[km]?$/i.test(bankroll) ? unit : undefined}
      placeholder={say('900 or 40 buy-ins', '900 ou 40 buy-ins')}
    />
  );
}

export function usePresets(kind: Kind): [id: string, label: string][] {
  const { say, brief } = useLocale();
  const { holdem, plo, ...sixMax } = CASH_PRESETS;
  const presets: [string, string, number][] =
    kind === 'cash'
      ? [
          ['holdem', "Hold'em", holdem],
          ['holdem-6max', "Hold'em 6-max", sixMax['holdem-6max']],
          ['plo', 'PLO', plo],
          ['plo-6max', 'PLO 6-max', sixMax['plo-6max']],
        ]
      : [
          ['sit-and-go', 'Sit-and-go', TOURNAMENT_PRESETS['sit-and-go']],
          ['mtt-180', say('180 entries', '180 inscritos'), TOURNAMENT_PRESETS['mtt-180']],
          ['mtt-1000', say('1,000 entries', '1.000 inscritos'), TOURNAMENT_PRESETS['mtt-1000']],
        ];
  return presets.map(([id, name, sd]) => [id, `${name}: ${brief(sd)}`]);
}

export function useSwingChoices(kind: Kind): [Swings, string][] {
  const { say } = useLocale();
  const own: [Swings, string][] = [
    ['sd', say('My deviation', 'Meu desvio')],
    ['preset', say('A typical game', 'Um jogo típico')],
  ];
  return kind === 'cash' ? own : [['field', say('The field', 'Inscritos')], ...own];
}

/** Says which of the deviation, the typical game and the field is in force. The others are kept. */
export function SwingsSwitch({ form: { state, change }, kind }: KindProps): ReactElement {
  const { say } = useLocale();
  const [[usual]] = usePresets(kind);
  return (
    <Select
      label={say(...LABELS.swings)}
      choices={useSwingChoices(kind)}
      value={swingsOf(state, kind)}
      onChange={(swings) =>
        change(
          swings === 'preset' && !isGiven(state.preset) ? { swings, preset: usual } : { swings },
        )
      }
    />
  );
}

export function PresetField({ form, kind }: KindProps): ReactElement {
  const { say } = useLocale();
  return (
    <Select
      label={say(...LABELS.preset)}
      choices={usePresets(kind)}
      value={form.state.preset}
      invalid={blames(form.status, 'preset')}
      onChange={(preset) => form.change({ preset })}
    />
  );
}

export function SwingsFields({ form, kind }: KindProps): ReactElement {
  const swings = swingsOf(form.state, kind);
  const unit = swings === 'field' ? undefined : kind === 'cash' ? 'bb/100' : 'buy-ins';
  return (
    <>
      <SwingsSwitch form={form} kind={kind} />
      {swings === 'preset' ? (
        <PresetField form={form} kind={kind} />
      ) : (
        // Naming the choice keeps it in force while the field is empty.
        <Field
          form={form}
          name={swings}
          unit={unit}
          onChange={(text) => form.change({ [swings]: text, swings })}
        />
      )}
    </>
  );
}
