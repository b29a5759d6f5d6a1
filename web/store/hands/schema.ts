// The hands on this device. Their text is the record, and all else but the user's own settings is
// derived from it. Text is kept in pieces, each once, and pieces are packed in batches. A piece
// counts only while an import lists it, so an import takes effect in the one write that lists it.
import type { DBSchema } from 'idb';
import type { ImportFacts, ReadingTerms } from '../../../src/import/hands/backup.js';
import type { Summary } from '../../../src/import/hands/hand.js';
import type { Skipped } from '../../../src/import/hands/problems.js';
import type { Origin } from '../../../src/review/hands/rows.js';
import type { Verdict } from '../../../src/review/hands/verdict.js';
import type { Inputs } from '../../app/address.js';
import { openStore } from '../database.js';

export interface StoredImport extends ImportFacts {
  /** The ids of its pieces, in order. */
  pieces: string[];
  /** When it was removed. Until it is erased, it can be put back. */
  removed?: number;
}

export interface StoredPiece {
  /** A digest of its text and its file's name. */
  id: string;
  file: string;
  line: number;
  /** Of its text in the batch, in bytes of UTF-8. */
  size: number;
}

/** What a piece holds besides its rows. */
export interface PieceNotes {
  summaries?: Summary[];
  skipped?: Skipped[];
  /** Who sat most in the hands with no hero. */
  strangers?: [name: string, hands: number][];
}

export interface BatchFigures {
  /** The reader's version and the terms that these were derived by. */
  basis: string;
  /** Rows of `STORED_LAYOUT`, packed. */
  rows: Uint8Array;
  origins: Origin[];
  /** By piece. Their rows follow each other. */
  hands: number[];
  notes: (PieceNotes | undefined)[];
}

export interface StoredVerdict {
  batch: number;
  key: number;
  /** A digest of all that it rests on. */
  basis: number;
  action: Verdict['best'];
  /** None if the table could not be solved. */
  verdict?: Verdict;
}

export interface Settings {
  /** Goes up with each change to which hands there are, or to how they are read. */
  revision: number;
  reading: ReadingTerms;
}

export interface HandsSchema extends DBSchema {
  imports: { key: string; value: StoredImport };
  /** These three are by a batch's number. A text is its pieces, in gzip. */
  batches: { key: number; value: StoredPiece[] };
  texts: { key: number; value: Uint8Array<ArrayBuffer> };
  figures: { key: number; value: BatchFigures };
  verdicts: { key: [batch: number, hand: number]; value: StoredVerdict };
  /** By site and tournament: its prizes and field, as the inputs of a link. */
  prizes: { key: string; value: Inputs };
  settings: { key: 'settings'; value: Settings };
}

export const FIRST_SETTINGS: Settings = {
  revision: 0,
  reading: { heroes: [], tripsBeatStraight: false },
};

export const HANDS_DATABASE = 'ficha-hands';

export const handsStore = openStore<HandsSchema>(HANDS_DATABASE, [
  (database) => {
    database.createObjectStore('imports', { keyPath: 'id' });
    database.createObjectStore('batches', { autoIncrement: true });
    database.createObjectStore('verdicts', { keyPath: ['batch', 'key'] });
    for (const name of ['texts', 'figures', 'prizes', 'settings'] as const)
      database.createObjectStore(name);
  },
]);

export const readSettings = async (): Promise<Settings> =>
  (await handsStore.use((database) => database.get('settings', 'settings'))) ?? FIRST_SETTINGS;
