import type { PageEntry } from '../page/types.js';

export const TOURNAMENT_PAGES: Record<string, PageEntry> = {};
