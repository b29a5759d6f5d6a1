// Runs a job on worker threads, with a progress bar while standard error is a terminal.
import type { EstimateOf, JobName, OptionsOf, ResultOf } from '../jobs/catalog.js';
import { runJob, type Progress } from '../jobs/run.js';
import { NODE_THREADS } from '../node/threads.js';
import type { Arguments, Flag } from './arguments.js';

const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

export const THREADS_FLAG: Flag = {
  value: 'N',
  help: [
    'the most threads to use (default: every core)',
    'máximo de threads (padrão: todos os núcleos)',
  ],
};

export async function runLongJob<Name extends JobName>(
  name: Name,
  options: OptionsOf<Name>,
  args: Arguments,
  showEstimate: (estimate: NonNullable<EstimateOf<Name>>) => string,
): Promise<ResultOf<Name>> {
  let drawn = false;
  const onProgress = ({ done, estimate }: Progress<EstimateOf<Name>>): void => {
    if (done === 1 || !process.stderr.isTTY) return;
    const bar = '█'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const line = `${bar} ${Math.floor(done * 100)}%  ${estimate ? `≈ ${showEstimate(estimate)}` : ''}`;
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    drawn = true;
  };
  try {
    return await runJob(
      name,
      options,
      { threads: args.amount('threads'), onProgress },
      NODE_THREADS,
    );
  } finally {
    if (drawn) process.stderr.write(CLEAR_LINE);
  }
}
