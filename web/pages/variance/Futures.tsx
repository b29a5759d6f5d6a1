import type { ReactElement } from 'react';
import type { Variance } from '../../../src/bankroll/variance/types.js';
import { chosen } from '../../../src/calculators/bankroll/plan-report.js';
import { gain, sumsOf } from '../../money/shown.js';
import type { View } from '../../page/types.js';
import { LineChart } from '../../views/LineChart.js';

/** The fan of profits over the period, and the risk of ruin against the bankroll. */
export function Futures(view: View<Variance>): ReactElement {
  const { result, locale } = view;
  const { say, number, percent } = locale;
  const { bands, percentiles, ruinCurve, bankroll, riskOfRuin } = result;
  const sums = sumsOf(view);
  const { show, labelled } = sums;
  const line = (
    share: number,
    name = chosen(share, locale),
  ): { name: string; values: number[] } => ({
    name,
    values: bands.map(({ profits }) => profits[percentiles.indexOf(share)].value),
  });
  const played = 'hands' in result ? say('Hands', 'Mãos') : say('Tournaments', 'Torneios');
  const average = { name: say('Average', 'Média'), values: bands.map(({ mean }) => mean) };
  return (
    <>
      <LineChart
        title={say('Your possible futures', 'Seus futuros possíveis')}
        name="futures"
        x={{ label: played, show: number, whole: true }}
        y={{ label: labelled(say('Profit', 'Lucro')), show: (amount) => gain(sums, amount) }}
        xs={bands.map((band) => band.played)}
        lines={[
          line(0.5, say('Median', 'Mediana')),
          ...('hands' in result ? [] : [{ ...average, dashed: true }]),
        ]}
        bands={[
          {
            name: say('95% of them', '95% deles'),
            edges: [line(0.025), line(0.975)],
            fill: 'plain',
          },
          {
            name: say('The middle half', 'A metade central'),
            edges: [line(0.25), line(0.75)],
            fill: 'hatched',
          },
        ]}
      />
      {ruinCurve.length > 1 && (
        <LineChart
          title={say('Ruin against bankroll', 'Ruína conforme a banca')}
          name="ruin"
          x={{ label: labelled(say('Bankroll', 'Banca')), show }}
          y={{ label: say('Risk of ruin', 'Risco de ruína'), show: percent, percent: true }}
          xs={ruinCurve.map((point) => point.bankroll)}
          lines={[
            {
              name: say('In this period', 'Neste período'),
              values: ruinCurve.map(({ risk }) => risk.value),
            },
            {
              name: say('For ever', 'Para sempre'),
              values: ruinCurve.map(({ forever }) => forever),
              dashed: true,
            },
          ]}
          marks={
            bankroll === null || !riskOfRuin
              ? []
              : [
                  {
                    name: `${say('Yours', 'A sua')}: ${show(bankroll)}`,
                    x: bankroll,
                    y: riskOfRuin.value,
                    shape: 'diamond',
                  },
                ]
          }
        />
      )}
    </>
  );
}
