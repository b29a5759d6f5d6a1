// Splits a job's parts over workers. It knows nothing of the platform: the caller makes the workers.
import { checkControls, checkWhole } from '../base/checks.js';
import type { Progress } from '../base/job.js';
import {
  loadJob,
  type EstimateOf,
  type JobName,
  type OptionsOf,
  type ResultOf,
} from './catalog.js';
import type { Order, JobReply } from './serve.js';

/** The part of a browser's `Worker` that is used. Its script calls `serveJobs`. */
export interface JobWorker {
  postMessage(order: Order): void;
  addEventListener(type: 'message' | 'error', listener: (event: object) => void): void;
  terminate(): unknown;
}

export type { Progress };

export interface Controls<Estimate> {
  /** The most threads to use. The result is the same for any number. */
  threads?: number;
  onProgress?: (progress: Progress<Estimate>) => void;
  /** Aborting stops the workers at once, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface Platform {
  createWorker: () => JobWorker;
  cores: number;
}

const MAX_THREADS = 256;
/** About the time that a worker takes to start and warm up. Less work than this is not worth one. */
const SECONDS_PER_WORKER = 0.25;
/** A worker always has its next part waiting, so that it never idles while a reply is read. */
const PARTS_IN_HAND = 2;

export const checkThreads = (threads: number): number =>
  checkWhole('threads', threads, { min: 1, max: MAX_THREADS });

export async function runJob<Name extends JobName>(
  name: Name,
  options: OptionsOf<Name>,
  { threads, onProgress, signal }: Controls<EstimateOf<Name>>,
  { createWorker, cores }: Platform,
): Promise<ResultOf<Name>> {
  const most = checkThreads(threads ?? Math.min(cores, MAX_THREADS));
  checkControls({ onProgress, signal });
  const job = await loadJob(name, options);
  signal?.throwIfAborted();
  const count = Math.min(most, job.parts, Math.floor(job.seconds / SECONDS_PER_WORKER));
  if (count === 0) {
    const report = (progress: Progress<EstimateOf<Name>>): void => {
      onProgress?.(progress);
      signal?.throwIfAborted();
    };
    const result = job.finish(
      Array.from({ length: job.parts }, (_, part) => job.run(part, onProgress && report)),
    );
    onProgress?.({ done: 1 });
    return result;
  }

  const workers = Array.from({ length: count }, createWorker);
  const outcomes: unknown[] = [];
  let sent = 0;
  let received = 0;
  let abort = (): void => {};
  try {
    await new Promise<void>((resolve, fail) => {
      // A signal's reason, and what a worker throws, can be anything.
      const reject: (reason: unknown) => void = fail;
      abort = () => reject(signal?.reason);
      signal?.addEventListener('abort', abort);
      const send = (worker: JobWorker, first = false): void => {
        if (sent < job.parts)
          worker.postMessage({ part: sent++, job: first ? { name, options } : undefined });
      };
      const receive = (worker: JobWorker, reply: JobReply): void => {
        if (signal?.aborted) return;
        if ('error' in reply) throw reply.error;
        if ('progress' in reply) return onProgress?.(reply.progress as Progress<EstimateOf<Name>>);
        outcomes[reply.part] = reply.outcome;
        send(worker);
        received++;
        onProgress?.({
          done: received / job.parts,
          estimate: job.estimate?.(Object.values(outcomes)),
        });
        if (received === job.parts) resolve();
      };
      for (const worker of workers) {
        worker.addEventListener('error', reject);
        worker.addEventListener('message', (event) => {
          try {
            receive(worker, (event as { data: JobReply }).data);
          } catch (error) {
            reject(error);
          }
        });
      }
      for (let round = 0; round < PARTS_IN_HAND; round++) {
        for (const worker of workers) send(worker, round === 0);
      }
    });
  } finally {
    signal?.removeEventListener('abort', abort);
    for (const worker of workers) worker.terminate();
  }
  return job.finish(outcomes);
}
