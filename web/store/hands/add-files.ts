// An import: files, folders and zips, into the store.
import type { Warning } from '../../../src/base/error.js';
import type { ReadingTerms } from '../../../src/import/hands/backup.js';
import { PieceCutter } from '../../../src/import/hands/pieces.js';
import { inputError, warning, type Skipped } from '../../../src/import/hands/problems.js';
import { checkEncoding, checkSizes, HistoryReader } from '../../../src/import/hands/read.js';
import type { Listener } from '../../../src/import/hands/records.js';
import { sourcesOf } from '../../../src/import/hands/source.js';
import { commit } from './changes.js';
import { loadStock } from './load.js';
import type { StoredImport } from './schema.js';
import { Staging } from './staging.js';

export interface Watch {
  signal: AbortSignal;
  report: (done: number, hands: number) => void;
}

export interface Added {
  /** Of the new import. None if the same files are there already. */
  id?: string;
  added: number;
  known: number;
  /** Tournaments that were not known, and hands that cannot be read yet. */
  tournaments: number;
  skipped: number;
  unread: Skipped[];
  warnings: Warning[];
}

const MOST_UNREAD_LISTED = 1000;

export function addFiles(
  files: File[],
  encoding: string | undefined,
  terms: ReadingTerms,
  { signal, report }: Watch,
): Promise<Added> {
  // A chosen folder's name can tell whose results its files are.
  const sources = sourcesOf(files).map((source, at) => ({
    ...source,
    name: files[at].webkitRelativePath || source.name,
  }));
  const size = checkSizes(sources);
  return Staging.run(terms, async (staging) => {
    const cutter = new PieceCutter();
    const [pieces, unread, warnings]: [string[], Skipped[], Warning[]] = [[], [], []];
    const listener: Listener = {
      hand() {},
      summary() {},
      cut: (cut) => cutter.add(cut),
      endFile: () => cutter.end(),
      skip: (skipped) => unread.length < MOST_UNREAD_LISTED && unread.push(skipped),
      backup: () => warnings.push(warning('backup-as-hands', {})),
    };
    let done = 0;
    async function advance(bytes: number): Promise<void> {
      signal.throwIfAborted();
      for (const piece of cutter.take()) pieces.push(await staging.add(piece));
      report((done += bytes) / (size || 1), staging.hands);
    }
    const reader = new HistoryReader(listener, checkEncoding(encoding), advance);
    for (const source of sources) await reader.read(source);
    await advance(0);
    await staging.end();
    if (pieces.length === 0 && warnings.length > 0) throw inputError('backup-without-hands', {});
    if (pieces.length === 0) throw inputError('no-hands-found', { first: unread.at(0) ?? null });

    const facts = { name: sources[0].name, files: reader.files, time: Date.now(), unread, pieces };
    const stored: StoredImport = { ...facts, id: crypto.randomUUID(), added: 0, known: 0 };
    const countOf = async (coming: StoredImport[]): Promise<[number[], StoredImport[]]> => {
      const { library, imports } = await loadStock(terms, () => {}, coming);
      return [[library.hands, library.tournaments.length, library.skipped.length], imports];
    };
    const [before, imports] = await countOf([]);
    const [after] = await countOf([stored]);
    const [added, tournaments, skipped] = after.map((count, at) => count - before[at]);
    const known = staging.handsIn(pieces) - added;
    const isRepeat = imports.some((other) => {
      const own = new Set(other.pieces);
      return pieces.every((id) => own.has(id));
    });
    signal.throwIfAborted();
    if (!isRepeat)
      await commit((change) => change.objectStore('imports').add({ ...stored, added, known }));
    return {
      id: isRepeat ? undefined : stored.id,
      ...{ added, known, tournaments, skipped, unread },
      warnings: [...warnings, ...reader.warnings],
    };
  });
}
