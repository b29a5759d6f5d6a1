// Files by path, and jobs on worker threads with a progress bar while standard error is a terminal.
import type { Host } from '../calculators/host.js';

const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

let drawn = false;

/** At 1 the bar is taken away. */
export function showProgress(done: number, note: string): void {
  if (!process.stderr.isTTY || (done === 1 && !drawn)) return;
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
    async runJob(name, options, controls) {
      const [{ runJob }, { NODE_THREADS }] = await Promise.all([
        import('../jobs/run.js'),
        import('../node/threads.js'),
      ]);
      return runJob(name, options, controls, NODE_THREADS);
    },
  };
}
