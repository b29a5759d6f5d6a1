// A showdown valued by dealing cards, which counts all card removal, ties and side pots as they fall.
import { Random } from '../../base/random.js';
import { CLASSES } from '../../cards/combos.js';
import { orderCode } from '../allin/orders.js';
import { ShowdownDeals } from './deals.js';
import type { Ending, Outcome } from './endings.js';

/** Ranges that clash more often than this allows get fewer deals than were asked for. */
const MOST_TRIES_PER_DEAL = 60;

/** Weights by class: of the hands by their place, and of those that were folded. */
export type DealtRanges = Record<'live' | 'folded', Float32Array[]>;

/** The same ranges always get the same cards. */
function dealMany(
  { live, folded }: DealtRanges,
  count: number,
  stream: number,
  visit: (deals: ShowdownDeals) => void,
): void {
  const deals = new ShowdownDeals(live, folded, new Random(1, stream));
  for (let [tries, left] = [MOST_TRIES_PER_DEAL * count, count]; tries > 0 && left > 0; tries--) {
    if (!deals.next()) continue;
    left--;
    visit(deals);
  }
}

/** How often each outcome came. */
export function dealtOutcomes(
  ending: Ending,
  ranges: DealtRanges,
  count: number,
  stream: number,
): Map<Outcome, number> {
  const counts = new Map<Outcome, number>();
  dealMany(ranges, count, stream, ({ strengths }) => {
    const outcome = ending.outcome(strengths);
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  });
  return counts;
}

/** For each class at a place: the deals that it could be held in, and the sum of its values in them. */
export function dealtValues(
  ending: Ending,
  place: number,
  { live, folded }: DealtRanges,
  count: number,
  stream: number,
): Record<'counts' | 'sums', Float64Array> {
  const [counts, sums] = [new Float64Array(CLASSES), new Float64Array(CLASSES)];
  // A hand's rung is two for each opponent that it beats, and one for each that it ties.
  const ladders = new Map<number, Float64Array>();
  const ladderOf = (strengths: Int32Array): Float64Array => {
    const rungs = [...strengths].map((own) => rungOf(own, strengths) + 1);
    return new Float64Array(2 * strengths.length + 1).map(
      (_, rung) => ending.outcome(rungs.toSpliced(place, 0, rung + 1)).values[ending.seats[place]],
    );
  };
  dealMany({ live: live.toSpliced(place, 1), folded }, count, stream, (deals) => {
    const { strengths, byClass } = deals;
    const order = orderCode(strengths);
    let ladder = ladders.get(order);
    if (!ladder) ladders.set(order, (ladder = ladderOf(strengths)));
    deals.rankClasses();
    for (let hand = 0; hand < CLASSES; hand++) {
      const own = byClass[hand];
      const held = -own >>> 31;
      counts[hand] += held;
      sums[hand] += held * ladder[rungOf(own, strengths)];
    }
  });
  return { counts, sums };
}

function rungOf(own: number, strengths: Int32Array): number {
  let rung = 0;
  for (let other = 0; other < strengths.length; other++) {
    rung += ((strengths[other] - own) >>> 31) + ((strengths[other] - own - 1) >>> 31);
  }
  return rung;
}
