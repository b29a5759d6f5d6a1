// The inputs of the Ranges page.
import type { ReactElement } from 'react';
import { HIT_NAMES } from '../../../src/calculators/range/hits-report.js';
import type { HitKind } from '../../../src/cards/hits.js';
import { splitKeep } from '../../../src/cards/keep.js';
import { showHand } from '../../../src/i18n/hands.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { useLocale } from '../../app/language.js';
import { blames, type Status } from '../../page/answer.js';
import { Board } from '../../poker/Board.js';
import { HandInput } from '../../poker/HandInput.js';
import { DeadSetting, faultIn, GameSetting } from '../../poker/spot-settings.js';
import { cardsIn, cardsInUse } from '../../poker/typed-cards.js';
import { variables } from '../../ui/classes.js';
import { Message, TextField } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { usePhone } from '../../ui/usePhone.js';
import { awaitsCard, KEEPS, LABELS, streetOf, withBoard, type State } from './model.js';

interface Props {
  state: State;
  status: Status;
  onChange: (changes: State) => void;
}

/** A filter with each kind called as its tick is. */
const inWords = (keep: string, { say }: Locale): string =>
  splitKeep(keep)
    .join(', ')
    .replace(/[a-z-]+/g, (kind) =>
      Object.hasOwn(HIT_NAMES, kind) ? say(...HIT_NAMES[kind as HitKind]).toLowerCase() : kind,
    );

export function Spot({ state, status, onChange }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { board, dead, game, hero } = state;
  const phone = usePhone();
  const player = (name: 'range' | 'hero', colour: string): ReactElement => (
    <div className="holder" style={variables({ '--colour': colour })}>
      <p className="small" aria-hidden>
        {say(...LABELS[name])}
        {phone && state[name] && !cardsIn(state[name]) && (
          <span className="muted">{showHand(state[name], locale)}</span>
        )}
      </p>
      <HandInput
        label={say(...LABELS[name])}
        allow={name === 'hero' ? 'both' : 'range'}
        game={game}
        value={state[name]}
        taken={cardsInUse(board, dead)}
        onChange={(text) => onChange({ [name]: text })}
        {...faultIn(status, name)}
      />
    </div>
  );
  return (
    <div className="card spot-card stack range-spot">
      <div className="holders">
        {player('range', 'var(--player-2)')}
        {player('hero', 'var(--player-1)')}
      </div>
      <Board
        value={board}
        game={game}
        taken={cardsInUse(dead, hero)}
        onChange={(text) => onChange(withBoard(state, text))}
        dealsNext={awaitsCard(state)}
        {...faultIn(status, 'board')}
      />
    </div>
  );
}

/** A chip for the game, the dead cards, and the filter of each street up to the one in view. */
export function Settings({ state, status, onChange }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { board, dead, game, hero } = state;
  return (
    <>
      <GameSetting twoCardsOnly rules={state} status={status} onChange={onChange} />
      <DeadSetting
        value={dead}
        game={game}
        taken={cardsInUse(board, hero)}
        onChange={(text) => onChange({ dead: text })}
        {...faultIn(status, 'dead')}
      />
      {KEEPS.slice(0, streetOf(state) + 1).map((name) => {
        const [title, fault] = [say(...LABELS[name]), blames(status, name)];
        return (
          <Setting
            key={name}
            {...{ title, fault }}
            value={
              state[name]?.trim() && `${name.replace('keep', '')}: ${inWords(state[name], locale)}`
            }
            width={420}
            onClear={() => onChange({ [name]: '' })}
          >
            <TextField
              hideLabel
              label={title}
              value={state[name]}
              invalid={fault}
              onChange={(text) => onChange({ [name]: text })}
            />
            <Message
              fault={fault && status.problem?.message}
              hint={say(
                'The ticks, as text. top-pair+ is that or better, gutshot:50% is half, and weak-pair&flush-draw is both at once.',
                'As marcações, em texto. top-pair+ é esse ou melhor, gutshot:50% é metade, e weak-pair&flush-draw exige os dois.',
              )}
            />
          </Setting>
        );
      })}
    </>
  );
}
