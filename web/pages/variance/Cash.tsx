import type { ReactElement } from 'react';
import { cashStakeSentences } from '../../../src/calculators/bankroll/report.js';
import { read, report } from '../../../src/calculators/variance/cash.js';
import type { Mode } from '../../app/arrival.js';
import { useLocale } from '../../app/language.js';
import { cashToBankroll } from '../../money/between.js';
import { BuyInSizeChip, CashFlowChips } from '../../money/chips.js';
import { BankrollField, Field, SwingsFields } from '../../money/fields.js';
import {
  CASH_STAKE,
  inForce,
  LABELS,
  SWINGS,
  swingsPrompt,
  type MoneyTexts,
  type Name,
} from '../../money/inputs.js';
import { MoneyPage, type Told } from '../../money/MoneyPage.js';
import { moneyStore } from '../../money/store.js';
import { answerHook, type Shown } from '../../page/answer.js';
import { readFields } from '../../page/typed.js';
import { usePage } from '../../page/usePage.js';
import { Futures } from './Futures.js';
import { tellOutlook } from './outlook.js';
import { SHARED_INPUTS, simulated, SimulationChips } from './simulation.js';

const INPUTS: Name[] = [...CASH_STAKE, ...SWINGS, 'hands', ...SHARED_INPUTS];

const store = moneyStore('variance cash', INPUTS, {
  winRate: '5',
  sd: '80',
  bigBlind: 'NL10',
  hands: '50k',
  bankroll: '200',
});

const useVariance = answerHook({
  calculator: 'variance cash',
  ask: (texts: MoneyTexts) =>
    swingsPrompt(texts, 'cash') ?? readFields(read, simulated(inForce(texts, 'cash'))),
  labels: LABELS,
});

function tell(shown: Shown<'variance cash', MoneyTexts>): Told {
  const { state, options, result, locale } = shown;
  const { say, brief, number, percent } = locale;
  const { stake, hands, mean, sd, chanceOfLoss } = result;
  const [rate, swing] = [brief(stake.planned.winRate, 4), brief(stake.planned.sd)];
  const [profit, spread] = [mean, sd].map((sum) => number(sum / stake.bigBlind));
  return tellOutlook(shown, {
    report: report(result, locale, options.bigBlind !== undefined),
    bankroll: cashToBankroll(state),
    formulas: [
      `${say('average', 'média')} = ${rate} × ${number(hands)} / 100 = ${profit} bb`,
      `${say('deviation', 'desvio')} = ${swing} × √(${number(hands)} / 100) = ${spread} bb`,
      sd > 0 &&
        `${say('loss', 'prejuízo')} = Φ(−(${profit} / ${spread})) = ${percent(chanceOfLoss.value)}`,
    ],
    notes: [
      cashStakeSentences(stake, locale),
      say(
        'Φ is the normal curve: the share of results below a number of deviations. Results are taken as normal, so the median is the average.',
        'Φ é a curva normal: a parte dos resultados abaixo de um número de desvios. O modelo supõe resultados normais, em que a mediana é a média.',
      ),
    ],
  });
}

function Page(): ReactElement {
  const { say } = useLocale();
  const page = usePage(store);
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
          <Field form={form} name="winRate" unit="bb/100" />
          <Field form={form} name="bigBlind" placeholder={say('0.10 or NL10', '0,10 ou NL10')} />
          <SwingsFields form={form} kind="cash" />
          <Field form={form} name="hands" />
          <BankrollField form={form} />
        </div>
      }
      picture={<Futures shown={status.shown} stale={status.stale} />}
      chips={
        <>
          <BuyInSizeChip form={form} />
          <CashFlowChips form={form} kind="cash" />
          <SimulationChips form={form} />
        </>
      }
    />
  );
}

export const cash: Mode = {
  id: 'cash',
  label: ['Cash', 'Cash'],
  calculator: 'variance cash',
  inputs: INPUTS,
  Page,
};
