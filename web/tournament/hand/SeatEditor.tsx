import { CircleDot, Trash2, UserPlus } from 'lucide-react';
import { useContext, type ReactElement, type ReactNode } from 'react';
import { OverlayTriggerStateContext } from 'react-aria-components';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import { isTyping, type PageState } from '../../page/usePage.js';
import { Button } from '../../ui/Button.js';
import { Message, TextField } from '../../ui/fields.js';
import { AMOUNT, CHIPS, type Amount } from '../amount.js';
import { AmountField, ChipsField } from '../AmountField.js';
import type { Player, PlayerId, Tournament } from '../model.js';
import {
  addPlayer,
  changePlayer,
  FEWEST_PLAYERS,
  MOST_SEATS,
  moveButton,
  positionAt,
  removePlayer,
} from '../players.js';
import { blindAt, buttonAt } from './seats.js';
import { faultIn } from './setting.js';
import './hand.css';

/** What a page counts besides stacks and bounties: nothing, blinds and antes, or also bets. */
export type Counts = 'stacks' | 'blinds' | 'bets';

export interface TableProps {
  page: PageState<Tournament>;
  status: Status;
  counts: Counts;
}

/** Changes one player. Typing in one field is undone as one step. */
export function editPlayer(
  { set }: PageState<Tournament>,
  id: PlayerId,
  changes: Partial<Player>,
): void {
  set(
    (table) => changePlayer(table, id, changes),
    isTyping() ? `${id} ${Object.keys(changes).join()}` : '',
  );
}

/** The first bounty on a seat makes the game a knockout, with none on the other seats. */
function withBounty(table: Tournament, id: PlayerId, bounty: Amount): Tournament {
  const { kind, each = 0 } = table.bounties;
  const bounties: Tournament['bounties'] =
    kind === 'none' ? { ...table.bounties, kind: 'knockout', each } : table.bounties;
  return { ...changePlayer(table, id, { bounty }), bounties };
}

/** Acts on a seat of the felt once the editor has closed and given the keyboard back, unless a list covers it. */
function withSeat(position: string, act: (seat: HTMLElement) => void): void {
  requestAnimationFrame(() =>
    setTimeout(() => {
      const seat = document.querySelector<HTMLElement>(`[data-seat="${position}"]`);
      if (seat && !document.querySelector('[role=dialog]')) act(seat);
    }),
  );
}

interface Props extends TableProps {
  at: number;
  /** The page's own controls for the seat. */
  children?: ReactNode;
}

export function SeatEditor({ page, status, counts, at, children }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const overlay = useContext(OverlayTriggerStateContext);
  const { state: table, set } = page;
  const { players, bounties, blinds, prizes } = table;
  const { id, name, stack, bounty, bet, ante } = players[at];
  const edit = (changes: Partial<Player>): void => editPlayer(page, id, changes);
  const hasBounty = bounties.kind !== 'mystery' && (counts === 'stacks' || !prizes.chips);
  const isKnockout = bounties.kind !== 'none';
  const isBlamed = status.problem?.seat === at + 1;

  function rearrange(update: (before: Tournament) => Tournament): void {
    overlay?.close();
    set(update);
  }

  /** The blinds and the button stay with their players. The new seat opens, to be given its stack. */
  function addSeat(): void {
    const place = at < buttonAt(players.length) ? at + 1 : 0;
    rearrange((before) => addPlayer(before, place));
    withSeat(positionAt(place, players.length + 1), (seat) => seat.click());
  }

  function remove(): void {
    rearrange((before) => removePlayer(before, id));
    const count = players.length - 1;
    withSeat(positionAt(at % count, count), (seat) => seat.focus());
  }

  return (
    <>
      {children}
      <div
        className="fields seat-fields"
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          overlay?.close();
        }}
      >
        <ChipsField
          label="Stack"
          // On a touch screen the keyboard would cover the other controls.
          autoFocus={matchMedia('(pointer: fine)').matches}
          invalid={isBlamed && Boolean(faultIn(status, 'stacks'))}
          value={stack}
          onChange={(typed) => edit({ stack: typed })}
        />
        <TextField
          label={say('Name', 'Nome')}
          value={name}
          onChange={(typed) => edit({ name: typed })}
        />
        {hasBounty && (
          <AmountField
            label="Bounty"
            placeholder={isKnockout ? AMOUNT.write(bounties.each, { locale }) : '0'}
            value={isKnockout ? bounty : undefined}
            onChange={(typed) => set((before) => withBounty(before, id, typed), `${id} bounty`)}
          />
        )}
        {counts === 'bets' && (
          <ChipsField
            label={say('Already bet', 'Já apostou')}
            placeholder={AMOUNT.write(blindAt(table, at) ?? 0, { locale, grouped: true })}
            value={bet}
            onChange={(typed) => edit({ bet: typed })}
          />
        )}
        {counts !== 'stacks' && (
          <ChipsField
            label="Ante"
            placeholder={CHIPS.write(blinds.ante ?? 0, { locale, grouped: true })}
            value={ante}
            onChange={(typed) => edit({ ante: typed })}
          />
        )}
      </div>
      <Message
        fault={
          isBlamed ? status.problem?.message : faultIn(status, 'posted', 'hand', 'range', 'villain')
        }
        hint={
          counts === 'bets'
            ? say(
                'The stack is from before the hand. A bet includes the blind.',
                'O stack é o de antes da mão. A aposta inclui o blind.',
              )
            : say('The stack is from before the hand.', 'O stack é o de antes da mão.')
        }
      />
      <div className="row seat-actions">
        <Button
          icon={CircleDot}
          label={say('Give the button', 'Dar o botão')}
          isDisabled={at === buttonAt(players.length)}
          onPress={() => rearrange((before) => moveButton(before, id))}
        />
        <Button
          icon={UserPlus}
          label={say('Add a seat', 'Novo assento')}
          isDisabled={players.length >= MOST_SEATS}
          onPress={addSeat}
        />
        <Button
          iconOnly
          icon={Trash2}
          label={say('Remove this player', 'Remover este jogador')}
          isDisabled={players.length <= FEWEST_PLAYERS}
          onPress={remove}
        />
      </div>
    </>
  );
}
