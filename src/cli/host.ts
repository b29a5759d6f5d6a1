// Files by path, and jobs on worker threads with a progress bar while standard error is a terminal.
import type { Host } from '../commands/host.js';

const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

export const terminalHost: Host = {
  readBytes: async (file, maxBytes) => (await import('../node/files.js')).readBytes(file, maxBytes),

  async runJob(name, options, threads, showEstimate) {
    const [{ runJob }, { NODE_THREADS }] = await Promise.all([
      import('../jobs/run.js'),
      import('../node/threads.js'),
    ]);
    let drawn = false;
    try {
      return await runJob(
        name,
        options,
        {
          threads,
          onProgress({ done, estimate }) {
            if (done === 1 || !process.stderr.isTTY) return;
            const bar = '█'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
            const line = `${bar} ${Math.floor(done * 100)}%  ${estimate ? `≈ ${showEstimate(estimate)}` : ''}`;
            process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
            drawn = true;
          },
        },
        NODE_THREADS,
      );
    } finally {
      if (drawn) process.stderr.write(CLEAR_LINE);
    }
  },
};
