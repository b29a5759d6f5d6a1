import type { PageEntry } from '../page/types.js';

export const MONEY_PAGES: Record<string, PageEntry> = {};
