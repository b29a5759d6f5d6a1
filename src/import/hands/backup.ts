// The app's backup: a plain zip of hand texts, the sessions as CSV, and this list of the rest.
import { inputError, type Skipped } from './problems.js';

/** It is the zip's first file. */
export const MANIFEST_FILE = 'ficha-backup.json';
export const SESSIONS_FILE = 'sessions.csv';
export const BACKUP_FORMAT = 'ficha-backup';
export const BACKUP_VERSION = 1;

/** How hands are read: by whose names, if not as the files deal, and with which short-deck order. */
export interface ReadingTerms {
  heroes: string[];
  tripsBeatStraight: boolean;
}

/** Files that were added together. */
export interface ImportFacts {
  id: string;
  /** Of its first file, and how many there were. */
  name: string;
  files: number;
  /** Milliseconds from 1970. */
  time: number;
  /** Its hands that were new then, and those that were not. */
  added: number;
  known: number;
  /** The files that held nothing to keep. */
  unread: Skipped[];
}

export interface BackupManifest {
  format: typeof BACKUP_FORMAT;
  version: typeof BACKUP_VERSION;
  time: number;
  reading: ReadingTerms;
  /** Each text's path in the zip, and the file and line that it came from. */
  texts: { path: string; file: string; line: number }[];
  /** `texts` are places in the list above. */
  imports: (ImportFacts & { texts: number[] })[];
  /** By site and tournament: its prizes and field, as the inputs of a link. */
  prizes: Record<string, Record<string, string | undefined>>;
  /** Whether the zip holds sessions, and the saved ranges and prize structures in their own format. */
  sessions: boolean;
  saved: string | null;
}

const isText = (value: unknown): boolean => typeof value === 'string';

function isSound({ reading, texts, imports, prizes, saved }: BackupManifest): boolean {
  return (
    reading.heroes.every(isText) &&
    typeof reading.tripsBeatStraight === 'boolean' &&
    texts.every(({ path, file, line }) => isText(path) && isText(file) && Number.isInteger(line)) &&
    imports.every(
      ({ id, name, files, time, added, known, unread, texts: own }) =>
        [id, name, ...unread.flatMap(({ file, reason }) => [file, reason])].every(isText) &&
        [files, time, added, known].every(Number.isInteger) &&
        own.every((at) => Number.isInteger(at) && at in texts),
    ) &&
    Object.values(prizes).every((inputs) => Object.values(inputs).every(isText)) &&
    (saved === null || isText(saved))
  );
}

export function parseManifest(bytes: Uint8Array, file: string): BackupManifest {
  let version = NaN;
  try {
    const manifest = JSON.parse(new TextDecoder().decode(bytes)) as BackupManifest;
    if (manifest.format === BACKUP_FORMAT) version = manifest.version;
    if (version === BACKUP_VERSION && isSound(manifest)) return manifest;
  } catch {
    // Text that is not JSON, or JSON of another shape.
  }
  throw inputError(version > BACKUP_VERSION ? 'backup-newer' : 'backup-damaged', { file });
}
