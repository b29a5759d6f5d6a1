import type { ReactElement, ReactNode } from 'react';
import type { Locale, Phrase } from '../../src/i18n/locale.js';
import { useLocale } from '../app/language.js';

export const SUITS: Record<string, { symbol: string; name: Phrase }> = {
  s: { symbol: '♠', name: ['spades', 'espadas'] },
  h: { symbol: '♥', name: ['hearts', 'copas'] },
  d: { symbol: '♦', name: ['diamonds', 'ouros'] },
  c: { symbol: '♣', name: ['clubs', 'paus'] },
};

const rankText = (card: string): string => (card[0] === 'T' ? '10' : card[0]);

/** For screen readers: "A of hearts". */
export const cardName = (card: string, { say }: Locale): string =>
  `${rankText(card)} ${say('of', 'de')} ${say(...SUITS[card[1]].name)}`;

export function Face({ card }: { card: string }): ReactElement {
  return (
    <>
      <span>{rankText(card)}</span>
      <span className="pip">{SUITS[card[1]].symbol}</span>
    </>
  );
}

/** Cards, given as "Ah", drawn face up. */
export function Cards({
  cards,
  size = '',
}: {
  cards: readonly string[];
  size?: 'large' | '';
}): ReactElement {
  const locale = useLocale();
  const label = cards.map((card) => cardName(card, locale)).join(', ');
  return (
    <span className={`cards ${size}`} role="img" aria-label={label}>
      {cards.map((card, at) => (
        <span key={at} className={`card suit-${card[1]}`}>
          <Face card={card} />
        </span>
      ))}
    </span>
  );
}

/** Text in which cards such as "A♥" take the colour of their suit. */
export function withSuits(text: string): ReactNode {
  if (!/[♠♥♦♣]/.test(text)) return text;
  return text.split(/([2-9TJQKA]?[♠♥♦♣])/).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <span key={at} className={`suited suit-${'shdc'['♠♥♦♣'.indexOf(part.slice(-1))]}`}>
        {part}
      </span>
    ),
  );
}
