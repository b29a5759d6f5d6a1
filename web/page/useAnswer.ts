import { useEffect, useState } from 'react';
import type { Locale } from '../../src/i18n/locale.js';
import type { Inputs } from '../app/address.js';
import { ask } from '../calculator/client.js';
import type { Answer, Problem, Progress, Question } from '../calculator/protocol.js';
import { questionOf } from './question.js';
import type { Files, Mode } from './types.js';

export interface AnswerState {
  /** The last answer and its inputs. While `busy` or with a `problem`, it is out of date. */
  shown?: { answer: Answer; inputs: Inputs };
  problem?: Problem;
  progress?: Progress;
  busy: boolean;
}

/** Each mode's last answer, so that coming back to a page reads and solves nothing again. */
const lastAnswers = new Map<Mode, { question: Question; answer: Answer }>();

const sameQuestion = (a: Question, b: Question): boolean =>
  JSON.stringify(a) === JSON.stringify(b) && a.files.every((file, at) => file === b.files[at]);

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
    const question = questionOf(mode, inputs, files, locale);
    const last = lastAnswers.get(mode);
    if (last && sameQuestion(last.question, question)) {
      setState({ shown: { answer: last.answer, inputs }, busy: false });
      return undefined;
    }
    setState(({ shown, problem }) => ({ shown, problem, busy: true }));
    return ask(
      question,
      (outcome) => {
        if ('answer' in outcome) lastAnswers.set(mode, { question, answer: outcome.answer });
        setState(({ shown }) =>
          'answer' in outcome
            ? { shown: { answer: outcome.answer, inputs }, busy: false }
            : { shown, problem: outcome.problem, busy: false },
        );
      },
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
