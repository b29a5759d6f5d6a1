// Outs from one's own cards and the board, with no opponent. A card is an out if it raises the
// hand's category by way of the hole cards. Whether that hand then wins is not known.
import { checkOptions } from '../base/checks.js';
import type { Warning } from '../base/error.js';
import { handStrengths } from '../cards/best-hand.js';
import {
  CardReader,
  checkCardText,
  deckWithout,
  formatCard,
  isCardText,
  rankOf,
  type Card,
} from '../cards/card.js';
import {
  checkGame,
  resolvedGame,
  type Category,
  type Game,
  type ResolvedGame,
} from '../cards/game.js';
import { inputError as cardError } from '../cards/problems.js';
import { categoryOf, strengthOf, TIER_SHIFT } from '../cards/strength.js';
import { outsChances, type OutsChances, type Street } from './outs-count.js';
import { inputError } from './problems.js';
import type { SpotOptions } from './spot.js';

export interface DrawOutsOptions extends SpotOptions {
  hand: string;
  /** A flop or a turn. */
  board: string;
}

export interface DrawOuts extends ResolvedGame, OutsChances {
  hand: string;
  board: string[];
  dead: string[];
  street: Street;
  unseen: number;
  /** The outs by the hand that they make, best first. Each card is in one draw only. */
  draws: { category: Category; cards: string[] }[];
  /** Cards that pair a hole card below the board's top card. They are not counted. */
  weakPairs: string[];
  warnings: Warning[];
}

const OF_FIVE_CARDS: readonly Category[] = ['straight', 'flush', 'straight-flush'];

/** What a card makes of the hand, or undefined if it adds nothing that is the hand's own. */
function madeWith(
  game: Game,
  hole: Card[],
  board: Card[],
  card: Card,
): Category | 'weak-pair' | undefined {
  const dealt = [...board, card];
  const [before, after] = [board, dealt].map((cards) => handStrengths(game, hole, cards)[0]);
  if (after >> TIER_SHIFT <= before >> TIER_SHIFT) return undefined;
  const category = categoryOf(game, after);
  const boardAlone = game.omaha ? 0 : strengthOf(game, dealt);
  if (OF_FIVE_CARDS.includes(category)) return after > boardAlone ? category : undefined;
  if (after >> TIER_SHIFT <= boardAlone >> TIER_SHIFT) return undefined;

  const [holeRanks, boardRanks] = [hole.map(rankOf), board.map(rankOf)];
  // Pairing the board helps everyone alike, except that it fills up three of a kind.
  if (!holeRanks.includes(rankOf(card)))
    return categoryOf(game, before) === 'three-of-a-kind' ? category : undefined;
  const isOnlyPair =
    (category === 'pair' || category === 'two-pair') &&
    !holeRanks.some((rank) => boardRanks.includes(rank));
  return isOnlyPair && rankOf(card) < Math.max(...boardRanks) ? 'weak-pair' : category;
}

export function drawOuts(options: DrawOutsOptions): DrawOuts {
  checkOptions(options, ['hand', 'board', 'dead', 'game', 'tripsBeatStraight']);
  const game = checkGame(options);
  const reader = new CardReader(game);
  const token = checkCardText(options.hand, { field: 'hand' });
  if (!isCardText(token)) throw inputError('hand-not-known', { field: 'hand', token });
  const hole = reader.readHand(token, { field: 'hand' });
  const board = reader.readBoard(options.board);
  if (board.length !== 3 && board.length !== 4)
    throw cardError('card-count', { field: 'board', count: board.length, min: 3, max: 4 });
  const dead = reader.read(options.dead ?? '', { field: 'dead' });
  const deck = deckWithout(game, reader.seen).reverse();
  const toCome = 5 - board.length;
  if (deck.length < toCome) {
    const used = reader.seen.length;
    throw inputError('deck-exhausted', { needed: used + toCome, available: used + deck.length });
  }

  const made = deck.map((card) => madeWith(game, hole, board, card));
  const making = (hand: (typeof made)[number]): string[] =>
    deck.filter((_, at) => made[at] === hand).map(formatCard);
  const draws = game.order
    .toReversed()
    .map((category) => ({ category, cards: making(category) }))
    .filter(({ cards }) => cards.length > 0);
  const street = toCome === 2 ? 'flop' : 'turn';
  return {
    ...resolvedGame(game),
    hand: hole.map(formatCard).join(''),
    board: board.map(formatCard),
    dead: dead.map(formatCard),
    street,
    unseen: deck.length,
    ...outsChances(draws.flatMap(({ cards }) => cards).length, deck.length, street),
    draws,
    weakPairs: making('weak-pair'),
    warnings: [],
  };
}
