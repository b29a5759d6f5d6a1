// The files of a zip, a piece at a time. A checksum is known only at the end of its file, so no
// piece is handed on before the whole file has been expanded once.
import type { FileEntry } from '@zip.js/zip.js';
import { FichaError } from '../../base/error.js';
import { openZip } from '../open-zip.js';
import { HandFault } from './problems.js';
import type { Source } from './source.js';

export interface ZipEntry {
  name: string;
  /** What it says that it expands to. It is never allowed more. */
  size: number;
  packedSize: number;
  /** Throws a `HandFault` before the first piece, if the file is damaged or has a password. */
  pieces(): AsyncGenerator<Uint8Array>;
}

/** The directory is the one part that is read whole. */
const LONGEST_DIRECTORY = 100_000_000;
/** A larger file is not kept while it is checked, but expanded again. */
const MOST_BYTES_KEPT = 16_000_000;

function readPart(zip: Source, from: number, to: number): Promise<Uint8Array> {
  if (to - from > LONGEST_DIRECTORY) throw new HandFault('zip-unreadable');
  return zip.read(from, to);
}

/** A disk that fails is no fault of the zip. */
function refuse(error: unknown): never {
  throw error instanceof FichaError ? error : new HandFault('zip-unreadable');
}

async function* expandAgain(entry: FileEntry): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const reader = readable.getReader();
  // A failure ends the loop by cancelling the stream, and is thrown after it.
  const stop = (): Promise<void> => reader.cancel().catch(() => {});
  const written = entry.getData(writable);
  written.catch(stop);
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
    await written;
  } catch (error) {
    refuse(error);
  } finally {
    await stop();
  }
}

async function* expand(entry: FileEntry): AsyncGenerator<Uint8Array> {
  const keeps = entry.uncompressedSize <= MOST_BYTES_KEPT;
  const kept: Uint8Array[] = [];
  const write = (piece: Uint8Array): void => void (keeps && kept.push(piece));
  await entry.getData(new WritableStream({ write })).catch(refuse);
  yield* keeps ? kept : expandAgain(entry);
}

/** The files, without the folders. They are not held in a list, as there may be very many. */
export async function* zipEntries(zip: Source): AsyncGenerator<ZipEntry> {
  try {
    const reader = openZip(zip.size, (from, to) => readPart(zip, from, to));
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory) continue;
      const { filename: name, uncompressedSize: size, compressedSize: packedSize } = entry;
      yield { name, size, packedSize, pieces: () => expand(entry) };
    }
  } catch (error) {
    refuse(error);
  }
}
