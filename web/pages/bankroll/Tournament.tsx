import type { ReactElement } from 'react';
import type { StakePlan } from '../../../src/bankroll/stakes.js';
import { read, report } from '../../../src/calculators/bankroll/tournament.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { tournamentToVariance } from '../../money/between.js';
import { CashFlowChips, PayoutsChip, SafetyChip, SampleChip } from '../../money/chips.js';
import { BankrollField, Field, SwingsFields } from '../../money/fields.js';
import {
  CASH_FLOW,
  ENTRY,
  inForce,
  LABELS,
  SWINGS,
  swingsOf,
  swingsPrompt,
  TERMS,
  type MoneyTexts,
  type Name,
} from '../../money/inputs.js';
import { MoneyPage, type Told } from '../../money/MoneyPage.js';
import { moneyStore } from '../../money/store.js';
import { sumsOf } from '../../money/sums.js';
import { answerHook, type Shown } from '../../page/answer.js';
import { readFields } from '../../page/typed.js';
import { usePage } from '../../page/usePage.js';
import { tellPlan } from './plan.js';
import { RuinPicture } from './RuinPicture.js';
import { generalFormulas, stakeFormulas } from './working.js';

const INPUTS: Name[] = [
  ...ENTRY,
  'prizes',
  ...SWINGS,
  ...CASH_FLOW,
  ...TERMS,
  'buffer',
  'cautious',
  'sample',
  'from',
  'was',
];

const store = moneyStore('bankroll tournament', INPUTS, {
  buyIn: '10+1',
  roi: '20%',
  field: '180',
  bankroll: '1500',
});

const usePlan = answerHook({
  calculator: 'bankroll tournament',
  ask: (texts: MoneyTexts) =>
    swingsPrompt(texts, 'tournament') ?? readFields(read, inForce(texts, 'tournament')),
  labels: LABELS,
});

function tell({ state, result, locale }: Shown<'bankroll tournament', MoneyTexts>): Told {
  const sums = sumsOf(state, locale);
  const stake: StakePlan = { kind: 'tournament', ...result };
  const parts = {
    sums,
    report: report(result, locale),
    formulas: [
      ...generalFormulas(stake, locale),
      ...stakeFormulas(stake, result, sums.exact, locale),
    ],
    variance: tournamentToVariance(state),
  };
  return tellPlan(result, parts, locale);
}

function Page(): ReactElement {
  const { say } = useLocale();
  const page = usePage(store);
  const { state, change } = page;
  const status = usePlan(state);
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
          <SwingsFields form={form} kind="tournament" />
          <BankrollField form={form} />
          <Field form={form} name="risk" placeholder="5" />
        </div>
      }
      picture={<RuinPicture shown={status.shown} stale={status.stale} />}
      chips={
        <>
          {swingsOf(state, 'tournament') === 'field' && <PayoutsChip form={form} />}
          <SafetyChip form={form} />
          <SampleChip form={form} units={say('events', 'torneios')} />
          <CashFlowChips form={form} kind="tournament" />
        </>
      }
    />
  );
}

export const tournament: Mode = {
  id: 'tournament',
  label: ['Tournament', 'Torneio'],
  calculator: 'bankroll tournament',
  inputs: INPUTS,
  Page,
};
