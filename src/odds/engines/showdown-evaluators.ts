// The two things that are asked of every board: who wins it, and what one player ends with.
import type { Card } from '../../cards/card.js';
import type { Game } from '../../cards/game.js';
import { highTable, lowTable, type StrengthTable } from '../../cards/strength-table.js';
import { flushTable, omahaFlush, TIER_SHIFT } from '../../cards/strength.js';
import { CATEGORY, FIGURES, settle } from '../tally.js';
import type { ShowdownEvaluator, Runouts } from './runouts.js';
import { OUTCOME_BITS, OUTCOME_MASK, winnersOf, withPlayer } from './packed-result.js';

/** An evaluator of hands whose ranks are set first, and whose suits are then looked at one by one. */
export abstract class HandEvaluator implements ShowdownEvaluator {
  readonly packedResults: Int32Array;
  lows: Int32Array | undefined = undefined;
  counts = new Int32Array(0);
  abstract readonly headsUp: boolean;
  protected readonly flushes: Uint16Array;

  constructor(
    protected readonly game: Game,
    protected readonly runouts: Runouts,
    /** The ranks in the suit that is being looked at, for each player who can win. */
    protected readonly suited: Int32Array,
  ) {
    this.packedResults = new Int32Array(runouts.end);
    this.flushes = flushTable(game);
  }

  /** Evaluates every pattern for hands of these ranks. */
  abstract seat(hands: Card[][]): void;
  abstract flush(boardRanks: number): number;
  /** Adds what was counted to the figures that start at `at`, and clears the count. */
  abstract collect(figures: Float64Array, at: number): void;

  protected flushOf(player: number, boardRanks: number): number {
    const hole = this.suited[player];
    return this.game.omaha
      ? omahaFlush(this.flushes, hole, boardRanks)
      : this.flushes[hole | boardRanks];
  }
}

/** An outcome has a bit for each winner of the high, under a number for the winners of the low. */
export class WinnerEvaluator extends HandEvaluator {
  readonly headsUp: boolean = this.suited.length === 2;
  private lowWinners = [0];

  seat(hands: Card[][]): void {
    const { game } = this;
    this.findWinners(highTable(game), hands, this.packedResults);
    if (game.splitsLow) this.addLows(hands);
    const size = this.lowWinners.length << OUTCOME_BITS;
    if (this.counts.length < size) this.counts = new Int32Array(size);
  }

  flush(boardRanks: number): number {
    const { flushes, suited } = this;
    if (this.headsUp && !this.game.omaha) {
      const first = flushes[suited[0] | boardRanks];
      return withPlayer((first << OUTCOME_BITS) | 1, 1, flushes[suited[1] | boardRanks]);
    }
    let packedResult = 0;
    for (let player = 0; player < this.suited.length; player++) {
      packedResult = withPlayer(packedResult, player, this.flushOf(player, boardRanks));
    }
    return packedResult;
  }

  collect(figures: Float64Array, at: number): void {
    const { counts, lowWinners } = this;
    for (let low = 0; low < lowWinners.length; low++) {
      const first = low << OUTCOME_BITS;
      for (let outcome = first + (1 << this.suited.length) - 1; outcome > first; outcome--) {
        if (counts[outcome] === 0) continue;
        settle(figures, at, outcome & OUTCOME_MASK, lowWinners[low], counts[outcome]);
        counts[outcome] = 0;
      }
    }
  }

  private findWinners(table: StrengthTable, hands: Card[][], packedResults: Int32Array): void {
    const { boards, first, end } = this.runouts;
    const [one, two, ...others] = hands
      .slice(0, this.suited.length)
      .map((cards) => table.handRow(cards));
    for (let runout = first; runout < end; runout++) {
      const board = boards[runout];
      packedResults[runout] = withPlayer((one[board] << OUTCOME_BITS) | 1, 1, two[board]);
    }
    others.forEach((row, at) => {
      for (let runout = first; runout < end; runout++) {
        packedResults[runout] = withPlayer(packedResults[runout], at + 2, row[boards[runout]]);
      }
    });
  }

  /** A low does not depend on suits, so flush corrections leave it as it is. */
  private addLows(hands: Card[][]): void {
    const { first, end } = this.runouts;
    const lows = (this.lows ??= new Int32Array(end));
    this.findWinners(lowTable(this.game), hands, lows);
    const numbers = new Map([[0, 0]]);
    for (let runout = first; runout < end; runout++) {
      const winners = winnersOf(lows[runout]);
      const number = numbers.get(winners) ?? numbers.size;
      numbers.set(winners, number);
      lows[runout] = number << OUTCOME_BITS;
    }
    this.lowWinners = [...numbers.keys()];
  }
}

const packedTier = (strength: number): number =>
  (strength << OUTCOME_BITS) | (strength >> TIER_SHIFT);

/** An outcome is the tier of one player's hand. */
export class CategoryEvaluator extends HandEvaluator {
  readonly headsUp = false;
  override counts = new Int32Array(1 << (16 - TIER_SHIFT));

  constructor(
    game: Game,
    runouts: Runouts,
    suited: Int32Array,
    private readonly player: number,
  ) {
    super(game, runouts, suited);
  }

  seat(hands: Card[][]): void {
    const { boards, first, end } = this.runouts;
    const row = highTable(this.game).handRow(hands[this.player]);
    for (let runout = first; runout < end; runout++) {
      this.packedResults[runout] = packedTier(row[boards[runout]]);
    }
  }

  flush(boardRanks: number): number {
    return packedTier(this.flushOf(this.player, boardRanks));
  }

  collect(figures: Float64Array, at: number): void {
    for (let tier = 0; tier < this.game.order.length; tier++) {
      figures[at + FIGURES * this.player + CATEGORY + tier] += this.counts[tier];
    }
    this.counts.fill(0);
  }
}
