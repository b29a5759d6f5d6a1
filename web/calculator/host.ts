// What commands need, in a worker: the files that the user chose, and more workers.
import { refusal } from '../../src/base/problems.js';
import type { Host } from '../../src/commands/host.js';
import { runJob } from '../../src/jobs/run.js';
import type { Progress } from './protocol.js';

export const JOB_WORKER = 'job';

const PLATFORM = {
  createWorker: () => new Worker(self.location.href, { type: 'module', name: JOB_WORKER }),
  cores: Math.min(navigator.hardwareConcurrency, 8),
};

export function browserHost(files: File[], onProgress: (progress: Progress) => void): Host {
  return {
    async readBytes(name, maxBytes) {
      const file = files.find((chosen) => chosen.name === name);
      if (!file) throw refusal('file-unreadable', { file: name, reason: 'ENOENT' });
      if (file.size > maxBytes) throw refusal('file-too-large', { file: name, maxBytes });
      return new Uint8Array(await file.arrayBuffer());
    },

    // Files may share a name, so a command that reads many gets all that were chosen.
    async openFiles() {
      const { sourcesOf } = await import('../../src/import/hands/source.js');
      return sourcesOf(files);
    },

    showProgress: (done, note) => onProgress({ done, estimate: note }),

    runJob: (name, options, threads, showEstimate) =>
      runJob(
        name,
        options,
        {
          threads,
          onProgress: ({ done, estimate }) =>
            onProgress({ done, estimate: estimate ? showEstimate(estimate) : undefined }),
        },
        PLATFORM,
      ),
  };
}
