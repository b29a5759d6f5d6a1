import type { ReactElement } from 'react';
import { useLocale } from '../app/language.js';
import { cardName, Face } from '../views/Cards.js';
import { useGridKeys } from './useGridKeys.js';

interface Props {
  chosen: string[];
  /** Cards in use anywhere on the page. */
  taken: string[];
  /** One more than this replaces the oldest. */
  most: number;
  shortDeck: boolean;
  onChange: (cards: string[]) => void;
}

const DECK = [...'shdc'].flatMap((suit) => [...'AKQJT98765432'].map((rank) => rank + suit));

export function CardSheet({ chosen, taken, most, shortDeck, onChange }: Props): ReactElement {
  const locale = useLocale();
  const { active, ...keys } = useGridKeys();
  return (
    <div className="sheet" role="group" aria-label={locale.say('Deck', 'Baralho')} {...keys}>
      {DECK.map((card, at) => {
        const mine = chosen.includes(card);
        const gone = !mine && (taken.includes(card) || (shortDeck && card < '6'));
        const next = mine
          ? chosen.filter((other) => other !== card)
          : [...chosen, card].slice(-most);
        return (
          <button
            key={card}
            className={`card suit-${card[1]}`}
            tabIndex={at === active ? 0 : -1}
            aria-label={cardName(card, locale)}
            aria-pressed={mine}
            aria-disabled={gone}
            onClick={() => gone || onChange(next)}
          >
            <Face card={card} />
          </button>
        );
      })}
    </div>
  );
}
