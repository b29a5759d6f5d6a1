import { useMemo, type ReactElement } from 'react';
import type { RuinCurve } from '../../../src/bankroll/plan.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import { Figures, type KeyFigure } from '../../money/Figures.js';
import type { MoneyTexts } from '../../money/inputs.js';
import { riskAxis, sumsOf, type Sums } from '../../money/sums.js';
import { Chart, type Drawing, type Mark, type Point } from '../../ui/Chart.js';
import type { OnePlan } from './plan.js';

const pointsOf = (curve: RuinCurve): Point[] => curve.map(({ bankroll, risk }) => [bankroll, risk]);

/** The risk falls exponentially, so two points of the curve give any other. */
function riskAt([first, second]: RuinCurve, bankroll: number): number {
  const steps = (bankroll - first.bankroll) / (second.bankroll - first.bankroll);
  return first.risk && first.risk * (second.risk / first.risk) ** steps;
}

function drawingOf(plan: OnePlan, sums: Sums, locale: Locale): Drawing | undefined {
  const { say } = locale;
  const { ruinCurve, doubt, bankroll, riskOfRuin, recommendedMoney } = plan;
  if (recommendedMoney === null) return undefined;
  const marks: Mark[] = [
    {
      name: say('Recommended', 'Recomendada'),
      x: recommendedMoney,
      y: riskAt(ruinCurve, recommendedMoney),
    },
  ];
  if (bankroll !== null && riskOfRuin !== null) {
    const colour = riskOfRuin > plan.risk ? 'var(--loss)' : 'var(--gain)';
    marks.push({ name: say('Yours', 'A sua'), x: bankroll, y: riskOfRuin, colour });
  }
  const doubted = doubt && {
    name: say('In doubt', 'Na dúvida'),
    points: pointsOf(doubt.ruinCurve),
    colour: 'var(--caution)',
    dashed: true,
  };
  return {
    x: { show: sums.short, tick: sums.tick },
    y: riskAxis(locale),
    lines: [
      { name: say('Ruin', 'Ruína'), points: pointsOf(ruinCurve) },
      ...(doubted ? [doubted] : []),
    ],
    bands: [{ points: ruinCurve.map((point) => [point.bankroll, 0, point.risk]) }],
    marks,
  };
}

function figuresOf(plan: OnePlan | undefined, { short }: Sums, locale: Locale): KeyFigure[] {
  const { say, percent, brief, number } = locale;
  const [yours, minimum] = [
    say('Your risk of ruin', 'Seu risco de ruína'),
    say('With no buffer', 'Mínimo, sem folga'),
  ];
  if (!plan)
    return [{ label: yours }, { label: minimum }, { label: say('Still to save', 'Falta juntar') }];
  const { bankroll, riskOfRuin, minimumMoney, minimumBuyIns, recommendedMoney, doubt } = plan;
  const spare = bankroll === null || recommendedMoney === null ? null : bankroll - recommendedMoney;
  const doubtedRisk = doubt && (doubt.riskOfRuin ?? doubt.recommendedRisk);
  return [
    {
      label: yours,
      figure: riskOfRuin !== null && percent(riskOfRuin, 1),
      note:
        bankroll === null
          ? say('needs a bankroll', 'informe a banca')
          : `${say('with', 'com')} ${brief(bankroll / plan.buyIn, 1)} buy-ins`,
      tone: riskOfRuin === null ? undefined : riskOfRuin > plan.risk ? 'loss' : 'gain',
    },
    {
      label: minimum,
      figure: minimumMoney !== null && short(minimumMoney),
      note: minimumBuyIns !== null && `${number(minimumBuyIns, 1)} buy-ins`,
    },
    doubtedRisk === null
      ? {
          label:
            (spare ?? -1) < 0 ? say('Still to save', 'Falta juntar') : say('To spare', 'De sobra'),
          figure: spare !== null && short(Math.abs(spare)),
          note:
            spare !== null &&
            recommendedMoney !== null &&
            `${spare < 0 ? say('to reach', 'para ter') : say('over', 'acima de')} ${short(recommendedMoney)}`,
        }
      : {
          label: say('Risk in doubt', 'Risco na dúvida'),
          figure: percent(doubtedRisk, 1),
          note:
            bankroll === null
              ? say('of the recommended', 'da recomendada')
              : say('on your sample', 'pela sua amostra'),
          tone: doubtedRisk > plan.risk ? 'loss' : 'gain',
        },
  ];
}

interface Props {
  shown?: { result: OnePlan; state: MoneyTexts };
  stale: boolean;
}

/** The risk of ruin against the bankroll. */
export function RuinPicture({ shown, stale }: Props): ReactElement {
  const locale = useLocale();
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
        label={locale.say('Risk of ruin against the bankroll', 'Risco de ruína conforme a banca')}
        drawing={drawing}
        instead={
          shown &&
          locale.say(
            'With no profit on average, every bankroll runs out in the end.',
            'Sem lucro na média, toda banca acaba um dia.',
          )
        }
        height={290}
        phoneHeight={220}
        stale={stale}
      />
    </>
  );
}
