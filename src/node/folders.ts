// Files and folders as sources that are read a piece at a time. The calls are synchronous, because
// a review reads thousands of small files, and a trip to the thread pool costs more than the read.
import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { checkList, checkText } from '../base/checks.js';
import { inputError } from '../import/hands/problems.js';
import { isClutter, MAX_FILES } from '../import/hands/read.js';
import { bytesSource, type Source } from '../import/hands/source.js';
import { readBytes, unreadable } from './files.js';

/** A pipe cannot be read twice, so it is held in memory. */
const MAX_PIPED_BYTES = 200_000_000;

function attempt<Value>(file: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw unreadable(file, error);
  }
}

function readPiece(path: string, from: number, to: number): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const piece = Buffer.allocUnsafe(to - from);
    return piece.subarray(0, readSync(file, piece, 0, piece.length, from));
  } finally {
    closeSync(file);
  }
}

function fileSource(name: string, size: number): Source {
  return {
    name,
    size,
    read: (from, to) => Promise.resolve(attempt(name, () => readPiece(name, from, to))),
  };
}

/** Links are followed, and each folder is entered once. */
function walk(folder: string, sources: Source[], entered: Set<string>): void {
  const real = attempt(folder, () => realpathSync(folder));
  if (entered.has(real)) return;
  entered.add(real);
  for (const name of attempt(folder, () => readdirSync(folder)).sort()) {
    if (isClutter(name)) continue;
    const path = join(folder, name);
    const stats = attempt(path, () => statSync(path, { throwIfNoEntry: false }));
    if (stats?.isDirectory()) walk(path, sources, entered);
    else if (stats?.isFile()) sources.push(fileSource(path, stats.size));
    if (sources.length > MAX_FILES) throw inputError('too-many-files', { maxFiles: MAX_FILES });
  }
}

/** Every file at or under the paths. "-" is standard input. */
export async function openPaths(paths: readonly string[] | undefined): Promise<Source[]> {
  const sources: Source[] = [];
  const entered = new Set<string>();
  for (const path of checkList('paths', paths).map((given) => checkText('paths', given))) {
    const stats = path === '-' ? undefined : attempt(path, () => statSync(path));
    if (stats?.isDirectory()) walk(path, sources, entered);
    else if (stats?.isFile()) sources.push(fileSource(path, stats.size));
    else sources.push(bytesSource(path, await readBytes(path, MAX_PIPED_BYTES)));
  }
  return sources;
}
