// An example's result is kept as data, so that a page's first answer loads no reader of files.
import { useMemo } from 'react';
import type { CalculatorName, OptionsOf, ResultOf } from '../../src/calculators/registry.js';
import type { Phrase } from '../../src/i18n/locale.js';
import { useLocale } from '../app/language.js';
import { withLabels } from '../calculator/problem.js';
import { answerHook, type Answer } from '../page/answer.js';
import type { Held } from './store.js';

type Asker<Name extends CalculatorName, State> = Parameters<typeof answerHook<Name, State>>[0];

interface Example<Name extends CalculatorName, State> {
  /** The page with no files and no settings, and the options and result of that. */
  state: State;
  options: OptionsOf<Name>;
  json: string;
  /** Whether a state's settings leave that result as it is. */
  isPlain: (state: State) => boolean;
}

const NOTHING_TO_ASK: Phrase = ['', ''];

export const areSame = (some: File[], others: File[]): boolean =>
  some.length === others.length && some.every((file, at) => file === others[at]);

/** As `answerHook`. Figures of other files, or of the example, never stand in while files are read. */
export function filesAnswerHook<Name extends CalculatorName, State extends Held>(
  asker: Asker<Name, State>,
  { json, isPlain, ...example }: Example<Name, State>,
): (state: State) => Answer<Name, State> {
  const parse: (text: string) => ResultOf<Name> = JSON.parse;
  const result = parse(json);
  const isKept = (state: State): boolean => state.files.length === 0 && isPlain(state);
  const useAsked = answerHook<Name, State>({
    ...asker,
    ask: (state) => (isKept(state) ? NOTHING_TO_ASK : asker.ask(state)),
  });

  return function useAnswer(state) {
    const locale = useLocale();
    const answer = useAsked(state);
    const kept = useMemo(
      () => ({ ...example, result, warnings: [], locale: withLabels(locale, asker.labels) }),
      [locale],
    );
    if (isKept(state)) return { busy: false, stale: false, shown: kept };
    const shown = [answer.shown, kept].find((one) => one && areSame(one.state.files, state.files));
    return { ...answer, shown };
  };
}
