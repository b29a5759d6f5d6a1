import { COMBOS } from '../../cards/combos.js';
import type { Range } from '../../cards/range.js';
import { FIGURES, SHARE, TIE, WIN, type Tally, type Wants } from '../tally.js';
import type { Runout } from './board-classes.js';
import type { BoardOrder } from './board-order.js';

/** What the sweeps for two and for three ranges have in common. */
export abstract class Sweep {
  // At COMBOS * player + combo, summed over boards: the weight of the opposing deals that the combo
  // beats, that it beats or ties, and its pot share against them.
  protected readonly beaten: Float64Array;
  protected readonly unbeaten: Float64Array;

  constructor(protected readonly ranges: Range[]) {
    this.beaten = new Float64Array(COMBOS * ranges.length);
    this.unbeaten = new Float64Array(COMBOS * ranges.length);
  }

  /** Counts the showdowns on a class of boards, from the orders of `lists`. */
  abstract showDown(orders: BoardOrder[], runouts: Runout[], wants: Wants): void;

  /** Which ranges go into each of the orders that it sweeps. */
  abstract lists(): Range[][];

  /** Among the entries' combos, gives the weight of the legal deals in which a player holds each. */
  abstract weigh(
    entries: Int32Array,
    add: (player: number, combo: number, weight: number) => void,
  ): void;

  /** A combo's pot share, summed over boards and opposing deals. */
  protected abstract share(at: number): number;

  /** The tally must hold its totals already. */
  collect({ figures, handShares }: Tally, { byHand }: Wants): void {
    this.ranges.forEach((range, player) => {
      for (let combo = 0; combo < COMBOS; combo++) {
        const at = COMBOS * player + combo;
        const weight = range[combo];
        figures[FIGURES * player + WIN] += weight * this.beaten[at];
        figures[FIGURES * player + TIE] += weight * (this.unbeaten[at] - this.beaten[at]);
        figures[FIGURES * player + SHARE] += weight * this.share(at);
        if (byHand) handShares[at] = weight * this.share(at);
      }
    });
  }
}
