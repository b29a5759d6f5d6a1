import { checkOptions } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import { bestHand, type BestHand } from './best-hand.js';
import { CardReader, checkCardText, formatCard } from './card.js';
import { checkGame, resolvedGame, type GameOptions, type ResolvedGame } from './game.js';
import { inputError } from './problems.js';

export interface RankOptions extends GameOptions {
  /** Five to seven cards or, beside a board, the hole cards. */
  cards: string;
  /** Omaha needs it, since exactly three of its cards play. */
  board?: string;
}

export interface RankResult extends ResolvedGame, BestHand {
  /** The cards given that are in neither the best five nor the low. */
  unused: string[];
  warnings: Warning[];
}

export function rankHand(options: RankOptions): RankResult {
  checkOptions(options, ['cards', 'board', 'game', 'tripsBeatStraight']);
  const game = checkGame(options);
  const reader = new CardReader(game);
  const place = { field: 'cards' };
  // Beside a board the cards are a hand, so that four of them are never ranked by the wrong rules.
  const hole =
    game.omaha || checkCardText(options.board ?? '', { field: 'board' })
      ? reader.readHand(options.cards, place)
      : reader.read(options.cards, place);
  const board = reader.readBoard(options.board);
  const count = hole.length + board.length;
  if (game.omaha && board.length === 0) {
    throw inputError('card-count', { field: 'board', count: 0, min: 3, max: 5 });
  }
  if (!game.omaha && (count < 5 || count > 7)) {
    throw inputError('card-count', { ...place, count, min: 5, max: 7 });
  }
  const hand = bestHand(game, hole, board);
  const playing = [...hand.cards, ...(hand.low ?? [])];
  const unused = reader.seen.map(formatCard).filter((card) => !playing.includes(card));
  return { ...resolvedGame(game), ...hand, unused, warnings: [] };
}
