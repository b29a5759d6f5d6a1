// The combos of some ranges in order of strength on a class of boards. Only the 91 pairs of ranks
// are sorted, once for each pattern; the few flushes are then merged in.
import { rankOf } from '../../cards/card.js';
import { HIGH_CARD, LOW_CARD, RANK_PAIR } from '../../cards/combos.js';
import type { Game } from '../../cards/game.js';
import { combosIn, unionOf, type Range } from '../../cards/range.js';
import { flushTable } from '../../cards/strength.js';
import { highWith } from '../../cards/strength-table.js';
import { inSuit, type BoardClass, type Runout } from './board-classes.js';

/** An entry of the order is a strength shifted over its combo. */
export const COMBO_BITS = 11;
export const COMBO_MASK = (1 << COMBO_BITS) - 1;

export class BoardOrder {
  /** Weakest first. A combo that shares a card with a runout is there too, at a meaningless place. */
  entries: Int32Array;

  /** The combos in groups with the same ranks. */
  private readonly groups: number[][];
  private readonly groupOrder: Int32Array;
  private pattern = -1;
  private readonly plain: Int32Array;
  private readonly merged: Int32Array;
  private readonly spare: Int32Array;

  constructor(
    private readonly game: Game,
    ranges: Range[],
  ) {
    const groups: number[][] = [];
    const combos = combosIn(unionOf(ranges));
    for (const combo of combos) (groups[RANK_PAIR[combo]] ??= []).push(combo);
    this.groups = Object.values(groups);
    this.groupOrder = new Int32Array(this.groups.length);
    this.entries = this.plain = new Int32Array(combos.length);
    this.merged = new Int32Array(combos.length);
    this.spare = new Int32Array(combos.length);
  }

  arrange({ pattern, flushSuit, flushRanks }: BoardClass): void {
    if (pattern !== this.pattern) this.sortPlain((this.pattern = pattern));
    if (flushRanks) this.raiseFlushes(flushSuit, flushRanks);
    this.entries = flushRanks ? this.merged : this.plain;
  }

  /** The entries that one of the runouts leaves. They hold until the next call. */
  without([turn, river]: Runout): Int32Array {
    const { entries, spare } = this;
    let length = 0;
    for (let at = 0; at < entries.length; at++) {
      const a = HIGH_CARD[entries[at] & COMBO_MASK];
      const b = LOW_CARD[entries[at] & COMBO_MASK];
      if (a !== turn && a !== river && b !== turn && b !== river) spare[length++] = entries[at];
    }
    return spare.subarray(0, length);
  }

  private sortPlain(pattern: number): void {
    const { game, groups, groupOrder, plain } = this;
    for (let group = 0; group < groups.length; group++) {
      const high = 1 << rankOf(HIGH_CARD[groups[group][0]]);
      const low = 1 << rankOf(LOW_CARD[groups[group][0]]);
      groupOrder[group] = (highWith(game, pattern, high, low) << COMBO_BITS) | group;
    }
    groupOrder.sort();
    let length = 0;
    for (let at = 0; at < groupOrder.length; at++) {
      const strength = groupOrder[at] & ~COMBO_MASK;
      for (const combo of groups[groupOrder[at] & COMBO_MASK]) plain[length++] = strength | combo;
    }
  }

  private raiseFlushes(suit: number, boardRanks: number): void {
    const { plain, merged, spare: flushed } = this;
    const flushes = flushTable(this.game);
    let kept = 0;
    let raised = 0;
    for (let at = 0; at < plain.length; at++) {
      const combo = plain[at] & COMBO_MASK;
      const held = inSuit(HIGH_CARD[combo], suit) | inSuit(LOW_CARD[combo], suit);
      const strength = flushes[boardRanks | held];
      if (strength) flushed[raised++] = (strength << COMBO_BITS) | combo;
      else merged[kept++] = plain[at];
    }
    if (raised > 1) flushed.subarray(0, raised).sort();
    for (let at = plain.length - 1; raised > 0; at--) {
      const plainFirst = kept > 0 && merged[kept - 1] > flushed[raised - 1];
      merged[at] = plainFirst ? merged[--kept] : flushed[--raised];
    }
  }
}
