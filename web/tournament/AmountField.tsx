// Fields for typed values. Text exists only while one has the keyboard; at rest it shows what it read.
import { useLayoutEffect, useRef, useState, useSyncExternalStore, type ReactElement } from 'react';
import { useLocale } from '../app/language.js';
import { TextField, type TextFieldProps } from '../ui/fields.js';
import {
  AMOUNT,
  CHIPS,
  FRACTION,
  isUnreadable,
  withoutPercentSign,
  type Amount,
  type Chips,
  type Notation,
} from './amount.js';
import './fields.css';

export interface ValueProps<Value> extends Omit<TextFieldProps, 'value' | 'onChange'> {
  value: Value;
  onChange: (value: Value) => void;
}

function watchViewport(onChange: () => void): () => void {
  const done = new AbortController();
  for (const event of ['resize', 'scroll'])
    visualViewport?.addEventListener(event, onChange, { signal: done.signal });
  return () => done.abort();
}

const keyboardTop = (): number =>
  visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;

/** The keys that a phone's number pad lacks, on its upper edge. They leave the field its focus. */
function SuffixKeys({
  keys,
  onKey,
}: {
  keys: string[];
  onKey: (key: string) => void;
}): ReactElement {
  const top = useSyncExternalStore(watchViewport, keyboardTop);
  return (
    <div className="suffix-keys" style={{ top }} onMouseDown={(event) => event.preventDefault()}>
      {keys.map((key) => (
        <button key={key} type="button" className="button" tabIndex={-1} onClick={() => onKey(key)}>
          {key}
        </button>
      ))}
    </div>
  );
}

/** A field for any notation, such as `CHIPS_LIST` or `ENVELOPES`. */
export function NotationField<Value>({
  notation: { read, write, suffixes },
  value,
  onChange,
  invalid,
  ...field
}: ValueProps<Value> & { notation: Notation<Value> }): ReactElement {
  const locale = useLocale();
  const input = useRef<HTMLInputElement>(null);
  const [focused, setFocused] = useState(false);
  const [typed, setTyped] = useState<string>();
  // An undo changes the value under the text, which then gives way.
  const draft = typed !== undefined && write(read(typed)) === write(value) ? typed : undefined;
  useLayoutEffect(() => {
    if (focused) input.current?.select();
  }, [focused]);

  function type(text: string): void {
    setTyped(text);
    onChange(read(text));
  }

  return (
    <>
      <TextField
        {...field}
        ref={input}
        invalid={invalid || (!focused && [value].flat().some(isUnreadable))}
        // Thousands marks go while it is edited, or one Backspace would turn 52,000 into 52.00.
        value={draft ?? write(value, { locale, grouped: !focused })}
        onChange={type}
        onFocus={(event) => {
          setFocused(true);
          field.onFocus?.(event);
        }}
        onBlur={(event) => {
          setFocused(false);
          setTyped(undefined);
          field.onBlur?.(event);
        }}
      />
      {focused && suffixes && draft && (
        <SuffixKeys keys={suffixes} onKey={(key) => type(draft.replace(/\D*$/, key))} />
      )}
    </>
  );
}

/** Money or a count. */
export const AmountField = (props: ValueProps<Amount>): ReactElement => (
  <NotationField inputMode="decimal" notation={AMOUNT} {...props} />
);

/** Chips, or big blinds as in "12bb". */
export const ChipsField = (props: ValueProps<Chips>): ReactElement => (
  <NotationField inputMode="decimal" notation={CHIPS} {...props} />
);

const PERCENTAGE = withoutPercentSign(FRACTION);

/** The user types 55, and the value is 0.55. */
export const FractionField = (props: ValueProps<Amount>): ReactElement => (
  <NotationField inputMode="decimal" unit="%" notation={PERCENTAGE} {...props} />
);
