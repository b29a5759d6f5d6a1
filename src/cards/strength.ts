// Hand strength as one 16-bit integer: the category's tier in the game, then the hand's position
// within it. It is worked out from masks of ranks, so there is no large table to build at start.
import { ACE, rankOf, suitMask, suitOf, type Card } from './card.js';
import { perGame, type Category, type Game } from './game.js';

export const TIER_SHIFT = 12;

const HIGH_CARD = 0;
const PAIR = 1;
const TWO_PAIR = 2;
const TRIPS = 3;
const STRAIGHT = 4;
const FLUSH = 5;
const FULL_HOUSE = 6;
const QUADS = 7;
const STRAIGHT_FLUSH = 8;

const MASKS = 1 << 13;
/** How many ranks a mask holds. */
export const RANK_COUNT = new Uint8Array(MASKS);
/** A mask's position among the masks that hold as many ranks. Higher ranks come later. */
const POSITION = new Uint16Array(MASKS);
{
  const seen = new Uint16Array(14);
  for (let mask = 1; mask < MASKS; mask++) {
    const count = RANK_COUNT[mask >> 1] + (mask & 1);
    RANK_COUNT[mask] = count;
    POSITION[mask] = seen[count]++;
  }
}

export const topRank = (mask: number): number => 31 - Math.clz32(mask | 1);

function keepTop(mask: number, count: number): number {
  for (let extra = RANK_COUNT[mask] - count; extra > 0; extra--) mask &= mask - 1;
  return mask;
}

/** The top rank of the best straight in a mask, or 0. */
export function straightTop(game: Game, mask: number): number {
  const ranks = (mask << 1) | ((mask >> ACE) << game.lowestRank);
  const pairs = ranks & (ranks << 1);
  const runs = pairs & (pairs << 2) & (ranks << 4);
  return topRank(runs >> 1);
}

/** The best hand that is no flush, from the ranks held at least once, twice, three and four times. */
export function plainStrength(
  game: Game,
  once: number,
  twice: number,
  thrice: number,
  four: number,
): number {
  const tiers = game.tiers;
  if (four) return (tiers[QUADS] << TIER_SHIFT) + topRank(four) * 13 + topRank(once ^ four);
  const top = straightTop(game, once);
  const straight = top && (tiers[STRAIGHT] << TIER_SHIFT) + top;
  if (thrice) {
    const rank = topRank(thrice);
    const pairs = twice ^ (1 << rank);
    if (pairs) return (tiers[FULL_HOUSE] << TIER_SHIFT) + rank * 13 + topRank(pairs);
    const kickers = POSITION[keepTop(once ^ thrice, 2)];
    return Math.max(straight, (tiers[TRIPS] << TIER_SHIFT) + rank * 78 + kickers);
  }
  if (straight) return straight;
  if (!twice) return (HIGH_CARD << TIER_SHIFT) + POSITION[keepTop(once, 5)];
  if (RANK_COUNT[twice] === 1) {
    return (PAIR << TIER_SHIFT) + topRank(twice) * 286 + POSITION[keepTop(once ^ twice, 3)];
  }
  const pairs = keepTop(twice, 2);
  return (TWO_PAIR << TIER_SHIFT) + POSITION[pairs] * 13 + topRank(once ^ pairs);
}

/** The best flush from the ranks held in one suit, or 0 with fewer than five. */
function flushStrength(game: Game, mask: number): number {
  if (RANK_COUNT[mask] < 5) return 0;
  const top = straightTop(game, mask);
  if (top) return (game.tiers[STRAIGHT_FLUSH] << TIER_SHIFT) + top;
  return (game.tiers[FLUSH] << TIER_SHIFT) + POSITION[keepTop(mask, 5)];
}

/** The flush strength of every mask of up to seven ranks. */
export const flushTable = perGame((game) => {
  const table = new Uint16Array(MASKS);
  for (let mask = 31; mask < MASKS; mask++) {
    const count = RANK_COUNT[mask];
    if (count >= 5 && count <= 7) table[mask] = flushStrength(game, mask);
  }
  return table;
});

/** The best flush from exactly two hole ranks and three board ranks of one suit, or 0. */
export function omahaFlush(flushes: Uint16Array, hole: number, board: number): number {
  let best = 0;
  for (let first = hole; first; first &= first - 1) {
    for (let second = first & (first - 1); second; second &= second - 1) {
      const two = (first & -first) | (second & -second);
      for (let a = board; a; a &= a - 1) {
        for (let b = a & (a - 1); b; b &= b - 1) {
          const four = two | (a & -a) | (b & -b);
          for (let c = b & (b - 1); c; c &= c - 1) best = Math.max(best, flushes[four | (c & -c)]);
        }
      }
    }
  }
  return best;
}

/** The strength of a low from the ranks of five cards: 0 unless all differ and none passes eight. */
export function lowStrength(once: number): number {
  const aceLow = ((once << 1) | (once >> ACE)) & 0xff;
  return RANK_COUNT[aceLow] === 5 ? 0xff - aceLow : 0;
}

/** The strength of the best hand in up to seven cards, any of which may play. */
export function strengthOf(game: Game, cards: readonly Card[]): number {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let four = 0;
  let suitCounts = 0x3333; // a nibble for each suit, which reaches 8 with its fifth card
  for (const card of cards) {
    const bit = 1 << rankOf(card);
    four |= thrice & bit;
    thrice |= twice & bit;
    twice |= once & bit;
    once |= bit;
    suitCounts += 1 << (4 * suitOf(card));
  }
  // Seven cards cannot hold a flush together with a full house or quads.
  const flushed = suitCounts & 0x8888;
  if (flushed) return flushStrength(game, suitMask(cards, topRank(flushed) >> 2));
  return plainStrength(game, once, twice, thrice, four);
}

export function categoryOf(game: Game, strength: number): Category {
  return game.order[strength >> TIER_SHIFT];
}
