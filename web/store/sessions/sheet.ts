// Imports a player's sheet into the log, after showing what was understood of it.
import type { Warning } from '../../../src/base/error.js';
import { inputError as fileError } from '../../../src/base/problems.js';
import { inOrder, isPlay, isTransfer, type Entry } from '../../../src/import/results/entry.js';
import type { LogEntry } from '../../../src/import/results/log.js';
import { inputError, type SkippedRow } from '../../../src/import/results/problems.js';
import {
  readResults,
  type ResultsFileOptions,
  type ResultsSource,
} from '../../../src/import/results/read.js';
import { MAX_FILE_BYTES } from '../../../src/import/results/sheet.js';
import { groupBy } from '../../../src/review/results/breakdown.js';
import { fillCurrencies, fillTransferCurrencies } from '../../../src/review/results/currencies.js';
import { total } from '../../../src/review/sample.js';
import { addEntries } from './changes.js';
import { MAX_ENTRIES, sessions, type Change } from './database.js';
import { copyId, typedRange, unknownRows, withSheetIds } from './identity.js';

export interface SheetImport {
  file: File;
  reading: Omit<ResultsFileOptions, 'file'>;
  /** Of the amounts that nothing in the sheet gives one. */
  currency: string;
  /** Adds the known rows too, for a sheet of other sessions that only look the same. */
  addKnown: boolean;
}

export interface SheetPreview {
  fresh: number;
  known: number;
  /** What would be added, by kind and currency, and its latest entries. */
  totals: (Pick<Entry, 'kind' | 'currency' | 'net'> & { count: number })[];
  latest: LogEntry[];
  /** Whether any amount takes the chosen currency. */
  isUnmarked: boolean;
  sources: ResultsSource[];
  /** The first of the rows left out, and how many there are. */
  skipped: SkippedRow[];
  skippedCount: number;
  warnings: Warning[];
}

const ENTRIES_SHOWN = 3;
const SKIPPED_SHOWN = 1000;

type Read = Pick<SheetPreview, 'isUnmarked' | 'sources' | 'skipped' | 'warnings'> & {
  rows: LogEntry[];
};

async function readSheet({ file, reading, currency }: SheetImport): Promise<Read> {
  if (file.size > MAX_FILE_BYTES)
    throw fileError('file-too-large', { file: file.name, maxBytes: MAX_FILE_BYTES });
  const bytes = await file.arrayBuffer().catch(() => {
    throw fileError('file-unreadable', { file: file.name, reason: 'ENOENT' });
  });
  const { plays, transfers, ...read } = await readResults({
    ...reading,
    file: new Uint8Array(bytes),
  });
  if (plays.length + transfers.length > MAX_ENTRIES)
    throw inputError('log-full', { maxEntries: MAX_ENTRIES });
  // Ids come before any currency is filled in, so that they rest on the row alone.
  const rows = withSheetIds(inOrder<Entry>([transfers, plays], false));
  const entries: Entry[] = rows;
  const results = entries.filter(isPlay);
  const assumed = fillCurrencies(results);
  fillTransferCurrencies(entries.filter(isTransfer), results);
  const unmarked = rows.filter((row) => !row.currency);
  for (const row of unmarked) row.currency = currency;
  return {
    ...read,
    rows,
    isUnmarked: unmarked.length > 0,
    warnings: [...read.warnings, ...assumed],
  };
}

interface Readable {
  getAllKeys: () => Promise<string[]>;
  getAll: (range: IDBKeyRange) => Promise<LogEntry[]>;
}

async function freshRows(rows: LogEntry[], entries: Readable): Promise<LogEntry[]> {
  const [ids, typed] = await Promise.all([entries.getAllKeys(), entries.getAll(typedRange())]);
  return unknownRows(rows, new Set(ids), typed);
}

function withKnown(rows: LogEntry[], fresh: LogEntry[]): LogEntry[] {
  const isFresh = new Set(fresh);
  return rows.map((row) => (isFresh.has(row) ? row : { ...row, id: copyId() }));
}

export async function previewSheet(sheet: SheetImport): Promise<SheetPreview> {
  const { rows, skipped, ...read } = await readSheet(sheet);
  const fresh = await sessions.use((database) =>
    freshRows(rows, database.transaction('entries').store),
  );
  const added = sheet.addKnown ? rows : fresh;
  const totals = [...groupBy(added, ({ kind, currency }) => `${kind} ${currency}`).values()].map(
    (some) => ({
      kind: some[0].kind,
      currency: some[0].currency,
      count: some.length,
      net: total(some.map(({ net }) => net)),
    }),
  );
  return {
    ...read,
    fresh: fresh.length,
    known: rows.length - fresh.length,
    totals,
    latest: added.slice(-ENTRIES_SHOWN).reverse(),
    skipped: skipped.slice(0, SKIPPED_SHOWN),
    skippedCount: skipped.length,
  };
}

/** What is new is worked out again as it is added, since another tab may have added some of it. */
export async function importSheet(sheet: SheetImport): Promise<Change & { known: number }> {
  const { rows } = await readSheet(sheet);
  const origin = { source: sheet.file.name, imported: new Date().toISOString() };
  const change = await addEntries(async (entries) => {
    const fresh = await freshRows(rows, entries);
    return (sheet.addKnown ? withKnown(rows, fresh) : fresh).map((row) => ({ ...row, ...origin }));
  });
  return { ...change, known: rows.length - change.added.length };
}
