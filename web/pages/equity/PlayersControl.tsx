import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { HandInput } from '../../controls/HandInput.js';
import type { ControlProps } from '../../page/types.js';
import { Icon } from '../../views/Icon.js';

const MOST_PLAYERS = 10;

/** A hand or range for each player, kept one to a line. */
export function PlayersControl({ value, inputs, change, problem }: ControlProps): ReactElement {
  const { say } = useLocale();
  const players = value.split('\n');
  if (players.length < 2) players.push('');
  const set = (next: string[]): void => change({ players: next.join('\n') });
  const hint = inputs.game?.startsWith('omaha')
    ? say(
        'Four to six cards, like AsAhKsKh, or "random".',
        'De quatro a seis cartas, como AsAhKsKh, ou "random".',
      )
    : say(
        'Cards like AhKh, a range like 77+,AQs+ or 15%, or "random".',
        'Cartas como AhKh, um range como 77+,AQs+ ou 15%, ou "random".',
      );
  return (
    <div className="stack">
      {players.map((text, at) => {
        const label = `${say('Player', 'Jogador')} ${at + 1}`;
        const last = at === players.length - 1;
        return (
          <div key={at}>
            <HandInput
              range
              label={label}
              hint={last ? hint : undefined}
              error={(problem?.seat ?? players.length) === at + 1 ? problem?.message : undefined}
              value={text}
              inputs={inputs}
              onChange={(typed) => set(players.with(at, typed))}
            >
              {players.length > 2 && (
                <button
                  className="square quiet"
                  aria-label={`${say('Remove', 'Remover')} ${label}`}
                  onClick={() => set(players.toSpliced(at, 1))}
                >
                  <Icon name="close" />
                </button>
              )}
            </HandInput>
          </div>
        );
      })}
      {players.length < MOST_PLAYERS && (
        <button className="add" onClick={() => set([...players, 'random'])}>
          <Icon name="plus" />
          {say('Add a player', 'Adicionar jogador')}
        </button>
      )}
    </div>
  );
}
