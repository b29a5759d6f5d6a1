// Solves the push/fold decisions of stored hands, for a page.
import type { Question, SpotAnswer } from '../../tournament/pushfold/spot-solutions.js';
import type { Host } from '../host.js';

export const run = (questions: Question[], host: Host<never>): Promise<SpotAnswer[]> =>
  host.runJob('spotSolutions', questions, { signal: host.signal });
