import type { Locale } from '../../src/i18n/locale.js';
import { hasColumn, isTable, type Block } from '../views/report-blocks.js';

/** On a page every table has a title. These are by the heading of one of its columns. */
export function titled(
  blocks: Block[],
  { say }: Locale,
  titles: Record<string, string> = {},
): Block[] {
  const all = Object.entries({
    ...titles,
    [say('Place', 'Lugar')]: say('Prizes in play', 'Prêmios em disputa'),
    [say('Pays', 'Paga')]: 'Bounties',
  });
  return blocks.map((block) => {
    const title = all.find(([head]) => hasColumn(block, head))?.[1];
    return title && isTable(block) ? { ...block, title } : block;
  });
}
