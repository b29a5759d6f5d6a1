import type { EstimateOf, JobName, OptionsOf, ResultOf } from '../jobs/catalog.js';

/** What a command needs from where it runs: a terminal, or the web app's worker. */
export interface Host {
  /** A file's bytes, by the name that the user gave. Refuses one that is too large. */
  readBytes(file: string, maxBytes: number): Promise<Uint8Array>;
  /** Runs a job on threads, and shows its progress with the estimate put into words. */
  runJob<Name extends JobName>(
    name: Name,
    options: OptionsOf<Name>,
    threads: number | undefined,
    showEstimate: (estimate: NonNullable<EstimateOf<Name>>) => string,
  ): Promise<ResultOf<Name>>;
}
