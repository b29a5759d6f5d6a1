// Prize structures for when the real one is not at hand. They are typical, and no room's own.
import { checkNumber, checkWhole } from '../../base/checks.js';
import { MAX_AMOUNT, MAX_ENTRANTS } from '../limits.js';
import { sum } from './prizes.js';

/** In percent. */
export const COMMON_STRUCTURES = {
  'winner-takes-all': [100],
  '65-35': [65, 35],
  '50-30-20': [50, 30, 20],
  '40-30-20-10': [40, 30, 20, 10],
};

export const STRUCTURE_NAMES = [
  ...(Object.keys(COMMON_STRUCTURES) as (keyof typeof COMMON_STRUCTURES)[]),
  'double-or-nothing',
  'typical',
] as const;

/** The usual sit-and-go splits, in percent, by the largest field that each serves. */
const SMALL_FIELDS: [field: number, percents: number[]][] = [
  [4, COMMON_STRUCTURES['winner-takes-all']],
  [7, COMMON_STRUCTURES['65-35']],
  [13, COMMON_STRUCTURES['50-30-20']],
  [23, COMMON_STRUCTURES['40-30-20-10']],
  [30, [37, 27, 18, 10, 8]],
];
const PAID_SHARE = 0.15;
const MIN_CASH_IN_ENTRIES = 1.6;
/** Near the top, each place adds this much of what the one above it adds to the minimum cash. */
const topStep = (field: number): number => Math.max(0.6, 0.95 - field / 300);
/** The deep places' prizes fall as one over the place, counted from this far before first. */
const DEEP_OFFSET = 5;
/** Larger fields move money from the top to the deep places: first gets 30% of 180, and 20% of 1,000. */
const topShare = (field: number): number => Math.min(0.95, (160 / field) ** 0.3);

/** `amount`, split over the places in proportion to their weights. */
function spread(amount: number, paid: number, weightOf: (place: number) => number): number[] {
  const weights = Array.from({ length: paid }, (_, at) => weightOf(at + 1) - weightOf(paid));
  const perWeight = amount / sum(weights);
  return weights.map((weight) => weight * perWeight);
}

/**
 * A typical structure for `field` entries, summing to `pool`. Past sit-and-go sizes, 15% of the
 * field is paid: each gets a minimum cash, and the rest falls steeply over the final table and
 * slowly after it.
 */
export function typicalPrizes(field: number, pool: number): number[] {
  const percents = SMALL_FIELDS.find(([largest]) => field <= largest)?.[1];
  if (percents) return percents.map((percent) => (percent * pool) / 100);

  const paid = Math.round(field * PAID_SHARE);
  const minCash = (MIN_CASH_IN_ENTRIES * pool) / field;
  const rest = pool - paid * minCash;
  const top = spread(rest * topShare(field), paid, (place) => topStep(field) ** place);
  const deep = spread(rest * (1 - topShare(field)), paid, (place) => 1 / (place + DEEP_OFFSET));
  return top.map((prize, at) => minCash + prize + deep[at]);
}

/** A satellite's equal prizes. Without a value, amounts are counted in seats. */
export function satellitePrizes(seats: number, seatValue = 1): number[] {
  checkWhole('seats', seats, { min: 1, max: MAX_ENTRANTS });
  checkNumber('seatValue', seatValue, { above: 0, max: MAX_AMOUNT });
  return new Array<number>(seats).fill(seatValue);
}
