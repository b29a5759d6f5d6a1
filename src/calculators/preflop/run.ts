import type { PreflopSolver } from '../../tournament/preflop/preflop.js';
import type { PreflopOptions, PreflopResult } from '../../tournament/preflop/types.js';
import type { Host } from '../host.js';

/** It lives as long as a page's worker does, so that another line of the same hand is quick. */
let solver: PreflopSolver | undefined;

/** On the caller's thread, where the solver is. To cancel it, that thread is ended. */
export async function run(
  options: PreflopOptions,
  host: Host<PreflopResult>,
): Promise<PreflopResult> {
  const engine = await import('../../tournament/preflop/preflop.js');
  const job = engine.preflopJob(options, (solver ??= new engine.PreflopSolver()));
  const result = job.finish([job.run(0, host.onProgress)]);
  host.onProgress({ done: 1 });
  return result;
}
