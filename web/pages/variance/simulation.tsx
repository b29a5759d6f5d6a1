// The settings that every mode of Variance has.
import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { Chip } from '../../money/chips.js';
import { Field, type Form } from '../../money/fields.js';
import {
  CASH_FLOW,
  isGiven,
  LABELS,
  TERMS,
  without,
  type MoneyTexts,
  type Name,
} from '../../money/inputs.js';

export const SHARED_INPUTS: Name[] = [
  ...CASH_FLOW,
  ...TERMS,
  'moveDownAt',
  'lowerStake',
  'runs',
  'futures',
  'seed',
  'from',
];

const USUAL_FUTURES = '20';

/** Without a bankroll there is nothing to move down from. */
export function simulated(texts: MoneyTexts): MoneyTexts {
  const used = isGiven(texts.bankroll) ? texts : without(texts, ['moveDownAt', 'lowerStake']);
  return { ...used, futures: texts.futures?.trim() || USUAL_FUTURES };
}

function MoveDownChip({ form }: { form: Form }): ReactElement {
  const { say } = useLocale();
  const { moveDownAt, lowerStake } = form.state;
  const mark = moveDownAt || say('half', 'metade');
  const stake = lowerStake
    ? say(` to ${lowerStake} of the stake`, ` para ${lowerStake} do limite`)
    : '';
  return (
    <Chip
      form={form}
      names={['moveDownAt', 'lowerStake']}
      title={say('Moving down', 'Descer de limite')}
      value={(moveDownAt || lowerStake) && `${say(...LABELS.moveDownAt)} ${mark}${stake}`}
      hint={say(
        'For the tab Moving down. The lower stake is a share of this one.',
        'Para a aba Descer de limite. O limite de baixo é uma parte do atual.',
      )}
    >
      <Field
        form={form}
        name="moveDownAt"
        placeholder={say('Half the bankroll', 'Metade da banca')}
        autoFocus
      />
      <Field form={form} name="lowerStake" placeholder="50" />
    </Chip>
  );
}

export function SimulationChips({ form }: { form: Form }): ReactElement {
  const { say, number } = useLocale();
  const { risk, runs, futures, seed, bankroll } = form.state;
  const chosen = [
    runs && `${runs} ${say('simulations', 'simulações')}`,
    futures && `${futures} ${say('drawn', 'desenhados')}`,
    seed && `${say('Shuffle', 'Sorteio')} ${seed}`,
  ];
  return (
    <>
      {isGiven(bankroll) && <MoveDownChip form={form} />}
      <Chip
        form={form}
        names={['risk']}
        title={say(...LABELS.risk)}
        value={`${say('Risk', 'Risco')} ${risk || '5%'}`}
        hint={say(
          'The tab Ruin gives the bankroll for this risk.',
          'A aba Ruína dá a banca para este risco.',
        )}
      >
        <Field form={form} name="risk" placeholder="5" autoFocus />
      </Chip>
      <Chip
        form={form}
        names={['runs', 'futures', 'seed']}
        title={say('Simulation', 'Simulação')}
        value={chosen.filter(Boolean).join(', ')}
        hint={say(
          'More simulations give closer figures. Another shuffle draws other futures.',
          'Mais simulações dão números mais precisos. Outro sorteio dá outros futuros.',
        )}
      >
        <Field form={form} name="runs" placeholder={number(10_000)} autoFocus />
        <Field form={form} name="futures" placeholder={USUAL_FUTURES} />
        <Field form={form} name="seed" placeholder="1" />
      </Chip>
    </>
  );
}
