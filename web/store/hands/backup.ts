// The whole record as one zip, and back. Restoring adds, and never replaces.
import { BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js';
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  MANIFEST_FILE,
  parseManifest,
  SESSIONS_FILE,
  type BackupManifest,
} from '../../../src/import/hands/backup.js';
import { HandFault, inputError } from '../../../src/import/hands/problems.js';
import { wholeOf } from '../../../src/import/hands/read.js';
import { sourcesOf } from '../../../src/import/hands/source.js';
import { zipEntries, type ZipEntry } from '../../../src/import/hands/zip.js';
import { restoreSessions, sessionsCsv } from '../sessions/backup.js';
import type { Watch } from './add-files.js';
import { commit, exclusively } from './changes.js';
import { loadStock, piecesListed } from './load.js';
import { handsStore, readSettings, type StoredImport } from './schema.js';
import { Staging } from './staging.js';
import { readBatch } from './texts.js';

type Counts = { added: number; known: number };

export interface Restored {
  hands: Counts;
  sessions: Counts;
  /** The saved ranges and prize structures, which only a page can reach. */
  saved: string | null;
}

/** No file of a backup is near this. */
const MAX_ENTRY_BYTES = 200_000_000;

/** The file's name and its folder's, which some sites give a meaning, made safe to unpack and to read. */
function pathOf(file: string, number: number): string {
  const names = file
    .split(/[\\/]/)
    .slice(-2)
    .map((name) => name.replace(/^[._]+|[<>:"|?*\p{Cc}]|[. ]+$/gu, '-') || '-');
  return `hands/${number}/${names.join('/')}`.replace(/\.(?:zip|db|ini)$/i, '$&.txt');
}

async function contents(
  saved: string | null,
  sessions: boolean,
): Promise<[BackupManifest, Map<number, boolean[]>]> {
  const [all, ids, batches, keys, prizes] = await handsStore.use((database) =>
    Promise.all([
      database.getAll('imports'),
      database.getAllKeys('batches'),
      database.getAll('batches'),
      database.getAllKeys('prizes'),
      database.getAll('prizes'),
    ]),
  );
  const listed = piecesListed(all);
  const pieces = batches.flat().filter(({ id }) => listed.has(id));
  const places = new Map(pieces.map(({ id }, at) => [id, at]));
  const manifest: BackupManifest = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    time: Date.now(),
    reading: (await readSettings()).reading,
    texts: pieces.map(({ file, line }, at) => ({ path: pathOf(file, at + 1), file, line })),
    imports: all
      .filter(({ removed }) => !removed)
      .map(({ pieces: own, ...facts }) => ({
        ...facts,
        texts: own.flatMap((id) => places.get(id) ?? []),
      })),
    prizes: Object.fromEntries(keys.map((key, at) => [key, prizes[at]])),
    sessions,
    saved,
  };
  return [
    manifest,
    new Map(ids.map((id, at) => [id, batches[at].map((piece) => listed.has(piece.id))])),
  ];
}

export function writeBackup(saved: string | null, { signal, report }: Watch): Promise<Blob> {
  return exclusively(async () => {
    const sessions = await sessionsCsv();
    const [manifest, batches] = await contents(saved, sessions !== undefined);
    const zip = new ZipWriter(new BlobWriter('application/zip'), { useWebWorkers: false });
    await zip.add(MANIFEST_FILE, new TextReader(JSON.stringify(manifest, null, 1)));
    if (sessions !== undefined) await zip.add(SESSIONS_FILE, new TextReader(sessions));
    let written = 0;
    for (const [batch, counts] of batches) {
      signal.throwIfAborted();
      report(written / (manifest.texts.length || 1), 0);
      // The mark says that the text is UTF-8, whatever it holds.
      for (const { text } of (await readBatch(batch)).filter((_, at) => counts[at]))
        await zip.add(manifest.texts[written++].path, new TextReader(`\ufeff${text}`));
    }
    return zip.close();
  });
}

/** Every file is checked before anything is added, so a damaged backup changes nothing. */
export async function restoreBackup(file: File, { signal, report }: Watch): Promise<Restored> {
  const damaged = (): Error => inputError('backup-damaged', { file: file.name });
  function blame(error: unknown): never {
    throw error instanceof HandFault ? damaged() : error;
  }
  const entries = new Map<string, ZipEntry>();
  try {
    for await (const entry of zipEntries(sourcesOf([file])[0])) entries.set(entry.name, entry);
  } catch (error) {
    blame(error);
  }
  function bytesAt(path: string): Promise<Uint8Array> {
    const entry = entries.get(path);
    if (!entry || entry.size > MAX_ENTRY_BYTES) throw damaged();
    return wholeOf(entry).catch(blame);
  }
  const textAt = async (path: string): Promise<string> =>
    new TextDecoder().decode(await bytesAt(path));

  const manifest = parseManifest(await bytesAt(MANIFEST_FILE), file.name);
  const csv = manifest.sessions ? await textAt(SESSIONS_FILE) : undefined;
  const { reading } = await readSettings();
  const hasHands = (await handsStore.use((database) => database.count('imports'))) > 0;
  // Names narrow whose hands count, so they are added only to names, or to nothing.
  const { heroes } = manifest.reading;
  const terms = !hasHands
    ? manifest.reading
    : {
        ...reading,
        heroes: reading.heroes.length > 0 ? [...new Set([...reading.heroes, ...heroes])] : [],
      };

  return Staging.run(terms, async (staging) => {
    const ids: string[] = [];
    for (const { path, file: name, line } of manifest.texts) {
      signal.throwIfAborted();
      ids.push(await staging.add({ file: name, line, text: await textAt(path) }));
      report(ids.length / manifest.texts.length, staging.hands);
    }
    await staging.end();
    const imports = manifest.imports.map(({ texts, ...facts }): StoredImport => ({
      ...facts,
      pieces: texts.map((at) => ids[at]),
    }));
    const handsWith = async (coming: StoredImport[], only = false): Promise<number> =>
      (await loadStock(terms, () => {}, coming, only)).library.hands;
    const added = (await handsWith(imports)) - (await handsWith([]));
    const known = (await handsWith(imports, true)) - added;

    signal.throwIfAborted();
    // The two stores are written one after the other. To restore again completes what was cut short.
    const sessions = csv === undefined ? { added: 0, known: 0 } : await restoreSessions(csv);
    await commit(async (change) => {
      const [stored, prizes] = [change.objectStore('imports'), change.objectStore('prizes')];
      for (const one of imports) if (!(await stored.count(one.id))) await stored.add(one);
      for (const [key, inputs] of Object.entries(manifest.prizes))
        if (!(await prizes.count(key))) await prizes.add(inputs, key);
    }, terms);
    return { hands: { added, known }, sessions, saved: manifest.saved };
  });
}
