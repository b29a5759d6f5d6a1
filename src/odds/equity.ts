import { completeJob } from '../base/job.js';
import { omahaOrder } from '../cards/omaha-order.js';
import { checkEquity, equityJob } from './equity-job.js';
import type { EquityOptions, EquityResult } from './equity-types.js';
import { preflopEngine } from './engines/lookup.js';

/** Importing this loads the preflop table and the Omaha order. `loadEquityJob` does so only when they are needed. */
export function equity(options: EquityOptions): EquityResult {
  return completeJob(equityJob(checkEquity(options, omahaOrder), preflopEngine));
}
