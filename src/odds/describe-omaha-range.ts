import { CardReader, checkCardText, deckWithout, formatCard } from '../cards/card.js';
import { checkGame, namedHandSize } from '../cards/game.js';
import { handCount, type OmahaOrder } from '../cards/omaha-hands.js';
import { parseOmahaRange } from '../cards/omaha-range.js';
import { orderingOf } from '../cards/ordering.js';
import type { RangeOptions, RangeResult } from './range-types.js';

/** How an Omaha range was understood, and how many hands the known cards leave in it. */
export function describeOmahaRange(options: RangeOptions, order?: OmahaOrder): RangeResult {
  const game = checkGame(options);
  const handSize = namedHandSize(options);
  const reader = new CardReader(game);
  const board = reader.readBoard(options.board);
  const dead = reader.read(options.dead ?? '', { field: 'dead' });
  const deck = deckWithout(game, reader.seen);
  const place = { field: 'range' };
  const typed = checkCardText(options.range, place);
  const { text, combos, usesTop, warnings } = parseOmahaRange(typed, place, {
    game,
    handSize,
    deck,
    order,
  });
  return {
    game: game.name,
    handSize,
    range: text,
    board: board.map(formatCard),
    dead: dead.map(formatCard),
    combos,
    share: combos / handCount(deck.length, handSize),
    ...(usesTop && { ordering: orderingOf(handSize) }),
    hands: {},
    warnings,
  };
}
