// A period's result, in words.
import type { Figure } from '../../../src/bankroll/variance/figures.js';
import type { Variance } from '../../../src/bankroll/variance/types.js';
import type { VarianceReport } from '../../../src/calculators/variance/report.js';
import { swingBlocks } from '../../../src/calculators/variance/swings-report.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Section } from '../../../src/report/report.js';
import type { Address } from '../../app/address.js';
import { isGiven, type MoneyTexts } from '../../money/inputs.js';
import type { Told } from '../../money/MoneyPage.js';
import { sumsOf } from '../../money/sums.js';
import { workingTab } from '../../page/Working.js';
import { Blocks } from '../../ui/Blocks.js';
import { RuinChart } from './RuinChart.js';

/** Below this standard deviation, the tables need cents. */
const SMALL_SWING = 500;

export const unitsOf = (result: Variance, { say }: Locale): string =>
  'hands' in result ? say('Hands', 'Mãos') : say('Tournaments', 'Torneios');

/** What no run met may still happen. */
export const chanceOf = ({ value, margin }: Figure, { percent }: Locale): string =>
  value > 0 || margin === 0 ? percent(value, 1) : `<${percent(Math.max(0.001, margin), 1)}`;

function modelNotes({ runs }: Variance, { say, number }: Locale): string[] {
  return [
    say(
      `Figures with ± come from playing the period ${number(runs)} times, and ± is their 95% margin. The lines in the picture are the first of those runs. They play on after ruin, and those that end in a loss are red.`,
      `Os números com ± vêm de jogar o período ${number(runs)} vezes, e ± é a margem de 95%. As linhas do gráfico são as primeiras dessas simulações. Elas seguem depois da ruína, e as que terminam no prejuízo são vermelhas.`,
    ),
    say(
      'Your rate is taken as known and steady, and results as independent. In real play the rate is in doubt and tilt feeds on losses, so the spread is wider.',
      'O modelo supõe um ganho conhecido e constante, e resultados independentes. No jogo real o ganho é incerto e o tilt cresce com as perdas, então a faixa é mais larga.',
    ),
  ];
}

interface Parts {
  report: VarianceReport;
  formulas: (string | false)[];
  notes: Section;
  bankroll: Address;
}

export function tellOutlook(
  { state, result, locale }: { state: MoneyTexts; result: Variance; locale: Locale },
  { report, formulas, notes, bankroll }: Parts,
): Told {
  const { say } = locale;
  const { bands, percentiles } = result;
  const { exact, whole, signed } = sumsOf(state, locale);
  const { along, ruin, falls, depths, movingDown } = swingBlocks(result, {
    money: result.sd < SMALL_SWING ? exact : whole,
    units: unitsOf(result, locale),
    locale,
  });
  const { profits } = bands[bands.length - 1];
  const [low, high] = [0.025, 0.975].map((share) =>
    signed(profits[percentiles.indexOf(share)].value),
  );
  const net = isGiven(state.withdrawal) ? say(' after withdrawals', ' após os saques') : '';
  return {
    figure: chanceOf(result.chanceOfLoss, locale),
    sentence: say(
      `chance of a loss${net}. 19 in 20 end between ${low} and ${high}.`,
      `de chance de prejuízo${net}. 19 em 20 terminam entre ${low} e ${high}.`,
    ),
    report,
    table: report.blocks.along,
    link: { label: say('Plan the bankroll', 'Planejar a banca'), to: bankroll },
    tabs: [
      { id: 'downswings', label: 'Downswings', content: () => <Blocks blocks={[falls, depths]} /> },
      {
        id: 'along',
        label: say('Along the way', 'No caminho'),
        content: () => <Blocks blocks={along} />,
      },
      {
        id: 'ruin',
        label: say('Ruin', 'Ruína'),
        content: () => (
          <>
            <Blocks blocks={ruin} />
            {result.ruinCurve.length > 1 && <RuinChart result={result} state={state} />}
          </>
        ),
      },
      result.movingDown !== null && {
        id: 'down',
        label: say('Moving down', 'Descer de limite'),
        content: () => <Blocks blocks={movingDown} />,
      },
      workingTab(locale, () => ({ formulas, notes: [notes, modelNotes(result, locale)] })),
    ],
  };
}
