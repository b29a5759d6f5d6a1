// How a range hits a board, in the words that players use. A hand is named for what its hole cards
// add: on a paired board, one more pair is "top pair" and not "two pair".
import { ACE, rankOf, suitMask, type Card } from './card.js';
import { cardsOf, COMBOS } from './combos.js';
import type { Category, Game } from './game.js';
import { combosIn, formatRange, rangeSize, type Range } from './range.js';
import { categoryOf, RANK_COUNT, straightTop, strengthOf } from './strength.js';

const MADE_HANDS = [
  'straight-flush',
  'four-of-a-kind',
  'full-house',
  'flush',
  'straight',
  'set',
  'trips',
  'two-pair',
  'overpair',
  'top-pair',
  'pocket-below-top',
  'second-pair',
  'weak-pair',
  'ace-high',
  'nothing',
] as const;
/** From the strongest. */
export const DRAWS = [
  'combo-draw',
  'flush-draw',
  'open-ended',
  'gutshot',
  'backdoor-flush-draw',
  'overcards',
] as const;

export type MadeHand = (typeof MADE_HANDS)[number];
export type Draw = (typeof DRAWS)[number];
export type HitKind = MadeHand | Draw;

export interface Hit<Kind> {
  kind: Kind;
  /** Each counted by its weight. */
  combos: number;
  /** Of the range's combos that the known cards leave. */
  share: number;
  /** Just those combos, as text. */
  range: string;
}

export interface Hits {
  /** Every combo is in exactly one. */
  made: Hit<MadeHand>[];
  /** A combo may be in several, and in a made hand too. */
  draws: Hit<Draw>[];
}

/** From the best, by the game's own order of hands. */
export function madeHandsOf({ order }: Game): MadeHand[] {
  const tier = (kind: MadeHand): number =>
    order.indexOf(kind === 'set' || kind === 'trips' ? 'three-of-a-kind' : (kind as Category));
  return MADE_HANDS.toSorted((a, b) => tier(b) - tier(a));
}

const rankMask = (cards: readonly Card[]): number =>
  cards.reduce((mask, card) => mask | (1 << rankOf(card)), 0);

function madeHand(game: Game, hole: Card[], board: readonly Card[]): MadeHand {
  const strength = strengthOf(game, [...hole, ...board]);
  const category = categoryOf(game, strength);
  const [high, low] = hole.map(rankOf);
  const ranks = rankMask(board);
  const paired = ranks & rankMask(hole);
  const unmade = high === ACE ? 'ace-high' : 'nothing';
  if (strength === strengthOf(game, board)) return 'nothing';

  if (category === 'four-of-a-kind') {
    return categoryOf(game, strengthOf(game, board)) === category ? unmade : category;
  }
  if (category === 'three-of-a-kind') return !paired ? unmade : high === low ? 'set' : 'trips';
  if (category !== 'two-pair' && category !== 'pair' && category !== 'high-card') return category;

  const ranksAbove = (rank: number): number => RANK_COUNT[ranks >> (rank + 1)];
  if (high === low)
    return (['overpair', 'pocket-below-top'] as const)[ranksAbove(high)] ?? 'weak-pair';
  if (RANK_COUNT[paired] === 2) return 'two-pair';
  if (!paired) return unmade;
  return (
    (['top-pair', 'second-pair'] as const)[ranksAbove(paired >> high ? high : low)] ?? 'weak-pair'
  );
}

function draws(game: Game, hole: Card[], board: readonly Card[], made: MadeHand): Draw[] {
  if (board.length === 5 || MADE_HANDS.indexOf(made) <= MADE_HANDS.indexOf('flush')) return [];
  const suited = Math.max(
    ...[0, 1, 2, 3].map((suit) =>
      suitMask(hole, suit) ? RANK_COUNT[suitMask([...hole, ...board], suit)] : 0,
    ),
  );
  const ranks = rankMask(board);
  let straightRanks = 0;
  for (let rank = game.lowestRank; rank <= ACE && made !== 'straight'; rank++) {
    const next = ranks | (1 << rank);
    if (straightTop(game, next | rankMask(hole)) > straightTop(game, next)) straightRanks++;
  }
  const has: Record<Draw, boolean> = {
    'combo-draw': suited === 4 && straightRanks > 0,
    'flush-draw': suited === 4,
    'open-ended': straightRanks > 1,
    gutshot: straightRanks === 1,
    'backdoor-flush-draw': suited === 3 && board.length === 3,
    overcards: (made === 'ace-high' || made === 'nothing') && ranks >> rankOf(hole[1]) === 0,
  };
  return DRAWS.filter((draw) => has[draw]);
}

/** For a hand of two cards, the higher first. */
export function handHits(
  game: Game,
  hole: Card[],
  board: readonly Card[],
): { made: MadeHand; draws: Draw[] } {
  const made = madeHand(game, hole, board);
  return { made, draws: draws(game, hole, board, made) };
}

/** For a two-card game, and a range from which the known cards have been removed. */
export function rangeHits(game: Game, range: Range, board: readonly Card[]): Hits {
  const parts = new Map<HitKind, Range>();
  for (const combo of combosIn(range)) {
    const hits = handHits(game, cardsOf(combo), board);
    for (const kind of [hits.made, ...hits.draws]) {
      const part = parts.get(kind) ?? new Float64Array(COMBOS);
      part[combo] = range[combo];
      parts.set(kind, part);
    }
  }
  const size = rangeSize(range);
  const listed = <Kind extends HitKind>(kinds: readonly Kind[]): Hit<Kind>[] =>
    kinds.flatMap((kind) => {
      const part = parts.get(kind);
      if (!part) return [];
      const combos = rangeSize(part);
      return [{ kind, combos, share: combos / size, range: formatRange(part, game) }];
    });
  return { made: listed(madeHandsOf(game)), draws: listed(DRAWS) };
}
