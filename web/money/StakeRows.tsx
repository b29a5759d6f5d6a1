// Several stakes as a small table. Each column is one input, with a line for each stake.
import { useId, useRef, type CSSProperties, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { Phrase } from '../../src/i18n/locale.js';
import { useLocale } from '../app/language.js';
import { AS_TYPED } from '../controls/Labelled.js';
import { linesOf } from '../page/inputs.js';
import type { ControlProps, Field } from '../page/types.js';
import { Icon } from '../views/Icon.js';
import './money.css';

export interface StakeColumn {
  name: string;
  label: Phrase;
  /** Shown under the label. With "%", the input holds the sign and the user types the number. */
  unit?: string;
  placeholder?: string;
}

interface Options extends Pick<Field, 'hint' | 'when'> {
  /** What the table is called. */
  title: Phrase;
  /** The label of the button that adds a row. */
  add?: Phrase;
  /** The columns of another table that has a row for each of these. */
  followers?: StakeColumn[];
  /** The input whose lines name the rows, in a table that follows another. */
  follows?: string;
}

const MOST_ROWS = 100;

export function stakeRows(columns: StakeColumn[], options: Options): Field {
  const { title, add, followers = [], follows, ...rest } = options;

  function Control({ field, inputs, change, problem }: ControlProps): ReactElement {
    const { say } = useLocale();
    const id = useId();
    const table = useRef<HTMLDivElement>(null);
    const names = [...columns.map(({ name }) => name), ...(follows ? [follows] : [])];
    const count = Math.max(...names.map((name) => linesOf(inputs[name]).length));
    // A single value is for every stake, as on the command line.
    const cellsOf = (name: string): string[] => {
      const lines = linesOf(inputs[name]);
      return Array.from({ length: count }, (_, at) => lines[lines.length > 1 ? at : 0] ?? '');
    };
    const edit = (some: StakeColumn[], next: (cells: string[]) => string[]): void =>
      change(
        Object.fromEntries(
          some.map(({ name }) => {
            const cells = next(cellsOf(name));
            return [name, cells.some(Boolean) || name === field.name ? cells.join('\n') : ''];
          }),
        ),
      );
    const all = [...columns, ...followers];
    const message = problem?.message ?? (field.hint && say(...field.hint));

    /** It starts as a copy of the last row, ready to be typed over. */
    function addRow(): void {
      flushSync(() => edit(all, (cells) => [...cells, cells[count - 1]]));
      const first = table.current?.querySelector<HTMLInputElement>('div:last-of-type > input');
      first?.focus();
      first?.select();
    }

    return (
      <fieldset aria-describedby={message && id}>
        <legend>{say(...title)}</legend>
        <div
          ref={table}
          className={follows ? 'stake-rows following' : 'stake-rows'}
          style={{ '--columns': columns.length } as CSSProperties}
        >
          <div aria-hidden>
            {follows && <span>Buy-in</span>}
            {columns.map(({ name, label, unit }) => (
              <span key={name}>
                {say(...label)} {unit && <small>{unit}</small>}
              </span>
            ))}
          </div>
          {cellsOf(follows ?? field.name).map((stake, row) => (
            <div key={row}>
              {follows && <span>{stake}</span>}
              {columns.map((column) => (
                <input
                  key={column.name}
                  {...AS_TYPED}
                  aria-label={`${say(...column.label)} ${row + 1}`}
                  aria-invalid={problem?.field === column.name || undefined}
                  placeholder={column.placeholder}
                  value={cellsOf(column.name)[row].replace(/%$/, '')}
                  onChange={({ target: { value } }) => {
                    const sign = column.unit === '%' && value.trim() ? '%' : '';
                    edit([column], (cells) => cells.with(row, value.replace(/%/g, '') + sign));
                  }}
                />
              ))}
              {add && count > 1 && (
                <button
                  className="square quiet"
                  aria-label={`${say('Remove row', 'Remover linha')} ${row + 1}`}
                  onClick={() => edit(all, (cells) => cells.toSpliced(row, 1))}
                >
                  <Icon name="close" />
                </button>
              )}
            </div>
          ))}
          {add && count < MOST_ROWS && (
            <button className="add" onClick={addRow}>
              <Icon name="plus" />
              {say(...add)}
            </button>
          )}
        </div>
        {message && (
          <p id={id} className={problem ? 'hint fault' : 'hint'}>
            {message}
          </p>
        )}
      </fieldset>
    );
  }

  const [first, ...others] = columns;
  const also = Object.fromEntries(others.map(({ name, label }) => [name, label]));
  return { name: first.name, label: first.label, also, Control, ...rest };
}
