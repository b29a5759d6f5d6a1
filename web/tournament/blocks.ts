// Finds the parts of a command's report, for a page to arrange.
import type { Locale } from '../../src/i18n/locale.js';
import type { Report, Table } from '../../src/i18n/report.js';

export type Block = Report['blocks'][0];

export const isTable = (block: Block): block is Table =>
  typeof block === 'object' && 'rows' in block;

/** Whether the block is a table with a column so headed. */
export const hasColumn = (block: Block, head: string): block is Table & { head: string[] } =>
  isTable(block) && Boolean(block.head?.includes(head));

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
