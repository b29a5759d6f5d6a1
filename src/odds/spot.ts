// A spot is a question about cards, parsed and checked: what every equity engine takes.
import type { Warning } from '../base/error.js';
import {
  CardReader,
  checkCardText,
  deckWithout,
  formatCard,
  isCardText,
  readWord,
  type Card,
} from '../cards/card.js';
import { comboOf, COMBOS } from '../cards/combos.js';
import { checkGame, type Game, type GameOptions } from '../cards/game.js';
import { inputError as cardError, type Place } from '../cards/problems.js';
import { isRandom } from '../cards/range-terms.js';
import {
  combosIn,
  formatRange,
  parseRange,
  rangeSize,
  withoutCards,
  type Range,
} from '../cards/range.js';
import { inputError } from './problems.js';

export interface Seat {
  /** The hand or range as it was understood. */
  text: string;
  /** The cards of a known hand. */
  cards?: Card[];
  /** A range in a two-card game, without the known cards. With neither, a random Omaha hand. */
  range?: Range;
  usesTop?: boolean;
}

export interface EquitySpot {
  game: Game;
  seats: Seat[];
  board: Card[];
  dead: Card[];
  /** The cards in no known hand, and neither on the board nor dead. */
  deck: Card[];
  /** How many cards an unknown hand has. */
  handSize: number;
}

export interface SpotOptions extends GameOptions {
  /** None, or three to five cards. */
  board?: string;
  /** Cards known to be out of play. */
  dead?: string;
}

export function binomial(n: number, k: number): number {
  let ways = 1;
  for (let chosen = 0; chosen < k; chosen++) ways = (ways * (n - chosen)) / (chosen + 1);
  return ways;
}

export const unknownSeats = ({ seats }: EquitySpot): Seat[] => seats.filter(({ cards }) => !cards);

/** How many ways the board can be completed once every hand is dealt. */
export function runoutsPerDeal(spot: EquitySpot): number {
  return binomial(
    spot.deck.length - spot.handSize * unknownSeats(spot).length,
    5 - spot.board.length,
  );
}

/** A seat of a two-card game as a range, which for a known hand has one combo. */
export function rangeOf({ cards = [], range }: Seat): Range {
  if (range) return range;
  const single = new Float64Array(COMBOS);
  single[comboOf(cards[0], cards[1])] = 1;
  return single;
}

/** The spot after one more board card, which may leave a range empty. */
export function withBoardCard(spot: EquitySpot, card: Card): EquitySpot {
  return {
    ...spot,
    board: [...spot.board, card],
    deck: spot.deck.filter((other) => other !== card),
    seats: spot.seats.map((seat) =>
      seat.range ? { ...seat, range: withoutCards(seat.range, [card]) } : seat,
    ),
  };
}

/** "Ah,Kh" is one hand, but "AhKh,AsKs" is a range of two. */
function isKnownHand(text: string, game: Game): boolean {
  if (game.omaha) return !isRandom(text) && (isCardText(text) || /[cdh♠-♧]|\w{6}/i.test(text));
  const pieces = text.split(/[,;]/).filter((piece) => piece.trim());
  const listsCombos =
    pieces.length > 1 && pieces.some((piece) => readWord(piece.trim())?.length === 2);
  return text !== '' && !listsCombos && isCardText(text);
}

export function parseSpot(
  players: { text: unknown; place: Place }[],
  options: SpotOptions,
): { spot: EquitySpot; warnings: Warning[] } {
  const game = checkGame(options);
  const reader = new CardReader(game);
  const texts = players.map(({ text, place }) => checkCardText(text, place));
  const hands = texts.map((text, at) =>
    isKnownHand(text, game) ? reader.readHand(text, players[at].place) : undefined,
  );
  const board = reader.readBoard(options.board);
  const dead = reader.read(options.dead ?? '', { field: 'dead' });
  const warnings: Warning[] = [];

  const seats = hands.map((cards, at): Seat => {
    if (cards) return { text: cards.map(formatCard).join(''), cards };
    const { place } = players[at];
    const token = texts[at];
    if (game.omaha) {
      if (!isRandom(token)) throw cardError('range-in-omaha', { ...place, token });
      return { text: 'random' };
    }
    const parsed = parseRange(token, place, game);
    const range = withoutCards(parsed.weights, reader.seen);
    if (combosIn(range).length === 0) throw cardError('range-blocked', { ...place, token });
    warnings.push(...parsed.warnings);
    return { text: formatRange(parsed.weights, game), range, usesTop: parsed.usesTop };
  });

  const handSize = Math.max(game.omaha ? 4 : 2, ...hands.map((cards) => cards?.length ?? 0));
  const uneven = hands.findIndex((cards) => cards && cards.length < handSize);
  if (uneven >= 0) {
    const count = hands[uneven]?.length ?? 0;
    throw inputError('hands-uneven', { ...players[uneven].place, count, longest: handSize });
  }
  const spot = { game, seats, board, dead, deck: deckWithout(game, reader.seen), handSize };
  const toDeal = handSize * unknownSeats(spot).length + 5 - board.length;
  if (toDeal > spot.deck.length) {
    const used = reader.seen.length;
    throw inputError('deck-exhausted', {
      needed: used + toDeal,
      available: used + spot.deck.length,
    });
  }
  return { spot, warnings };
}

/** How many hands a seat can hold, each counted by its weight. */
export function seatSize(spot: EquitySpot, { cards, range }: Seat): number {
  return cards ? 1 : range ? rangeSize(range) : binomial(spot.deck.length, spot.handSize);
}
