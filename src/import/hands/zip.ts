// The files of a zip, a piece at a time. fflate inflates them, but its own readers either hold a
// whole file in memory or guess where one ends, so the zip's directory is read here.
import { Inflate, strFromU8 } from 'fflate';
import { HandFault } from './problems.js';
import { piecesOf, type Source } from './source.js';

export interface ZipEntry {
  name: string;
  /** What it says that it expands to. It is never allowed more. */
  size: number;
  packedSize: number;
  offset: number;
  method: number;
  encrypted: boolean;
}

const ENTRY_SIGNATURE = 0x02014b50;
const END_SIGNATURE = 0x06054b50;
const END_BYTES = 22;
const ENTRY_BYTES = 46;
const LOCAL_HEADER_BYTES = 30;
const LONGEST_COMMENT = 0xffff;
const LONGEST_DIRECTORY = 100_000_000;
const IN_ZIP64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;
const READ_BYTES = 1 << 18;
/** Deflate expands a thousandfold at most, which bounds what one step can yield. */
const STEP_BYTES = 1 << 14;

export const isZip = (start: Uint8Array): boolean =>
  start[0] === 0x50 && start[1] === 0x4b && start[2] <= 7 && start[3] === start[2] + 1;

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Sizes that do not fit their fields follow in order, in the extra field numbered 1. */
function widen(entry: ZipEntry, view: DataView, from: number, to: number): void {
  let at = from;
  while (at < to && view.getUint16(at, true) !== 1) at += 4 + view.getUint16(at + 2, true);
  for (const field of ['size', 'packedSize', 'offset'] as const) {
    if (at >= to || entry[field] !== IN_ZIP64) continue;
    entry[field] = Number(view.getBigUint64(at + 4, true));
    at += 8;
  }
}

async function readDirectory(zip: Source): Promise<ZipEntry[]> {
  const tail = viewOf(
    await zip.read(Math.max(0, zip.size - END_BYTES - LONGEST_COMMENT), zip.size),
  );
  let end = tail.byteLength - END_BYTES;
  while (tail.getUint32(end, true) !== END_SIGNATURE) end--;
  let start = tail.getUint32(end + 16, true);
  // The zip64 record ends on the directory's offset, before a locator of 20 bytes.
  if (start === IN_ZIP64) start = Number(tail.getBigUint64(end - 28, true));
  if (start > zip.size || zip.size - start > LONGEST_DIRECTORY)
    throw new HandFault('zip-unreadable');

  const bytes = await zip.read(start, zip.size);
  const view = viewOf(bytes);
  const entries: ZipEntry[] = [];
  for (let at = 0; view.getUint32(at, true) === ENTRY_SIGNATURE;) {
    const nameEnd = at + ENTRY_BYTES + view.getUint16(at + 28, true);
    const extraEnd = nameEnd + view.getUint16(at + 30, true);
    const entry = {
      name: strFromU8(bytes.subarray(at + ENTRY_BYTES, nameEnd)),
      encrypted: (view.getUint16(at + 8, true) & 1) === 1,
      method: view.getUint16(at + 10, true),
      packedSize: view.getUint32(at + 20, true),
      size: view.getUint32(at + 24, true),
      offset: view.getUint32(at + 42, true),
    };
    widen(entry, view, nameEnd, extraEnd);
    entries.push(entry);
    at = extraEnd + view.getUint16(at + 32, true);
  }
  if (entries.length < tail.getUint16(end + 10, true)) throw new HandFault('zip-unreadable');
  return entries;
}

/** Reading past the end of a broken directory throws a RangeError. */
export async function zipEntries(zip: Source): Promise<ZipEntry[]> {
  try {
    return await readDirectory(zip);
  } catch (error) {
    throw error instanceof RangeError ? new HandFault('zip-unreadable') : error;
  }
}

export async function* expand(zip: Source, entry: ZipEntry): AsyncGenerator<Uint8Array> {
  const broken = (): HandFault => new HandFault('zip-unreadable');
  const { offset, packedSize, method } = entry;
  if (entry.encrypted || (method !== STORED && method !== DEFLATED)) throw broken();
  if (offset + LOCAL_HEADER_BYTES + packedSize > zip.size) throw broken();
  const header = viewOf(await zip.read(offset, offset + LOCAL_HEADER_BYTES));
  const from =
    offset + LOCAL_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true);

  const ready: Uint8Array[] = [];
  const inflate = new Inflate((piece) => ready.push(piece));
  let size = 0;
  for await (const packed of piecesOf(
    zip,
    READ_BYTES,
    from,
    Math.min(from + packedSize, zip.size),
  )) {
    for (let at = 0; at < packed.length; at += STEP_BYTES) {
      const step = packed.subarray(at, at + STEP_BYTES);
      try {
        if (method === STORED) ready.push(step);
        else inflate.push(step);
      } catch {
        throw broken();
      }
      for (const piece of ready.splice(0)) {
        size += piece.length;
        if (size > entry.size) throw broken();
        if (piece.length > 0) yield piece;
      }
    }
  }
  if (size < entry.size) throw broken();
}
