export interface Progress<Estimate> {
  /** How much of the job is done, from 0 to 1. */
  done: number;
  /** The answer as it stands so far. */
  estimate?: Estimate;
}

/** Told how much of some work is done, from 0 to 1. */
export type ReportShare = (done: number) => void;

/** For the stage of the work that takes it from `from` to `to`. */
export const stage = (
  report: ReportShare | undefined,
  from: number,
  to: number,
): ReportShare | undefined => report && ((done) => report(from + done * (to - from)));

/**
 * A calculation cut into parts that can run in any order, on any thread. The cut depends on the
 * input alone and the parts are joined in order, so every way of running it gives the same bits.
 */
export interface Job<Result, Part = unknown, Estimate = Result> {
  readonly parts: number;
  /** A rough time on one thread, worked out from the input and never from a clock. */
  readonly seconds: number;
  /**
   * A part's outcome must survive structured cloning. A job that cannot be cut, and so has one
   * part, tells `report` how it is getting on.
   */
  run(part: number, report?: (progress: Progress<Estimate>) => void): Part;
  finish(parts: Part[]): Result;
  /** A running estimate from the parts done so far, where they allow one. */
  estimate?(parts: Part[]): Estimate | undefined;
}

export function completeJob<Result, Part>(
  job: Job<Result, Part, unknown>,
  report?: ReportShare,
): Result {
  const run = (part: number): Part =>
    job.run(part, report && (({ done }) => report((part + done) / job.parts)));
  return job.finish(Array.from({ length: job.parts }, (_, part) => run(part)));
}
