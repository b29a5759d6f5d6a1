// Where a heads-up Hold'em matchup lies in the preflop table. Only the ranks matter, and which of
// the four cards share a suit: 4,186 pairs of rank pairs, by 15 ways to group four cards.
import { suitOf } from '../cards/card.js';
import { COMBOS, HIGH_CARD, LOW_CARD, RANK_PAIR, RANK_PAIRS } from '../cards/combos.js';

const GROUPINGS = 15;
export const SLOTS = ((RANK_PAIRS * (RANK_PAIRS + 1)) / 2) * GROUPINGS;
/** The boards that two known hands can meet. */
export const PREFLOP_BOARDS = 1_712_304;

/** A combo's two suits, in four bits. */
const COMBO_SUITS = new Uint8Array(COMBOS).map(
  (_, combo) => 4 * suitOf(HIGH_CARD[combo]) + suitOf(LOW_CARD[combo]),
);

const seenGroupings: string[] = [];
const GROUPING = new Uint8Array(256).map((_, bits) => {
  const suits = [bits >> 6, (bits >> 4) & 3, (bits >> 2) & 3, bits & 3];
  const grouping = suits.map((suit) => suits.indexOf(suit)).join('');
  if (!seenGroupings.includes(grouping)) seenGroupings.push(grouping);
  return seenGroupings.indexOf(grouping);
});

/** The slot of two combos, of which the first has the higher or the same pair of ranks. */
export function slotOf(first: number, second: number): number {
  const ranks = RANK_PAIR[first];
  const row = ((ranks * (ranks + 1)) >> 1) + RANK_PAIR[second];
  return GROUPINGS * row + GROUPING[16 * COMBO_SUITS[first] + COMBO_SUITS[second]];
}
