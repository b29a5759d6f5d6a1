import { useId, type ReactElement, type ReactNode } from 'react';

/** What ties an input to its label and its message. */
export interface InputLinks {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

interface Props {
  label: string;
  hint?: string;
  /** Shown in place of the hint. */
  error?: string;
  children: (links: InputLinks) => ReactNode;
}

/** Typed cards, names and numbers are not for the browser to correct. */
export const AS_TYPED = {
  autoComplete: 'off',
  autoCapitalize: 'off',
  autoCorrect: 'off',
  spellCheck: false,
};

export function Labelled({ label, hint, error, children }: Props): ReactElement {
  const id = useId();
  const message = error ?? hint;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({
        id,
        'aria-describedby': message && `${id}-message`,
        'aria-invalid': error ? true : undefined,
      })}
      {message && (
        <p id={`${id}-message`} className={error ? 'hint fault' : 'hint'}>
          {message}
        </p>
      )}
    </div>
  );
}
