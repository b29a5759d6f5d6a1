import { RotateCw, UserPlus } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useLocale } from '../../app/language.js';
import { Button } from '../../ui/Button.js';
import { Message, TextField } from '../../ui/fields.js';
import { Editor } from '../../ui/Overlay.js';
import { ChipsField } from '../AmountField.js';
import type { PlayerId } from '../model.js';
import {
  addPlayer,
  FEWEST_PLAYERS,
  MOST_SEATS,
  moveButton,
  nextId,
  positionAt,
  removePlayer,
} from '../players.js';
import { RemoveButton } from '../RemoveButton.js';
import { RowFrame } from '../RowFrame.js';
import { Nested } from './Nested.js';
import { editPlayer, type TableProps } from './SeatEditor.js';
import { faultIn } from './setting.js';
import './hand.css';

interface Props extends TableProps {
  /** The editor of a seat, for a list too long for the felt to show them all. */
  editor: (at: number) => ReactNode;
}

/** Every seat as a row, for typing one stack after another. */
export function SeatList({ page, status, editor }: Props): ReactElement {
  const { say } = useLocale();
  const { state: table, set } = page;
  const { players } = table;
  const [added, setAdded] = useState<PlayerId>();

  function row(at: number): ReactElement {
    const { id, name, stack } = players[at];
    const position = positionAt(at, players.length);
    return (
      <div className="seat-row">
        {players.length > MOST_SEATS ? (
          <Editor title={position} trigger={<Button look="quiet" label={position} />}>
            <Nested>{editor(at)}</Nested>
          </Editor>
        ) : (
          <span className="muted small">{position}</span>
        )}
        <TextField
          hideLabel
          label={say(`Name of ${position}`, `Nome de ${position}`)}
          placeholder={say('Name', 'Nome')}
          value={name}
          onChange={(typed) => editPlayer(page, id, { name: typed })}
        />
        <ChipsField
          hideLabel
          label={say(`Stack of ${position}`, `Stack de ${position}`)}
          placeholder="Stack"
          autoFocus={id === added && stack === undefined}
          invalid={status.problem?.seat === at + 1}
          value={stack}
          onChange={(typed) => editPlayer(page, id, { stack: typed })}
        />
        <RemoveButton
          label={say(`Remove ${position}`, `Remover ${position}`)}
          disabled={players.length <= FEWEST_PLAYERS}
          onRemove={() => set((before) => removePlayer(before, id))}
        />
      </div>
    );
  }

  return (
    <>
      <div className="row seat-actions">
        <Button
          icon={UserPlus}
          label={say('Add a seat', 'Novo assento')}
          isDisabled={players.length >= MOST_SEATS}
          onPress={() => {
            setAdded(nextId(table));
            set((before) => addPlayer(before, 0));
          }}
        />
        <Button
          icon={RotateCw}
          label={say('Move the button', 'Mover o botão')}
          onPress={() => set((before) => moveButton(before))}
        />
      </div>
      <RowFrame
        className="seat-rows"
        count={players.length}
        keyOf={(at) => players[at].id}
        row={row}
        gap={4}
      />
      <Message
        fault={faultIn(status, 'stacks', 'names')}
        hint={say(
          'Stacks from before the blinds, in the order of play.',
          'Stacks de antes dos blinds, na ordem de jogo.',
        )}
      />
    </>
  );
}
