import { readingSentence } from '../../../src/calculators/review/report.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { workingTab } from '../../page/Working.js';
import type { ListTab } from '../../play/columns.js';
import type { Summary } from '../../play/summary.js';
import type { Overview } from '../../store/hands/overview.js';

export function handsWorkingTab(
  result: Overview,
  summary: Summary | undefined,
  locale: Locale,
): ListTab {
  const { say } = locale;
  return workingTab(locale, () => ({
    formulas: [
      say(
        "an all-in's luck = result − (equity × pot − what you put in)",
        'sorte de um all-in = resultado − (equity × pote − o que você pôs)',
      ),
      ...(summary?.formulas ?? []),
    ],
    notes: [
      readingSentence(result, locale),
      summary?.figures,
      say(
        'Equity is exact, pot by pot, at the moment when the betting ended. Only the cards dealt after that are adjusted for: a cooler, or a bad card with chips still behind, is luck that the all-in EV line keeps.',
        'A equity é exata, pote a pote, no momento em que as apostas acabaram. Só as cartas dadas depois disso são ajustadas: um cooler, ou uma carta ruim com fichas para trás, é sorte que a linha de all-in EV mantém.',
      ),
      say(
        "A statistic's interval holds your true rate 95 times in 100, by Wilson's score. Posting a blind is no action, so a hand in which you never act gives no chance.",
        'O intervalo de uma estatística contém sua taxa real 95 vezes em 100, pelo escore de Wilson. Pôr o blind não é uma ação, então uma mão em que você não fala não dá nenhuma chance.',
      ),
    ],
  }));
}
