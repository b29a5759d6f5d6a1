import { completeJob } from '../base/job.js';
import { checkEquity, equityJob } from './equity-job.js';
import type { EquityOptions, EquityResult } from './equity-types.js';
import { preflopEngine } from './preflop.js';

/** Importing this loads the preflop table. `loadEquityJob` does so only when it is needed. */
export function equity(options: EquityOptions): EquityResult {
  return completeJob(equityJob(checkEquity(options), preflopEngine));
}
