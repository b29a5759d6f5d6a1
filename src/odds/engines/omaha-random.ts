// Exact equity for known Omaha hands against one random hand. A hand is as strong as its best pair
// of cards, so the hands that stay under a strength are the sets of cards in which every pair does.
// Those sets are counted with bit masks, without scoring any of them.
import type { Card } from '../../cards/card.js';
import { TIER_SHIFT } from '../../cards/strength.js';
import { binomial, type EquitySpot } from '../spot.js';
import {
  CATEGORY,
  emptyTally,
  FIGURES,
  partsFor,
  settle,
  type Engine,
  type Tally,
  type Wants,
} from '../tally.js';
import { forEachBoard } from './boards.js';
import { Leaders, Scorer } from './scorer.js';

const ANY = 0xffff;
/** Cards are numbered by their place among those left, and a set of them takes two words. */
const WORD = 26;

function bitCount(bits: number): number {
  const twos = bits - ((bits >> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Settles the known hands against every hand that the one unknown seat can hold, board by board. */
export class RandomHandCounter {
  private readonly known: Scorer;
  private readonly pair: Scorer;
  private readonly two = new Uint8Array(2);
  private readonly random: number;
  private readonly high = new Leaders();
  private readonly low = new Leaders();
  private left = 0;
  /** At 52 * card + earlier card, that pair's strengths. */
  private readonly pairHighs = new Uint16Array(52 * 52);
  private readonly pairLows = new Uint16Array(52 * 52);
  /** For each card, the earlier cards that it may be held with. */
  private readonly allowed = new Int32Array(2 * 52);

  constructor(private readonly spot: EquitySpot) {
    const { game, seats, handSize } = spot;
    this.known = new Scorer(game, seats.length, handSize);
    this.pair = new Scorer(game, 1, 2);
    this.random = seats.findIndex(({ cards }) => !cards);
    seats.forEach(
      ({ cards }, player) => cards && this.known.setHand(player, Uint8Array.from(cards), 0),
    );
  }

  /** Counts a showdown on a board of three to five cards into the tally. */
  count(board: Card[], tally: Tally, wants: Wants): void {
    const { high, low, random } = this;
    const { figures } = tally;
    this.scorePairs(board);
    const hands = binomial(this.left, this.spot.handSize);
    tally.deals += hands;
    tally.weight += hands;
    high.clear();
    low.clear();
    for (let player = 0; player < this.spot.seats.length; player++) {
      if (player === random) continue;
      const strength = this.known.high(player);
      high.add(player, strength);
      low.add(player, this.known.low(player));
      figures[FIGURES * player + CATEGORY + (strength >> TIER_SHIFT)] += hands;
    }

    // The random hand loses, ties or wins each half. These are the limits and winners of each case.
    const cases = (best: number, players: number): number[][] => [
      [best - 1, players],
      [best, players && players | (1 << random)],
      [ANY, 1 << random],
    ];
    const lowCases = this.spot.game.splitsLow ? cases(low.best, low.qualified()) : [[ANY, 0]];
    const counted = lowCases.map(() => 0);
    for (const [highLimit, highWinners] of cases(high.best, high.players)) {
      let below = 0;
      lowCases.forEach(([lowLimit, lowWinners], at) => {
        const count = this.atMost(highLimit, lowLimit) - below - counted[at];
        counted[at] += count;
        below += counted[at];
        settle(figures, 0, highWinners, lowWinners, count);
      });
    }

    for (let tier = 0, below = 0; wants.categories && below < hands; tier++) {
      const count = this.atMost(((tier + 1) << TIER_SHIFT) - 1, ANY) - below;
      figures[FIGURES * random + CATEGORY + tier] += count;
      below += count;
    }
  }

  private scorePairs(board: Card[]): void {
    const { pair, two } = this;
    const cards = this.spot.deck.filter((card) => !board.includes(card));
    const dealt = Uint8Array.from(board);
    this.known.setBoard(dealt, board.length);
    pair.setBoard(dealt, board.length);
    this.left = cards.length;
    for (let card = 1; card < cards.length; card++) {
      two[0] = cards[card];
      for (let earlier = 0; earlier < card; earlier++) {
        two[1] = cards[earlier];
        pair.setHand(0, two, 0);
        this.pairHighs[52 * card + earlier] = pair.high(0);
        this.pairLows[52 * card + earlier] = pair.low(0);
      }
    }
  }

  /** How many hands have neither a high nor a low above these strengths. */
  private atMost(high: number, low: number): number {
    const { allowed, left, pairHighs, pairLows } = this;
    if (low < 0) return 0;
    if (high === ANY && low === ANY) return binomial(left, this.spot.handSize);
    allowed.fill(0);
    let hands = 0;
    for (let card = 1; card < left; card++) {
      for (let earlier = 0; earlier < card; earlier++) {
        const fits =
          ~((high - pairHighs[52 * card + earlier]) | (low - pairLows[52 * card + earlier])) >>> 31;
        if (earlier < WORD) allowed[2 * card] |= fits << earlier;
        else allowed[2 * card + 1] |= fits << (earlier - WORD);
      }
      hands += this.sets(allowed[2 * card], allowed[2 * card + 1], this.spot.handSize - 1);
    }
    return hands;
  }

  /** How many sets of two or more cards, all allowed together, can be taken from these. */
  private sets(lower: number, upper: number, size: number): number {
    const allowed = this.allowed;
    let count = 0;
    while (lower | upper) {
      const card = upper ? WORD + 31 - Math.clz32(upper) : 31 - Math.clz32(lower);
      if (upper) upper ^= 1 << (card - WORD);
      else lower ^= 1 << card;
      const nextLower = lower & allowed[2 * card];
      const nextUpper = upper & allowed[2 * card + 1];
      count +=
        size > 2
          ? this.sets(nextLower, nextUpper, size - 1)
          : bitCount(nextLower) + bitCount(nextUpper);
    }
    return count;
  }
}

export function omahaRandomEngine(spot: EquitySpot, wants: Wants): Engine {
  const { deck, handSize, game } = spot;
  const toCome = 5 - spot.board.length;
  const boards = binomial(deck.length, toCome);
  const countCost = 8e-6 + 5e-9 * binomial(deck.length - toCome, handSize - 1);
  const seconds = boards * (4e-5 + countCost * (game.splitsLow ? 5 : 2));
  const parts = partsFor(seconds, boards);
  return {
    seconds,
    parts,
    run(part) {
      const counter = new RandomHandCounter(spot);
      const tally = emptyTally(spot.seats.length, wants);
      let visited = 0;
      forEachBoard(spot, (board) => {
        if (visited++ % parts === part) counter.count(board, tally, wants);
      });
      return tally;
    },
  };
}
