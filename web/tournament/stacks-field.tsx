import type { ReactElement } from 'react';
import { readQuantity } from '../../src/base/amounts.js';
import { splitList } from '../../src/base/lists.js';
import type { Phrase } from '../../src/i18n/locale.js';
import type { Inputs } from '../app/address.js';
import { useLocale } from '../app/language.js';
import type { ControlProps, Field } from '../page/types.js';
import { ListFrame } from './ListFrame.js';
import { Cell, Rows } from './Rows.js';
import { fromLines, isBlank, isNoAmount, letterOf, playersOf, positionOf } from './table.js';

type Reorder = (items: string[]) => string[];

/** An input that may hold an amount for each seat moves with the players. */
function followPlayers(inputs: Inputs, name: string, count: number, reorder: Reorder): Inputs {
  try {
    const items = splitList([inputs[name] ?? ''], name);
    return items.length === count ? { [name]: reorder(items).join('; ') } : {};
  } catch {
    // What cannot be read stays as typed, and its own field says why.
    return {};
  }
}

function StacksControl(props: ControlProps & { seated: boolean }): ReactElement {
  const { field, inputs, change, problem, seated } = props;
  const { say, number } = useLocale();
  const { stacks, names } = playersOf(inputs);
  const count = stacks.length;
  const player = (at: number): string => `${say('player', 'jogador')} ${at + 1}`;
  const blamed = (at: number): boolean => {
    if (!problem || problem.seat)
      return problem?.seat === at + 1 && !readQuantity(stacks[at])?.value;
    return isNoAmount(stacks[at]) && (seated || !isBlank(stacks[at] + names[at]) || count === 2);
  };
  const move = (reorder: Reorder): void =>
    change({
      stacks: reorder(stacks).join('\n'),
      names: fromLines(reorder(names)),
      ...followPlayers(inputs, 'bounties', count, reorder),
    });
  const title = say('Players', 'Jogadores');

  return (
    <ListFrame
      {...{ inputs, change, problem }}
      kind="stacks"
      title={count > 12 ? `${title} (${number(count)})` : title}
      hint={field.hint && say(...field.hint)}
      cleared={{ stacks: '\n'.repeat(count > 12 ? 1 : count - 1), names: '' }}
    >
      {({ messageId, pasteTable }) => (
        <Rows
          className={seated ? 'seats' : 'players'}
          heads={[
            ...(seated ? [''] : []),
            say('Name (optional)', 'Nome (opcional)'),
            say('Chips', 'Fichas'),
          ]}
          {...{ count, pasteTable }}
          addLabel={say('Add a player', 'Adicionar jogador')}
          add={() => change({ stacks: [...stacks, ''].join('\n') })}
          removeLabel={count > 2 ? (at) => `${say('Remove', 'Remover')} ${player(at)}` : undefined}
          remove={(at) => move((items) => items.toSpliced(at, 1))}
          row={(at) => (
            <>
              {seated && <span className="place">{positionOf(at, count)}</span>}
              <Cell
                kind="name"
                label={`${say('Name of', 'Nome do')} ${player(at)}`}
                placeholder={seated ? undefined : letterOf(at, count)}
                value={names[at]}
                onChange={(name) => change({ names: fromLines(names.with(at, name)) })}
              />
              <Cell
                kind="amount"
                label={`${say('Stack of', 'Stack do')} ${player(at)}`}
                value={stacks[at]}
                fault={blamed(at) && messageId}
                onChange={(stack) => change({ stacks: stacks.with(at, stack).join('\n') })}
              />
            </>
          )}
        >
          {seated && (
            <button
              className="quiet"
              title={say('Everyone moves one position on', 'Todos avançam uma posição')}
              onClick={() => move((items) => [...items.slice(1), items[0]])}
            >
              {say('Move the button', 'Girar o botão')}
            </button>
          )}
        </Rows>
      )}
    </ListFrame>
  );
}

/** Rows of name and stack. Seated rows are in preflop order, and show their positions. */
export function stacksField(hint?: Phrase, seated = false): Field {
  return {
    name: 'stacks',
    label: ['Players', 'Jogadores'],
    hint,
    also: { names: ['Names', 'Nomes'] },
    Control: (props) => <StacksControl {...props} seated={seated} />,
  };
}
