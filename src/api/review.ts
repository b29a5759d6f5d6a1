import { sourcesOf, type HistoryFile } from '../import/hands/source.js';
import { reviewSources, type Review, type ReviewOptions } from '../review/hands/review.js';
import { rethrowExplained } from './errors.js';

export type { HistoryFile } from '../import/hands/source.js';
export type { ReviewProgress } from '../review/hands/progress.js';
export type { Review, ReviewOptions } from '../review/hands/review.js';

/**
 * Win rate, all-in luck, tournament results and push/fold mistakes, from hand histories:
 * `await review({ files: [...input.files] })`. Files are read a piece at a time.
 */
export function review(
  options: ReviewOptions & { files: readonly HistoryFile[] },
): Promise<Review> {
  const { files, ...rest } = { ...options };
  return reviewSources(() => sourcesOf(files), rest).catch(rethrowExplained);
}
