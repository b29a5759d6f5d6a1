// How a zip is opened, be it a workbook or hand histories.
import { configure, Reader, ZipReader } from '@zip.js/zip.js';

type ReadBytes = (from: number, to: number) => Uint8Array | Promise<Uint8Array>;

/** A chunk is expanded whole, to up to a thousand times its size, so this bounds the memory. */
const CHUNK_BYTES = 65_536;

class PartReader extends Reader<undefined> {
  constructor(
    size: number,
    private readonly read: ReadBytes,
  ) {
    super(undefined);
    this.size = size;
  }

  override readUint8Array(from: number, length: number): Uint8Array | Promise<Uint8Array> {
    const to = Math.min(from + length, this.size);
    return this.read(Math.min(from, to), to);
  }
}

export function openZip(size: number, read: ReadBytes): ZipReader<undefined> {
  configure({ chunkSize: CHUNK_BYTES });
  return new ZipReader(new PartReader(size, read), {
    checkCrc32: true,
    useWebWorkers: false,
    // The library's own inflater takes half the time of Node's, which waits on a thread for each block.
    useCompressionStream: false,
    // Nothing is written to disk, so no name is unsafe.
    filenameValidation: 'tolerant',
  });
}
