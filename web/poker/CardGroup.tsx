import type { ReactElement } from 'react';
import { Cards, type CardSize } from './Cards.js';
import './spot.css';

interface Props {
  title: string;
  cards: readonly string[];
  size?: CardSize;
  /** The title starts with how many they are. */
  counted?: boolean;
}

/** Some cards under a title, or nothing if there are none. */
export function CardGroup({ title, cards, size, counted }: Props): ReactElement | null {
  if (cards.length === 0) return null;
  return (
    <div className="card-group">
      <h2>
        {counted && <b>{cards.length} · </b>}
        {title}
      </h2>
      <Cards cards={cards} size={size} />
    </div>
  );
}
