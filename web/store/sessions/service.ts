// What the Sessions page asks of its worker, which holds the log so that the page never waits on it.
import type { Entry } from '../../../src/import/results/entry.js';
import type { RecordOptions, RecordReview } from '../../../src/review/results/record.js';
import * as changes from './changes.js';
import { readLog, type Change, type StoredEntry } from './database.js';
import {
  factsOf,
  pageOf,
  reviewLog,
  type EntryPage,
  type EntrySearch,
  type LogFacts,
} from './queries.js';
import { SAMPLE } from './sample.js';
import type { SheetImport, SheetPreview } from './sheet.js';

/** A change that was made, by the number that `revert` takes, and how many entries it concerns. */
export interface Step {
  step: number;
  count: number;
}

export type LogReview = RecordReview & { isSample: boolean };

const made = new Map<number, Change>();
let steps = 0;

function keep(change: Change): Step {
  made.set(++steps, change);
  return { step: steps, count: Math.max(change.added.length, change.removed.length) };
}

async function logOrSample(): Promise<StoredEntry[]> {
  const entries = await readLog();
  return entries.length > 0 ? entries : SAMPLE;
}

export const service = {
  facts: async (): Promise<LogFacts> => factsOf(await readLog()),
  async review(options: RecordOptions): Promise<LogReview> {
    const entries = await logOrSample();
    const isSample = entries === SAMPLE;
    // The player's own currency and rates say nothing of the sample's dollars.
    const own = isSample ? { currency: undefined, rates: undefined } : {};
    return { ...reviewLog(entries, { ...options, ...own }), isSample };
  },
  page: async (search: EntrySearch): Promise<EntryPage> => pageOf(await logOrSample(), search),
  csv: async (): Promise<string | undefined> => (await import('./backup.js')).sessionsCsv(),
  preview: async (sheet: SheetImport): Promise<SheetPreview> =>
    (await import('./sheet.js')).previewSheet(sheet),

  async importSheet(sheet: SheetImport): Promise<Step & { known: number }> {
    const change = await (await import('./sheet.js')).importSheet(sheet);
    return { ...keep(change), known: change.known };
  },
  save: async (entry: Entry, before?: StoredEntry): Promise<Step> =>
    keep(await (before ? changes.editEntry(before, entry) : changes.addTyped(entry))),
  delete: async (entry: StoredEntry): Promise<Step> => keep(await changes.deleteEntry(entry)),
  removeImport: async (which: changes.Import): Promise<Step> =>
    keep(await changes.removeImport(which)),
  async revert(step: number): Promise<Step> {
    const reverted = await changes.revert(made.get(step) ?? { removed: [], added: [] });
    made.delete(step);
    return keep(reverted);
  },
};
