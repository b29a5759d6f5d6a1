import { Plus, X } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { MAX_STAKES } from '../../src/bankroll/stakes.js';
import { useLocale } from '../app/language.js';
import { blames } from '../page/answer.js';
import { Button } from '../ui/Button.js';
import { classes, variables } from '../ui/classes.js';
import { Field, type Form } from './fields.js';
import { LABELS, type Labelled } from './inputs.js';
import { cellsOf, editColumns, rowCount } from './rows.js';

export interface StakeColumn {
  name: Labelled;
  /** A heading that is shorter than the label, or that has its unit. */
  head?: string;
}

interface Props {
  form: Form;
  columns: StakeColumn[];
  /** Inputs that are not drawn here and also have a line for each row. */
  followers: Labelled[];
  addLabel: string;
  /** Each row's own answer, and their heading. */
  answer?: (row: number) => ReactNode;
  answerHead?: string;
}

export function StakeRows({
  form,
  columns,
  followers,
  addLabel,
  answer,
  answerHead,
}: Props): ReactElement {
  const { say } = useLocale();
  const list = useRef<HTMLOListElement>(null);
  const { state, change, status } = form;
  const names = columns.map(({ name }) => name);
  const all = [...names, ...followers];
  const count = rowCount(state, all);
  const token = status.problem?.details?.token;

  /** It starts as a copy of the last row, ready to be typed over. */
  function addRow(): void {
    flushSync(() => change(editColumns(state, all, all, (cells) => [...cells, cells[count - 1]])));
    const first = list.current?.querySelector<HTMLInputElement>('li:last-child input');
    first?.focus();
    first?.select();
  }

  const cell = (name: Labelled, row: number): ReactElement => {
    const text = cellsOf(state[name], count)[row];
    return (
      <Field
        key={name}
        form={form}
        name={name}
        label={`${say(...LABELS[name])} ${row + 1}`}
        hideLabel
        unit={undefined}
        value={text}
        invalid={blames(status, name) && (token === undefined || token === text.trim())}
        onChange={(typed) =>
          change(editColumns(state, all, [name], (cells) => cells.with(row, typed)))
        }
      />
    );
  };

  return (
    <div
      className={classes('stake-rows', answer && 'answered')}
      data-picture={answer && true}
      style={variables({ '--count': columns.length })}
    >
      <div className="muted small" aria-hidden>
        {columns.map(({ name, head }) => (
          <span key={name}>{head ?? say(...LABELS[name])}</span>
        ))}
        {answer && <span className="stake-answer">{answerHead}</span>}
      </div>
      <ol ref={list}>
        {Array.from({ length: count }, (_, row) => (
          <li key={row}>
            {names.map((name) => cell(name, row))}
            {answer && (
              <div className={classes('stake-answer', status.stale && 'stale')}>{answer(row)}</div>
            )}
            <button
              className="button quiet icon"
              aria-label={`${say('Remove row', 'Remover linha')} ${row + 1}`}
              disabled={count === 1}
              onClick={({ detail }) => {
                // The second click of a double one would remove the row that took this one's place.
                if (detail < 2)
                  change(editColumns(state, all, all, (cells) => cells.toSpliced(row, 1)));
              }}
            >
              <X aria-hidden />
            </button>
          </li>
        ))}
      </ol>
      <Button
        look="quiet"
        icon={Plus}
        label={addLabel}
        isDisabled={count >= MAX_STAKES}
        onPress={addRow}
      />
    </div>
  );
}
