import { useMemo, type ReactElement } from 'react';
import type { Variance } from '../../../src/bankroll/variance/types.js';
import { useLocale } from '../../app/language.js';
import type { MoneyTexts } from '../../money/inputs.js';
import { riskAxis, sumsOf } from '../../money/sums.js';
import { Chart, type Drawing } from '../../ui/Chart.js';

/** The risk of ruin against the bankroll, in the period and for ever. */
export function RuinChart({
  result,
  state,
}: {
  result: Variance;
  state: MoneyTexts;
}): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const drawing = useMemo((): Drawing => {
    const { ruinCurve, bankroll, riskOfRuin } = result;
    const { short, tick } = sumsOf(state, locale);
    return {
      x: { show: short, tick },
      y: riskAxis(locale),
      lines: [
        {
          name: say('Period', 'Período'),
          points: ruinCurve.map((at) => [at.bankroll, at.risk.value]),
        },
        {
          name: say('For ever', 'Sempre'),
          points: ruinCurve.map((at) => [at.bankroll, at.forever]),
          colour: 'var(--muted)',
          dashed: true,
        },
      ],
      marks:
        bankroll !== null && riskOfRuin
          ? [{ name: say('Yours', 'A sua'), x: bankroll, y: riskOfRuin.value }]
          : [],
    };
  }, [result, state, locale, say]);
  return (
    <Chart
      label={say('Risk of ruin against the bankroll', 'Risco de ruína conforme a banca')}
      drawing={drawing}
    />
  );
}
