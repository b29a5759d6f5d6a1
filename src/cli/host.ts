// Files by path, and jobs on worker threads with a progress bar while standard error is a terminal.
import type { Host } from '../calculators/host.js';
import { runJob } from '../jobs/run.js';
import { NODE_THREADS } from '../node/threads.js';
import { ttyOf } from './terminal.js';

const BAR_WIDTH = 24;
/** A job's first part may be long, so the bar shows after this long without one. */
const BLANK_MS = 400;
const CLEAR_LINE = '\r\x1b[K';

let drawn = false;

/** At 1 the bar is taken away. */
export function showProgress(done: number, note: string): void {
  if ((done === 1 && !drawn) || !ttyOf('stderr')) return;
  drawn = done < 1;
  const bar = '█'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  const line = drawn ? `${bar} ${Math.floor(done * 100)}%  ${note}` : '';
  process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
}

export function terminalHost<Estimate>(
  showEstimate: (estimate: Estimate) => string,
): Host<Estimate> {
  return {
    readBytes: async (file, maxBytes) =>
      (await import('../node/files.js')).readBytes(file, maxBytes),
    openFiles: async (paths) => (await import('../node/folders.js')).openPaths(paths),
    onProgress: ({ done, estimate }) => showProgress(done, estimate ? showEstimate(estimate) : ''),
    runJob(name, options, controls) {
      const waiting = setTimeout(() => drawn || showProgress(0, ''), BLANK_MS);
      return runJob(name, options, controls, NODE_THREADS).finally(() => clearTimeout(waiting));
    },
  };
}
