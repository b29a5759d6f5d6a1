// From files and zips to records, a piece at a time, so that no file is ever held whole.
import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { checkText } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { inputError as optionError } from '../../base/problems.js';
import { MANIFEST_FILE, parseManifest, SESSIONS_FILE } from './backup.js';
import { PieceDecoder } from './decoder.js';
import { HandFault, inputError, warning } from './problems.js';
import { RecordReader, type Listener } from './records.js';
import { logDelimiter } from './sites/pokernow-start.js';
import { bytesSource, piecesOf, type Source } from './source.js';
import type { ZipEntry } from './zip.js';

const MAX_FILE_BYTES = 4_000_000_000;
export const MAX_FILES = 500_000;
/** What one zip may expand to, with any zips inside it. */
const MAX_ZIP_BYTES = 4_000_000_000;
/** Hand histories pack about tenfold. Past a first allowance, a zip may expand this many times. */
const MAX_ZIP_RATIO = 200;
const ZIP_ALLOWANCE = 100_000_000;
/** A zip inside a zip is held in memory. */
const MAX_INNER_ZIP_BYTES = 100_000_000;
const PIECE_BYTES = 1 << 16;

type TextReader = Pick<RecordReader, 'push' | 'hopeless'>;

/** What operating systems and version control leave in folders. */
export const isClutter = (path: string): boolean =>
  /(?:^|\/)(?:\.[^./]|__MACOSX(?:\/|$)|(?:Thumbs\.db|desktop\.ini)$)/i.test(path);

const isZip = (start: Uint8Array): boolean =>
  start[0] === 0x50 && start[1] === 0x4b && start[2] <= 7 && start[3] === start[2] + 1;

async function* filesIn(zip: Source): AsyncGenerator<ZipEntry> {
  const { zipEntries } = await import('./zip.js');
  for await (const entry of zipEntries(zip)) if (!isClutter(entry.name)) yield entry;
}

export async function wholeOf(entry: ZipEntry): Promise<Uint8Array> {
  const bytes = new Uint8Array(entry.size);
  let filled = 0;
  for await (const piece of entry.pieces()) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return bytes;
}

/** Undefined leaves each file's encoding to be detected. */
export function checkEncoding(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  const token = checkText('encoding', value);
  try {
    new TextDecoder(token).decode(Uint8Array.of(65, 0));
  } catch {
    throw inputError('encoding-unknown', { field: 'encoding', token });
  }
  return normalizeEncoding(token) ?? token;
}

/** The reader of a text that starts so, at this line of its file. */
export async function readerFor(
  name: string,
  start: string,
  listener: Listener,
  line = 1,
): Promise<TextReader> {
  const delimiter = logDelimiter(start);
  if (!delimiter) return new RecordReader(name, listener, line);
  const { LogReader } = await import('./sites/pokernow-log.js');
  return new LogReader(name, delimiter, listener);
}

/** Returns their size together. */
export function checkSizes(sources: Source[]): number {
  if (sources.length > MAX_FILES) throw inputError('too-many-files', { maxFiles: MAX_FILES });
  const large = sources.find(({ size }) => size > MAX_FILE_BYTES);
  if (large) throw optionError('file-too-large', { file: large.name, maxBytes: MAX_FILE_BYTES });
  return sources.reduce((sum, { size }) => sum + size, 0);
}

export class HistoryReader {
  /** Files that were read, those in zips included. */
  files = 0;
  private readonly misdecoded: string[] = [];
  private room = 0;

  constructor(
    private readonly listener: Listener,
    private readonly encoding: string | undefined,
    /** Called after each piece, with how many of the sources' own bytes it stood for. */
    private readonly advance: (bytes: number) => Promise<void> | void,
  ) {}

  get warnings(): Warning[] {
    const { length: count, 0: file } = this.misdecoded;
    return count > 0 ? [warning('histories-misdecoded', { file, count })] : [];
  }

  async read(source: Source): Promise<void> {
    const { name, size } = source;
    if (!isZip(await source.read(0, Math.min(4, size))))
      return this.readText(name, piecesOf(source, PIECE_BYTES), 1, source.pasted);
    const maxBytes = Math.min(MAX_ZIP_BYTES, Math.max(ZIP_ALLOWANCE, MAX_ZIP_RATIO * size));
    this.room = maxBytes;
    const tooLarge = (): Error => inputError('zip-too-large', { file: name, maxBytes });
    await this.orSkip(name, () => this.readZip(source, size, tooLarge, true));
  }

  /** The directory is gone through twice, so that a zip past a limit is refused before any work. */
  private async readZip(
    zip: Source,
    weight: number,
    tooLarge: () => Error,
    outermost: boolean,
  ): Promise<void> {
    let total = 0;
    let files = this.files;
    for await (const { size, packedSize } of filesIn(zip)) {
      total += size;
      this.room -= Math.max(size, packedSize);
      if (this.room < 0) throw tooLarge();
      if (++files > MAX_FILES) throw inputError('too-many-files', { maxFiles: MAX_FILES });
    }
    const perByte = weight / (total || 1);
    let isBackup = false;
    for await (const entry of filesIn(zip)) {
      const name = `${zip.name}/${entry.name}`;
      await this.orSkip(name, async () => {
        if (entry.name === MANIFEST_FILE && entry.size <= MAX_INNER_ZIP_BYTES) {
          isBackup = true;
          const manifest = parseManifest(await wholeOf(entry), zip.name);
          return this.listener.backup?.(manifest);
        }
        if (isBackup && entry.name === SESSIONS_FILE) return;
        if (!/\.zip$/i.test(name)) return this.readText(name, entry.pieces(), perByte);
        if (!outermost || entry.size > MAX_INNER_ZIP_BYTES) throw new HandFault('zip-unreadable');
        const inner = bytesSource(name, await wholeOf(entry));
        return this.readZip(inner, perByte * entry.size, tooLarge, false);
      });
    }
  }

  private async orSkip(file: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof HandFault)) throw error;
      this.listener.skip({ file, line: 1, reason: error.reason });
    }
  }

  private async readText(
    name: string,
    pieces: AsyncIterable<Uint8Array>,
    perByte: number,
    pasted = false,
  ): Promise<void> {
    if (++this.files > MAX_FILES) throw inputError('too-many-files', { maxFiles: MAX_FILES });
    const decoder = new PieceDecoder(pasted ? 'utf-8' : this.encoding);
    let reader: TextReader | undefined;
    for await (const piece of pieces) {
      const text = await decoder.decode(piece);
      reader ??= await readerFor(name, text, this.listener);
      reader.push(text, false);
      await this.advance(perByte * piece.length);
      if (reader.hopeless) break;
    }
    reader ??= await readerFor(name, '', this.listener);
    if (!reader.hopeless) reader.push('', true);
    this.listener.endFile?.();
    if (decoder.misdecoded && !reader.hopeless && !pasted) this.misdecoded.push(name);
  }
}
