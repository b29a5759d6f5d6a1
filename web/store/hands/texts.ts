// A batch's text, to and from the store.
import type { Piece } from '../../../src/import/hands/pieces.js';
import { inputError } from '../../../src/review/problems.js';
import { handsStore, type StoredPiece } from './schema.js';

type Bytes = Uint8Array<ArrayBuffer>;

const through = async (parts: Bytes[], stream: GenericTransformStream): Promise<Bytes> =>
  new Uint8Array(await new Response(new Blob(parts).stream().pipeThrough(stream)).arrayBuffer());

export const compress = (texts: Bytes[]): Promise<Bytes> =>
  through(texts, new CompressionStream('gzip'));

export function piecesIn(bytes: Uint8Array, pieces: StoredPiece[]): Piece[] {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let at = 0;
  return pieces.map(({ file, line, size }) => ({
    file,
    line,
    text: decoder.decode(bytes.subarray(at, (at += size))),
  }));
}

export async function readBatch(batch: number): Promise<Piece[]> {
  const [pieces, text] = await handsStore.use((database) => {
    const read = database.transaction(['batches', 'texts']);
    return Promise.all([
      read.objectStore('batches').get(batch),
      read.objectStore('texts').get(batch),
    ]);
  });
  if (!pieces || !text) throw inputError('hand-not-stored', {});
  return piecesIn(await through([text], new DecompressionStream('gzip')), pieces);
}
