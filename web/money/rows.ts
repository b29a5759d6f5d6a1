// Several stakes as a table. Each column is one input, with a line for each stake or one for all.
import { linesOf } from '../page/typed.js';
import type { Labelled, MoneyTexts } from './inputs.js';

export const rowCount = (texts: MoneyTexts, names: readonly Labelled[]): number =>
  Math.max(...names.map((name) => linesOf(texts[name]).length));

export function cellsOf(text: string | undefined, count: number): string[] {
  const lines = linesOf(text);
  return Array.from({ length: count }, (_, at) => lines[lines.length > 1 ? at : 0] ?? '');
}

/** The changes that edit some columns. The first of `all` keeps its empty lines, and so the rows. */
export function editColumns(
  texts: MoneyTexts,
  all: readonly Labelled[],
  edited: readonly Labelled[],
  edit: (cells: string[]) => string[],
): MoneyTexts {
  const changes: MoneyTexts = {};
  for (const name of edited) {
    const cells = edit(cellsOf(texts[name], rowCount(texts, all)));
    changes[name] = cells.some(Boolean) || name === all[0] ? cells.join('\n') : '';
  }
  return changes;
}
