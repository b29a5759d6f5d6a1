import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { FichaError } from '../base/error.js';
import { inputError } from '../base/problems.js';

export const unreadable = (file: string, error: unknown): FichaError =>
  inputError('file-unreadable', { file, reason: (error as NodeJS.ErrnoException).code ?? '' });

/** A file's bytes, or standard input's for "-". Stops as soon as it is known to be too large. */
export async function readBytes(file: string, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size: number;
  try {
    size = file === '-' ? 0 : (await stat(file)).size;
    if (size <= maxBytes) {
      size = 0;
      for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
        chunks.push(chunk as Buffer);
        size += (chunk as Buffer).length;
        if (size > maxBytes) break;
      }
    }
  } catch (error) {
    throw unreadable(file, error);
  }
  if (size > maxBytes) throw inputError('file-too-large', { file, maxBytes });
  return Buffer.concat(chunks);
}
