// From a sweep's sums to each player's wins, ties and share. With L for the opposing combos that a
// hero beats and U for those that it beats or ties, one of two takes (L + U) / 2 of the pot, and one
// of three takes (LL + UU) / 3 + (LU + UL) / 6.
import { COMBOS } from '../../cards/combos.js';
import type { Range } from '../../cards/range.js';
import { FIGURES, SHARE, TIE, WIN, type Tally } from '../tally.js';

/** The kernel keeps LL, UU, LU and UL for each combo. The first letter is for the earlier seat. */
export const SUMS = 4;

interface Swept {
  ranges: Range[];
  contenders: number;
  /** The players that were swept: all who can win, or all but one. */
  heroes: number[];
  showdowns: Float64Array;
  /** How often each board was counted. */
  times: number;
}

type Sums = [beaten: number, unbeaten: number, beatsFirst: number, beatsSecond: number];

function shareOf([beaten, unbeaten, first, second]: Sums, { ranges, contenders }: Swept): number {
  if (ranges.length === 2) return (beaten + unbeaten) / 2;
  return contenders === 2 ? (unbeaten + first) / 2 : (2 * (beaten + unbeaten) + first + second) / 6;
}

function sumsOf(hero: number, swept: Swept, handShares: Float64Array): Sums {
  const { ranges, showdowns, times } = swept;
  const range = ranges[hero];
  const totals: Sums = [0, 0, 0, 0];
  const own: Sums = [0, 0, 0, 0];
  for (let combo = 0; combo < COMBOS; combo++) {
    if (range[combo] === 0) continue;
    const at = COMBOS * hero + combo;
    for (let sum = 0; sum < SUMS; sum++)
      totals[sum] += own[sum] = range[combo] * showdowns[SUMS * at + sum];
    if (handShares.length > 0) handShares[at] = shareOf(own, swept) / times;
  }
  return totals.map((total) => total / times) as Sums;
}

/** The tally must hold its totals. In a side pot only the shares are of use. */
export function addShowdowns({ figures, weight, handShares }: Tally, swept: Swept): void {
  const { ranges, contenders, heroes } = swept;
  const rest = [0, 1, 2].find((player) => player < contenders && !heroes.includes(player));
  const left = { win: weight, tie: 0, share: weight };
  heroes.forEach((hero, place) => {
    const sums = sumsOf(hero, swept, handShares);
    const [beaten, unbeaten, first, second] = sums;
    figures[FIGURES * hero + WIN] = beaten;
    figures[FIGURES * hero + TIE] = unbeaten - beaten;
    left.share -= figures[FIGURES * hero + SHARE] = shareOf(sums, swept);
    // A showdown that both heroes share is taken off with the first.
    const restIsFirst = rest === (hero === 0 ? 1 : 0);
    const [beatsRest, beatsOther] =
      ranges.length === 2 ? [beaten, unbeaten] : restIsFirst ? [first, second] : [second, first];
    left.win -= place === 0 ? unbeaten : beatsOther;
    left.tie += place === 0 ? unbeaten - beatsRest : beatsOther - beaten;
  });
  if (rest === undefined) return;
  figures[FIGURES * rest + WIN] = left.win;
  figures[FIGURES * rest + TIE] = left.tie;
  figures[FIGURES * rest + SHARE] = left.share;
}
