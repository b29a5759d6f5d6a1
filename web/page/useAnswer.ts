import { useEffect, useState } from 'react';
import { withWarnings } from '../../src/calculators/calculator.js';
import type { CalculatorName, ResultOf } from '../../src/calculators/registry.js';
import { sentences } from '../../src/i18n/sentences.js';
import type { Report } from '../../src/report/report.js';
import type { Inputs } from '../app/address.js';
import { useLocale } from '../app/language.js';
import { sharedWorker } from '../calculator/client.js';
import { problemOf, withLabels, type Problem } from '../calculator/problem.js';
import type { Question } from '../calculator/protocol.js';
import { pick } from './inputs.js';
import { argumentsOf, fieldsInUse, labelsOf, namesOf } from './question.js';
import type { Files, ModeDefinition } from './types.js';

export interface Answer<Result, Shown> {
  result: Result;
  report: Shown;
  warnings: string[];
  /** The inputs that it is for. */
  inputs: Inputs;
}

export interface AnswerState<Result = unknown, Shown = Report> {
  /** The last answer. While `busy` or with a `problem`, it is out of date. */
  shown?: Answer<Result, Shown>;
  problem?: Problem;
  /** With `interim`, what is shown is the answer as it stands. */
  progress?: { done: number; estimate?: string; interim?: boolean };
  busy: boolean;
}

/** A mode's last result, so that another view of it, or coming back to it, solves nothing again. */
export interface Memory<Name extends CalculatorName> {
  last?: { question: Question<Name>; result: ResultOf<Name> };
}

const sameQuestion = (a: Question, b: Question): boolean =>
  JSON.stringify(a) === JSON.stringify(b) && a.files.every((file, at) => file === b.files[at]);

/** Asks again on every change. A question that has been replaced is cancelled, and never shown. */
export function useAnswer<Name extends CalculatorName, Shown extends Report>(
  mode: ModeDefinition<Name, Shown>,
  memory: Memory<Name>,
  inputs: Inputs,
  files: Files | undefined,
): AnswerState<ResultOf<Name>, Shown> {
  const plainLocale = useLocale();
  const [state, setState] = useState<AnswerState<ResultOf<Name>, Shown>>({ busy: true });
  useEffect(() => {
    if (!files) return undefined;
    const replaced = new AbortController();
    const { signal } = replaced;
    const locale = withLabels(plainLocale, labelsOf(mode.fields, inputs));
    const update = (next: Omit<typeof state, 'shown'>, answer?: typeof state.shown): void => {
      if (!signal.aborted) setState(({ shown }) => ({ ...next, shown: answer ?? shown }));
    };

    async function ask(chosen: Files): Promise<void> {
      const used = pick(inputs, fieldsInUse(mode.fields, inputs).flatMap(namesOf));
      const args = argumentsOf(mode.ask?.(used) ?? used, chosen);
      const options = await mode.read(args);
      const view = mode.readView?.(args, options);
      const present = async (own: ResultOf<Name>): Promise<typeof state.shown> => {
        const result = withWarnings(own, args);
        const warnings = await sentences(result.warnings, locale);
        return { result, report: mode.report(result, locale, view), warnings, inputs };
      };
      const question = {
        name: mode.calculator,
        options,
        files: Object.values(chosen).flatMap((some) => some ?? []),
      };
      if (!memory.last || !sameQuestion(memory.last.question, question)) {
        const result = await (mode.worker ?? sharedWorker).run(question, {
          signal,
          onProgress({ done, estimate }) {
            const interim = estimate && mode.interim?.(estimate);
            const progress = {
              done,
              interim: Boolean(interim),
              estimate: estimate && mode.showEstimate?.(estimate, locale),
            };
            if (interim)
              void present(interim).then((answer) => update({ progress, busy: true }, answer));
            else update({ progress, busy: true });
          },
        });
        memory.last = { question, result };
      }
      update({ busy: false }, await present(memory.last.result));
    }

    setState(({ shown, problem }) => ({ shown, problem, busy: true }));
    void ask(files)
      .catch(async (error: unknown) =>
        update({ problem: await problemOf(error, locale), busy: false }),
      )
      .finally(() => replaced.abort());
    return () => replaced.abort();
  }, [mode, memory, inputs, files, plainLocale]);
  return state;
}
