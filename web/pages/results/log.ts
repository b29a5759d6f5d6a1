// The page's way to the log, which a worker holds.
import { wrap, type Remote } from 'comlink';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Warning } from '../../../src/base/error.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import { pageSentences, problemOf, withLabels, type Problem } from '../../calculator/problem.js';
import { TYPING_PAUSE_MS, type Status } from '../../page/answer.js';
import { isTyping } from '../../page/usePage.js';
import { carryErrors } from '../../store/errors.js';
import { sessions } from '../../store/sessions/database.js';
import type { service } from '../../store/sessions/service.js';
import { LABELS } from './model.js';

let remote: Remote<typeof service> | undefined;

export function log(): Remote<typeof service> {
  if (remote) return remote;
  carryErrors();
  const worker = new Worker(new URL('../../store/sessions/worker.ts', import.meta.url), {
    type: 'module',
  });
  return (remote = wrap(worker));
}

let changes = 0;

const subscribe = (redraw: () => void): (() => void) =>
  sessions.onChange(() => {
    changes++;
    redraw();
  });

/** A number that rises whenever this tab or another changes the log. */
export const useRevision = (): number => useSyncExternalStore(subscribe, () => changes);

export const logProblem = (error: unknown, locale: Locale): Promise<Problem> =>
  problemOf(error, withLabels(locale, LABELS));

export interface Reply<Result> extends Status {
  shown?: { result: Result; warnings: (Warning & { text: string })[]; locale: Locale };
}

/** Asks whenever `ask` is a new function, so memoise it. A reply never replaces that to a later question. */
export function useReply<Result extends object>(
  ask: () => Promise<Result & { warnings?: Warning[] }>,
): Reply<Result> {
  const plainLocale = useLocale();
  const [outcome, setOutcome] = useState<
    Pick<Reply<Result>, 'shown' | 'problem'> & { to?: unknown }
  >({});
  useEffect(() => {
    let isReplaced = false;
    const locale = withLabels(plainLocale, LABELS);
    const tell = (next: typeof outcome): void => {
      if (!isReplaced) setOutcome(({ shown }) => ({ shown, ...next, to: ask }));
    };
    async function reply(): Promise<void> {
      const result = await ask();
      const { warnings = [] } = result;
      const texts = await pageSentences(warnings, locale);
      const worded = warnings.map((warning, at) => ({ ...warning, text: texts[at] }));
      tell({ shown: { result, locale, warnings: worded } });
    }
    reply().catch(async (error: unknown) => {
      setTimeout(tell, isTyping() ? TYPING_PAUSE_MS : 0, {
        problem: await problemOf(error, locale),
      });
    });
    return () => void (isReplaced = true);
  }, [ask, plainLocale]);

  const { shown, problem, to } = outcome;
  const busy = to !== ask;
  return { shown, problem: busy ? undefined : problem, busy, stale: busy || Boolean(problem) };
}
