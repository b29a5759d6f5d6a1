// A file of results, as figures and an account of how it was read.
import { checkOptions } from '../../base/checks.js';
import type { SkippedRow } from '../../import/results/problems.js';
import type { ReportShare } from '../../base/job.js';
import {
  FILE_OPTIONS,
  readResults,
  type ResultsFileOptions,
  type ResultsSource,
} from '../../import/results/read.js';
import { recordReviewer, type RecordOptions, type RecordReview } from './record.js';

export type { ResultsGroup } from './record.js';

export interface ResultsOptions extends ResultsFileOptions, RecordOptions {}

export interface ResultsReview extends RecordReview {
  sources: ResultsSource[];
  skipped: SkippedRow[];
}

const OPTIONS = [
  ...FILE_OPTIONS,
  ...(['currency', 'rates', 'handsPerHour', 'risk', 'buffer', 'bankroll'] as const),
];

export async function reviewResults(
  options: ResultsOptions,
  report?: ReportShare,
): Promise<ResultsReview> {
  checkOptions(options, OPTIONS);
  const reviewRecord = recordReviewer(options);
  const { plays, transfers, sources, skipped, warnings } = await readResults(options, report);
  const { warnings: ofRecord, ...figures } = reviewRecord(plays, transfers);
  return { ...figures, sources, skipped, warnings: [...warnings, ...ofRecord] };
}
