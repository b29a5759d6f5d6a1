// The tabs under the graph.
import type { Locale } from '../../../src/i18n/locale.js';
import { workingTab } from '../../page/Working.js';
import type { ListTab } from '../../play/columns.js';
import type { Summary } from '../../play/summary.js';
import { MAX_ENTRIES } from '../../store/sessions/database.js';
import type { LogFacts } from '../../store/sessions/queries.js';
import type { LogReview } from '../../store/sessions/service.js';
import { bankrollTab } from './bankroll.js';
import { Entries } from './Entries.js';
import type { Editing } from './EntrySheet.js';
import { Imports } from './Imports.js';
import type { SessionsView } from './views.js';

interface Context {
  review: LogReview;
  view?: SessionsView;
  imports: LogFacts['imports'];
  revision: number;
  edit: (editing: Editing) => void;
  onFault: (message: string) => void;
}

function explanationTab({ formulas, figures }: Summary, locale: Locale): ListTab {
  const { say, number } = locale;
  return workingTab(locale, () => ({
    formulas,
    notes: [
      figures,
      say(
        'The 95% interval is where your true rate is likely to lie, given how much your results vary. While it includes zero, the record does not show whether you win.',
        'O intervalo de 95% é onde seu ganho real deve estar, dado o quanto seus resultados variam. Enquanto ele incluir o zero, o histórico não mostra se você ganha.',
      ),
      say(
        'The stake you can afford is your bankroll divided by the buy-ins that your record asks for, were all of it kept for this kind of play.',
        'O limite para a banca é a sua banca dividida pelos buy-ins que o seu histórico pede, se toda ela ficasse para este tipo de jogo.',
      ),
      say(
        `It assumes that your game and your opponents have not changed, and that no result is missing from the log. The log holds up to ${number(MAX_ENTRIES)} entries.`,
        `A conta supõe que seu jogo e seus adversários não mudaram, e que não falta nenhum resultado no registro. Ele guarda até ${number(MAX_ENTRIES)} lançamentos.`,
      ),
    ],
  }));
}

export function tabsOf(
  { review, view, imports, revision, edit, onFault }: Context,
  locale: Locale,
): ListTab[] {
  const { say } = locale;
  const entries: ListTab = {
    id: 'log',
    label: say('Log', 'Registro'),
    content: () => (
      <Entries
        revision={revision}
        onEdit={review.isSample ? undefined : (before) => edit({ before })}
      />
    ),
  };
  const imported: ListTab = {
    id: 'imports',
    label: say('Imports', 'Importações'),
    content: () => <Imports {...{ imports, onFault }} />,
  };
  return [
    entries,
    bankrollTab(review.bankrolls, view?.summary, () => edit({ kind: 'deposit' }), locale),
    ...(view?.tabs ?? []),
    ...(imports.length > 0 ? [imported] : []),
    ...(view ? [explanationTab(view.summary, locale)] : []),
  ];
}
