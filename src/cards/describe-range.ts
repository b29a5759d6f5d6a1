import { checkOptions } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import { CardReader, deckWithout, formatCard } from './card.js';
import { CLASS_COMBOS, formatClass } from './combos.js';
import { checkGame, resolvedGame, type ResolvedGame, type GameOptions } from './game.js';
import { rangeHits, type Hits } from './hits.js';
import { inputError } from './problems.js';
import { formatRange, parseRange, rangeSize, withoutCards } from './range.js';

/** How hands are ordered for "top X%": by all-in equity against one random hand. */
export const TOP_ORDERING = 'equity-against-random';

export interface RangeOptions extends GameOptions {
  range: string;
  board?: string;
  dead?: string;
}

export interface RangeResult extends ResolvedGame {
  /** The shortest text for the range as typed. */
  range: string;
  board: string[];
  dead: string[];
  /** The combos that the board and the dead cards leave, each counted by its weight. */
  combos: number;
  /** Those combos, as a share of all that could be dealt. */
  share: number;
  /** Present when the range was given as a percentage of hands. */
  ordering?: typeof TOP_ORDERING;
  /** By class, such as "AKs": its combos left, and their share of the whole class. */
  hands: Record<string, { combos: number; share: number }>;
  /** Present with a board. */
  hits?: Hits;
  warnings: Warning[];
}

export function describeRange(options: RangeOptions): RangeResult {
  checkOptions(options, ['range', 'board', 'dead', 'game', 'tripsBeatStraight']);
  const game = checkGame(options);
  const place = { field: 'range' };
  if (game.omaha)
    throw inputError('option-not-for-game', { ...place, games: ['holdem', 'shortdeck'] });
  const reader = new CardReader(game);
  const board = reader.readBoard(options.board);
  const dead = reader.read(options.dead ?? '', { field: 'dead' });
  const { weights, usesTop, warnings } = parseRange(options.range, place, game);
  const live = withoutCards(weights, reader.seen);
  const combos = rangeSize(live);
  if (combos === 0) throw inputError('range-blocked', { ...place, token: options.range });

  const hands: RangeResult['hands'] = {};
  CLASS_COMBOS.forEach((members, handClass) => {
    const count = rangeSize(Float64Array.from(members, (combo) => live[combo]));
    if (count > 0) hands[formatClass(handClass)] = { combos: count, share: count / members.length };
  });
  const cardsLeft = deckWithout(game, reader.seen).length;
  return {
    ...resolvedGame(game),
    range: formatRange(weights, game),
    board: board.map(formatCard),
    dead: dead.map(formatCard),
    combos,
    share: combos / ((cardsLeft * (cardsLeft - 1)) / 2),
    ...(usesTop && { ordering: TOP_ORDERING }),
    hands,
    ...(board.length > 0 && { hits: rangeHits(game, live, board) }),
    warnings,
  };
}
