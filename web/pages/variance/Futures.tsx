import { useMemo, type ReactElement } from 'react';
import type { Band, Variance } from '../../../src/bankroll/variance/types.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import { Figures, type KeyFigure } from '../../money/Figures.js';
import type { MoneyTexts } from '../../money/inputs.js';
import { sumsOf, type Sums } from '../../money/sums.js';
import { Chart, type Drawing } from '../../ui/Chart.js';
import { toneOf } from '../../ui/classes.js';
import { chanceOf, unitsOf } from './outlook.js';

const profitAt = ({ percentiles }: Variance, { profits }: Band, share: number): number =>
  profits[percentiles.indexOf(share)].value;

function drawingOf(result: Variance, sums: Sums, locale: Locale): Drawing {
  const { say, number } = locale;
  const { bands, futures = [], bankroll } = result;
  const between = (low: number, high: number): [number, number, number][] =>
    bands.map((band) => [band.played, profitAt(result, band, low), profitAt(result, band, high)]);
  const lowest = Math.min(...bands.map((band) => profitAt(result, band, 0.025)));
  const units = unitsOf(result, locale).toLowerCase();
  return {
    x: {
      show: (played) => `${number(played)} ${units}`,
      tick: (played, short) =>
        played ? short : `0 ${'hands' in result ? units : say('events', 'torneios')}`,
      whole: true,
    },
    y: { show: sums.signed, tick: sums.tick },
    lines: [
      { name: say('Average', 'Média'), points: bands.map(({ played, mean }) => [played, mean]) },
    ],
    bands: [
      { name: say('19 in 20', '19 em 20'), points: between(0.025, 0.975) },
      { name: say('Half', 'Metade'), points: between(0.25, 0.75) },
    ],
    samples: futures.map((future) => ({
      points: future.map(({ played, profit }) => [played, profit]),
      colour: (future.at(-1)?.profit ?? 0) < 0 ? 'var(--loss)' : undefined,
    })),
    // A bankroll far beyond any likely loss would flatten the picture.
    levels:
      bankroll !== null && bankroll < Math.max(-2 * lowest, 2 * result.sd)
        ? [{ name: say('Bankroll gone', 'Banca zerada'), y: -bankroll }]
        : [],
  };
}

function figuresOf(result: Variance | undefined, sums: Sums, locale: Locale): KeyFigure[] {
  const { say, percent, number } = locale;
  const labels = [
    say('Average result', 'Resultado médio'),
    say('Worst downswing', 'Pior downswing'),
    say('Risk of ruin', 'Risco de ruína'),
  ];
  if (!result) return labels.map((label) => ({ label }));
  const { mean, median, downswings, riskOfRuin, forever, buyIn } = result;
  const [{ depth }] = downswings.worst;
  return [
    {
      label: labels[0],
      figure: sums.signed(mean),
      tone: toneOf(mean),
      note: median.margin > 0 && `${say('median', 'mediana')} ${sums.signed(median.value)}`,
    },
    {
      label: labels[1],
      figure: `${number(depth.value / buyIn)} buy-ins`,
      note: say('in a typical run', 'tipicamente'),
    },
    {
      label: labels[2],
      figure: riskOfRuin && chanceOf(riskOfRuin, locale),
      tone: riskOfRuin && riskOfRuin.value > result.risk ? 'loss' : undefined,
      note:
        forever.riskOfRuin === null
          ? say('needs a bankroll', 'informe a banca')
          : `${percent(forever.riskOfRuin, 1)} ${say('for ever', 'a longo prazo')}`,
    },
  ];
}

interface Props {
  shown?: { result: Variance; state: MoneyTexts };
  stale: boolean;
}

/** Some of the simulated futures, over the band in which most of them lie. */
export function Futures({ shown, stale }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const drawing = useMemo(
    () => shown && drawingOf(shown.result, sumsOf(shown.state, locale), locale),
    [shown, locale],
  );
  return (
    <>
      <Figures
        stale={stale}
        figures={figuresOf(shown?.result, sumsOf(shown?.state ?? {}, locale), locale)}
      />
      <Chart
        label={say(
          'Your possible futures: profit along the period',
          'Seus futuros possíveis: o lucro ao longo do período',
        )}
        drawing={drawing}
        height={320}
        phoneHeight={215}
        stale={stale}
      />
      <p className="futures-key muted">
        {say(
          'Each line is a future. The bands hold half, and 19 in 20.',
          'Cada linha é um futuro. As faixas contêm 50% e 95%.',
        )}
      </p>
    </>
  );
}
