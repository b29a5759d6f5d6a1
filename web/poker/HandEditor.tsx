import { lazy, Suspense, useContext, useRef, useState, type ReactElement } from 'react';
import { OverlayTriggerStateContext } from 'react-aria-components';
import { useLocale } from '../app/language.js';
import { Button, Segments } from '../ui/Button.js';
import { Message, TextField } from '../ui/fields.js';
import { CardPicker } from './CardPicker.js';
import { cardsIn, gameNamed, handSizeIn, looseCardsIn } from './typed-cards.js';
import { omahaTermsIn, rangeIn } from './typed-range.js';
import './editor.css';

const RangeEditor = lazy(() => import('./RangeEditor.js'));
const OmahaBuilder = lazy(() => import('./omaha/OmahaBuilder.js'));

type View = 'cards' | 'range';

export interface HandEditorProps {
  label: string;
  value: string | undefined;
  /** Called once for each pick or stroke. */
  onChange: (text: string) => void;
  allow: View | 'both';
  /** Its name, such as "omaha". Hold'em by default. */
  game?: string;
  /** In Omaha, how many cards the hands of a range have. By default, as the game's name says. */
  handSize?: number;
  /** Cards in use elsewhere on the page, as "Ah". */
  taken?: readonly string[];
  invalid?: boolean;
  /** The cause of a fault. */
  message?: string | false;
  /** The most cards that can be picked. By default, a hand of the game. */
  most?: number;
  /** The place of the card that was tapped to open it. */
  start?: number;
}

/** The width of a popover in which the range's tools stand beside its grid. */
export const RANGE_EDITOR_WIDTH = 720;

/** The content of a popover or sheet for cards or a range: typed, picked or painted. */
export function HandEditor(props: HandEditorProps): ReactElement {
  const { label, value = '', onChange, taken = [], invalid, message, allow } = props;
  const { say } = useLocale();
  const overlay = useContext(OverlayTriggerStateContext);
  const game = gameNamed(props.game);
  const named = handSizeIn(props.game);
  const { handSize = named, most = named === 4 ? 6 : named } = props;
  const cards = allow === 'cards' ? looseCardsIn(value) : cardsIn(value);
  const [chosen, choose] = useState<View>(cards ? 'cards' : 'range');
  const view = allow === 'both' ? chosen : allow;
  /** What each view held when the other replaced it, to come back with the switch. */
  const kept = useRef<Partial<Record<View, string>>>({});

  const isRange =
    allow !== 'cards' &&
    (game.omaha ? omahaTermsIn(value, handSize) : rangeIn(value, game)) !== undefined;
  const hasSlip = !isRange && (view === 'range' || !cards);
  const isWholeHand = props.most === undefined && cards?.length === most;

  function switchTo(next: View): void {
    const back = kept.current[next];
    if (next === view) return;
    if ((view === 'cards') === (cards !== undefined)) kept.current[view] = value;
    choose(next);
    if (back && !hasSlip) onChange(back);
    else if (game.omaha && next === 'range' && cards) onChange('random');
  }

  function pick(picked: string[]): void {
    if (!cards) kept.current.range = value;
    onChange(picked.join(''));
  }

  const rangeHint = game.omaha
    ? say(
        'Tap the ranks that a hand must hold, or type AA:ds, KK!A or 15%.',
        'Toque nos valores que a mão precisa ter, ou digite AA:ds, KK!A ou 15%.',
      )
    : say(
        'Drag over the hands, or type 77+, AQs+ or 15%.',
        'Arraste sobre as mãos, ou digite 77+, AQs+ ou 15%.',
      );
  const hint = hasSlip
    ? say(
        'Finish or clear the text to go on tapping.',
        'Complete ou limpe o texto para voltar a tocar.',
      )
    : view === 'range'
      ? rangeHint
      : say(
          'Tap a rank, then a suit. To change a card, tap it first.',
          'Toque no valor e depois no naipe. Para trocar uma carta, toque nela antes.',
        );

  return (
    <div className="hand-editor">
      <div className="row">
        <TextField
          hideLabel
          {...{ label, value, invalid, onChange }}
          placeholder={view === 'cards' ? 'Ah Kd' : game.omaha ? 'AA, JT98:ds' : '77+, AQs+'}
          // On a touch screen the keyboard would cover the picker.
          autoFocus={matchMedia('(pointer: fine)').matches}
          onFocus={({ target }) => target.select()}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            overlay?.close();
          }}
        />
        {view === 'cards' && (
          <Button look="quiet" label={say('Clear', 'Limpar')} onPress={() => onChange('')} />
        )}
        {allow === 'both' && (
          <Segments
            label={say('Cards or range', 'Cartas ou range')}
            choices={[
              ['cards', say('Cards', 'Cartas')],
              ['range', 'Range'],
            ]}
            value={view}
            onChange={switchTo}
          />
        )}
      </div>
      <Message fault={message} hint={hint} />
      {view === 'range' && game.omaha ? (
        <Suspense fallback={<div className="omaha-loading" />}>
          <OmahaBuilder text={value} {...{ game, handSize, onChange }} />
        </Suspense>
      ) : view === 'range' ? (
        <Suspense fallback={<div className="range-editor loading" />}>
          <RangeEditor text={value} game={game} onChange={onChange} />
        </Suspense>
      ) : (
        <CardPicker
          {...{ most, taken }}
          cards={cards ?? []}
          lowestRank={game.lowestRank}
          start={props.start ?? (isWholeHand ? 0 : undefined)}
          locked={hasSlip}
          onChange={pick}
        />
      )}
    </div>
  );
}
