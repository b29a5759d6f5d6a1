// The lesser settings of the money pages, each as a chip that states its value.
import type { ReactElement, ReactNode } from 'react';
import { currencySign } from '../../src/base/currencies.js';
import { useLocale } from '../app/language.js';
import { blames } from '../page/answer.js';
import { CurrencyField } from '../page/currency.js';
import { Message, Toggle } from '../ui/fields.js';
import { Setting } from '../ui/Overlay.js';
import { Field, type Form, type KindProps } from './fields.js';
import { LABELS, without, type Name } from './inputs.js';

interface ChipProps {
  form: Form;
  /** The inputs that it holds, and clears. */
  names: Name[];
  title: string;
  value?: string | false;
  hint: string;
  children: ReactNode;
}

export function Chip({ form, names, hint, children, ...setting }: ChipProps): ReactElement {
  const fault = blames(form.status, ...names);
  return (
    <Setting {...setting} fault={fault} onClear={() => form.change(without({}, names))}>
      <div className="fields">{children}</div>
      <Message fault={fault && form.status.problem?.message} hint={hint} />
    </Setting>
  );
}

/** `rakeUnit` is for a cash game, where the rake is not known from the buy-in. */
export function RakebackChip({ form, rakeUnit }: { form: Form; rakeUnit?: string }): ReactElement {
  const { say } = useLocale();
  const { rakeback } = form.state;
  const rake = rakeUnit && form.state.rake;
  const ofRake = rake ? ` ${say('of', 'de')} ${rake} ${rakeUnit}` : '';
  return (
    <Chip
      form={form}
      names={rakeUnit ? ['rakeback', 'rake'] : ['rakeback']}
      title="Rakeback"
      value={(rakeback || rake) && `Rakeback ${rakeback || '?'}${ofRake}`}
      hint={
        rakeUnit
          ? say('The share of your rake that comes back.', 'A parte do rake que volta para você.')
          : say('A share of the fee: the 1 of 10+1.', 'Uma parte da taxa: o 1 de 10+1.')
      }
    >
      <Field form={form} name="rakeback" autoFocus />
      {rakeUnit && <Field form={form} name="rake" unit={rakeUnit} />}
    </Chip>
  );
}

interface WithdrawalProps {
  form: Form;
  /** What the volume counts. Left out where the page's rows hold the volume. */
  units?: string;
  usualVolume?: string;
}

export function WithdrawalChip({ form, units, usualVolume }: WithdrawalProps): ReactElement {
  const { say } = useLocale();
  const { withdrawal, volume } = form.state;
  const period =
    units && volume ? `${say('every', 'a cada')} ${volume} ${units}` : say('a month', 'por mês');
  return (
    <Chip
      form={form}
      names={units ? ['withdrawal', 'volume'] : ['withdrawal']}
      title={say('Withdrawals', 'Saques')}
      value={withdrawal && `${say('Withdraw', 'Sacar')} ${withdrawal} ${period}`}
      hint={say(
        'Money that leaves the bankroll each month, win or lose.',
        'O que sai da banca todo mês, ganhando ou perdendo.',
      )}
    >
      <Field form={form} name="withdrawal" autoFocus />
      {units && <Field form={form} name="volume" unit={units} placeholder={usualVolume} />}
    </Chip>
  );
}

export function BuyInSizeChip({ form }: { form: Form }): ReactElement {
  const { say } = useLocale();
  return (
    <Chip
      form={form}
      names={['buyInBb']}
      title={say(...LABELS.buyInBb)}
      value={`Buy-in ${form.state.buyInBb?.replace(/\s*bb$/i, '') || 100} bb`}
      hint={say('What you sit down with.', 'Com quanto você senta à mesa.')}
    >
      <Field form={form} name="buyInBb" unit="bb" placeholder="100" autoFocus />
    </Chip>
  );
}

export function PayoutsChip({ form }: { form: Form }): ReactElement {
  const { say } = useLocale();
  const { prizes } = form.state;
  const title = say(...LABELS.prizes);
  return (
    <Chip
      form={form}
      names={['prizes']}
      title={title}
      value={prizes ? `${title} ${prizes}` : say('Typical payouts', 'Premiação típica')}
      hint={say(
        'From first down: 50% 30% 20%, amounts, or tiers like 10-18:21.60.',
        'Do primeiro em diante: 50% 30% 20%, valores, ou faixas como 10-18:21,60.',
      )}
    >
      <Field form={form} name="prizes" autoFocus />
    </Chip>
  );
}

/** The two ways to keep more than the minimum. */
export function SafetyChip({ form }: { form: Form }): ReactElement {
  const { say } = useLocale();
  const { buffer, cautious } = form.state;
  const title = say(...LABELS.buffer);
  return (
    <Chip
      form={form}
      names={['buffer', 'cautious']}
      title={title}
      value={`${title} ${buffer || '20%'}${cautious ? say(', with caution', ', com cautela') : ''}`}
      hint={say(
        'The buffer is added to the minimum. Caution takes 20% less profit and 10% more deviation.',
        'A folga é somada ao mínimo. A cautela usa ganho 20% menor e desvio 10% maior.',
      )}
    >
      <Field form={form} name="buffer" placeholder="20" autoFocus />
      <Toggle
        label={say(...LABELS.cautious)}
        value={Boolean(cautious)}
        onChange={(on) => form.change({ cautious: on ? '1' : '' })}
      />
    </Chip>
  );
}

export function SampleChip({ form, units }: { form: Form; units: string }): ReactElement {
  const { say } = useLocale();
  const { sample } = form.state;
  return (
    <Chip
      form={form}
      names={['sample']}
      title={say(...LABELS.sample)}
      value={sample && `${say('Measured on', 'Medido em')} ${sample} ${units}`}
      hint={say(
        'The play behind your rate. It shows how far the rate can be trusted.',
        'O volume por trás do seu ganho. Mostra até onde dá para confiar nele.',
      )}
    >
      <Field form={form} name="sample" unit={units} autoFocus />
    </Chip>
  );
}

export function CurrencyChip({ form: { state, change } }: { form: Form }): ReactElement {
  const { say } = useLocale();
  const title = say('Currency', 'Moeda');
  return (
    <Setting title={title} value={state.currency && `${title} ${currencySign(state.currency)}`}>
      <CurrencyField value={state.currency} onChange={(currency) => change({ currency })} />
    </Setting>
  );
}

/** Rakeback and withdrawals, for play that is counted in hands or tournaments. */
export function CashFlowChips({ form, kind }: KindProps): ReactElement {
  const { say } = useLocale();
  const isCash = kind === 'cash';
  return (
    <>
      <RakebackChip form={form} rakeUnit={isCash ? 'bb/100' : undefined} />
      <WithdrawalChip
        form={form}
        units={isCash ? say('hands', 'mãos') : say('events', 'torneios')}
      />
    </>
  );
}
