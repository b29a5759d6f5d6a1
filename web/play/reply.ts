// Questions to a worker that holds a store.
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Warning } from '../../src/base/error.js';
import type { Locale, Phrase } from '../../src/i18n/locale.js';
import { useLocale } from '../app/language.js';
import { pageSentences, problemOf, withLabels } from '../calculator/problem.js';
import { TYPING_PAUSE_MS, type Status } from '../page/answer.js';
import { isTyping } from '../page/usePage.js';
import type { OpenStore } from '../store/database.js';

/** Makes a hook whose number rises whenever this tab or another changes the store. */
export function revisionHook({ onChange }: Pick<OpenStore<unknown>, 'onChange'>): () => number {
  let changes = 0;
  const subscribe = (redraw: () => void): (() => void) =>
    onChange(() => {
      changes++;
      redraw();
    });
  return function useRevision() {
    return useSyncExternalStore(subscribe, () => changes);
  };
}

export interface Reply<Result> extends Status {
  shown?: { result: Result; warnings: (Warning & { text: string })[]; locale: Locale };
}

/** Asks whenever `ask` is a new function, so memoise it. A reply never replaces that to a later question. */
export function useReply<Result extends object>(
  ask: () => Promise<Result & { warnings?: Warning[] }>,
  labels: Record<string, Phrase>,
): Reply<Result> {
  const plainLocale = useLocale();
  const [outcome, setOutcome] = useState<
    Pick<Reply<Result>, 'shown' | 'problem'> & { to?: unknown }
  >({});
  useEffect(() => {
    let isReplaced = false;
    const locale = withLabels(plainLocale, labels);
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
