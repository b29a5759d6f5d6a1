// Makers of the plain fields. Numbers are text fields, read by the same code as in the terminal.
import type { ReactElement, ReactNode } from 'react';
import type { Phrase } from '../../src/i18n/locale.js';
import { useLocale } from '../app/language.js';
import type { ControlProps, Field } from '../page/types.js';
import { AS_TYPED, Labelled, type InputLinks } from './Labelled.js';

export type FieldOptions = Partial<Omit<Field, 'name' | 'label'>>;

/** A control with its field's label, hint and error. */
export function Framed({
  field,
  problem,
  children,
}: Pick<ControlProps, 'field' | 'problem'> & {
  children: (links: InputLinks) => ReactNode;
}): ReactElement {
  const { say } = useLocale();
  return (
    <Labelled
      label={say(...field.label)}
      hint={field.hint && say(...field.hint)}
      error={problem?.message}
    >
      {children}
    </Labelled>
  );
}

interface TextOptions extends FieldOptions {
  /** Shown inside the field, after the text. */
  unit?: string;
  /** A phone's number pad has no minus sign, slash or space, so only some fields ask for it. */
  keypad?: boolean;
}

export function text(
  name: string,
  label: Phrase,
  { unit, keypad, ...options }: TextOptions = {},
): Field {
  function Control({ field, value, change, problem }: ControlProps): ReactElement {
    const { say } = useLocale();
    return (
      <Framed field={field} problem={problem}>
        {(links) => (
          <div className="with-unit">
            <input
              {...links}
              {...AS_TYPED}
              inputMode={keypad ? 'decimal' : undefined}
              value={value}
              placeholder={field.placeholder && say(...field.placeholder)}
              onChange={({ target }) => change({ [name]: target.value })}
            />
            {unit && <span>{unit}</span>}
          </div>
        )}
      </Framed>
    );
  }
  return { name, label, Control, ...options };
}

/** A positive number, in half a row. */
export const amount = (name: string, label: Phrase, options: TextOptions = {}): Field =>
  text(name, label, { keypad: true, half: true, ...options });

/** The field shows the percent sign and the user types the number. The input holds both, as in "15%". */
export function percentage(name: string, label: Phrase, options: TextOptions = {}): Field {
  const field = amount(name, label, { unit: '%', ...options });
  function Control({ value, change, ...props }: ControlProps): ReactElement {
    const withSign = (typed = ''): string => typed.replace(/%/g, '').replace(/^.*\S.*$/, '$&%');
    return (
      <field.Control
        {...props}
        value={value.replace(/%$/, '')}
        change={(changes) => change({ [name]: withSign(changes[name]) })}
      />
    );
  }
  return { ...field, Control };
}

/** One of a few values. The empty value is the command's default. */
export function choice(
  name: string,
  label: Phrase,
  choices: [value: string, label: Phrase][],
  options: FieldOptions = {},
): Field {
  function Control({ field, value, change, problem }: ControlProps): ReactElement {
    const { say } = useLocale();
    return (
      <Framed field={field} problem={problem}>
        {(links) => (
          <select
            {...links}
            value={value}
            onChange={({ target }) => change({ [name]: target.value })}
          >
            {choices.map(([option, phrase]) => (
              <option key={option} value={option}>
                {say(...phrase)}
              </option>
            ))}
            {!choices.some(([option]) => option === value) && <option>{value}</option>}
          </select>
        )}
      </Framed>
    );
  }
  return { name, label, Control, ...options };
}

function Toggle({ field, value, change, problem }: ControlProps): ReactElement {
  const { say } = useLocale();
  const message = problem?.message ?? (field.hint && say(...field.hint));
  return (
    <div className="field">
      <label className="toggle">
        <input
          type="checkbox"
          checked={value !== ''}
          onChange={({ target }) => change({ [field.name]: target.checked ? '1' : '' })}
        />
        {say(...field.label)}
      </label>
      {message && <p className={problem ? 'hint fault' : 'hint'}>{message}</p>}
    </div>
  );
}

export const toggle = (name: string, label: Phrase, options: FieldOptions = {}): Field => ({
  name,
  label,
  Control: Toggle,
  ...options,
});

/** The same fields, under "More options". */
export const folded = (...fields: Field[]): Field[] =>
  fields.map((field) => ({ ...field, folded: true }));

/** A text that is the same in both languages. */
export const same = (words: string): Phrase => [words, words];
