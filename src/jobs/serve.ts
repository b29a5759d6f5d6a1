// The worker's side. It builds the same job from the same options, and runs the parts it is sent.
import type { Job, Progress } from '../base/job.js';
import { loadJob, type JobName, type OptionsOf } from './catalog.js';

export interface Order {
  part: number;
  /** Sent with a worker's first part. */
  job?: { name: JobName; options: OptionsOf<JobName> };
}

export type JobReply =
  { part: number; outcome: unknown } | { progress: Progress<unknown> } | { error: unknown };

/** What a browser worker's `self` and Node's `parentPort` have in common. */
export interface Port {
  postMessage(reply: JobReply): void;
  addEventListener(type: 'message', listener: (event: object) => void): void;
}

export function serveJobs(port: Port): void {
  let loading: Promise<Job<unknown, unknown, unknown>>;
  const report = (progress: Progress<unknown>): void => port.postMessage({ progress });
  port.addEventListener('message', (event) => {
    const { part, job } = (event as { data: Order }).data;
    if (job) loading = loadJob(job.name, job.options);
    loading
      .then((loaded) => port.postMessage({ part, outcome: loaded.run(part, report) }))
      .catch((error: unknown) => port.postMessage({ error }));
  });
}
