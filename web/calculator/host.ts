// What commands need, in a worker: the files that the user chose, and more workers.
import { inputError } from '../../src/base/problems.js';
import type { Answer as CommandAnswer } from '../../src/commands/answer.js';
import type { Host } from '../../src/commands/host.js';
import type { EstimateOf, ResultOf } from '../../src/jobs/catalog.js';
import { runJob, type Progress as JobProgress } from '../../src/jobs/run.js';
import type { Answer, Progress } from './protocol.js';

export const JOB_WORKER = 'job';

const PLATFORM = {
  createWorker: () => new Worker(self.location.href, { type: 'module', name: JOB_WORKER }),
  cores: Math.min(navigator.hardwareConcurrency, 8),
};

/** The least time between interim answers, each of which redraws the page. */
const INTERIM_MS = 100;

/** The last result of a job with interim answers. Another view of it needs no second run. */
let lastRefined: { key: string; result: unknown } | undefined;

/** Puts a command's answer into words. */
export type Presenter = (answer: CommandAnswer) => Answer;

export function browserHost(
  files: File[],
  onProgress: (progress: Progress) => void,
  presenter: () => Promise<Presenter>,
): Host {
  return {
    async readBytes(name, maxBytes) {
      const file = files.find((chosen) => chosen.name === name);
      if (!file) throw inputError('file-unreadable', { file: name, reason: 'ENOENT' });
      if (file.size > maxBytes) throw inputError('file-too-large', { file: name, maxBytes });
      return new Uint8Array(await file.arrayBuffer());
    },

    // Files may share a name, so a command that reads many gets all that were chosen.
    async openFiles() {
      const { sourcesOf } = await import('../../src/import/hands/source.js');
      return sourcesOf(files);
    },

    showProgress: (done, note) => onProgress({ done, estimate: note }),

    async runJob(name, options, threads, showEstimate, interim) {
      const key = interim && JSON.stringify([name, options]);
      if (key && key === lastRefined?.key) return lastRefined.result as ResultOf<typeof name>;
      // A job may run on this thread without a pause, so what words its estimates is loaded first.
      const present = interim && (await presenter());
      let shownAt = performance.now();
      function report({ done, estimate }: JobProgress<EstimateOf<typeof name>>): void {
        if (!estimate) onProgress({ done });
        else if (!present) onProgress({ done, estimate: showEstimate(estimate) });
        else if (performance.now() - shownAt > INTERIM_MS) {
          onProgress({ done, interim: present(interim(estimate)) });
          shownAt = performance.now();
        }
      }
      const result = await runJob(name, options, { threads, onProgress: report }, PLATFORM);
      if (key) lastRefined = { key, result };
      return result;
    },
  };
}
