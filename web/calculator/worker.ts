// For a long job the worker starts copies of itself, so that their code is downloaded once.
import { serveJobs } from '../../src/jobs/serve.js';
import type { Order } from './protocol.js';
import { serveCalculators } from './serve.js';

const JOB_WORKER = 'job';
const MOST_CORES = 8;

if (self.name === JOB_WORKER) serveJobs(self);
else {
  const take = serveCalculators(
    {
      createWorker: () => new Worker(self.location.href, { type: 'module', name: JOB_WORKER }),
      cores: Math.min(navigator.hardwareConcurrency, MOST_CORES),
    },
    (json) => self.postMessage(json),
  );
  self.addEventListener(
    'message',
    ({ data }: MessageEvent<Order>) => void take(data).catch(reportError),
  );
}
