// Asks a calculator again on every change. A question that has been replaced is cancelled, and never shown.
import { useEffect, useState } from 'react';
import type { Warning } from '../../src/base/error.js';
import type {
  CalculatorName,
  EstimateOf,
  OptionsOf,
  ResultOf,
} from '../../src/calculators/registry.js';
import type { Locale, Phrase } from '../../src/i18n/locale.js';
import { useLocale } from '../app/language.js';
import { sharedWorker, type CalculatorWorker } from '../calculator/client.js';
import { pageSentences, problemOf, withLabels, type Problem } from '../calculator/problem.js';
import type { Question } from '../calculator/protocol.js';
import { isTyping } from './usePage.js';

export interface Asked<Name extends CalculatorName> {
  options: OptionsOf<Name>;
  /** The doubts that arose in reading the page's fields. */
  warnings?: Warning[];
  files?: File[];
}

interface Asker<Name extends CalculatorName, State> {
  calculator: Name;
  /** The options for a state. A phrase says what the user has yet to enter, which is no error. */
  ask: (state: State) => Asked<Name> | Phrase | Promise<Asked<Name> | Phrase>;
  /** What messages call each option. */
  labels: Record<string, Phrase>;
  worker?: CalculatorWorker;
  /** A long run's estimate, in a few words or as a whole result. */
  showEstimate?: (estimate: EstimateOf<Name>, locale: Locale) => string;
  interim?: (estimate: EstimateOf<Name>) => ResultOf<Name>;
}

/** A result, with the state and options that it is for. */
export interface Shown<Name extends CalculatorName, State> {
  state: State;
  options: OptionsOf<Name>;
  result: ResultOf<Name>;
  warnings: (Warning & { text: string })[];
  /** For a report's sentences, which then call options by their labels. */
  locale: Locale;
}

/** How a question stands, whatever its calculator. */
export interface Status {
  busy: boolean;
  /** What is shown is for inputs that have since changed. */
  stale: boolean;
  problem?: Problem;
  /** What the user has yet to enter. */
  prompt?: string;
  progress?: { done: number; estimate?: string };
  shown?: { warnings: (Warning & { text: string })[] };
}

export interface Answer<Name extends CalculatorName, State> extends Status {
  shown?: Shown<Name, State>;
}

/** Half-typed input is no error, so a fault waits for a pause in the typing. */
export const TYPING_PAUSE_MS = 700;

/** Makes a page's hook. It keeps its last result, so another view of that, or coming back, solves nothing again. */
export function answerHook<Name extends CalculatorName, State>(
  asker: Asker<Name, State>,
): (state: State) => Answer<Name, State> {
  type Outcome = Omit<Answer<Name, State>, 'busy' | 'stale'> & { for?: State; final?: boolean };
  let last: { key: string; files: File[]; result: ResultOf<Name> } | undefined;

  async function answer(
    state: State,
    locale: Locale,
    signal: AbortSignal,
    tell: (outcome: Outcome) => void,
  ): Promise<void> {
    const asked = await asker.ask(state);
    if (!('options' in asked)) return tell({ prompt: locale.say(...asked), final: true });
    const { options, files = [] } = asked;
    async function present(result: ResultOf<Name>): Promise<Shown<Name, State>> {
      const all = [...(('warnings' in asked && asked.warnings) || []), ...result.warnings];
      const texts = await pageSentences(all, locale);
      return {
        state,
        options,
        result,
        locale,
        warnings: all.map((warning, at) => ({ ...warning, text: texts[at] })),
      };
    }
    const key = JSON.stringify([options, files.length]);
    if (last?.key !== key || files.some((file, at) => file !== last?.files[at])) {
      const question: Question<Name> = { name: asker.calculator, options, files };
      const result = await (asker.worker ?? sharedWorker).run(question, {
        signal,
        onProgress({ done, estimate }) {
          const progress = { done, estimate: estimate && asker.showEstimate?.(estimate, locale) };
          const interim = estimate && asker.interim?.(estimate);
          if (interim) void present(interim).then((shown) => tell({ progress, shown }));
          else tell({ progress });
        },
      });
      last = { key, files, result };
    }
    tell({ shown: await present(last.result), final: true });
  }

  return function useAnswer(state) {
    const plainLocale = useLocale();
    const [outcome, setOutcome] = useState<Outcome>({});
    useEffect(() => {
      const replaced = new AbortController();
      const locale = withLabels(plainLocale, asker.labels);
      let ended = false;
      function tell(next: Outcome): void {
        if (replaced.signal.aborted || ended) return;
        ended = next.final ?? false;
        setOutcome(({ shown }) => ({ shown, ...next, for: state }));
      }
      answer(state, locale, replaced.signal, tell).catch(async (error: unknown) => {
        const problem = await problemOf(error, locale);
        const told = problem.code === 'option-missing' ? { prompt: problem.message } : { problem };
        setTimeout(tell, isTyping() ? TYPING_PAUSE_MS : 0, { ...told, final: true });
      });
      return () => replaced.abort();
    }, [state, plainLocale]);

    const current = outcome.for === state;
    return {
      ...(current ? outcome : { shown: outcome.shown }),
      busy: !current || !outcome.final,
      stale: outcome.shown?.state !== state,
    };
  };
}

/** Whether a fault is in one of these options. */
export const blames = ({ problem }: Status, ...options: string[]): boolean =>
  options.includes(problem?.field ?? '');
