// PPPoker and PokerBros save no hands. Converters write them in PokerStars' layout, and put a
// currency of their own choosing on the club's chips.
import type { Format } from '../format.js';
import type { Hand, Site } from '../hand.js';
import { readStarsLayout } from './pokerstars.js';

const clubReader =
  (site: Site) =>
  (text: string): Hand => {
    const hand = readStarsLayout(text, site);
    // A converter that does not know the buy-in writes 0.
    if (hand.tournament) hand.tournament.buyIn ||= undefined;
    if (hand.currency ?? hand.tournament?.buyIn) hand.caveats = ['club-chips'];
    return hand;
  };

export const PPPOKER: Format = { start: /PPPoker (?:Hand|Game) #/, read: clubReader('pppoker') };
export const POKERBROS: Format = {
  start: /PokerBros (?:Hand|Game) #/,
  read: clubReader('pokerbros'),
};
