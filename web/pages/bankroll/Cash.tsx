import type { ReactElement } from 'react';
import { LIVE_UNITS } from '../../../src/bankroll/cash.js';
import { currencySign } from '../../../src/base/currencies.js';
import { read, report } from '../../../src/calculators/bankroll/cash.js';
import { cashWords } from '../../../src/calculators/bankroll/report.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { cashToVariance } from '../../money/between.js';
import {
  BuyInSizeChip,
  RakebackChip,
  SafetyChip,
  SampleChip,
  WithdrawalChip,
} from '../../money/chips.js';
import { BankrollField, Field, SwingsFields, type Form } from '../../money/fields.js';
import {
  CASH_FLOW,
  CASH_STAKE,
  inForce,
  LABELS,
  SWINGS,
  swingsPrompt,
  TERMS,
  type MoneyTexts,
  type Name,
} from '../../money/inputs.js';
import { MoneyPage, type Told } from '../../money/MoneyPage.js';
import { moneyStore } from '../../money/store.js';
import { sumsOf } from '../../money/sums.js';
import { answerHook, blames, type Shown } from '../../page/answer.js';
import { readFields } from '../../page/typed.js';
import { usePage } from '../../page/usePage.js';
import { Message, Select } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { tellPlan } from './plan.js';
import { RuinPicture } from './RuinPicture.js';
import { normalFormula, stakeFormulas } from './working.js';

const INPUTS: Name[] = [
  ...CASH_STAKE,
  'per',
  ...SWINGS,
  ...CASH_FLOW,
  ...TERMS,
  'buffer',
  'cautious',
  'sample',
  'from',
];

const store = moneyStore('bankroll cash', INPUTS, {
  winRate: '5',
  sd: '80',
  bigBlind: 'NL10',
  bankroll: '200',
  risk: '1%',
});

const usePlan = answerHook({
  calculator: 'bankroll cash',
  ask: (texts: MoneyTexts) =>
    swingsPrompt(texts, 'cash') ?? readFields(read, inForce(texts, 'cash')),
  labels: LABELS,
});

function tell({ state, options, result, locale }: Shown<'bankroll cash', MoneyTexts>): Told {
  const sums = sumsOf(state, locale);
  const own = stakeFormulas(
    { kind: 'cash', ...result },
    result,
    sums.exact,
    locale,
    Boolean(result.per),
  );
  const parts = {
    sums,
    report: report(result, locale, options.bigBlind !== undefined),
    formulas: [normalFormula(locale), ...own],
    variance: cashToVariance(state, result, locale),
  };
  return tellPlan(result, parts, locale);
}

function PerChip({ form: { state, change, status } }: { form: Form }): ReactElement {
  const { say } = useLocale();
  const choices: [string, string][] = [
    ['', say('Per 100 hands', 'A cada 100 mãos')],
    ['hour', say('Per hour', 'Por hora')],
    ['session', say('Per session', 'Por sessão')],
  ];
  const label = say(...LABELS.per);
  const { per = '' } = state;
  return (
    <Setting title={label} value={new Map(choices).get(per) ?? per} fault={blames(status, 'per')}>
      <Select
        label={label}
        hideLabel
        choices={choices}
        value={per}
        onChange={(unit) => change({ per: unit })}
      />
      <Message
        hint={say(
          'For live play, give the win rate and deviation in money per hour or session.',
          'Ao vivo, informe o win rate e o desvio em dinheiro por hora ou por sessão.',
        )}
      />
    </Setting>
  );
}

function Page(): ReactElement {
  const locale = useLocale();
  const page = usePage(store);
  const { state, change } = page;
  const status = usePlan(state);
  const form = { state, change, status };
  const per = LIVE_UNITS.find((unit) => unit === state.per);
  const { units } = cashWords(per, locale);
  const sign = currencySign(state.currency ?? '') || '$';
  const rate = per ? `${sign}/${per === 'hour' ? 'h' : locale.say('session', 'sessão')}` : 'bb/100';
  const bigBlind = status.stale ? undefined : status.shown?.options.bigBlind;
  const isStake = bigBlind !== undefined && /^\s*[a-z]/i.test(state.bigBlind ?? '');
  return (
    <MoneyPage
      history={page}
      form={form}
      told={status.shown && tell(status.shown)}
      inputs={
        <div className="fields">
          <Field form={form} name="winRate" unit={rate} />
          <Field
            form={form}
            name="bigBlind"
            unit={isStake ? `= ${sumsOf(state, locale).exact(bigBlind)}` : undefined}
            placeholder={locale.say('0.10 or NL10', '0,10 ou NL10')}
          />
          {per ? (
            <Field form={form} name="sd" unit={rate} />
          ) : (
            <SwingsFields form={form} kind="cash" />
          )}
          <BankrollField form={form} />
          <Field form={form} name="risk" placeholder="5" />
        </div>
      }
      picture={<RuinPicture shown={status.shown} stale={status.stale} />}
      chips={
        <>
          <PerChip form={form} />
          <BuyInSizeChip form={form} />
          <SafetyChip form={form} />
          <SampleChip form={form} units={units} />
          <RakebackChip form={form} rakeUnit={rate} />
          <WithdrawalChip form={form} units={units} />
        </>
      }
    />
  );
}

export const cash: Mode = {
  id: 'cash',
  label: ['Cash', 'Cash'],
  calculator: 'bankroll cash',
  inputs: INPUTS,
  Page,
};
