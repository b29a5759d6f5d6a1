import { memo, type ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { classes, toneOf } from '../../ui/classes.js';
import { TextField } from '../../ui/fields.js';
import { Meter } from '../../ui/figures.js';
import { ChipsField } from '../AmountField.js';
import type { Player, PlayerId } from '../model.js';
import { FEWEST_PLAYERS, letterAt, positionAt, removePlayer } from '../players.js';
import { RemoveButton } from '../RemoveButton.js';
import { tournamentStore } from '../store.js';
import type { Amounts } from '../units.js';
import type { Outcome } from './outcomes.js';

interface ControlsProps {
  player: Player;
  /** The row's place in the table, from 0, and how many there are. */
  at: number;
  count: number;
  seated: boolean;
  invalid: boolean;
  onChange: (id: PlayerId, changes: Partial<Player>) => void;
}

/** A keystroke or a new result redraws these in no row but the one that changed. */
const Controls = memo(function Controls({
  player,
  at,
  count,
  seated,
  invalid,
  onChange,
}: ControlsProps): ReactElement {
  const { say } = useLocale();
  const { id } = player;
  const who = `${say('player', 'jogador')} ${at + 1}`;
  return (
    <>
      <div className="row player-name">
        {seated && <span className="position">{positionAt(at, count)}</span>}
        <TextField
          hideLabel
          label={`${say('Name of', 'Nome do')} ${who}`}
          placeholder={seated ? '…' : letterAt(at, count)}
          value={player.name}
          onChange={(name) => onChange(id, { name })}
        />
      </div>
      <ChipsField
        hideLabel
        label={`${say('Stack of', 'Stack do')} ${who}`}
        enterKeyHint="next"
        invalid={invalid}
        value={player.stack}
        onChange={(stack) => onChange(id, { stack })}
      />
      <RemoveButton
        label={`${say('Remove', 'Remover')} ${who}`}
        disabled={count <= FEWEST_PLAYERS}
        onRemove={() => tournamentStore.set((table) => removePlayer(table, id))}
      />
    </>
  );
});

interface Props extends ControlsProps {
  outcome?: Outcome;
  longest: number;
  amounts: Amounts;
  stale: boolean;
}

export function PlayerRow({ outcome, longest, amounts, stale, ...controls }: Props): ReactElement {
  const { amount, base } = outcome ?? {};
  const change = amount === undefined || base === undefined ? undefined : amount - base;
  const isEven = amounts.signed(change ?? 0) === amounts.signed(0);
  return (
    <div className="player-row">
      <Controls {...controls} />
      <div className={classes('player-bar', stale && 'stale')}>
        <Meter value={(amount ?? 0) / longest} mark={base && base / longest} />
      </div>
      <p className={classes('player-amount numeric', stale && 'stale')}>
        <strong>{amount === undefined ? '–' : amounts.show(amount)}</strong>
        {change !== undefined && (
          <small className={isEven ? 'muted' : toneOf(change)}>{amounts.signed(change)}</small>
        )}
      </p>
    </div>
  );
}
