import { useMemo, type ReactElement, type ReactNode } from 'react';
import { SITE_NAMES } from '../../src/i18n/histories.js';
import { statesOf } from '../../src/review/hands/hand-states.js';
import type { PlayedHand } from '../../src/review/hands/played-hand.js';
import type { Inputs } from '../app/address.js';
import { useLocale } from '../app/language.js';
import { useRemembered } from '../app/session.js';
import { showDay } from '../play/words.js';
import { Segments } from '../ui/Button.js';
import { toneOf } from '../ui/classes.js';
import { Toggle } from '../ui/fields.js';
import { ActionList } from './ActionList.js';
import { Controls } from './Controls.js';
import { equityBasis, useEquities } from './equities.js';
import { Judge } from './Judge.js';
import { cardLinks, equityHeadsUp } from './links.js';
import { ReplayTable } from './ReplayTable.js';
import { SpotLinks } from './SpotLinks.js';
import { tableLinks } from './table-links.js';
import { equityQuestion, viewOf } from './view.js';
import { showEvent, showStanding, signed, tellerOf } from './words.js';
import './replayer.css';

interface Props {
  hand: PlayedHand;
  /** The prizes, the field, `progressive` and `currency` that it is judged by. None for chips. */
  money: Inputs;
  tripsBeatStraight: boolean;
  /** Shown with the hero's result. */
  children?: ReactNode;
}

/** Steps through a hand. The step and the way it is shown survive Back and reload. */
export function Replayer({ hand, money, tripsBeatStraight, children }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { site, id, time, file, line, players, hero } = hand;
  const key = JSON.stringify([site, id, time, file, line]);
  const states = useMemo(() => statesOf(hand), [hand]);
  const [place, setPlace] = useRemembered('replay step', { key, step: 0 });
  const [inBigBlinds, setInBigBlinds] = useRemembered('replay in big blinds', false);
  const [reveals, setReveals] = useRemembered('replay reveals', false);
  const step = place.key === key ? Math.min(place.step, states.length - 1) : 0;
  const stepping = { states, step, goTo: (to: number) => setPlace({ key, step: to }) };

  const view = viewOf(hand, states[step], reveals);
  const teller = tellerOf(hand, locale, inBigBlinds);
  const question = equityQuestion(view, tripsBeatStraight);
  const equities = useEquities(question);
  const links = [
    ...cardLinks(view, question, equities),
    ...tableLinks(view, money, equityHeadsUp(view, equities)),
  ];
  const net = hero === null ? undefined : players[hero - 1].net;
  const plainUnit =
    hand.tournament === null && hand.currency ? say('Money', 'Dinheiro') : say('Chips', 'Fichas');

  return (
    <div className="replayer">
      <section className="card stack replay-stage" aria-label="Replay" aria-busy={equities.busy}>
        <div className="replay-caption" aria-live="polite" tabIndex={0}>
          <strong>{showEvent(teller, view.state)}</strong>
          <p>{showStanding(teller, view.state)}</p>
        </div>
        <ReplayTable view={view} teller={teller} equities={equities} />
        <p className="hint replay-basis">
          {equities.problem ?? (question && equityBasis(question, locale))}
        </p>
        <Controls {...stepping} />
        <div className="row spread">
          <Segments
            label={say('Amounts in', 'Valores em')}
            choices={[
              [false, plainUnit],
              [true, 'bb'],
            ]}
            value={inBigBlinds}
            onChange={setInBigBlinds}
          />
          {players.some(({ cards }, at) => cards && at + 1 !== hero) && (
            <Toggle
              label={say('Show known cards', 'Revelar as cartas')}
              value={reveals}
              onChange={setReveals}
            />
          )}
        </div>
      </section>
      <div className="card replay-list">
        <ActionList teller={teller} {...stepping} />
      </div>
      <SpotLinks links={links} />
      {net !== undefined && (
        <section
          className="card stack replay-result"
          aria-label={say('Your result', 'Seu resultado')}
        >
          <h2>
            {say('Your result', 'Seu resultado')}:{' '}
            <span className={toneOf(net)}>{signed(teller, net)}</span>
          </h2>
          {children}
          <Judge key={key} hand={hand} money={money} />
        </section>
      )}
      <p className="hint replay-source">
        {[
          SITE_NAMES[site],
          id && `#${id}`,
          time && `${showDay(time, locale)} ${time.slice(11, 16)}`,
          file,
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
    </div>
  );
}
