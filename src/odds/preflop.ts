// Hold'em hands against a range before the flop, by lookup. The table is half a megabyte, so only what needs
// it imports this module, and it is decoded on first use.
import { COMBOS, HIGH_CARD, LOW_CARD, RANK_PAIR } from '../cards/combos.js';
import { combosIn, type Range } from '../cards/range.js';
import { PREFLOP_COUNTS } from './generated/preflop-counts.js';
import { PREFLOP_BOARDS, slotOf, SLOTS } from './preflop-slots.js';

let decoded: Int32Array | undefined;

/** Wins and ties for each slot, which are stored in three bytes each. */
function counts(): Int32Array {
  if (decoded) return decoded;
  const bytes = atob(PREFLOP_COUNTS);
  decoded = new Int32Array(2 * SLOTS);
  for (let at = 0; at < 2 * SLOTS; at++) {
    decoded[at] =
      (bytes.charCodeAt(3 * at) << 16) |
      (bytes.charCodeAt(3 * at + 1) << 8) |
      bytes.charCodeAt(3 * at + 2);
  }
  return decoded;
}

/** By combo: the weight of the showdowns that it wins and ties against a range, and of all it meets. */
export interface PreflopShowdowns {
  win: Float64Array;
  tie: Float64Array;
  total: Float64Array;
}

/** How each of `combos` does all in against a range, with card removal. */
export function againstRange(combos: readonly number[], range: Range): PreflopShowdowns {
  const table = counts();
  const opposing = Int16Array.from(combosIn(range));
  const [win, tie, total] = [0, 1, 2].map(() => new Float64Array(COMBOS));
  for (const combo of combos) {
    const a = HIGH_CARD[combo];
    const b = LOW_CARD[combo];
    let wins = 0;
    let ties = 0;
    let weights = 0;
    for (let at = 0; at < opposing.length; at++) {
      const other = opposing[at];
      const c = HIGH_CARD[other];
      const d = LOW_CARD[other];
      if (a === c || a === d || b === c || b === d) continue;
      const listedFirst = RANK_PAIR[combo] >= RANK_PAIR[other];
      const slot = 2 * (listedFirst ? slotOf(combo, other) : slotOf(other, combo));
      const weight = range[other];
      wins += weight * (listedFirst ? table[slot] : PREFLOP_BOARDS - table[slot] - table[slot + 1]);
      ties += weight * table[slot + 1];
      weights += weight;
    }
    win[combo] = wins;
    tie[combo] = ties;
    total[combo] = weights * PREFLOP_BOARDS;
  }
  return { win, tie, total };
}
