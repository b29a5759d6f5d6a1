// A pasted table or a chosen file, read for a page to fill its fields with.
import { FichaError, type Warning } from '../../base/error.js';
import {
  readPrizes,
  readStacks,
  type PastedStacks,
  type ReadPrizesOptions,
  type ReadStacksOptions,
} from '../../import/tables/read.js';
import { readTextFile, type Host } from '../host.js';
import { MAX_TABLE_BYTES } from './prize-options.js';

export interface PasteOptions
  extends ReadPrizesOptions, Pick<ReadStacksOptions, 'column' | 'bigBlind'> {
  /** What was pasted, or the name of a file. */
  source: { text: string } | { file: string };
  kind: 'stacks' | 'prizes';
}

export type Paste = Partial<PastedStacks> & { warnings: Warning[] };

const isMissing = (error: unknown): boolean =>
  error instanceof FichaError && error.code === 'table-missing';

/** Where stacks are asked for, a structure file with none is welcome all the same. */
export async function run(
  { source, kind, column, bigBlind, pick, ...options }: PasteOptions,
  host: Host,
): Promise<Paste> {
  const text =
    'text' in source ? source.text : await readTextFile(host, source.file, MAX_TABLE_BYTES);
  if (kind === 'prizes') return readPrizes(text, { ...options, pick });
  try {
    return readStacks(text, { ...options, column, bigBlind });
  } catch (error) {
    if (!isMissing(error)) throw error;
    try {
      return readPrizes(text, { ...options, pick });
    } catch (second) {
      throw isMissing(second) ? error : second;
    }
  }
}
