import { checkList, checkText } from '../../base/checks.js';
import { inputError } from '../../base/problems.js';
import { inputError as historyError } from './problems.js';

/** A browser's `File` is one, and is read a piece at a time. */
interface BlobLike {
  size: number;
  slice(from: number, to: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

/** A text file or a zip, as bytes or as a browser's `File`. A string is the text of pasted hands. */
export type HistoryFile =
  { name: string; bytes: Uint8Array } | (BlobLike & { name?: string }) | Uint8Array | string;

/** A file that can be read in pieces, wherever it is kept. */
export interface Source {
  name: string;
  size: number;
  /** Text that was pasted, whose bytes are UTF-8 whatever the files' encoding. */
  pasted?: boolean;
  read(from: number, to: number): Promise<Uint8Array>;
}

export function bytesSource(name: string, bytes: Uint8Array): Source {
  return {
    name,
    size: bytes.length,
    read: (from, to) => Promise.resolve(bytes.subarray(from, to)),
  };
}

/** A file, in pieces of at most `most` bytes. */
export async function* piecesOf(source: Source, most: number): AsyncGenerator<Uint8Array> {
  const { size } = source;
  for (let at = 0; at < size; at += most) yield await source.read(at, Math.min(at + most, size));
}

function sourceOf(file: HistoryFile, unnamed: string): Source {
  if (typeof file === 'string')
    return { ...bytesSource(unnamed, new TextEncoder().encode(file)), pasted: true };
  if (file instanceof Uint8Array) return bytesSource(unnamed, file);
  const given = Object(file) as Partial<BlobLike & { name: string; bytes: unknown }>;
  const name = checkText('name', given.name ?? unnamed);
  if (given.bytes instanceof Uint8Array) return bytesSource(name, given.bytes);
  if (typeof given.size !== 'number' || typeof given.slice !== 'function')
    throw historyError('history-not-a-file', { field: 'files' });
  const blob = file as BlobLike;
  const read = (from: number, to: number): Promise<Uint8Array> =>
    blob
      .slice(from, to)
      .arrayBuffer()
      .then(
        (buffer) => new Uint8Array(buffer),
        (error: Error) =>
          Promise.reject(inputError('file-unreadable', { file: name, reason: error.name })),
      );
  return { name, size: blob.size, read };
}

/** Files with no name are called by their place in the list: "#1". */
export function sourcesOf(files: readonly HistoryFile[]): Source[] {
  return checkList('files', files).map((file, at) => sourceOf(file, `#${at + 1}`));
}
