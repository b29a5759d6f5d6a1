// What every kind of bankroll plan shows in the same way.
import type { PlanTerms, Requirement } from '../../../src/bankroll/plan.js';
import { buyInCount, chosen } from '../../../src/calculators/bankroll/plan-report.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { sumsOf } from '../../money/shown.js';
import type { Headline, View } from '../../page/types.js';

export function planHeadline(
  { recommendedBuyIns, recommendedMoney }: Requirement,
  view: View<unknown>,
): Headline {
  const { say } = view.locale;
  if (recommendedBuyIns === null || recommendedMoney === null) {
    return { figure: say('None is enough', 'Nenhuma basta'), caption: '' };
  }
  return {
    figure: buyInCount(recommendedBuyIns, view.locale),
    caption: `${say('a bankroll of', 'uma banca de')} ${sumsOf(view).show(recommendedMoney)}`,
  };
}

/** From the minimum to the recommended bankroll. */
export function bufferFormulas(plan: Requirement, { buffer }: PlanTerms, locale: Locale): string[] {
  const { say, number } = locale;
  if (plan.minimumBuyIns === null || plan.recommendedBuyIns === null) return [];
  const rounded = say('rounded up', 'arredondado para cima');
  return [
    `${number(plan.minimumBuyIns, 1)} buy-ins + ${chosen(buffer, locale)}, ${rounded} = ${number(plan.recommendedBuyIns)}`,
  ];
}

export const normalFormula = ({ say }: Locale): string =>
  say(
    'minimum = deviation² / (2 × profit) × ln(1 / risk)',
    'mínimo = desvio² / (2 × ganho) × ln(1 / risco)',
  );

/** That formula with the user's numbers. */
export function normalFigures(
  [mean, sd]: [mean: number, sd: number],
  { risk }: PlanTerms,
  minimum: string,
  { brief }: Locale,
): string {
  return `${brief(sd)}² / (2 × ${brief(mean, 4)}) × ln(1 / ${brief(risk, 8)}) → ${minimum}`;
}

export const planNotes = ({ say }: Locale): string[] => [
  say(
    'The risk is that of ever losing the whole bankroll, if you stay at the stake and leave your winnings in. Nobody plays with less than one buy-in, so no minimum is below that.',
    'O risco é o de um dia perder a banca inteira, ficando no mesmo limite e sem sacar os ganhos. Ninguém joga com menos de um buy-in, então o mínimo nunca fica abaixo disso.',
  ),
  say(
    'The largest error is the rate itself: half the profit needs twice the bankroll. Results are taken as independent, and tilt makes real downswings longer.',
    'O maior erro está no próprio ganho: metade do lucro exige o dobro da banca. O modelo supõe resultados independentes, e o tilt alonga as downswings reais.',
  ),
];
