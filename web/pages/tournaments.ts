import type { PageEntry } from '../page/types.js';

export const TOURNAMENT_PAGES: Record<string, PageEntry> = {
  icm: { title: ['ICM', 'ICM'], load: () => import('./icm/index.js') },
  deal: { title: ['Deal', 'Acordo'], load: () => import('./deal/index.js') },
  call: { title: ['Call or fold', 'Call ou fold'], load: () => import('./call/index.js') },
  pushfold: { title: ['Push/fold', 'Push/fold'], load: () => import('./pushfold/index.js') },
};
