import type { PageEntry } from '../page/types.js';

export const MONEY_PAGES: Record<string, PageEntry> = {
  bankroll: { title: ['Bankroll', 'Banca'], load: () => import('./bankroll/index.js') },
  variance: { title: ['Variance', 'Variância'], load: () => import('./variance/index.js') },
  results: { title: ['Results', 'Resultados'], load: () => import('./results/index.js') },
  review: {
    title: ['Hand review', 'Revisão de mãos'],
    short: ['Review', 'Revisão'],
    load: () => import('./review/index.js'),
  },
};
