import {
  useLayoutEffect,
  useRef,
  useState,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { useLocale } from '../app/language.js';
import { AS_TYPED } from '../controls/Labelled.js';
import { Icon } from '../views/Icon.js';
import { asRead } from './table.js';
import './tournament.css';

/** A longer list scrolls in its own frame, and only the rows near the view are drawn. */
const LONGEST_WHOLE = 12;
const ROW_HEIGHT = 50;
const ROWS_DRAWN = 16;
const ROWS_ABOVE = 4;

interface CellProps {
  label: string;
  value: string;
  onChange: (text: string) => void;
  /** Also its class. An amount asks for the number pad, and is where a new row starts. */
  kind: 'name' | 'amount' | 'count';
  placeholder?: string;
  /** The id of the message that says what is wrong with it. */
  fault?: string | false;
}

const KEYPADS = { name: undefined, amount: 'decimal', count: 'numeric' } as const;

/**
 * One input of a row. At rest an amount shows as it was read, with its thousands marks. Entering it
 * brings back what was typed, selected so that typing replaces it.
 */
export function Cell({
  label,
  value,
  onChange,
  kind,
  placeholder,
  fault,
}: CellProps): ReactElement {
  const locale = useLocale();
  const input = useRef<HTMLInputElement>(null);
  const [focused, setFocused] = useState(false);
  useLayoutEffect(() => {
    if (focused) input.current?.select();
  }, [focused]);
  return (
    <input
      {...AS_TYPED}
      ref={input}
      className={kind}
      inputMode={KEYPADS[kind]}
      autoCapitalize={kind === 'name' ? 'words' : 'off'}
      enterKeyHint="next"
      aria-label={label}
      aria-invalid={fault ? true : undefined}
      aria-describedby={fault || undefined}
      value={kind === 'amount' && !focused ? asRead(value, locale) : value}
      placeholder={placeholder}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

interface Props {
  className: string;
  heads: string[];
  count: number;
  row: (at: number) => ReactNode;
  /** The label of a row's button. Undefined when no more can go. */
  removeLabel?: (at: number) => string;
  remove: (at: number) => void;
  addLabel: string;
  add: () => void;
  /** Takes a paste of several lines or cells, which is a table and not one amount. */
  pasteTable: (text: string) => void;
  /** More buttons, beside the one that adds. */
  children?: ReactNode;
}

/** Rows of inputs. Enter goes down a column, and adds a row after the last. */
export function Rows(props: Props): ReactElement {
  const { className, heads, count, row, removeLabel, remove, addLabel, add, pasteTable } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const long = count > LONGEST_WHOLE;
  const drawn = Math.min(count, ROWS_DRAWN);
  const first = Math.max(0, Math.min(scrolled - ROWS_ABOVE, count - drawn));

  function focus(at: number, kind: string): void {
    frame.current?.querySelector<HTMLElement>(`[data-row="${at}"] input.${kind}`)?.focus();
  }

  // A phone opens its keyboard only for a focus that comes within the tap.
  function addAndFocus(kind: string): void {
    flushSync(() => {
      add();
      setScrolled(count);
    });
    focus(count, kind);
  }

  function onKeyDown({ key, target }: KeyboardEvent, at: number): void {
    if (key !== 'Enter' || !(target instanceof HTMLInputElement)) return;
    if (at < count - 1) focus(at + 1, target.className);
    else if (target.value) addAndFocus(target.className);
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text');
    if (!/[\n\t]/.test(text.trim())) return;
    event.preventDefault();
    pasteTable(text);
  }

  return (
    <div className={`entries ${className}`}>
      <div className="entry heads" aria-hidden>
        {heads.map((head, at) => (
          <span key={at}>{head}</span>
        ))}
      </div>
      <div
        ref={frame}
        className={long ? 'long' : undefined}
        onPaste={onPaste}
        onScroll={({ currentTarget }) =>
          setScrolled(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))
        }
      >
        <div style={{ height: count * ROW_HEIGHT, paddingTop: first * ROW_HEIGHT }}>
          {Array.from({ length: drawn }, (_, offset) => first + offset).map((at) => (
            <div
              key={at}
              className="entry"
              data-row={at}
              onKeyDown={(event) => onKeyDown(event, at)}
            >
              {row(at)}
              {removeLabel && (
                <button
                  className="square quiet"
                  aria-label={removeLabel(at)}
                  onClick={() => remove(at)}
                >
                  <Icon name="close" />
                </button>
              )}
            </div>
          ))}
        </div>
      </div>
      <div className="row spread entry-actions">
        <button className="add" onClick={() => addAndFocus('amount')}>
          <Icon name="plus" />
          {addLabel}
        </button>
        {props.children}
      </div>
    </div>
  );
}
