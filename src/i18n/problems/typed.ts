import type { Locale } from '../locale.js';

/** How a setting is typed after its flag. A page has a list to choose from, and gets nothing. */
export const typed = ({ field }: Locale, example: string): string =>
  field('columns').startsWith('--') ? example : '';
