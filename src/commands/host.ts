import type { Source } from '../import/hands/source.js';
import type { EstimateOf, JobName, OptionsOf, ResultOf } from '../jobs/catalog.js';
import type { Answer } from './answer.js';

/** What a command needs from where it runs: a terminal, or the web app's worker. */
export interface Host {
  /** A file's bytes, by the name that the user gave. Refuses one that is too large. */
  readBytes(file: string, maxBytes: number): Promise<Uint8Array>;
  /** Every file at or under the names that the user gave, to be read a piece at a time. */
  openFiles(paths: string[]): Promise<Source[]>;
  /** Shows how much of a command's own long work is done, from 0 to 1. At 1 it is taken away. */
  showProgress(done: number, note: string): void;
  /**
   * Runs a job on threads, and shows its progress with the estimate put into words. With `interim`,
   * a host that can redraw shows each estimate as a whole answer.
   */
  runJob<Name extends JobName>(
    name: Name,
    options: OptionsOf<Name>,
    threads: number | undefined,
    showEstimate: (estimate: NonNullable<EstimateOf<Name>>) => string,
    interim?: (estimate: NonNullable<EstimateOf<Name>>) => Answer,
  ): Promise<ResultOf<Name>>;
}
