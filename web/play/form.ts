import type { Locale, Phrase } from '../../src/i18n/locale.js';
import { blames, type Status } from '../page/answer.js';
import type { Texts } from '../page/store.js';
import { isTyping, type PageState } from '../page/usePage.js';
import type { TextFieldProps } from '../ui/fields.js';

/** What a setting needs of its page. */
export interface Form<Key extends string> {
  texts: Texts<Key>;
  change: (changes: Texts<Key>) => void;
  field: (name: Key) => Pick<TextFieldProps, 'label' | 'value' | 'invalid'> & {
    onChange: (text: string) => void;
  };
  /** The cause, if the fault is in one of these. */
  fault: (...names: Key[]) => string | undefined;
}

export function formOf<Key extends string, State extends { texts: Texts<Key> }>(
  {
    state: { texts },
    set,
  }: Pick<PageState<State>, 'set'> & { state: State & { texts: Texts<Key> } },
  status: Status,
  labels: Record<NoInfer<Key>, Phrase>,
  { say }: Locale,
): Form<Key> {
  const change = (changes: Texts<Key>): void =>
    set(
      (state) => ({ ...state, texts: { ...state.texts, ...changes } }),
      isTyping() ? Object.keys(changes).join() : '',
    );
  return {
    texts,
    change,
    field: (name) => ({
      label: say(labels[name][0], labels[name][1]),
      value: texts[name],
      invalid: blames(status, name),
      onChange(text) {
        const changes: Texts<Key> = {};
        changes[name] = text;
        change(changes);
      },
    }),
    fault: (...names) => (blames(status, ...names) ? status.problem?.message : undefined),
  };
}
