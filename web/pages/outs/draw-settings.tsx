// What goes with a count of outs, here and on Pot odds.
import type { ReactElement } from 'react';
import type { Phrase } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import { blames, type Status } from '../../page/answer.js';
import type { Texts } from '../../page/store.js';
import { GameSetting } from '../../poker/spot-settings.js';
import { Segments } from '../../ui/Button.js';
import { Message, TextField } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';

export const DRAW_LABELS = {
  outs: ['Outs', 'Outs'],
  street: ['Street', 'Street'],
  game: ['Game', 'Jogo'],
  unseen: ['Unseen cards', 'Cartas não vistas'],
} satisfies Record<string, Phrase>;

type Draw = Texts<'street' | 'game' | 'unseen'>;

interface Props {
  draw: Draw;
  onChange: (changes: Draw) => void;
}

export const isOnTurn = ({ street }: Draw): boolean => street?.toLowerCase() === 'turn';

export function StreetSwitch({ draw, onChange }: Props): ReactElement {
  const { say } = useLocale();
  return (
    <Segments
      label={say('Dealt so far', 'Cartas na mesa')}
      choices={[
        [false, 'Flop'],
        [true, 'Turn'],
      ]}
      value={isOnTurn(draw)}
      onChange={(turn) => onChange({ street: turn ? 'turn' : '' })}
    />
  );
}

/** The chips that say which deck the outs are drawn from. */
export function DeckSettings({ draw, status, onChange }: Props & { status: Status }): ReactElement {
  const { say } = useLocale();
  const title = say(...DRAW_LABELS.unseen);
  const fault = blames(status, 'unseen');
  return (
    <>
      <GameSetting deckOnly rules={{ game: draw.game }} status={status} onChange={onChange} />
      <Setting
        title={title}
        value={draw.unseen && `${title} ${draw.unseen}`}
        fault={fault}
        onClear={() => onChange({ unseen: '' })}
      >
        <TextField
          autoFocus
          hideLabel
          inputMode="numeric"
          label={title}
          value={draw.unseen}
          invalid={fault}
          onChange={(unseen) => onChange({ unseen })}
        />
        <Message
          fault={fault && status.problem?.message}
          hint={say(
            'By default, all but your hand and the board.',
            'Por padrão, todas menos a sua mão e a mesa.',
          )}
        />
      </Setting>
    </>
  );
}
