// The plan for one stake, in words.
import type { Plan, PlanTerms, SampleDoubt } from '../../../src/bankroll/plan.js';
import {
  buyInCount,
  chosen,
  marksParagraph,
  planTables,
} from '../../../src/calculators/bankroll/plan-report.js';
import type { PlanReport } from '../../../src/calculators/bankroll/report.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Address } from '../../app/address.js';
import type { Told } from '../../money/MoneyPage.js';
import type { Sums } from '../../money/sums.js';
import { workingTab } from '../../page/Working.js';
import { Blocks } from '../../ui/Blocks.js';
import { planNotes } from './working.js';

export type OnePlan = Plan & PlanTerms & { doubt: SampleDoubt | null };

export const noBankroll = ({ say }: Locale): Pick<Told, 'figure' | 'sentence' | 'tone'> => ({
  figure: say('No profit', 'Sem lucro'),
  sentence: say('No bankroll is enough.', 'Nenhuma banca basta.'),
  tone: 'loss',
});

function headline(plan: OnePlan, { short }: Sums, locale: Locale): ReturnType<typeof noBankroll> {
  const { recommendedBuyIns, recommendedMoney, doubt } = plan;
  if (recommendedBuyIns === null || recommendedMoney === null) return noBankroll(locale);
  const [money, risk] = [short(recommendedMoney), chosen(plan.risk, locale)];
  return {
    figure: buyInCount(recommendedBuyIns, locale),
    sentence: doubt
      ? locale.say(
          `${money} keeps ruin under ${risk}, if your rate is true.`,
          `${money} deixa a ruína abaixo de ${risk}, se o ganho for real.`,
        )
      : locale.say(
          `Keep ${money} for a risk of ruin under ${risk}.`,
          `${money} deixa o risco de ruína abaixo de ${risk}.`,
        ),
  };
}

interface Parts {
  sums: Sums;
  report: PlanReport;
  formulas: string[];
  variance: Address;
}

export function tellPlan(
  plan: OnePlan,
  { sums, report, formulas, variance }: Parts,
  locale: Locale,
): Told {
  const { say } = locale;
  const { requirement, stake, structure, doubt } = report.blocks;
  const { downswings, byRisk, kelly } = planTables(plan, sums.exact, locale);
  return {
    ...headline(plan, sums, locale),
    report,
    table: byRisk || undefined,
    link: {
      label: say('See the swings in Variance', 'Ver as oscilações em Variância'),
      to: variance,
    },
    tabs: [
      plan.doubt !== null && {
        id: 'doubt',
        label: say('How sure?', 'Dá para confiar?'),
        content: () => <Blocks blocks={doubt} />,
      },
      byRisk && {
        id: 'downswings',
        label: say('Your plan', 'Seu plano'),
        content: () => <Blocks blocks={[marksParagraph(plan, sums.short, locale), downswings]} />,
      },
      byRisk && {
        id: 'risks',
        label: say('Other risks', 'Outros riscos'),
        content: () => <Blocks blocks={byRisk} />,
      },
      kelly && { id: 'kelly', label: 'Kelly', content: () => <Blocks blocks={kelly} /> },
      workingTab(locale, () => ({
        formulas,
        notes: [requirement, stake, structure, planNotes(locale)],
      })),
    ],
  };
}
