// Standard output and error. Node's streams for a pipe or a file take longer to load than a simple
// answer does to work out, so they are left alone where they can be.
import { fstatSync, writeFileSync } from 'node:fs';
import { inputError } from '../base/command-problems.js';
import type { Terminal } from '../report/layout.js';

const WIDEST_PARAGRAPH = 100;
/** A pipe takes so many bytes whole or not at all. */
const ATOMIC_BYTES = 4096;

export function ttyOf(name: 'stdout' | 'stderr'): NodeJS.WriteStream | undefined {
  const isDevice = fstatSync(name === 'stdout' ? 1 : 2).isCharacterDevice();
  return isDevice && process[name].isTTY ? process[name] : undefined;
}

export function terminalOf(name: 'stdout' | 'stderr'): Terminal {
  const tty = ttyOf(name);
  if (!tty) return { colour: false, width: Infinity };
  return { colour: tty.hasColors(), width: Math.min(tty.columns || 80, WIDEST_PARAGRAPH) };
}

/** A reader such as `head` may close the pipe early, which is no fault. A full disk is one. */
export async function write(text: string): Promise<void> {
  try {
    if (Buffer.byteLength(text) <= ATOMIC_BYTES && !ttyOf('stdout')) return writeFileSync(1, text);
  } catch {
    // The stream waits for a pipe that is full, and tells any other fault.
  }
  await new Promise<void>((resolve, reject) => {
    const end = (error?: NodeJS.ErrnoException | null): void => {
      if (!error || error.code === 'EPIPE') resolve();
      else reject(inputError('output-unwritable', { reason: error.code ?? '' }));
    };
    process.stdout.on('error', end).write(text, end);
  });
}
