import { Delete } from 'lucide-react';
import type { ReactElement } from 'react';
import { ACE, formatCard, RANKS, readWord } from '../../../src/cards/card.js';
import { rankCounts, type Holds } from '../../../src/cards/omaha-notation.js';
import { useLocale } from '../../app/language.js';
import { cardName, PlayingCard, SUITS } from '../Cards.js';

interface Props {
  holds: Holds;
  handSize: number;
  onChange: (holds: Holds) => void;
}

/** The ranks that a hand must hold. A suit turns the last of them into one card. */
export function HeldCards({ holds, handSize, onChange }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const { cards, ranks } = holds;
  const open = handSize - cards.length - ranks.length;
  const counts = rankCounts(holds);
  const last = ranks.at(-1);
  const rest = ranks.slice(0, -1);
  return (
    <>
      <div className="row spread">
        <span className="cards" data-size={handSize > 4 ? 'small' : undefined} aria-hidden>
          {cards.map((card) => (
            <PlayingCard key={card} card={formatCard(card)} />
          ))}
          {ranks.map((rank, at) => (
            <span key={at} className="playing-card any-suit">
              <b>{RANKS[rank]}</b>
            </span>
          ))}
          {Array.from({ length: open }, (_, at) => (
            <span key={at} className="playing-card empty">
              ?
            </span>
          ))}
        </span>
        <div
          className="held-suits"
          role="group"
          aria-label={say('Suit of the last rank', 'Naipe do último valor')}
        >
          {Object.entries(SUITS).map(([suit, { symbol, name }]) => {
            const card = last === undefined ? undefined : readWord(RANKS[last] + suit)?.[0];
            return (
              <button
                key={suit}
                data-suit={suit}
                aria-label={card === undefined ? say(...name) : cardName(formatCard(card), locale)}
                disabled={card === undefined || cards.includes(card)}
                onClick={() =>
                  card !== undefined && onChange({ ...holds, cards: [...cards, card], ranks: rest })
                }
              >
                {symbol}
              </button>
            );
          })}
        </div>
      </div>
      <div className="held-ranks" role="group" aria-label={say('Rank', 'Valor')}>
        {[...RANKS].reverse().map((name, at) => (
          <button
            key={name}
            disabled={open === 0 || counts[ACE - at] >= 4}
            onClick={() => onChange({ ...holds, ranks: [...ranks, ACE - at] })}
          >
            {name}
          </button>
        ))}
        <button
          aria-label={say('Take back the last card', 'Tirar a última carta')}
          disabled={open === handSize}
          onClick={() =>
            onChange(
              last === undefined
                ? { ...holds, cards: cards.slice(0, -1) }
                : { ...holds, ranks: rest },
            )
          }
        >
          <Delete aria-hidden />
        </button>
      </div>
    </>
  );
}
