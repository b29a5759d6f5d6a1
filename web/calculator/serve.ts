// The worker's side: it runs the calculator that a question names, and reports as it goes.
import { FichaError } from '../../src/base/error.js';
import { inputError } from '../../src/base/problems.js';
import type { Host } from '../../src/calculators/host.js';
import { TASKS, type EstimateOf, type TaskName } from '../../src/calculators/registry.js';
import { runJob, type Platform } from '../../src/jobs/run.js';
import type { Order, Question, Reply } from './protocol.js';

/** The least time between two reports of progress, each of which redraws the page. */
const PROGRESS_MS = 100;

async function answer<Name extends TaskName>(
  { name, options, files }: Question<Name>,
  platform: Platform,
  signal: AbortSignal,
  send: (reply: Reply<Name>) => void,
): Promise<void> {
  let reportedAt = performance.now();
  const host: Host<EstimateOf<Name>> = {
    signal,
    runJob: (job, jobOptions, controls) => runJob(job, jobOptions, controls, platform),
    async readBytes(file, maxBytes) {
      const found = files.find((chosen) => chosen.name === file);
      if (!found) throw inputError('file-unreadable', { file, reason: 'ENOENT' });
      if (found.size > maxBytes) throw inputError('file-too-large', { file, maxBytes });
      return new Uint8Array(await found.arrayBuffer());
    },
    // Files may share a name, so a calculator that reads many gets all that were chosen.
    openFiles: async () => (await import('../../src/import/hands/source.js')).sourcesOf(files),
    onProgress(progress) {
      if (progress.done === 1 || performance.now() - reportedAt < PROGRESS_MS) return;
      send({ progress });
      reportedAt = performance.now();
    },
  };
  try {
    const { run } = await TASKS[name]();
    send({ result: await run(options, host) });
  } catch (error) {
    if (signal.aborted) send({ cancelled: true });
    else if (error instanceof FichaError)
      send({ problem: { code: error.code, details: error.details } });
    else throw error;
  }
}

/** Returns what takes the page's orders. A calculator's module keeps its state from one to the next. */
export function serveCalculators(
  platform: Platform,
  post: (json: string) => void,
): (order: Order) => Promise<void> {
  let running = new AbortController();
  return async (order) => {
    if (order === 'cancel') return running.abort();
    running = new AbortController();
    return answer(order, platform, running.signal, (reply) => post(JSON.stringify(reply)));
  };
}
