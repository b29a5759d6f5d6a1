// `ficha/node`: the long calculators under the same names, asynchronous and on worker threads.
import { rethrowExplained } from './api/errors.js';
import type { EstimateOf, JobName, OptionsOf, ResultOf } from './jobs/catalog.js';
import { checkThreads, runJob, type Controls } from './jobs/run.js';
import { NODE_THREADS } from './node/threads.js';
import type { Solver } from './review/hands/decisions.js';
import type { PlayedHand } from './review/hands/played-hand.js';
import type { ReadHandsOptions } from './review/hands/read-hands.js';
import type { Review, ReviewOptions } from './review/hands/review.js';

export type { Controls, Progress } from './jobs/run.js';

type Threaded<Name extends JobName> = (
  options: OptionsOf<Name> & Controls<EstimateOf<Name>>,
) => Promise<ResultOf<Name>>;

function threaded<Name extends JobName>(name: Name): Threaded<Name> {
  return async (all) => {
    const { threads, onProgress, signal, ...options } = { ...all };
    const controls = { threads, onProgress, signal };
    return runJob(name, options as OptionsOf<Name>, controls, NODE_THREADS).catch(rethrowExplained);
  };
}

/** As `equity` in `ficha`. The running estimate is each player's equity. */
export const equity = threaded('equity');

/** As `pushFold` in `ficha`. The running estimate is a whole result, with rougher ranges. */
export const pushFold = threaded('pushFold');

/** As `preflop` in `ficha`, with the same kind of estimate. */
export const preflop = threaded('preflop');

/** As in `ficha`. The running estimate of both is the average depth of the worst downswing. */
export const cashVariance = threaded('cashVariance');
export const tournamentVariance = threaded('tournamentVariance');

/** As `review` in `ficha/import`, from files, folders and zips by path. Threads solve the push/fold spots. */
export async function review(
  options: ReviewOptions & { paths: readonly string[]; threads?: number },
): Promise<Review> {
  const { paths, threads, ...rest } = { ...options };
  const [{ openPaths }, { reviewSources }] = await Promise.all([
    import('./node/folders.js'),
    import('./review/hands/review.js'),
  ]);
  const solve: Solver = (questions, pace) =>
    runJob(
      'spotSolutions',
      questions,
      { threads, signal: rest.signal, onProgress: ({ done }) => pace.report(done) },
      NODE_THREADS,
    );
  const open = (): ReturnType<typeof openPaths> => {
    checkThreads(threads ?? 1);
    return openPaths(paths);
  };
  return reviewSources(open, rest, solve).catch(rethrowExplained);
}

/** As `readHands` in `ficha/import`, from files, folders and zips by path. */
export async function* readHands(
  options: ReadHandsOptions & { paths: readonly string[] },
): AsyncGenerator<PlayedHand, void, undefined> {
  const { paths, ...rest } = { ...options };
  const [{ openPaths }, { handsOf }] = await Promise.all([
    import('./node/folders.js'),
    import('./review/hands/read-hands.js'),
  ]);
  try {
    yield* handsOf(() => openPaths(paths), rest);
  } catch (error) {
    rethrowExplained(error);
  }
}
