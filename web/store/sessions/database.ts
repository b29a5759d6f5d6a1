// The log of sessions on this device. Every change to it is one transaction.
import { unwrap, type DBSchema, type IDBPObjectStore } from 'idb';
import { inOrder } from '../../../src/import/results/entry.js';
import type { LogEntry } from '../../../src/import/results/log.js';
import { inputError } from '../../../src/import/results/problems.js';
import { inOne, openStore } from '../database.js';

export const MAX_ENTRIES = 200_000;

/** `order` counts up as entries are added, and settles which of a day's came first. */
export type StoredEntry = LogEntry & { order: number };

interface Schema extends DBSchema {
  entries: { key: string; value: StoredEntry };
  /** `clock` rises with every change, past the `order` of every entry. */
  counters: { key: 'clock'; value: number };
}

export const sessions = openStore<Schema>('ficha-sessions', [
  (database) => {
    database.createObjectStore('entries', { keyPath: 'id' });
    database.createObjectStore('counters');
  },
]);

/** An edit removes an entry and adds another with its id. */
export interface Change {
  removed: StoredEntry[];
  added: StoredEntry[];
}

export type Entries = IDBPObjectStore<Schema, ('entries' | 'counters')[], 'entries', 'readwrite'>;

/**
 * Makes the change that `plan` works out from the log as it then is, which no other tab can alter
 * meanwhile. `plan` may wait only on the store, and numbers new entries from `firstOrder`.
 */
export async function commit(
  plan: (entries: Entries, firstOrder: number) => Promise<Change>,
): Promise<Change> {
  const made = await sessions.use(async (database) => {
    const transaction = database.transaction(['entries', 'counters'], 'readwrite', {
      durability: 'strict',
    });
    const [entries, counters] = [
      transaction.objectStore('entries'),
      transaction.objectStore('counters'),
    ];
    async function write(): Promise<Change> {
      const [clock = 0, count] = await Promise.all([counters.get('clock'), entries.count()]);
      const change = await plan(entries, clock + 1);
      const { removed, added } = change;
      if (count - removed.length + added.length > MAX_ENTRIES)
        throw inputError('log-full', { maxEntries: MAX_ENTRIES });
      // The transaction answers for them all, which spares a promise for each.
      const plain = unwrap(entries);
      for (const { id } of removed) plain.delete(id);
      for (const entry of added) plain.add(entry);
      unwrap(counters).put(clock + 1 + added.length, 'clock');
      return change;
    }
    return inOne(transaction, write());
  });
  sessions.announce();
  return made;
}

let lastRead: { clock?: number; entries: StoredEntry[] } = { entries: [] };

/** Every entry, oldest first. They are read again only after a change, so callers must not alter them. */
export const readLog = (): Promise<StoredEntry[]> =>
  sessions.use(async (database) => {
    const transaction = database.transaction(['entries', 'counters']);
    const clock = await transaction.objectStore('counters').get('clock');
    if (clock !== lastRead.clock) {
      const all = await transaction.objectStore('entries').getAll();
      lastRead = { clock, entries: inOrder([all.sort((a, b) => a.order - b.order)], false) };
    }
    return lastRead.entries;
  });
