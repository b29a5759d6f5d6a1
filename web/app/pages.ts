// Every page, by the name in its address. Each loads when it is first opened.
import type { ComponentType } from 'react';
import type { Mode } from './arrival.js';
import type { PageName } from './titles.js';

/** A calculator's page has modes. Another page takes whatever follows its name in the address. */
export type PageModule = { modes: Mode[] } | { Page: ComponentType<{ topic?: string }> };

export const PAGES: Record<PageName, () => Promise<PageModule>> = {
  equity: () => import('../pages/equity/index.js'),
  ranges: () => import('../pages/ranges/index.js'),
  outs: () => import('../pages/outs/index.js'),
  'pot-odds': () => import('../pages/pot-odds/index.js'),
  rank: () => import('../pages/rank/index.js'),
  icm: () => import('../pages/icm/index.js'),
  deal: () => import('../pages/deal/index.js'),
  call: () => import('../pages/call/index.js'),
  pushfold: () => import('../pages/pushfold/index.js'),
  preflop: () => import('../pages/preflop/index.js'),
  bankroll: () => import('../pages/bankroll/index.js'),
  variance: () => import('../pages/variance/index.js'),
  review: () => import('../pages/review/index.js'),
  results: () => import('../pages/results/index.js'),
  tables: () => import('../pages/tables/index.js'),
  saved: () => import('../pages/saved/index.js'),
  help: () => import('../pages/help/index.js'),
};

export const FIRST_PAGE: PageName = 'equity';

/** Released addresses, and the pages that they now open. */
export const FORMER_PAGES = new Map([['manual', 'help']]);
