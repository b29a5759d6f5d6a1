// A pasted table, a hand history or a chosen file, read for a page to fill its fields with.
import { FichaError, type Warning } from '../../base/error.js';
import type { Skipped } from '../../import/hands/problems.js';
import {
  readPrizes,
  readStacks,
  type PastedStacks,
  type ReadPrizesOptions,
  type ReadStacksOptions,
} from '../../import/tables/read.js';
import { readTextFile, type Host } from '../host.js';
import { takeBlinds } from './pasted-blinds.js';
import type { PastedHand } from './pasted-hand.js';
import { MAX_TABLE_BYTES } from './prize-options.js';

export interface PasteOptions extends ReadPrizesOptions, Pick<ReadStacksOptions, 'column'> {
  /** What was pasted, or the name of a file. */
  source: { text: string } | { file: string };
  kind: 'stacks' | 'prizes';
}

/** Stacks, prizes or both; or else a hand. */
export interface Paste extends Partial<PastedStacks> {
  /** Which of the stacks were given in big blinds. */
  inBigBlinds?: boolean[];
  /** The small and the big blind, from a line beside the stacks. */
  blinds?: number[];
  /** The currency sign beside the prizes, such as "R$". */
  sign?: string;
  hand?: PastedHand;
  /** A hand that could not be read. */
  skipped?: Skipped;
  warnings: Warning[];
}

const isMissing = (error: unknown): boolean =>
  error instanceof FichaError && error.code === 'table-missing';

/** The stacks that change with the size of the big blind are those that were given in it. */
function stacksAsGiven(text: string, options: ReadStacksOptions): Paste {
  const read = readStacks(text, { ...options, bigBlind: 1 });
  if (!/bb|blind/i.test(text)) return read;
  const doubled = readStacks(text, { ...options, bigBlind: 2 }).stacks;
  return { ...read, inBigBlinds: read.stacks.map((stack, at) => stack !== doubled[at]) };
}

/** Where stacks are asked for, a structure file with none is welcome all the same. */
function readTable(text: string, { column, pick, pool, prizeColumn }: PasteOptions): Paste {
  try {
    const { blinds, rest } = takeBlinds(text);
    return { ...stacksAsGiven(rest, { pool, prizeColumn, column }), blinds };
  } catch (error) {
    if (!isMissing(error)) throw error;
    try {
      return readPrizes(text, { pool, prizeColumn, pick });
    } catch (second) {
      throw isMissing(second) ? error : second;
    }
  }
}

/** A sign that touches no figure may be part of a name. */
const SIGN = /(?<![\p{L}\d])\p{Lu}{0,2}\p{Sc}(?=\s?\d)|(?<=\d\s?)\p{Sc}(?![\p{L}\d])/u;

const withSign = (paste: Paste, text: string): Paste =>
  paste.prizes ? { ...paste, sign: SIGN.exec(text)?.[0] } : paste;

export async function run(options: PasteOptions, host: Pick<Host, 'readBytes'>): Promise<Paste> {
  const { source, kind, pool, prizeColumn, pick } = options;
  const text =
    'text' in source ? source.text : await readTextFile(host, source.file, MAX_TABLE_BYTES);
  if (kind === 'prizes') return withSign(readPrizes(text, { pool, prizeColumn, pick }), text);
  const { readPastedHand } = await import('./pasted-hand.js');
  const { hand, skipped } = readPastedHand(text, 'file' in source ? source.file : '');
  if (hand) return { hand, skipped, warnings: [] };
  try {
    // The seats of a hand that is cut off may still read as a list of stacks.
    return { ...withSign(readTable(text, options), text), skipped };
  } catch (error) {
    if (skipped && error instanceof FichaError) return { skipped, warnings: [] };
    throw error;
  }
}
