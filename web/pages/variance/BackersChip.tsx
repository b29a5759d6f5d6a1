import { Fragment, type ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { Chip } from '../../money/chips.js';
import { Field, type Form } from '../../money/fields.js';
import { LABELS } from '../../money/inputs.js';
import { cellsOf, editColumns, rowCount } from '../../money/rows.js';
import { linesOf } from '../../page/typed.js';

const ACTION = ['sold', 'markup'] as const;
const COLUMNS = ['buyIn', ...ACTION] as const;

/** The action that is sold: of one event, or of each in a schedule. */
export function BackersChip({ form }: { form: Form }): ReactElement {
  const { say } = useLocale();
  const { state, change } = form;
  const count = rowCount(state, COLUMNS);
  const [sold, markup] = ACTION.map((name) =>
    state[name]
      ? linesOf(state[name])
          .map((cell) => cell || '–')
          .join(' / ')
      : '',
  );
  const cell = (name: (typeof ACTION)[number], row: number): ReactElement => (
    <Field
      key={name}
      form={form}
      name={name}
      label={say(...LABELS[name]) + (count > 1 ? ` ${row + 1}` : '')}
      placeholder={name === 'sold' ? '0' : '1'}
      value={cellsOf(state[name], count)[row]}
      onChange={(typed) =>
        change(editColumns(state, COLUMNS, [name], (cells) => cells.with(row, typed)))
      }
    />
  );
  return (
    <Chip
      form={form}
      names={[...ACTION]}
      title={say(...LABELS.sold)}
      value={
        (sold || markup) &&
        `${say('Sold', 'Vendido')} ${sold || '0%'}${markup && `, markup ${markup}`}`
      }
      hint={say(
        'Backers take that share of every prize. A markup of 1.2 is 20% over the buy-in.',
        'Os investidores levam essa parte de cada prêmio. Markup de 1,2 é 20% acima do buy-in.',
      )}
    >
      <div className="backed-rows">
        {cellsOf(state.buyIn, count).map((buyIn, row) => (
          <Fragment key={row}>
            <strong>{buyIn}</strong>
            {ACTION.map((name) => cell(name, row))}
          </Fragment>
        ))}
      </div>
    </Chip>
  );
}
