// Every page, by the name in its address. Each loads when it is first opened.
import type { Phrase } from '../../src/i18n/locale.js';
import type { PageEntry } from '../page/types.js';
import { MONEY_PAGES } from '../pages/money.js';
import { TOURNAMENT_PAGES } from '../pages/tournaments.js';
import type { IconName } from '../views/Icon.js';

interface Group {
  title: Phrase;
  icon: IconName;
  pages: Record<string, PageEntry>;
}

export const GROUPS: Group[] = [
  {
    title: ['Hands', 'Mãos'],
    icon: 'cards',
    pages: {
      equity: { title: ['Equity', 'Equity'], load: () => import('../pages/equity/index.js') },
      outs: { title: ['Outs', 'Outs'], load: () => import('../pages/outs/index.js') },
      'pot-odds': {
        title: ['Pot odds', 'Pot odds'],
        load: () => import('../pages/pot-odds/index.js'),
      },
      rank: {
        title: ['Hand ranking', 'Ranking de mãos'],
        short: ['Ranking', 'Ranking'],
        load: () => import('../pages/rank/index.js'),
      },
    },
  },
  { title: ['Tournaments', 'Torneios'], icon: 'trophy', pages: TOURNAMENT_PAGES },
  { title: ['Money', 'Dinheiro'], icon: 'chart', pages: MONEY_PAGES },
  {
    title: ['More', 'Mais'],
    icon: 'book',
    pages: {
      tables: {
        title: ['Tables to memorise', 'Tabelas para decorar'],
        short: ['Tables', 'Tabelas'],
        load: () => import('../pages/tables/index.js'),
      },
      saved: { title: ['Saved', 'Salvos'], load: () => import('../pages/saved/index.js') },
      manual: { title: ['Manual', 'Manual'], load: () => import('../pages/manual/index.js') },
    },
  },
];

export const PAGES = new Map(GROUPS.flatMap(({ pages }) => Object.entries(pages)));
export const FIRST_PAGE = 'equity';
