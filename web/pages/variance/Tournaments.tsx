// One event played many times, and a weekly schedule of several.
import type { ReactElement } from 'react';
import { read, report } from '../../../src/calculators/variance/tournament.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { eventsToBankroll } from '../../money/between.js';
import { CashFlowChips, PayoutsChip, RakebackChip, WithdrawalChip } from '../../money/chips.js';
import { BankrollField, Field } from '../../money/fields.js';
import { ENTRY, LABELS, type MoneyTexts, type Name } from '../../money/inputs.js';
import { MoneyPage, type Told } from '../../money/MoneyPage.js';
import { StakeRows } from '../../money/StakeRows.js';
import { moneyStore } from '../../money/store.js';
import { sumsOf } from '../../money/sums.js';
import { answerHook, type Shown } from '../../page/answer.js';
import { readFields } from '../../page/typed.js';
import { usePage } from '../../page/usePage.js';
import { BackersChip } from './BackersChip.js';
import { Futures } from './Futures.js';
import { tellOutlook } from './outlook.js';
import { SHARED_INPUTS, simulated, SimulationChips } from './simulation.js';

const EVENT_INPUTS: Name[] = [
  ...ENTRY,
  'prizes',
  'tournaments',
  'sold',
  'markup',
  ...SHARED_INPUTS,
];
const SCHEDULE_INPUTS: Name[] = [
  ...ENTRY,
  'schedule',
  'perWeek',
  'weeks',
  'sold',
  'markup',
  ...SHARED_INPUTS,
];

const eventStore = moneyStore('variance tournament', EVENT_INPUTS, {
  buyIn: '10+1',
  roi: '20%',
  field: '180',
  tournaments: '1000',
  bankroll: '1500',
});
const scheduleStore = moneyStore('variance schedule', SCHEDULE_INPUTS, {
  buyIn: '10+1\n50+5',
  roi: '25%\n15%',
  field: '180\n1000',
  perWeek: '30\n2',
  weeks: '52',
  bankroll: '3000',
});

const useVariance = answerHook({
  calculator: 'variance tournament',
  ask: (texts: MoneyTexts) => readFields(read, simulated(texts)),
  labels: LABELS,
});

function tell(shown: Shown<'variance tournament', MoneyTexts>): Told {
  const { state, result, locale } = shown;
  const { say, number } = locale;
  const { exact } = sumsOf(state, locale);
  const whole = report(result, locale);
  const { events, cashFlow, structure } = whole.blocks;
  const terms = result.events.map(({ count, profit }) => `${number(count)} × ${exact(profit)}`);
  const margin = exact(result.median.margin);
  return tellOutlook(shown, {
    report: whole,
    bankroll: eventsToBankroll(state, result, locale),
    formulas: [
      say('average = tournaments × profit on each', 'média = torneios × lucro em cada'),
      `${terms.join(' + ')} = ${exact(result.mean)}`,
    ],
    notes: [
      events,
      cashFlow,
      structure,
      say(
        `The rest is simulated, with every finish drawn from the payouts: the median's margin is ${margin}. A few large wins lift the average, so most periods end below it.`,
        `O resto é simulado, sorteando cada posição na premiação: a margem da mediana é de ${margin}. Poucos prêmios grandes puxam a média, então a maioria dos períodos termina abaixo dela.`,
      ),
    ],
  });
}

function EventPage(): ReactElement {
  const page = usePage(eventStore);
  const { state, change } = page;
  const status = useVariance(state);
  const form = { state, change, status };
  return (
    <MoneyPage
      history={page}
      form={form}
      told={status.shown && tell(status.shown)}
      inputs={
        <div className="fields">
          <Field form={form} name="buyIn" placeholder="10+1" />
          <Field form={form} name="roi" />
          <Field form={form} name="field" />
          <Field form={form} name="tournaments" />
          <BankrollField form={form} />
        </div>
      }
      picture={<Futures shown={status.shown} stale={status.stale} />}
      chips={
        <>
          <PayoutsChip form={form} />
          <BackersChip form={form} />
          <CashFlowChips form={form} kind="tournament" />
          <SimulationChips form={form} />
        </>
      }
    />
  );
}

function SchedulePage(): ReactElement {
  const { say } = useLocale();
  const page = usePage(scheduleStore);
  const { state, change } = page;
  const status = useVariance(state);
  const form = { state, change, status };
  return (
    <MoneyPage
      history={page}
      form={form}
      told={status.shown && tell(status.shown)}
      layout="list"
      inputs={
        <div className="stack">
          <div className="fields">
            <Field form={form} name="weeks" />
            <Field form={form} name="bankroll" />
          </div>
          <StakeRows
            form={form}
            columns={[
              { name: 'buyIn' },
              { name: 'roi', head: 'ROI %' },
              { name: 'field' },
              { name: 'perWeek', head: say('A week', 'Semana') },
            ]}
            followers={['sold', 'markup']}
            addLabel={say('Add a tournament', 'Adicionar torneio')}
          />
        </div>
      }
      picture={<Futures shown={status.shown} stale={status.stale} />}
      chips={
        <>
          <BackersChip form={form} />
          <RakebackChip form={form} />
          <WithdrawalChip
            form={form}
            units={say('events', 'torneios')}
            usualVolume={say('As above', 'Da grade')}
          />
          <SimulationChips form={form} />
        </>
      }
    />
  );
}

export const tournament: Mode = {
  id: 'tournament',
  label: ['Tournament', 'Torneio'],
  calculator: 'variance tournament',
  inputs: EVENT_INPUTS,
  Page: EventPage,
};

export const schedule: Mode = {
  id: 'schedule',
  label: ['Weekly schedule', 'Grade semanal'],
  calculator: 'variance tournament',
  inputs: SCHEDULE_INPUTS,
  Page: SchedulePage,
};
