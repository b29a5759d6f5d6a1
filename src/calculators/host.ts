import { parseAmount } from '../base/amounts.js';
import { FichaError } from '../base/error.js';
import type { Progress } from '../base/job.js';
import type { Source } from '../import/hands/source.js';
import type { EstimateOf, JobName, OptionsOf, ResultOf } from '../jobs/catalog.js';
import type { Controls } from '../jobs/run.js';
import { parsedFlag } from './option.js';

/** What a run needs from where it is: a terminal, or the web app's worker. */
export interface Host<Estimate = never> {
  /** A file's bytes, by the name that the user gave. Refuses one that is too large. */
  readBytes(file: string, maxBytes: number): Promise<Uint8Array>;
  /** Every file at or under the names that the user gave, to be read a piece at a time. */
  openFiles(paths: string[]): Promise<Source[]>;
  runJob<Name extends JobName>(
    name: Name,
    options: OptionsOf<Name>,
    controls: Controls<EstimateOf<Name>>,
  ): Promise<ResultOf<Name>>;
  onProgress: (progress: Progress<Estimate | undefined>) => void;
  signal?: AbortSignal;
}

/** A long job's options, with the most threads to use. */
export type Threaded<Options> = Options & { threads?: number };

export const THREADS = parsedFlag('N', parseAmount, [
  'the most threads to use (default: every core)',
  'máximo de threads (padrão: todos os núcleos)',
]);

/** For a calculator of files: an error that names no option is about them. */
export const blaming =
  (field: string) =>
  (error: unknown): never => {
    throw error instanceof FichaError
      ? new FichaError(error.code, { field, ...error.details })
      : error;
  };

/** The detector of encodings is large, and loads only when there is a file. */
export async function readTextFile(
  host: Pick<Host, 'readBytes'>,
  file: string,
  maxBytes: number,
): Promise<string> {
  const bytes = await host.readBytes(file, maxBytes);
  return (await import('../import/text.js')).decodeText(bytes);
}
