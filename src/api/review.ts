import { sourcesOf, type HistoryFile } from '../import/hands/source.js';
import type { PlayedHand } from '../review/hands/played-hand.js';
import { handsOf, type ReadHandsOptions } from '../review/hands/read-hands.js';
import { reviewSources, type Review, type ReviewOptions } from '../review/hands/review.js';
import { rethrowExplained } from './errors.js';

export type { HistoryFile } from '../import/hands/source.js';
export type { PlayedHand, ReadHandsOptions };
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

/** Each hand with every action: `for await (const hand of readHands({ files }))`. A repeat comes once. */
export async function* readHands(
  options: ReadHandsOptions & { files: readonly HistoryFile[] },
): AsyncGenerator<PlayedHand, void, undefined> {
  const { files, ...rest } = { ...options };
  try {
    yield* handsOf(() => sourcesOf(files), rest);
  } catch (error) {
    rethrowExplained(error);
  }
}
