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
import { checkGame, namedHandSize, type Game, type GameOptions } from '../cards/game.js';
import type { OmahaOrder } from '../cards/omaha-hands.js';
import { isOmahaHand } from '../cards/omaha-notation.js';
import { parseOmahaRange, type OmahaDeal, type OmahaRange } from '../cards/omaha-range.js';
import { inputError as cardError, warning as cardWarning, type Place } from '../cards/problems.js';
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
  /** A range in a two-card game, without the known cards. */
  range?: Range;
  /** Cards dealt to the board since may block some of its hands. A seat with none of the three is a random Omaha hand. */
  omahaRange?: OmahaRange;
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
  /** In a side pot: only so many of the first seats play for it. The others are ranges that take cards. */
  contenders?: number;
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
  if (game.omaha) return isOmahaHand(text);
  const pieces = text.split(/[,;]/).filter((piece) => piece.trim());
  const listsCombos =
    pieces.length > 1 && pieces.some((piece) => readWord(piece.trim())?.length === 2);
  return text !== '' && !listsCombos && isCardText(text);
}

function omahaSeat(token: string, place: Place, deal: OmahaDeal, warnings: Warning[]): Seat {
  if (isRandom(token)) return { text: 'random' };
  const parsed = parseOmahaRange(token, place, deal);
  warnings.push(...parsed.warnings);
  const { text, usesTop } = parsed;
  // A range of every hand is quicker to deal off the deck.
  if (parsed.combos === binomial(deal.deck.length, deal.handSize)) return { text, usesTop };
  return { text, usesTop, omahaRange: parsed.list() };
}

/** `order` is needed only for a percentage of Omaha hands. */
export function parseSpot(
  players: { text: unknown; place: Place }[],
  options: SpotOptions,
  order?: OmahaOrder,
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

  const deck = deckWithout(game, reader.seen);
  const named = namedHandSize(options);
  const handSize = Math.max(...hands.map((cards) => cards?.length ?? 0)) || named;
  const uneven = hands.findIndex((cards) => cards && cards.length < handSize);
  if (uneven >= 0) {
    const count = hands[uneven]?.length ?? 0;
    throw inputError('hands-uneven', { ...players[uneven].place, count, longest: handSize });
  }
  if (named > 4 && handSize !== named)
    warnings.push(cardWarning('hand-size-differs', { field: 'game', named, handSize }));
  const toDeal = handSize * hands.filter((cards) => !cards).length + 5 - board.length;
  if (toDeal > deck.length) {
    const used = reader.seen.length;
    throw inputError('deck-exhausted', { needed: used + toDeal, available: used + deck.length });
  }

  // Players with one Omaha range share its list, which can be long.
  const omahaSeats = new Map<string, Seat>();
  const seats = hands.map((cards, at): Seat => {
    if (cards) return { text: cards.map(formatCard).join(''), cards };
    const { place } = players[at];
    const token = texts[at];
    if (game.omaha) {
      const seat =
        omahaSeats.get(token) ?? omahaSeat(token, place, { game, handSize, deck, order }, warnings);
      omahaSeats.set(token, seat);
      return seat;
    }
    const parsed = parseRange(token, place, game);
    const range = withoutCards(parsed.weights, reader.seen);
    if (combosIn(range).length === 0) throw cardError('range-blocked', { ...place, token });
    warnings.push(...parsed.warnings);
    return { text: formatRange(parsed.weights, game), range, usesTop: parsed.usesTop };
  });
  return { spot: { game, seats, board, dead, deck, handSize }, warnings };
}

/** How many hands a seat can hold, each counted by its weight. */
export function seatSize(spot: EquitySpot, { cards, range, omahaRange }: Seat): number {
  if (omahaRange) return omahaRange.combos;
  return cards ? 1 : range ? rangeSize(range) : binomial(spot.deck.length, spot.handSize);
}
