import { lazy, Suspense, useContext, useRef, useState, type ReactElement } from 'react';
import { OverlayTriggerStateContext } from 'react-aria-components';
import { useLocale } from '../app/language.js';
import { Button, Segments } from '../ui/Button.js';
import { Message, TextField } from '../ui/fields.js';
import { CardPicker } from './CardPicker.js';
import { cardsIn, gameNamed, looseCardsIn } from './typed-cards.js';
import { rangeIn } from './typed-range.js';
import './editor.css';

const RangeEditor = lazy(() => import('./RangeEditor.js'));

type View = 'cards' | 'range';

export interface HandEditorProps {
  label: string;
  value: string | undefined;
  /** Called once for each pick or stroke. */
  onChange: (text: string) => void;
  allow: View | 'both';
  /** Its name, such as "omaha". Hold'em by default. */
  game?: string;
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
  const { label, value = '', onChange, taken = [], invalid, message } = props;
  const { say } = useLocale();
  const overlay = useContext(OverlayTriggerStateContext);
  const game = gameNamed(props.game);
  const allow = game.omaha ? 'cards' : props.allow;
  const most = props.most ?? (game.omaha ? 6 : 2);
  const cards = allow === 'cards' ? looseCardsIn(value) : cardsIn(value);
  const [chosen, choose] = useState<View>(cards ? 'cards' : 'range');
  const view = allow === 'both' ? chosen : allow;
  /** What each view held when the other replaced it, to come back with the switch. */
  const kept = useRef<Partial<Record<View, string>>>({});

  const isRange = props.allow !== 'cards' && rangeIn(value, game) !== undefined;
  const hasSlip = !isRange && (view === 'range' || !cards);
  const isWholeHand = props.most === undefined && cards?.length === most;

  function switchTo(next: View): void {
    const back = kept.current[next];
    if (next === view) return;
    if ((view === 'cards') === (cards !== undefined)) kept.current[view] = value;
    choose(next);
    if (back && !hasSlip) onChange(back);
  }

  function pick(picked: string[]): void {
    if (!cards) kept.current.range = value;
    onChange(picked.join(''));
  }

  const hint = hasSlip
    ? say(
        'Finish or clear the text to go on tapping.',
        'Complete ou limpe o texto para voltar a tocar.',
      )
    : view === 'range'
      ? say(
          'Drag over the hands, or type 77+, AQs+ or 15%.',
          'Arraste sobre as mãos, ou digite 77+, AQs+ ou 15%.',
        )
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
          placeholder={view === 'range' ? '77+, AQs+' : 'Ah Kd'}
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
        {game.omaha && props.allow === 'both' && (
          <Button label={say('Random', 'Aleatória')} onPress={() => onChange('random')} />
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
      {view === 'range' ? (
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
