// The formulas of a plan, with the user's numbers, and their limits.
import type { PlanTerms, Requirement } from '../../../src/bankroll/plan.js';
import type { StakePlan } from '../../../src/bankroll/stakes.js';
import { chosen, type Money } from '../../../src/calculators/bankroll/plan-report.js';
import type { Locale } from '../../../src/i18n/locale.js';

export const normalFormula = ({ say }: Locale): string =>
  say(
    'minimum = deviation² / (2 × profit) × ln(1 / risk)',
    'mínimo = desvio² / (2 × ganho) × ln(1 / risco)',
  );

export function normalFigures(
  [mean, sd]: [mean: number, sd: number],
  { risk }: PlanTerms,
  minimum: string,
  { brief }: Locale,
): string {
  return `${brief(sd)}² / (2 × ${brief(mean, 4)}) × ln(1 / ${brief(risk, 8)}) → ${minimum}`;
}

/** From the minimum to the recommended bankroll. */
export function bufferFormulas(
  plan: Requirement,
  { buffer }: PlanTerms,
  money: Money,
  locale: Locale,
): string[] {
  const { say, number } = locale;
  const { minimumBuyIns, recommendedBuyIns, recommendedMoney } = plan;
  if (minimumBuyIns === null || recommendedBuyIns === null) return [];
  const rounded = say('rounded up', 'arredondado para cima');
  return [
    `${number(minimumBuyIns, 1)} buy-ins + ${chosen(buffer, locale)}, ${rounded} = ${number(recommendedBuyIns)}`,
    `${number(recommendedBuyIns)} × ${money(plan.buyIn)} = ${money(recommendedMoney ?? 0)}`,
  ];
}

export const isNormal = (stake: StakePlan): boolean =>
  stake.kind === 'cash' || stake.method === 'normal';

export function generalFormulas(stake: StakePlan, locale: Locale): string[] {
  const { say } = locale;
  if (isNormal(stake)) return [normalFormula(locale)];
  return [
    say(
      'r solves: average of exp(−r × profit) = 1, over every finish',
      'r resolve: média de exp(−r × lucro) = 1, em todas as posições',
    ),
    say('minimum = ln(1 / risk) / r + 1', 'mínimo = ln(1 / risco) / r + 1'),
  ];
}

/** A stake's minimum. `isLive` says that its rates are money, and not big blinds. */
export function stakeFormulas(
  stake: StakePlan,
  terms: PlanTerms,
  money: Money,
  locale: Locale,
  isLive = false,
): string[] {
  const { number, brief } = locale;
  const { minimumBuyIns, minimumMoney } = stake;
  if (minimumBuyIns === null || minimumMoney === null) return [];
  const buffered = bufferFormulas(stake, terms, money, locale);
  if (stake.kind === 'cash') {
    const minimum = isLive ? money(minimumMoney) : `${number(minimumMoney / stake.bigBlind)} bb`;
    return [
      normalFigures([stake.planned.winRate, stake.planned.sd], terms, minimum, locale),
      ...buffered,
    ];
  }
  const minimum = `${number(minimumBuyIns, 1)} buy-ins`;
  if (stake.method === 'normal') {
    return [
      normalFigures([stake.planned.roi, stake.planned.sd], terms, minimum, locale),
      ...buffered,
    ];
  }
  if (minimumBuyIns <= 1) return buffered;
  const rate = -Math.log(terms.risk) / (minimumBuyIns - 1);
  return [`ln(1 / ${brief(terms.risk, 8)}) / ${brief(rate, 6)} + 1 = ${minimum}`, ...buffered];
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
