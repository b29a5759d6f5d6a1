// The page's way to the log, which a worker holds.
import { wrap, type Remote } from 'comlink';
import type { Locale } from '../../../src/i18n/locale.js';
import { problemOf, withLabels, type Problem } from '../../calculator/problem.js';
import { revisionHook } from '../../play/reply.js';
import { Timeline, type Revert } from '../../play/timeline.js';
import { askToPersist } from '../../store/database.js';
import { carryErrors } from '../../store/errors.js';
import { sessions } from '../../store/sessions/database.js';
import type { service, Step } from '../../store/sessions/service.js';
import { startWorker } from '../../worker/start.js';
import { keepSettings, LABELS, store } from './model.js';

let remote: Remote<typeof service> | undefined;

export function log(): Remote<typeof service> {
  if (remote) return remote;
  carryErrors();
  return (remote = wrap(startWorker('sessions')));
}

export const useRevision = revisionHook(sessions);
export const timeline = new Timeline(store, 'log-entry-changed', keepSettings);

export const logProblem = (error: unknown, locale: Locale): Promise<Problem> =>
  problemOf(error, withLabels(locale, LABELS));

const revertOf =
  ({ step }: Step): Revert =>
  async () =>
    revertOf(await log().revert(step));

/** Waits for a change to the log, and makes it the next to be undone. */
export async function undoable<Done extends Step>(change: Promise<Done>): Promise<Done> {
  const done = await change;
  if (done.count > 0) timeline.add(revertOf(done));
  void askToPersist();
  return done;
}
