import { useEffect, useState } from 'react';
import type { Locale } from '../../src/i18n/locale.js';
import type { Inputs } from '../app/address.js';
import { ask } from '../calculator/client.js';
import type { Answer, Problem, Progress } from '../calculator/protocol.js';
import { questionOf } from './question.js';
import type { Files, Mode } from './types.js';

export interface AnswerState {
  /** The last answer and its inputs. While `busy` or with a `problem`, it is out of date. */
  shown?: { answer: Answer; inputs: Inputs };
  problem?: Problem;
  progress?: Progress;
  busy: boolean;
}

/** Asks again on every change. A question that has been replaced is cancelled, and never shown. */
export function useAnswer(
  mode: Mode,
  inputs: Inputs,
  files: Files | undefined,
  locale: Locale,
): AnswerState {
  const [state, setState] = useState<AnswerState>({ busy: true });
  useEffect(() => {
    if (!files) return undefined;
    setState(({ shown, problem }) => ({ shown, problem, busy: true }));
    return ask(
      questionOf(mode, inputs, files, locale),
      (outcome) =>
        setState(({ shown }) =>
          'answer' in outcome
            ? { shown: { answer: outcome.answer, inputs }, busy: false }
            : { shown, problem: outcome.problem, busy: false },
        ),
      (progress) => {
        const { interim, done } = progress;
        if (done === 1) return;
        setState(({ shown }) => ({
          shown: interim ? { answer: interim, inputs } : shown,
          progress,
          busy: true,
        }));
      },
    );
  }, [mode, inputs, files, locale]);
  return state;
}
