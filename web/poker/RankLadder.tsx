import type { ReactElement } from 'react';
import { HOLDEM, type Category, type Game } from '../../src/cards/game.js';
import { CATEGORY_NAMES } from '../../src/i18n/hands.js';
import { useLocale } from '../app/language.js';
import { cardName, PlayingCard } from './Cards.js';
import './ladder.css';

/** The cards that make each hand, and then its kickers. All are in a short deck too. */
const EXAMPLES: Record<Category, [made: string, kickers?: string]> = {
  'straight-flush': ['Jh Th 9h 8h 7h'],
  'four-of-a-kind': ['9s 9h 9d 9c', 'Kd'],
  'full-house': ['Qs Qh Qd 8c 8s'],
  flush: ['Ad Jd 9d 7d 6d'],
  straight: ['Ts 9h 8d 7c 6s'],
  'three-of-a-kind': ['7s 7h 7c', 'Kd Th'],
  'two-pair': ['Ks Kd 9h 9c', 'Ad'],
  pair: ['Ah Ac', 'Qh 9d 6c'],
  'high-card': ['As', 'Jh 9d 8c 6h'],
};

/** What beats what, best first, with `current` marked. */
export function RankLadder({
  game = HOLDEM,
  current,
}: {
  game?: Game;
  current?: Category;
}): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  return (
    <ol className="rank-ladder" aria-label={say('What beats what', 'O que ganha de quê')}>
      {game.order.toReversed().map((category) => {
        const [made, kickers = ''] = EXAMPLES[category];
        const five = `${made} ${kickers}`.trim().split(' ');
        return (
          <li key={category} aria-current={category === current || undefined}>
            <span>
              {say(...CATEGORY_NAMES[category])}
              {category === 'straight-flush' && (
                <small className="muted">
                  {' '}
                  {say('Ace-high: royal flush', 'Até o ás: royal flush')}
                </small>
              )}
            </span>
            <span
              className="cards"
              role="img"
              aria-label={five.map((card) => cardName(card, locale)).join(', ')}
            >
              {five.map((card) => (
                <PlayingCard key={card} card={card} dim={kickers.includes(card)} />
              ))}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
