// The tabs under the graph. Those that ask the store for more are loaded when they are opened.
import { lazy, Suspense, type ReactNode } from 'react';
import type { Locale } from '../../../src/i18n/locale.js';
import type { ListTab } from '../../play/columns.js';
import { bankrollTab } from '../../play/Overview.js';
import type { Overview } from '../../store/hands/overview.js';
import { positionsTab, stakesTab, tournamentsTab } from './breakdowns.js';
import type { ListProps } from './HandList.js';
import { statisticsTab } from './Statistics.js';
import type { Drill, HandsView } from './views.js';
import { handsWorkingTab } from './working.js';

const HandList = lazy(() => import('./HandList.js'));
const Imports = lazy(() => import('./Imports.js'));
const Mistakes = lazy(() => import('./Mistakes.js'));
const StartingHands = lazy(() => import('./StartingHands.js'));

interface Parts extends Omit<ListProps, 'play'> {
  overview: Overview;
  view?: HandsView;
  drill: Drill;
  onFault: (error: unknown) => void;
}

const lazyTab = (id: string, label: string, content: ReactNode): ListTab => ({
  id,
  label,
  content: () => (
    <Suspense fallback={<div className="hands-to-come" aria-busy />}>{content}</Suspense>
  ),
});

function tabsOfHands(parts: Parts, locale: Locale): (ListTab | false | undefined)[] {
  const { say } = locale;
  const { overview, view, drill, form, onTable, onFault } = parts;
  const hands = view?.hands;
  if (!hands) return [];
  const list = { form, onTable, play: { kind: view.kind, currency: view.currency } };
  const { byHand } = hands;
  return [
    statisticsTab({ view, hands, drill }, locale),
    positionsTab(view, hands, drill, locale),
    byHand.length > 0 &&
      lazyTab(
        'starting-hands',
        say('Starting hands', 'Mãos iniciais'),
        <StartingHands {...{ view, byHand, drill }} />,
      ),
    lazyTab('hands', say('Hands', 'Mãos'), <HandList {...list} areAllIns={false} />),
    lazyTab('all-ins', 'All-ins', <HandList {...list} areAllIns />),
    lazyTab(
      'mistakes',
      say('Mistakes', 'Erros'),
      <Mistakes {...list} {...{ drill, onFault }} tournaments={overview.tournaments} />,
    ),
  ];
}

export function tabsOf(parts: Parts, locale: Locale): ListTab[] {
  const { overview, view, drill, onFault } = parts;
  return [
    ...tabsOfHands(parts, locale),
    view?.cash && stakesTab(view, view.cash, drill, locale),
    view?.kind === 'tournament' && tournamentsTab(overview.tournaments, drill, locale),
    view?.summary && bankrollTab(view.summary, locale),
    overview.imports.length > 0 &&
      lazyTab(
        'imports',
        locale.say('Imports', 'Importações'),
        <Imports {...{ overview, onFault }} />,
      ),
    handsWorkingTab(overview, view?.summary, locale),
  ].filter((tab) => typeof tab === 'object');
}
