// Settles known Omaha hands against every hand of one range, on many boards at once. The kernel
// counts the hands that lose to, tie and beat the best known hand on each board.
import { loadKernel, type Address } from '../../base/kernel.js';
import { rankOf, suitMask, suitOf, type Card } from '../../cards/card.js';
import { comboOf, COMBOS } from '../../cards/combos.js';
import type { OmahaRange } from '../../cards/omaha-range.js';
import { patternOf } from '../../cards/patterns.js';
import { highTable, lowTable } from '../../cards/strength-table.js';
import { flushTable, omahaFlush, RANK_COUNT, TIER_SHIFT } from '../../cards/strength.js';
import { WASM } from '../generated/omaha-counter.js';
import type { EquitySpot } from '../spot.js';
import { CATEGORY, FIGURES, settle, type Tally, type Wants } from '../tally.js';
import { Leaders, Scorer } from './scorer.js';

export const MOST_BOARDS = 1280;
export const MOST_HANDS = 1 << 14;
export const BOARDS_IN_VECTOR = 128;

type Buffers = 'HIGHS' | 'LOWS' | 'FREE' | 'LIMITS' | 'HANDS' | 'WEIGHTS' | 'COUNTS';
type Exports = Record<Buffers, Address> & {
  compare(vectors: number, limits: number): void;
  count(hands: number, weight: number, handSize: number, vectors: number, limits: number): void;
};

function startKernel(): Pick<Exports, 'compare' | 'count'> &
  Record<'highs' | 'lows' | 'limits', Uint16Array> &
  Record<'free' | 'hands', Uint8Array> &
  Record<'weights' | 'counts', Float64Array> {
  const kernel = loadKernel<Exports>(WASM);
  const { buffer } = kernel.memory;
  return {
    ...kernel,
    highs: new Uint16Array(buffer, kernel.HIGHS.value, COMBOS * MOST_BOARDS),
    lows: new Uint16Array(buffer, kernel.LOWS.value, COMBOS * MOST_BOARDS),
    limits: new Uint16Array(buffer, kernel.LIMITS.value, 4 * MOST_BOARDS),
    free: new Uint8Array(buffer, kernel.FREE.value, (52 * MOST_BOARDS) / 8),
    hands: new Uint8Array(buffer, kernel.HANDS.value, 6 * MOST_HANDS),
    weights: new Float64Array(buffer, kernel.WEIGHTS.value, 9 * MOST_BOARDS),
    counts: new Float64Array(buffer, kernel.COUNTS.value, MOST_BOARDS),
  };
}

let started: ReturnType<typeof startKernel> | undefined;

/** Hands of one weight, no more than the kernel takes at once. */
export interface Batch {
  weight: number;
  cards: Uint8Array;
}

export function batchesOf({ cards, runs }: OmahaRange, handSize: number): Batch[] {
  return runs.flatMap(({ weight, from, to }) =>
    Array.from({ length: Math.ceil((to - from) / MOST_HANDS) }, (_, batch) => {
      const first = from + batch * MOST_HANDS;
      const end = Math.min(to, first + MOST_HANDS);
      return { weight, cards: cards.subarray(handSize * first, handSize * end) };
    }),
  );
}

/** Every seat's cards but those of the range that is counted, and the weight of that deal. */
export interface OtherHands {
  hands: (ArrayLike<Card> | undefined)[];
  weight: number;
}

/** There is one kernel, so a counter is spent once the next is made. */
export class OmahaCounter {
  private readonly kernel = (started ??= startKernel());
  private readonly scorer: Scorer;
  private readonly vectors: number;
  /** For each card, a bit for each board that leaves it in the deck. */
  private readonly free = new Uint8Array((52 * MOST_BOARDS) / 8);
  /** On each board, who leads each half among the other hands. */
  private readonly highLeaders = new Uint16Array(MOST_BOARDS);
  private readonly lowLeaders = new Uint16Array(MOST_BOARDS);

  /** A board has three to five cards. */
  constructor(
    private readonly spot: EquitySpot,
    private readonly boards: Uint8Array[],
  ) {
    this.scorer = new Scorer(spot.game, spot.seats.length, spot.handSize);
    this.vectors = Math.ceil(boards.length / BOARDS_IN_VECTOR);
    const row = MOST_BOARDS / 8;
    for (const card of spot.deck) this.free.fill(0xff, row * card, row * (card + 1));
    boards.forEach((board, at) => {
      for (const card of board) this.free[row * card + (at >> 3)] &= ~(1 << (at & 7));
    });
    this.scorePairs();
  }

  /** Counts the showdowns of the batches' hands into the tally. */
  count({ hands, weight }: OtherHands, batches: Batch[], tally: Tally, wants: Wants): void {
    const { kernel, highLeaders, lowLeaders, scorer } = this;
    const { weights, counts } = kernel;
    const counted = hands.indexOf(undefined);
    const open = this.seat(hands);
    const lowCases = this.spot.game.splitsLow ? 3 : 1;
    this.countBatches(batches, lowCases > 1 ? 4 : 2);
    const own = 1 << counted;
    const canWin = counted < (this.spot.contenders ?? hands.length);
    const winners = (leaders: number, outcome: number): number =>
      outcome === 0 || !canWin ? leaders : outcome === 1 ? leaders | own : own;
    for (const at of open) {
      let total = 0;
      for (let outcome = 0; outcome < 3 * lowCases; outcome++) {
        const showdowns = weight * weights[MOST_BOARDS * outcome + at];
        const high = winners(highLeaders[at], outcome % 3);
        const low = winners(lowLeaders[at], (outcome / 3) | 0);
        if (showdowns > 0) settle(tally.figures, 0, high, low, showdowns);
        total += showdowns;
      }
      tally.deals += counts[at];
      tally.weight += total;
      if (!wants.categories) continue;
      scorer.setBoard(this.boards[at], this.boards[at].length);
      for (let player = 0; player < hands.length; player++) {
        if (player === counted) continue;
        tally.figures[FIGURES * player + CATEGORY + (scorer.high(player) >> TIER_SHIFT)] += total;
      }
    }
    if (wants.categories) {
      this.countTiers(batches, open).forEach((showdowns, tier) => {
        tally.figures[FIGURES * counted + CATEGORY + tier] += weight * showdowns;
      });
    }
  }

  /** The weight of the batches' showdowns in each tier. A count's two limits are two tiers' floors. */
  private countTiers(batches: Batch[], open: number[]): number[] {
    const { limits, weights } = this.kernel;
    const sum = (outcome: number): number =>
      open.reduce((total, at) => total + weights[MOST_BOARDS * outcome + at], 0);
    const tiers: number[] = [];
    let above = 0;
    for (let tier = this.spot.game.order.length - 1; tier > 0; tier -= 2) {
      limits.fill(((tier - 1) << TIER_SHIFT) - 1, 0, MOST_BOARDS);
      limits.fill((tier << TIER_SHIFT) - 1, MOST_BOARDS, 2 * MOST_BOARDS);
      this.countBatches(batches, 2);
      tiers[tier] = sum(2) - above;
      tiers[tier - 1] = sum(1);
      above = sum(1) + sum(2);
    }
    tiers[0] = sum(0);
    return tiers;
  }

  /** Sets the limits from the other hands, and returns the boards that share no card with them. */
  private seat(hands: OtherHands['hands']): number[] {
    const { scorer, boards } = this;
    const { limits, free } = this.kernel;
    const { contenders = hands.length } = this.spot;
    const taken = new Uint8Array(52);
    free.set(this.free);
    hands.forEach((hand, player) => {
      if (!hand) return;
      const cards = Uint8Array.from(hand);
      scorer.setHand(player, cards, 0);
      for (const card of cards) {
        taken[card] = 1;
        free.fill(0, (MOST_BOARDS / 8) * card, (MOST_BOARDS / 8) * (card + 1));
      }
    });
    const [high, low] = [new Leaders(), new Leaders()];
    const open: number[] = [];
    for (let at = 0; at < boards.length; at++) {
      if (boards[at].some((card) => taken[card])) continue;
      open.push(at);
      scorer.setBoard(boards[at], boards[at].length);
      high.clear();
      low.clear();
      for (let player = 0; player < contenders; player++) {
        if (!hands[player]) continue;
        high.add(player, scorer.high(player));
        low.add(player, scorer.low(player));
      }
      limits[at] = high.best - 1;
      limits[MOST_BOARDS + at] = high.best;
      limits[2 * MOST_BOARDS + at] = Math.max(0, low.best - 1);
      limits[3 * MOST_BOARDS + at] = low.best;
      this.highLeaders[at] = high.players;
      this.lowLeaders[at] = low.qualified();
    }
    return open;
  }

  private countBatches(batches: Batch[], limits: number): void {
    const { kernel, vectors } = this;
    const { handSize } = this.spot;
    kernel.weights.fill(0);
    kernel.counts.fill(0);
    kernel.compare(vectors, limits);
    for (const { weight, cards } of batches) {
      kernel.hands.set(cards);
      kernel.count(cards.length / handSize, weight, handSize, vectors, limits);
    }
  }

  private scorePairs(): void {
    const { game, deck } = this.spot;
    const { highs, lows } = this.kernel;
    const flushes = flushTable(game);
    const boards = this.boards.map((board) => Array.from(board));
    const patterns = Uint16Array.from(boards, patternOf);
    const flushBoards = [0, 1, 2, 3].map((suit) =>
      boards
        .map((board, at) => ({ at, ranks: suitMask(board, suit) }))
        .filter(({ ranks }) => RANK_COUNT[ranks] >= 3),
    );
    const copy = (row: Uint16Array, to: Uint16Array, start: number): void => {
      for (let at = 0; at < patterns.length; at++) to[start + at] = row[patterns[at]];
    };
    deck.forEach((a, place) => {
      for (const b of deck.slice(0, place)) {
        const start = MOST_BOARDS * comboOf(a, b);
        copy(highTable(game).row(rankOf(a), rankOf(b)), highs, start);
        if (game.splitsLow) copy(lowTable(game).row(rankOf(a), rankOf(b)), lows, start);
        if (suitOf(a) !== suitOf(b)) continue;
        const hole = suitMask([a, b], suitOf(a));
        for (const { at, ranks } of flushBoards[suitOf(a)])
          highs[start + at] = Math.max(highs[start + at], omahaFlush(flushes, hole, ranks));
      }
    });
  }
}
