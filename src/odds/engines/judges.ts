// The two things that are asked of every board: who wins it, and what one player ends with.
import type { Card } from '../../cards/card.js';
import type { Game } from '../../cards/game.js';
import { highTable, lowTable } from '../../cards/strength-table.js';
import { flushTable, omahaFlush, TIER_SHIFT } from '../../cards/strength.js';
import { CATEGORY, FIGURES, settle } from '../tally.js';
import { OUTCOME_BITS, OUTCOME_MASK, type Judge, type Runouts } from './runouts.js';

/** A judge of hands whose ranks are set first, and whose suits are then looked at one by one. */
export abstract class HandJudge implements Judge {
  readonly best: Uint16Array;
  readonly outcomes: Int32Array;
  counts = new Int32Array(0);
  private readonly flushes: Uint16Array;

  constructor(
    protected readonly game: Game,
    protected readonly runouts: Runouts,
    /** Each player's ranks in the suit that is being looked at. */
    protected readonly suited: Int32Array,
  ) {
    this.best = new Uint16Array(runouts.end);
    this.outcomes = new Int32Array(runouts.end);
    this.flushes = flushTable(game);
  }

  /** Judges every pattern for hands of these ranks. */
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
export class WinnerJudge extends HandJudge {
  private lowWinners = [0];

  seat(hands: Card[][]): void {
    const { game, best, outcomes } = this;
    this.findWinners(
      hands.map((cards) => highTable(game).handRow(cards)),
      best,
      outcomes,
    );
    if (game.splitsLow) this.addLows(hands);
    const size = this.lowWinners.length << OUTCOME_BITS;
    if (this.counts.length < size) this.counts = new Int32Array(size);
  }

  flush(boardRanks: number): number {
    let best = 0;
    let winners = 0;
    for (let player = 0; player < this.suited.length; player++) {
      const strength = this.flushOf(player, boardRanks);
      if (strength > best) {
        best = strength;
        winners = 1 << player;
      } else if (strength === best) winners |= 1 << player;
    }
    return (best << OUTCOME_BITS) | winners;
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

  private findWinners(rows: Uint16Array[], best: Uint16Array, winners: Int32Array): void {
    const { boards, first, end } = this.runouts;
    best.fill(0);
    winners.fill(0);
    rows.forEach((row, player) => {
      for (let runout = first; runout < end; runout++) {
        // Signs stand in for branches, which would be mispredicted about half the time.
        const lead = row[boards[runout]] - best[runout];
        const behind = lead >> 31;
        const ahead = -lead >> 31;
        best[runout] += lead & ahead;
        winners[runout] = (winners[runout] & ~ahead) | ((1 << player) & ~behind);
      }
    });
  }

  /** A low does not depend on suits, so flush corrections leave it as it is. */
  private addLows(hands: Card[][]): void {
    const { first, end } = this.runouts;
    const best = new Uint16Array(end);
    const winners = new Int32Array(end);
    this.findWinners(
      hands.map((cards) => lowTable(this.game).handRow(cards)),
      best,
      winners,
    );
    const numbers = new Map([[0, 0]]);
    for (let runout = first; runout < end; runout++) {
      const low = best[runout] > 0 ? winners[runout] : 0;
      const number = numbers.get(low) ?? numbers.size;
      numbers.set(low, number);
      this.outcomes[runout] |= number << OUTCOME_BITS;
    }
    this.lowWinners = [...numbers.keys()];
  }
}

/** An outcome is the tier of one player's hand. */
export class CategoryJudge extends HandJudge {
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
      this.best[runout] = row[boards[runout]];
      this.outcomes[runout] = row[boards[runout]] >> TIER_SHIFT;
    }
  }

  flush(boardRanks: number): number {
    const strength = this.flushOf(this.player, boardRanks);
    return (strength << OUTCOME_BITS) | (strength >> TIER_SHIFT);
  }

  collect(figures: Float64Array, at: number): void {
    for (let tier = 0; tier < this.game.order.length; tier++) {
      figures[at + FIGURES * this.player + CATEGORY + tier] += this.counts[tier];
    }
    this.counts.fill(0);
  }
}
