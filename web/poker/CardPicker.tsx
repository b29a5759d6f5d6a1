import { Delete } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { RANKS } from '../../src/cards/card.js';
import { useLocale } from '../app/language.js';
import { Button } from '../ui/Button.js';
import { cardName, PlayingCard, SUITS } from './Cards.js';

interface Props {
  cards: string[];
  onChange: (cards: string[]) => void;
  most: number;
  /** Cards in use elsewhere on the page. */
  taken: readonly string[];
  lowestRank: number;
  /** The place that the first pick fills or replaces. By default, the first empty one. */
  start?: number;
  /** The text beside it has a slip, which a tap must not wipe. */
  locked?: boolean;
}

const MOST_PLACES_SHOWN = 7;

/** A rank and then a suit fill the marked place. With every place filled and none marked, a tap changes nothing. */
export function CardPicker(props: Props): ReactElement {
  const { cards, onChange, most, taken, lowestRank, start, locked } = props;
  const locale = useLocale();
  const { say } = locale;
  const [rank, setRank] = useState<string>();
  const [marked, mark] = useState(start);
  const place = Math.min(marked ?? most, cards.length);
  const places = Math.max(cards.length, most > MOST_PLACES_SHOWN ? cards.length + 1 : most);
  const isOpen = !locked && place < places;
  const isFree = (card: string): boolean =>
    isOpen && !taken.includes(card) && !cards.slice(0, place).includes(card);

  function pick(card: string): void {
    // A card from a later place changes places with the one that it replaces.
    const next = cards.map((held) => (held === card ? cards[place] : held));
    next[place] = card;
    mark(place + 1);
    onChange(next);
  }

  function takeBack(): void {
    mark(undefined);
    onChange(cards.slice(0, -1));
  }

  return (
    <div className="card-picker">
      <div className="row spread">
        <div className="cards places">
          {Array.from({ length: places }, (_, at) => (
            <button
              key={at}
              aria-label={`${say('Card', 'Carta')} ${at + 1}: ${cards[at] ? cardName(cards[at], locale) : say('empty', 'vazia')}`}
              aria-pressed={isOpen && at === place}
              onClick={() => mark(at)}
            >
              <PlayingCard card={cards[at]} />
            </button>
          ))}
        </div>
        <Button
          iconOnly
          icon={Delete}
          label={say('Take back the last card', 'Tirar a última carta')}
          isDisabled={cards.length === 0}
          onPress={takeBack}
        />
      </div>
      <div className="ranks" role="group" aria-label={say('Rank', 'Valor')}>
        {[...RANKS.slice(lowestRank)].reverse().map((each) => (
          <button
            key={each}
            aria-pressed={each === rank}
            disabled={locked}
            onClick={() => setRank(each)}
          >
            {each}
          </button>
        ))}
      </div>
      <div className="suits" role="group" aria-label={say('Suit', 'Naipe')}>
        {Object.entries(SUITS).map(([suit, { symbol, name }]) => (
          <button
            key={suit}
            data-suit={suit}
            aria-label={rank ? cardName(rank + suit, locale) : say(...name)}
            aria-disabled={!rank || !isFree(rank + suit)}
            onClick={() => rank && isFree(rank + suit) && pick(rank + suit)}
          >
            {rank}
            {symbol}
          </button>
        ))}
      </div>
    </div>
  );
}
