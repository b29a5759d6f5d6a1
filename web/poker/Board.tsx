import { useState, type ReactElement } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { useLocale } from '../app/language.js';
import { TextField } from '../ui/fields.js';
import { Editor } from '../ui/Overlay.js';
import { usePhone } from '../ui/usePhone.js';
import { cardName, PlayingCard } from './Cards.js';
import { HandEditor, type HandEditorProps } from './HandEditor.js';
import { looseCardsIn } from './typed-cards.js';
import './spot.css';

const PLACES = [0, 1, 2, 3, 4];

interface Props extends Omit<HandEditorProps, 'label' | 'allow'> {
  /** The page is waiting for one more card, so any tap deals it. */
  dealsNext?: boolean;
}

/** The board on felt. A tap on a card opens the picker at that card. */
export function Board({ dealsNext, ...props }: Props): ReactElement {
  const { value, onChange, invalid } = props;
  const locale = useLocale();
  const { say } = locale;
  const [tapped, setTapped] = useState<number>();
  const label = say('Board', 'Mesa');
  const cards = looseCardsIn(value) ?? [];
  const named = cards.map((card) => cardName(card, locale)).join(', ');
  return (
    <div className="board" data-picture>
      <Editor
        title={label}
        width={400}
        onOpenChange={(isOpen) => isOpen || setTapped(undefined)}
        trigger={
          <AriaButton
            className="felt"
            aria-label={`${label}: ${named || say('no cards', 'sem cartas')}`}
            data-fault={invalid || undefined}
          >
            <span className="cards">
              {PLACES.map((place) => (
                <span key={place} onPointerDown={() => setTapped(place)}>
                  <PlayingCard card={cards[place]} />
                </span>
              ))}
            </span>
          </AriaButton>
        }
      >
        <HandEditor
          {...props}
          label={say('Cards', 'Cartas')}
          allow="cards"
          most={5}
          start={dealsNext ? cards.length : tapped}
        />
      </Editor>
      {!usePhone() && (
        <TextField
          hideLabel
          {...{ label, value, onChange, invalid }}
          placeholder={say('Type the board: Jh 7h 2c', 'Digite a mesa: Jh 7h 2c')}
        />
      )}
    </div>
  );
}
