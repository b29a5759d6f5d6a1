// Every change to which hands there are. One tab at a time makes one, in one transaction.
import type { IDBPTransaction } from 'idb';
import type { ReadingTerms } from '../../../src/import/hands/backup.js';
import { inputError } from '../../../src/review/problems.js';
import { inOne } from '../database.js';
import { FIRST_SETTINGS, HANDS_DATABASE, handsStore, type HandsSchema } from './schema.js';

type Change = IDBPTransaction<HandsSchema, ('imports' | 'prizes' | 'settings')[], 'readwrite'>;

/** A removed import can be put back until the next one is added, for this long at least. */
const KEPT_MS = 24 * 3600_000;

export const exclusively = <Result>(work: () => Promise<Result>): Promise<Result> =>
  navigator.locks.request(HANDS_DATABASE, work);

export async function commit(
  work: (change: Change) => Promise<unknown>,
  reading?: ReadingTerms,
): Promise<void> {
  await handsStore.use(async (database) => {
    const change = database.transaction(['imports', 'prizes', 'settings'], 'readwrite', {
      durability: 'strict',
    });
    async function write(): Promise<void> {
      const settings = change.objectStore('settings');
      const before = (await settings.get('settings')) ?? FIRST_SETTINGS;
      await work(change);
      const revision = before.revision + 1;
      await settings.put({ revision, reading: reading ?? before.reading }, 'settings');
    }
    await inOne(change, write());
  });
  handsStore.announce();
}

export const setRemoved = (id: string, isRemoved: boolean): Promise<void> =>
  exclusively(() =>
    commit(async (change) => {
      const stored = await change.objectStore('imports').get(id);
      if (!stored) throw inputError('import-gone', {});
      await change
        .objectStore('imports')
        .put({ ...stored, removed: isRemoved ? Date.now() : undefined });
    }),
  );

/**
 * Erases the imports that were removed before a time, and each batch that no import lists: theirs,
 * and those of an import that never ended. The caller holds the lock.
 */
export async function erase(removedBefore = Date.now() - KEPT_MS): Promise<void> {
  await handsStore.use(async (database) => {
    const change = database.transaction(
      ['imports', 'batches', 'texts', 'figures', 'verdicts'],
      'readwrite',
    );
    async function write(): Promise<void> {
      const listed = new Set<string>();
      for (const { id, pieces, removed } of await change.objectStore('imports').getAll()) {
        if (removed && removed <= removedBefore) await change.objectStore('imports').delete(id);
        else for (const piece of pieces) listed.add(piece);
      }
      const batches = change.objectStore('batches');
      const [ids, pieces] = await Promise.all([batches.getAllKeys(), batches.getAll()]);
      for (const batch of ids.filter((_, at) => !pieces[at].some(({ id }) => listed.has(id))))
        await Promise.all([
          batches.delete(batch),
          change.objectStore('texts').delete(batch),
          change.objectStore('figures').delete(batch),
          change.objectStore('verdicts').delete(IDBKeyRange.bound([batch], [batch, Infinity])),
        ]);
    }
    await inOne(change, write());
  });
}
