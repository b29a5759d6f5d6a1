// How the equity is spread over the range, and over the hero's.
import { useMemo, type ReactElement } from 'react';
import { tenthName } from '../../../src/calculators/range/hero-report.js';
import type { EquityDistribution, RangeEquity } from '../../../src/odds/range-types.js';
import { useLocale } from '../../app/language.js';
import { Chart, type Drawing, type Point } from '../../ui/Chart.js';
import { variables } from '../../ui/classes.js';

const [HERO_COLOUR, RANGE_COLOUR] = ['var(--player-1)', 'var(--player-2)'];

function Histogram(props: { title: string; of: EquityDistribution; colour: string }): ReactElement {
  const { percent } = useLocale();
  const { tenths, equity } = props.of;
  const tallest = Math.max(...tenths);
  return (
    <div>
      <h2>{`${props.title}: ${percent(equity, 1)}`}</h2>
      <ol className="histogram numeric" style={variables({ '--colour': props.colour })}>
        {tenths.map((share, tenth) => (
          <li key={tenth}>
            <b>{share > 0 && percent(share, 0)}</b>
            <i style={variables({ '--height': share / tallest })} />
            <span className="muted">{tenthName(tenth).replace('-', '-\u200b').slice(0, -1)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Histograms({ equity: { range, hero } }: { equity: RangeEquity }): ReactElement {
  const { say } = useLocale();
  return (
    <>
      <div className="histograms">
        <Histogram
          title={say('Their equity', 'Equity do vilão')}
          of={range}
          colour={RANGE_COLOUR}
        />
        {hero.combos.length > 1 && (
          <Histogram title={say('Your equity', 'Sua equity')} of={hero} colour={HERO_COLOUR} />
        )}
      </div>
      <p className="hint">
        {say(
          'Each bar is the share of the range whose equity, in %, is in that band.',
          'Cada barra é a parte do range cuja equity, em %, fica naquela faixa.',
        )}
      </p>
    </>
  );
}

const STEPS = 200;

/** The equity at each step along the range, from its best combo to its worst. */
function curveOf({ combos }: EquityDistribution): Point[] {
  let [at, passed] = [0, combos[0].frequency];
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    while (passed < step / STEPS && at < combos.length - 1) passed += combos[++at].frequency;
    return [step / STEPS, combos[at].equity];
  });
}

export function EquityGraph({ equity }: { equity: RangeEquity }): ReactElement {
  const { say, percent } = useLocale();
  const drawing = useMemo((): Drawing => {
    const tick = (share: number): string => percent(share, 0);
    return {
      x: { tick, show: (share) => `${say('Best', 'Melhores')} ${tick(share)}` },
      y: { tick, show: (share) => percent(share, 1) },
      lines: [
        { name: say('Theirs', 'Vilão'), points: curveOf(equity.range), colour: RANGE_COLOUR },
        {
          name: say('Yours', 'Você'),
          points: curveOf(equity.hero),
          colour: HERO_COLOUR,
          dashed: true,
        },
      ],
    };
  }, [equity, say, percent]);
  const label = say(
    'The equity of each combo, from the best of a range to its worst.',
    'A equity de cada combo, do melhor ao pior do range.',
  );
  return (
    <>
      <p className="muted">{label}</p>
      <Chart label={label} drawing={drawing} />
    </>
  );
}
