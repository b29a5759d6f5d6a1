import { COMBOS } from '../../../src/cards/combos.js';
import { HOLDEM } from '../../../src/cards/game.js';
import { rangeSize } from '../../../src/cards/range.js';
import { showCards } from '../../../src/i18n/hands.js';
import type { Locale } from '../../../src/i18n/locale.js';
import { cardsIn } from '../../poker/typed-cards.js';
import { rangeIn } from '../../poker/typed-range.js';

/** A seat has room for this many characters. */
const LONGEST_SHOWN = 7;

/** What a seat holds, in short: cards with their symbols, and a long range as its share of hands. */
export function showHolding(text: string, { percent }: Locale): string {
  const cards = cardsIn(text);
  if (cards?.length) return showCards(cards).replaceAll(' ', '');
  const weights = text.length > LONGEST_SHOWN ? rangeIn(text, HOLDEM) : undefined;
  return weights ? percent(rangeSize(weights) / COMBOS, 1) : text;
}
