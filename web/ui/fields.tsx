// Plain fields. Numbers are text fields, since a number field would read 1.5 as 15 in Portuguese.
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { readQuantity } from '../../src/base/amounts.js';
import { classes } from './classes.js';

/** Typed cards, names and numbers are not for the browser to correct. */
export const AS_TYPED = {
  autoComplete: 'off',
  autoCapitalize: 'off',
  autoCorrect: 'off',
  spellCheck: false,
};

interface FrameProps {
  label: string;
  /** The label is only read out, as in a row under column headings. */
  hideLabel?: boolean;
  hint?: string;
  /** Marks the field. The cause goes in a place that is reserved for it, so that nothing moves. */
  invalid?: boolean;
}

interface Links {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

function Frame({
  label,
  hideLabel,
  hint,
  invalid,
  children,
}: FrameProps & { children: (links: Links) => ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <div className="input">
        {children({
          id,
          'aria-describedby': hint && `${id}-hint`,
          'aria-invalid': invalid || undefined,
        })}
      </div>
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export interface TextFieldProps
  extends FrameProps, Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string | undefined;
  onChange: (text: string) => void;
  /** Shown inside the field, after the text. */
  unit?: string;
}

export function TextField({
  label,
  hideLabel,
  hint,
  invalid,
  value = '',
  onChange,
  unit,
  ...input
}: TextFieldProps): ReactElement {
  return (
    <Frame {...{ label, hideLabel, hint, invalid }}>
      {(links) => (
        <>
          <input
            {...AS_TYPED}
            {...links}
            {...input}
            value={value}
            onChange={({ target }) => onChange(target.value)}
          />
          {unit && <span className="unit">{unit}</span>}
        </>
      )}
    </Frame>
  );
}

/** The field shows the percent sign and the user types the number. The value holds both, as in "15%". */
export function PercentField({ value = '', onChange, ...props }: TextFieldProps): ReactElement {
  return (
    <TextField
      inputMode="decimal"
      unit="%"
      {...props}
      value={asPercent(value)}
      onChange={(typed) => onChange(typed.trim() && `${typed.replaceAll('%', '')}%`)}
    />
  );
}

/** A link may hold a fraction, and 0.15 must not show as 0.15%. */
function asPercent(value: string): string {
  const fraction = value.endsWith('%') ? undefined : readQuantity(value, 'rate')?.value;
  return fraction && Math.abs(fraction) < 1
    ? `${Number((100 * fraction).toPrecision(12))}`
    : value.replace(/%$/, '');
}

export function TextArea({
  label,
  hideLabel,
  hint,
  invalid,
  onChange,
  ...area
}: FrameProps &
  Omit<ComponentProps<'textarea'>, 'onChange'> & {
    onChange: (text: string) => void;
  }): ReactElement {
  return (
    <Frame {...{ label, hideLabel, hint, invalid }}>
      {(links) => (
        <textarea
          {...AS_TYPED}
          {...links}
          {...area}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Frame>
  );
}

interface SelectProps<Value extends string> extends FrameProps {
  choices: [value: Value, label: string][];
  value: string | undefined;
  onChange: (value: Value) => void;
}

/** A value from a link that is none of the choices is shown as it is. */
export function Select<Value extends string>({
  choices,
  value = '',
  onChange,
  ...frame
}: SelectProps<Value>): ReactElement {
  return (
    <Frame {...frame}>
      {(links) => (
        <select
          {...links}
          value={value}
          onChange={({ target }) => onChange(choices[target.selectedIndex][0])}
        >
          {choices.map(([choice, label]) => (
            <option key={choice} value={choice}>
              {label}
            </option>
          ))}
          {!choices.some(([choice]) => choice === value) && <option>{value}</option>}
        </select>
      )}
    </Frame>
  );
}

export function Toggle({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange: (on: boolean) => void;
}): ReactElement {
  return (
    <label className="toggle">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

/** Two lines that are always there, for a hint or in its place the cause of a fault. */
export function Message({ fault, hint }: { fault?: string | false; hint?: string }): ReactElement {
  return (
    <p className={classes('hint reserved', fault && 'fault')} role="status">
      {fault || hint}
    </p>
  );
}
