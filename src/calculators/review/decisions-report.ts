import type { Locale } from '../../i18n/locale.js';
import type { Section } from '../../report/report.js';
import type { Decision, DecisionReview } from '../../review/hands/decisions.js';
import { NONE } from '../results/figures-report.js';
import { handLabel, listing } from './parts.js';

export function decisionBlocks(
  review: DecisionReview,
  all: boolean,
  locale: Locale,
): Record<'judged' | 'mistakes', Section> | undefined {
  const { say, number, brief, percent } = locale;
  const { decisions, mistakes, prizes } = review;
  if (decisions.length === 0) return undefined;
  // Prizes may be seats or shares of a pool, whose hundredths are too coarse.
  const money = (amount: number): string => number(amount, prizes[0] < 10 ? 4 : 2);
  const [judged, stack] = [number(decisions.length), brief(review.maxStack)];
  const outcome =
    mistakes === 0
      ? say('The equilibrium agrees with you in all.', 'O equilíbrio concorda com você em todas.')
      : say(
          `The equilibrium plays ${number(mistakes)} of them the other way, which cost you ${money(review.cost)} in prize money.`,
          `O equilíbrio joga ${number(mistakes)} delas de outro modo, o que lhe custou ${money(review.cost)} em premiação.`,
        );
  const head = say(
    'Hand|Cards|Seat|Facing|You|Best|Stack, bb|Left|Range|Cost',
    'Mão|Cartas|Posição|Contra|Você|Melhor|Stack, bb|Restam|Range|Custo',
  ).split('|');
  const rowOf = (decision: Decision): string[] => [
    handLabel(decision),
    decision.hand,
    decision.position,
    decision.facing.map((seat) => decision.table.names[seat - 1]).join(', ') || NONE,
    decision.action,
    decision.best + (decision.deep ? '*' : ''),
    number(decision.stackBb, 1),
    number(decision.playersLeft),
    percent(decision.share, 0),
    money(decision.cost),
  ];
  const title = say(
    'Push/fold mistakes, the costliest first',
    'Erros de push/fold, do mais caro ao mais barato',
  );
  const wrong = decisions.filter(({ action, best }) => action !== best);
  return {
    judged: say(
      `Push/fold decisions judged, with ${stack} big blinds or fewer: ${judged}. ${outcome}`,
      `Decisões de push/fold avaliadas, com até ${stack} big blinds: ${judged}. ${outcome}`,
    ),
    mistakes: listing({ title, head, textColumns: [0, 1, 2, 3, 4, 5] }, wrong, rowOf, all, locale),
  };
}
