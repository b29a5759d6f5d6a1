// The last tabs: what was left out, and how the figures come about.
import { readingSentence } from '../../../src/calculators/review/report.js';
import { SKIP_REASONS } from '../../../src/i18n/histories.js';
import { workingTab } from '../../page/Working.js';
import { listTab, type ListTab } from '../../play/columns.js';
import type { Summary } from '../../play/summary.js';
import type { Reviewed } from './model.js';

export function skippedTab({ result: { skipped }, locale: { say, number } }: Reviewed): ListTab {
  return listTab('skipped', {
    title: `${say('Skipped', 'Fora da conta')} (${number(skipped.length)})`,
    items: skipped,
    columns: [
      { head: say('File', 'Arquivo'), text: ({ file }) => file, words: true },
      { head: say('Line', 'Linha'), text: ({ line }) => String(line) },
      {
        head: say('Reason', 'Motivo'),
        text: ({ reason }) => say(...SKIP_REASONS[reason]),
        words: true,
      },
    ],
  });
}

export function handsWorkingTab({ result, locale }: Reviewed, summary?: Summary): ListTab {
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
        'Call or fold and Push/fold open a hand as if the all-in were its first bet, and against the cards that were shown. To judge the decision, put a range in their place, and give the players left if other tables were playing.',
        'Call ou fold e Push/fold abrem a mão como se o all-in fosse a primeira aposta, e contra as cartas mostradas. Para avaliar a decisão, troque-as por um range, e informe os jogadores restantes se havia outras mesas.',
      ),
    ],
  }));
}
