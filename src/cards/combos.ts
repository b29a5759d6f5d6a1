// The 1,326 two-card combos, the 91 pairs of ranks and the 169 classes of the starting-hand grid.
import { formatCard, rankOf, RANKS, suitOf, type Card } from './card.js';

export const COMBOS = 1326;
export const RANK_PAIRS = 91;
export const CLASSES = 169;

export function comboOf(a: Card, b: Card): number {
  return a > b ? ((a * (a - 1)) >> 1) + b : ((b * (b - 1)) >> 1) + a;
}

export function rankPairOf(a: number, b: number): number {
  return a > b ? ((a * (a + 1)) >> 1) + b : ((b * (b + 1)) >> 1) + a;
}

/** A class is its cell in the grid, row by row from AA, with suited hands above the diagonal. */
export function classAt(high: number, low: number, suited: boolean): number {
  return suited ? 13 * (12 - high) + 12 - low : 13 * (12 - low) + 12 - high;
}

export const HIGH_CARD = new Uint8Array(COMBOS);
export const LOW_CARD = new Uint8Array(COMBOS);
export const RANK_PAIR = new Uint8Array(COMBOS);
export const CLASS_OF = new Uint8Array(COMBOS);
export const CLASS_COMBOS: number[][] = Array.from({ length: CLASSES }, () => []);

for (let high = 51; high > 0; high--) {
  for (let low = high - 1; low >= 0; low--) {
    const combo = comboOf(high, low);
    HIGH_CARD[combo] = high;
    LOW_CARD[combo] = low;
    RANK_PAIR[combo] = rankPairOf(high >> 2, low >> 2);
    CLASS_OF[combo] = classAt(high >> 2, low >> 2, (high & 3) === (low & 3));
    CLASS_COMBOS[CLASS_OF[combo]].push(combo);
  }
}

export const cardsOf = (combo: number): Card[] => [HIGH_CARD[combo], LOW_CARD[combo]];
export const formatCombo = (combo: number): string => cardsOf(combo).map(formatCard).join('');

/** "AA", "AKs" or "AKo". */
export function formatClass(handClass: number): string {
  const [high, low] = cardsOf(CLASS_COMBOS[handClass][0]);
  const ranks = RANKS[rankOf(high)] + RANKS[rankOf(low)];
  if (rankOf(high) === rankOf(low)) return ranks;
  return ranks + (suitOf(high) === suitOf(low) ? 's' : 'o');
}
