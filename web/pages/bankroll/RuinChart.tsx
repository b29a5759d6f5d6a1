import type { ReactElement } from 'react';
import type { Doubt, Plan, PlanTerms } from '../../../src/bankroll/plan.js';
import { sumsOf } from '../../money/shown.js';
import type { View } from '../../page/types.js';
import { LineChart, type Mark } from '../../views/LineChart.js';

export function RuinChart(
  view: View<Plan & PlanTerms & { doubt: Doubt | null }>,
): ReactElement | null {
  const { ruinCurve, doubt, bankroll, riskOfRuin, minimumMoney, risk, buyIn } = view.result;
  const { say, percent } = view.locale;
  if (minimumMoney === null) return null;
  const { show, labelled } = sumsOf(view);
  const marks: Mark[] = [
    {
      name: `${say('Minimum', 'Mínimo')}: ${show(minimumMoney)}`,
      x: minimumMoney,
      // A minimum that was raised to one buy-in has less than the accepted risk.
      y: minimumMoney > buyIn ? risk : ruinCurve[0].risk,
      shape: 'dot',
    },
  ];
  if (bankroll !== null && riskOfRuin !== null) {
    const name = `${say('Yours', 'A sua')}: ${show(bankroll)}`;
    marks.push({ name, x: bankroll, y: riskOfRuin, shape: 'diamond' });
  }
  const ruin = say('Risk of ruin', 'Risco de ruína');
  const risks = (curve: Plan['ruinCurve']): number[] => curve.map((point) => point.risk);
  const doubted = say("With the sample's doubt", 'Com a dúvida da amostra');
  return (
    <LineChart
      title={say('Ruin against bankroll', 'Ruína conforme a banca')}
      name="ruin"
      x={{ label: labelled(say('Bankroll', 'Banca')), show }}
      y={{ label: ruin, show: percent, percent: true }}
      xs={ruinCurve.map((point) => point.bankroll)}
      lines={[
        {
          name: doubt ? say('If the rate is true', 'Se o ganho for real') : ruin,
          values: risks(ruinCurve),
        },
        ...(doubt ? [{ name: doubted, values: risks(doubt.ruinCurve), dashed: true }] : []),
      ]}
      marks={marks}
    />
  );
}
