// Files by path, and jobs on worker threads with a progress bar while standard error is a terminal.
import type { Host } from '../commands/host.js';

const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

let drawn = false;

function showProgress(done: number, note: string): void {
  if (!process.stderr.isTTY || (done === 1 && !drawn)) return;
  drawn = done < 1;
  const bar = '█'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  const line = drawn ? `${bar} ${Math.floor(done * 100)}%  ${note}` : '';
  process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
}

export const terminalHost: Host = {
  readBytes: async (file, maxBytes) => (await import('../node/files.js')).readBytes(file, maxBytes),
  openFiles: async (paths) => (await import('../node/folders.js')).openPaths(paths),
  showProgress,

  async runJob(name, options, threads, showEstimate) {
    const [{ runJob }, { NODE_THREADS }] = await Promise.all([
      import('../jobs/run.js'),
      import('../node/threads.js'),
    ]);
    try {
      return await runJob(
        name,
        options,
        {
          threads,
          onProgress: ({ done, estimate }) =>
            showProgress(done, estimate ? `≈ ${showEstimate(estimate)}` : ''),
        },
        NODE_THREADS,
      );
    } finally {
      showProgress(1, '');
    }
  },
};
