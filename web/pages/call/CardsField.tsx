import { Grid3x3 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import type { Status } from '../../page/answer.js';
import type { PageState } from '../../page/usePage.js';
import type { HandEditorProps } from '../../poker/HandEditor.js';
import { cardsInUse } from '../../poker/typed-cards.js';
import { EDITOR_WIDTH, LazyHandEditor } from '../../tournament/hand/LazyHandEditor.js';
import { editPlayer } from '../../tournament/hand/SeatEditor.js';
import { faultIn } from '../../tournament/hand/setting.js';
import { LABELS } from '../../tournament/inputs.js';
import type { Player, Tournament } from '../../tournament/model.js';
import { positionAt, seatOf } from '../../tournament/players.js';
import { Button } from '../../ui/Button.js';
import { TextField } from '../../ui/fields.js';
import { Editor, Setting } from '../../ui/Overlay.js';

interface Props {
  page: PageState<Tournament>;
  status: Status;
  /** One who is all in. Without a player, the cards are the hero's. */
  player?: Player;
}

function useCards({ page, status, player }: Props): HandEditorProps {
  const { say } = useLocale();
  const { hand, players, allIn } = page.state;
  const others = players.filter((other) => other !== player && allIn.includes(other.id));
  const message = faultIn(status, player ? 'range' : 'hand');
  return {
    label: say(...LABELS[player ? 'range' : 'hand']),
    allow: 'both',
    value: player ? player.range : hand,
    taken: cardsInUse(player && hand, ...others.map(({ range }) => range)),
    invalid: Boolean(message),
    message,
    onChange: (text) =>
      player ? editPlayer(page, player.id, { range: text }) : page.change({ hand: text }),
  };
}

/** In a seat's editor: the cards typed, with a button to pick them. */
export function CardsField(props: Props): ReactElement {
  const { say } = useLocale();
  const cards = useCards(props);
  const { label, value, invalid, onChange } = cards;
  return (
    <>
      <TextField
        {...{ label, value, invalid, onChange }}
        placeholder={props.player ? '22+, A2s+' : 'AhKh'}
      />
      <Editor
        title={label}
        width={EDITOR_WIDTH}
        trigger={<Button icon={Grid3x3} label={say('Pick', 'Escolher')} />}
      >
        <LazyHandEditor {...cards} />
      </Editor>
    </>
  );
}

/** The same as a chip, where the screen has room for it. */
export function CardsSetting(props: Props): ReactElement {
  const { say } = useLocale();
  const cards = useCards(props);
  const { page, player } = props;
  const holder = player
    ? `Range ${positionAt(seatOf(page.state, player.id) - 1, page.state.players.length)}`
    : say(...LABELS.hand);
  return (
    <Setting
      title={holder}
      value={cards.value && `${holder}: ${cards.value}`}
      fault={cards.invalid}
      width={EDITOR_WIDTH}
    >
      <LazyHandEditor {...cards} />
    </Setting>
  );
}
