import { omahaOrder } from '../cards/omaha-order.js';
import { equity } from './equity.js';
import { narrowRange } from './narrow-range.js';
import { equityQuestion, rangeEquity } from './range-equity.js';
import type { RangeOptions, RangeResult } from './range-types.js';

/** Importing this loads the preflop table and the Omaha order. The calculator does so only when they are needed. */
export function describeRange(options: RangeOptions): RangeResult {
  const { result, hasEquity } = narrowRange(options, omahaOrder);
  return hasEquity ? { ...result, equity: rangeEquity(equity(equityQuestion(result))) } : result;
}
