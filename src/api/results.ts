import * as review from '../review/results/results.js';
import { rethrowExplained } from './errors.js';

export type { ResultsGroup, ResultsOptions, ResultsReview } from '../review/results/results.js';

/**
 * Profit, win rate or ROI, downswings and the bankroll that follows, from a CSV, TSV or xlsx file:
 * `await reviewResults({ file: bytes })`. It is asynchronous because reading a workbook is.
 */
export function reviewResults(options: review.ResultsOptions): Promise<review.ResultsReview> {
  return review.reviewResults(options).catch(rethrowExplained);
}
