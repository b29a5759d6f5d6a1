// For each way to finish a flop or a turn, the combos in order of strength. Boards with the same
// ranks share one sort; on each, blocked combos are dropped and the flushes merged back in.
import { rankOf, suitMask, suitOf, type Card } from '../../cards/card.js';
import { COMBOS, HIGH_CARD, LOW_CARD, RANK_PAIR } from '../../cards/combos.js';
import { patternOf } from '../../cards/patterns.js';
import type { Range } from '../../cards/range.js';
import { flushTable, RANK_COUNT } from '../../cards/strength.js';
import { highWith } from '../../cards/strength-table.js';
import type { Spot } from '../spot.js';

/** An entry of the order is a strength shifted over its combo. */
export const COMBO_BITS = 11;
export const COMBO_MASK = (1 << COMBO_BITS) - 1;

/** The runouts of a flop, turn or river, in groups with the same ranks. */
export function runoutGroups({ deck, board }: Spot): Card[][][] {
  const groups: Card[][][] = [];
  const add = (runout: Card[]): number => (groups[patternOf(runout)] ??= []).push(runout);
  if (board.length === 5) add([]);
  for (let first = 0; first < deck.length && board.length < 5; first++) {
    if (board.length === 4) add([deck[first]]);
    else for (let second = 0; second < first; second++) add([deck[first], deck[second]]);
  }
  return Object.values(groups);
}

export class BoardOrder {
  /** The first `length` entries, weakest first. */
  readonly entries = new Int32Array(COMBOS + 1);
  length = 0;

  /** The combos of any of the ranges, in groups with the same ranks. */
  private readonly groups: number[][];
  private readonly groupOrder: Int32Array;
  private readonly plain: Int32Array;
  private readonly flushed = new Int32Array(COMBOS);
  private readonly live = new Uint8Array(52).fill(1);
  private readonly boardMasks: number[];

  constructor(
    private readonly spot: Spot,
    ranges: Range[],
  ) {
    const groups: number[][] = [];
    let combos = 0;
    for (let combo = 0; combo < COMBOS; combo++) {
      if (!ranges.some((range) => range[combo] > 0)) continue;
      (groups[RANK_PAIR[combo]] ??= []).push(combo);
      combos++;
    }
    this.groups = Object.values(groups);
    this.groupOrder = new Int32Array(this.groups.length);
    this.plain = new Int32Array(combos);
    this.boardMasks = [0, 1, 2, 3].map((suit) => suitMask(spot.board, suit));
  }

  /** Calls `visit` with the order set for each runout of a group. */
  forEach(runouts: Card[][], visit: () => void): void {
    this.sortPlain(patternOf([...this.spot.board, ...runouts[0]]));
    for (const runout of runouts) {
      for (const card of runout) this.live[card] = 0;
      this.dropBlocked();
      for (let suit = 0; suit < 4; suit++) {
        const ranks = this.boardMasks[suit] | suitMask(runout, suit);
        if (RANK_COUNT[ranks] >= 3) this.raiseFlushes(suit, ranks);
      }
      visit();
      for (const card of runout) this.live[card] = 1;
    }
  }

  private sortPlain(pattern: number): void {
    const { groups, groupOrder, plain } = this;
    groups.forEach(([combo], group) => {
      const strength = highWith(
        this.spot.game,
        pattern,
        1 << rankOf(HIGH_CARD[combo]),
        1 << rankOf(LOW_CARD[combo]),
      );
      groupOrder[group] = (strength << COMBO_BITS) | group;
    });
    groupOrder.sort();
    let length = 0;
    for (let at = 0; at < groupOrder.length; at++) {
      const strength = groupOrder[at] & ~COMBO_MASK;
      for (const combo of groups[groupOrder[at] & COMBO_MASK]) plain[length++] = strength | combo;
    }
  }

  private dropBlocked(): void {
    const { plain, entries, live } = this;
    let length = 0;
    for (let at = 0; at < plain.length; at++) {
      const combo = plain[at] & COMBO_MASK;
      entries[length] = plain[at];
      length += live[HIGH_CARD[combo]] & live[LOW_CARD[combo]];
    }
    this.length = length;
  }

  private raiseFlushes(suit: number, boardRanks: number): void {
    const { entries, flushed, length } = this;
    const flushes = flushTable(this.spot.game);
    const inSuit = (card: Card): number => (suitOf(card) === suit ? 1 << rankOf(card) : 0);
    let kept = 0;
    let raised = 0;
    for (let at = 0; at < length; at++) {
      const combo = entries[at] & COMBO_MASK;
      const strength = flushes[boardRanks | inSuit(HIGH_CARD[combo]) | inSuit(LOW_CARD[combo])];
      if (strength) flushed[raised++] = (strength << COMBO_BITS) | combo;
      else entries[kept++] = entries[at];
    }
    flushed.subarray(0, raised).sort();
    for (let at = length - 1; raised > 0; at--) {
      entries[at] =
        kept > 0 && entries[kept - 1] > flushed[raised - 1] ? entries[--kept] : flushed[--raised];
    }
  }

  /** Where the run of equal strength that starts at `start` ends. */
  levelEnd(start: number): number {
    const { entries, length } = this;
    const last = entries[start] | COMBO_MASK;
    let end = start + 1;
    while (end < length && entries[end] <= last) end++;
    return end;
  }
}
