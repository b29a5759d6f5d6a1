// A showdown valued by dealing cards, which counts all card removal, ties and side pots as they fall.
import { Random } from '../../base/random.js';
import { orderCode } from '../allin/orders.js';
import { tallyClasses } from './class-tally.js';
import { ShowdownDeals } from './deals.js';
import type { Ending, Outcome } from './endings.js';

/** In one measurement. They take about a second. */
const MOST_DEALS = 2_000_000;

/** Weights by class: of the hands by their place, and of those that were folded. */
export type DealtRanges = Record<'live' | 'folded', Float32Array[]>;

/** Each showdown has cards of its own, so that their errors do not add up, and always the same ones. */
const randomFor = ({ seats }: Ending, place: number): Random =>
  new Random(
    1,
    seats.reduce((code, seat) => code + 2 ** seat, 1024 * place),
  );

/** How often each outcome came. */
export function dealtOutcomes(
  ending: Ending,
  { live, folded }: DealtRanges,
  count: number,
): [Outcome[], number[]] {
  const deals = new ShowdownDeals(live, folded, randomFor(ending, live.length));
  const found: [Outcome[], number[]] = [[], []];
  const byOrder = new Map<number, number>();
  for (let left = count; left > 0 && deals.next(); left--) {
    const order = orderCode(deals.strengths);
    let at = byOrder.get(order);
    if (at === undefined) {
      byOrder.set(order, (at = found[0].push(ending.outcome(deals.strengths)) - 1));
      found[1].push(0);
    }
    found[1][at]++;
  }
  return found;
}

/** As `tallyClasses`, for the hand at a place. */
export function dealtPayoffs(
  ending: Ending,
  place: number,
  { live, folded }: DealtRanges,
  count: number,
  payoffOf: (outcome: Outcome) => number,
): ReturnType<typeof tallyClasses> {
  const deals = new ShowdownDeals(live.toSpliced(place, 1), folded, randomFor(ending, place));
  return tallyClasses(deals, count, (own, opponents) =>
    payoffOf(ending.outcome([...opponents].toSpliced(place, 0, own))),
  );
}

/** Shares a limit on the deals of one measurement among the showdowns, by what the last one asked for. */
export class DealBudget {
  private asked = 0;
  private scale = 0;
  /** Whether a showdown wants cards and has had none yet. */
  pending = false;
  private measured = false;

  /** No cards are dealt in the first measurement, unless it is the last: ranges still move too fast. */
  startMeasurement(last: boolean): void {
    this.scale = this.measured ? Math.min(1, MOST_DEALS / this.asked) : last ? 0.1 : 0;
    this.measured = true;
    this.asked = 0;
    this.pending = false;
  }

  grant(deals: number): number {
    this.asked += deals;
    this.pending ||= this.scale === 0;
    return deals * this.scale;
  }
}
