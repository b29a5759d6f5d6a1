// Reads the library from the store, and first derives again whatever an older reader derived.
import type { ReadingTerms } from '../../../src/import/hands/backup.js';
import { libraryOf, type Batch, type Library } from './library.js';
import { FIRST_SETTINGS, handsStore, type BatchFigures, type StoredImport } from './schema.js';
import { basisOf } from './terms.js';
import { readBatch } from './texts.js';

export interface Stock {
  revision: number;
  /** The latest first, with those that were removed and can be put back. */
  imports: StoredImport[];
  library: Library;
}

export const piecesListed = (imports: StoredImport[]): Set<string> =>
  new Set(imports.flatMap(({ pieces, removed }) => (removed ? [] : pieces)));

async function deriveAgain(batch: number, terms: ReadingTerms): Promise<BatchFigures> {
  const { derive } = await import('./derive.js');
  const figures = await derive(await readBatch(batch), terms);
  // Figures that cannot be kept, as on a full disk, are still right, and are derived again next time.
  await handsStore
    .use(async (database) => {
      const write = database.transaction('figures', 'readwrite');
      const put = async (): Promise<unknown> =>
        (await write.store.count(batch)) && write.store.put(figures, batch);
      await Promise.all([put(), write.done]);
    })
    .catch(() => {});
  return figures;
}

/** With `coming`, it is the library as it will be once those are listed, or of `only` those. */
export async function loadStock(
  terms: ReadingTerms,
  report: (done: number) => void,
  coming: StoredImport[] = [],
  only = false,
): Promise<Stock> {
  const [settings = FIRST_SETTINGS, imports, ids, pieces, figures] = await handsStore.use(
    (database) => {
      const read = database.transaction(['settings', 'imports', 'batches', 'figures']);
      return Promise.all([
        read.objectStore('settings').get('settings'),
        read.objectStore('imports').getAll(),
        read.objectStore('batches').getAllKeys(),
        read.objectStore('batches').getAll(),
        read.objectStore('figures').getAll(),
      ]);
    },
  );
  const listed = piecesListed(only ? coming : [...imports, ...coming]);
  const batches = ids
    .map((id, at): Batch => {
      return { id, figures: figures[at], counts: pieces[at].map((piece) => listed.has(piece.id)) };
    })
    .filter(({ counts }) => counts.includes(true));
  const stale = batches.filter((batch) => batch.figures.basis !== basisOf(terms));
  for (const [at, batch] of stale.entries()) {
    report(at / stale.length);
    batch.figures = await deriveAgain(batch.id, terms);
  }
  return {
    revision: settings.revision,
    imports: imports.sort((a, b) => b.time - a.time),
    library: libraryOf(batches, terms, readBatch),
  };
}
