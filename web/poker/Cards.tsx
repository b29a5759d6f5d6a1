import type { ReactElement } from 'react';
import type { Locale, Phrase } from '../../src/i18n/locale.js';
import { useLocale } from '../app/language.js';
import { classes } from '../ui/classes.js';

export const SUITS: Record<string, { symbol: string; name: Phrase }> = {
  s: { symbol: '♠', name: ['spades', 'espadas'] },
  h: { symbol: '♥', name: ['hearts', 'copas'] },
  d: { symbol: '♦', name: ['diamonds', 'ouros'] },
  c: { symbol: '♣', name: ['clubs', 'paus'] },
};

export type CardSize = 'small' | 'medium' | 'large';

/** For screen readers: "A of hearts". */
export const cardName = (card: string, { say }: Locale): string =>
  `${card[0].replace('T', '10')} ${say('of', 'de')} ${say(...SUITS[card[1]].name)}`;

/** A card, given as "Ah", or the empty place for one. What holds it names it. */
export function PlayingCard({ card, dim }: { card?: string; dim?: boolean }): ReactElement {
  if (!card)
    return (
      <span className="playing-card empty" aria-hidden>
        +
      </span>
    );
  return (
    <span className={classes('playing-card', dim && 'dim')} data-suit={card[1]} aria-hidden>
      <b>{card[0]}</b>
      {SUITS[card[1]].symbol}
    </span>
  );
}

export function Cards({
  cards,
  size = 'medium',
}: {
  cards: readonly string[];
  size?: CardSize;
}): ReactElement {
  const locale = useLocale();
  return (
    <span
      className="cards"
      data-size={size}
      role="img"
      aria-label={cards.map((card) => cardName(card, locale)).join(', ')}
    >
      {cards.map((card, at) => (
        <PlayingCard key={at} card={card} />
      ))}
    </span>
  );
}
