// Writes pieces to the store, where they count for nothing until an import lists them.
import type { ReadingTerms } from '../../../src/import/hands/backup.js';
import type { Piece } from '../../../src/import/hands/pieces.js';
import { inputError } from '../../../src/review/problems.js';
import { inOne } from '../database.js';
import { erase, exclusively } from './changes.js';
import { derive } from './derive.js';
import { handsStore, type BatchFigures, type StoredPiece } from './schema.js';
import { compress } from './texts.js';

/** Repeats in files that differ take room too, and so count towards it. */
export const MAX_STORED_HANDS = 2_000_000;
/** A batch is expanded whole to open one hand. */
const BATCH_BYTES = 1_000_000;

type Waiting = Piece & { id: string; bytes: Uint8Array<ArrayBuffer> };

/** Some sites say things only in a file's name, but its folder changes from one export to the next. */
async function idOf(file: string, bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return `${btoa(String.fromCharCode(...digest.subarray(0, 15)))} ${file.split(/[\\/]/).at(-1)}`;
}

async function write(waiting: Waiting[], figures: BatchFigures): Promise<void> {
  const text = await compress(waiting.map(({ bytes }) => bytes));
  const pieces = waiting.map(({ id, file, line, bytes }): StoredPiece => ({
    id,
    file,
    line,
    size: bytes.length,
  }));
  await handsStore.use((database) => {
    const change = database.transaction(['batches', 'texts', 'figures'], 'readwrite');
    async function put(): Promise<void> {
      const batch = await change.objectStore('batches').add(pieces);
      await change.objectStore('texts').add(text, batch);
      await change.objectStore('figures').add(figures, batch);
    }
    return inOne(change, put());
  });
}

export class Staging {
  /** The hands that have been read. Pieces that are stored already are not read again. */
  hands = 0;
  private waiting: Waiting[] = [];
  private size = 0;
  private writing = Promise.resolve();

  private constructor(
    private readonly terms: ReadingTerms,
    /** How many hands each stored piece has. */
    private readonly stored: Map<string, number>,
    private readonly room: number,
  ) {}

  /** Work that fails leaves nothing behind. If its tab is closed, the next start tidies up. */
  static run<Result>(
    terms: ReadingTerms,
    work: (staging: Staging) => Promise<Result>,
  ): Promise<Result> {
    return exclusively(async () => {
      await erase(Infinity);
      const stored = await storedPieces();
      const room = [...stored.values()].reduce((left, hands) => left - hands, MAX_STORED_HANDS);
      const staging = new Staging(terms, stored, room);
      try {
        return await work(staging);
      } catch (error) {
        await staging.writing.catch(() => {});
        await erase();
        throw error;
      }
    });
  }

  /** Returns the piece's id. */
  async add(piece: Piece): Promise<string> {
    const bytes = new TextEncoder().encode(piece.text);
    const id = await idOf(piece.file, bytes);
    if (this.stored.has(id)) return id;
    this.stored.set(id, 0);
    this.waiting.push({ ...piece, id, bytes });
    if ((this.size += bytes.length) > BATCH_BYTES) await this.flush();
    return id;
  }

  /** After it, every piece is on disk. */
  async end(): Promise<void> {
    if (this.waiting.length > 0) await this.flush();
    await this.writing;
  }

  handsIn(pieces: string[]): number {
    return pieces.reduce((sum, id) => sum + (this.stored.get(id) ?? 0), 0);
  }

  /** One batch is written while the next is read. */
  private async flush(): Promise<void> {
    const { waiting } = this;
    [this.waiting, this.size] = [[], 0];
    const figures = await derive(waiting, this.terms);
    figures.hands.forEach((hands, at) => {
      this.stored.set(waiting[at].id, hands);
      this.hands += hands;
    });
    if (this.hands > this.room) throw inputError('store-limit', { maxHands: MAX_STORED_HANDS });
    await this.writing;
    this.writing = write(waiting, figures);
    this.writing.catch(() => {});
  }
}

function storedPieces(): Promise<Map<string, number>> {
  return handsStore.use(async (database) => {
    const stored = new Map<string, number>();
    const read = database.transaction(['batches', 'figures']);
    const [batches, figures] = await Promise.all([
      read.objectStore('batches').getAll(),
      read.objectStore('figures').getAll(),
    ]);
    batches.forEach((pieces, batch) =>
      pieces.forEach(({ id }, at) => stored.set(id, figures[batch].hands[at])),
    );
    return stored;
  });
}
