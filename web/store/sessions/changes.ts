// What a player does to the log. Each returns its change, which `revert` takes back.
import type { Entry } from '../../../src/import/results/entry.js';
import type { LogEntry } from '../../../src/import/results/log.js';
import { inputError } from '../../../src/import/results/problems.js';
import { commit, type Change, type Entries, type StoredEntry } from './database.js';
import { typedId } from './identity.js';

/** A file that was imported, and when. */
export type Import = Pick<LogEntry, 'source' | 'imported'>;

/** More entries than this are sooner read all together than one by one. */
const FEW = 100;

async function storedAs(entries: Entries, ids: string[]): Promise<Map<string, StoredEntry>> {
  const found = await (ids.length > FEW
    ? entries.getAll()
    : Promise.all(ids.map((id) => entries.get(id))));
  return new Map(found.flatMap((entry) => (entry ? [[entry.id, entry]] : [])));
}

/** Refuses if another tab has changed any of its entries, so that no tab overwrites another's work. */
export const apply = (change: Change): Promise<Change> =>
  commit(async (entries) => {
    const expected = new Map(change.removed.map((entry) => [entry.id, entry]));
    const ids = [...change.removed, ...change.added].map(({ id }) => id);
    const stored = await storedAs(entries, ids);
    if (ids.some((id) => JSON.stringify(stored.get(id)) !== JSON.stringify(expected.get(id))))
      throw inputError('log-entry-changed', {});
    return change;
  });

export const revert = ({ removed, added }: Change): Promise<Change> =>
  apply({ removed: added, added: removed });

/** Adds the rows that `choose` picks, given the log as it is at that moment. */
export const addEntries = (choose: (entries: Entries) => Promise<LogEntry[]>): Promise<Change> =>
  commit(async (entries, firstOrder) => ({
    removed: [],
    added: (await choose(entries)).map((entry, at) => ({ ...entry, order: firstOrder + at })),
  }));

export const addTyped = (entry: Entry): Promise<Change> =>
  addEntries(() => Promise.resolve([{ ...entry, id: typedId() }]));

export function editEntry(before: StoredEntry, entry: Entry): Promise<Change> {
  const { id, order, source, imported } = before;
  return apply({ removed: [before], added: [{ ...entry, id, order, source, imported }] });
}

export const deleteEntry = (entry: StoredEntry): Promise<Change> =>
  apply({ removed: [entry], added: [] });

export const removeImport = ({ source, imported }: Import): Promise<Change> =>
  commit(async (entries) => ({
    removed: (await entries.getAll()).filter(
      (entry) => entry.imported === imported && entry.source === source,
    ),
    added: [],
  }));
