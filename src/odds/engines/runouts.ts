// Counts every way to finish the board for one deal of hands, by a kernel that visits no boards: first
// as if there were no flushes, which takes only the ranks, and then a correction for each suit.
import type { Address } from '../../base/kernel.js';
import { rankOf, type Card } from '../../cards/card.js';
import { gameKernel } from '../../cards/game-kernel.js';
import { perGame } from '../../cards/game.js';
import { patternOf } from '../../cards/patterns.js';
import { WASM } from '../generated/runouts.js';
import type { EquitySpot } from '../spot.js';
import { CATEGORY, FIGURES, settle, type Wants } from '../tally.js';
import { OUTCOME_BITS } from './packed-result.js';

type Exports = Record<'RANKS' | 'SUITED' | 'LEFT' | 'COUNTS' | 'LOW_WINNERS', Address> & {
  setSpot(
    pattern: number,
    cards: number,
    handSize: number,
    contenders: number,
    splitsLow: boolean,
  ): void;
  weigh(): void;
  countPlain(seat: number): number;
  correctSuit(seat: number, dealt: number, free: number, needed: number): void;
};

/** In place of a seat whose categories are counted. */
const WINNERS = -1;

const startKernel = gameKernel<Exports>(WASM);
const kernelOf = perGame((game) => {
  const kernel = startKernel(game);
  const { buffer } = kernel.memory;
  return {
    kernel,
    ranks: new Uint8Array(buffer, kernel.RANKS.value),
    suited: new Int32Array(buffer, kernel.SUITED.value),
    left: new Uint8Array(buffer, kernel.LEFT.value, 13),
    counts: new Int32Array(buffer, kernel.COUNTS.value),
    lowWinners: new Uint16Array(buffer, kernel.LOW_WINNERS.value),
  };
});

/** There is one kernel for a game, so these are spent once the next are made. */
export class Runouts {
  /** Each player's ranks in the suit that is to be corrected. */
  readonly suited: Int32Array;
  private readonly shared: ReturnType<typeof kernelOf>;
  private readonly contenders: number;
  private readonly subjects: number[];
  private lowSets = 1;

  constructor(
    private readonly spot: EquitySpot,
    { categories }: Wants,
  ) {
    const { game, board, seats, handSize, contenders = seats.length } = spot;
    this.shared = kernelOf(game);
    this.suited = this.shared.suited;
    this.contenders = contenders;
    this.subjects = [WINNERS, ...(categories ? seats.keys() : [])];
    this.shared.kernel.setSpot(
      patternOf(board),
      board.length,
      handSize,
      contenders,
      game.splitsLow,
    );
  }

  /** `free` is how many cards of each rank are neither on the board nor dead. Adds to the figures from `at`. */
  countPlain(hands: Card[][], free: Uint8Array, figures: Float64Array, at: number): void {
    const { kernel, ranks, left } = this.shared;
    left.set(free);
    hands.forEach((cards, player) =>
      cards.forEach((card, place) => left[(ranks[6 * player + place] = rankOf(card))]--),
    );
    kernel.weigh();
    for (const subject of this.subjects) {
      const lowSets = kernel.countPlain(subject);
      if (subject === WINNERS) this.lowSets = lowSets;
      this.collect(subject, figures, at);
    }
  }

  /** `dealt` and `free` are a suit's ranks on the board and in the deck. A flush takes `needed` on the board. */
  correctSuit(
    dealt: number,
    free: number,
    needed: number,
    figures: Float64Array,
    at: number,
  ): void {
    for (const subject of this.subjects) {
      this.shared.kernel.correctSuit(subject, dealt, free, needed);
      this.collect(subject, figures, at);
    }
  }

  /** Moves the kernel's counts to the figures. */
  private collect(subject: number, figures: Float64Array, at: number): void {
    const { counts, lowWinners } = this.shared;
    if (subject !== WINNERS) {
      for (let tier = 0; tier < this.spot.game.order.length; tier++) {
        figures[at + FIGURES * subject + CATEGORY + tier] += counts[tier];
        counts[tier] = 0;
      }
      return;
    }
    for (let low = 0; low < this.lowSets; low++) {
      for (let high = 1; high < 1 << this.contenders; high++) {
        const outcome = (low << OUTCOME_BITS) | high;
        if (counts[outcome] === 0) continue;
        settle(figures, at, high, lowWinners[low], counts[outcome]);
        counts[outcome] = 0;
      }
    }
  }
}
