import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type * as WorkerThreads from 'node:worker_threads';
import type { JobWorker, Platform } from '../jobs/run.js';

function createWorker(): JobWorker {
  // Loaded here, since most calls never need a thread. The path holds from dist/node and dist/cli.
  const { Worker } = createRequire(import.meta.url)('node:worker_threads') as typeof WorkerThreads;
  const worker = new Worker(new URL('../node/worker.js', import.meta.url), { execArgv: [] });
  return {
    postMessage: (order) => worker.postMessage(order),
    addEventListener: (type, listener) =>
      worker.on(type, (data: object) => listener(type === 'message' ? { data } : data)),
    terminate: () => worker.terminate(),
  };
}

export const NODE_THREADS: Platform = { createWorker, cores: availableParallelism() };
