// Solves the push/fold decisions of stored hands, for a page.
import type { Question, SpotAnswer } from '../../tournament/pushfold/spot-solutions.js';
import type { Host } from '../host.js';

export const run = (
  questions: Question[],
  { runJob, signal }: Host<never>,
): Promise<SpotAnswer[]> => runJob('spotSolutions', questions, { signal });
