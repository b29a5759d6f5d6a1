// What every engine counts. Tallies of parts of a job simply add.
import type { Job } from '../base/job.js';
import { COMBOS } from '../cards/combos.js';
import { RANK_COUNT, topRank } from '../cards/strength.js';

// The figures kept for each player, as offsets from FIGURES * player.
export const WIN = 0;
export const TIE = 1;
export const SHARE = 2;
export const HIGH = 3;
export const LOW = 4;
export const QUARTERED = 5;
/** The first of nine, one for each tier of the game. */
export const CATEGORY = 6;
export const FIGURES = 15;

/** The costly extras that an engine is to count. */
export interface Wants {
  byHand: boolean;
  categories: boolean;
}

export interface Tally {
  /** Showdowns counted or sampled. */
  deals: number;
  /** Their total weight, of which each figure is a part. */
  weight: number;
  figures: Float64Array;
  /** At COMBOS * player + combo: the pot share won with that combo, and the weight it was dealt. */
  handShares: Float64Array;
  handWeights: Float64Array;
  /** A simulation's sums of squares, for its margin. */
  moments: Float64Array;
}

/** An engine set up for one spot. */
export interface Engine extends Pick<Job<never, Tally>, 'parts' | 'seconds' | 'run'> {
  /** A few of its parts are no fair sample of the whole, and so give no running estimate. */
  isUneven?: boolean;
}

/** An engine whose tally is the sum of these engines'. */
export function joinEngines(engines: Engine[]): Engine {
  const parts = engines.flatMap((engine) =>
    Array.from({ length: engine.parts }, (_, part) => () => engine.run(part)),
  );
  return {
    parts: parts.length,
    seconds: engines.reduce((sum, { seconds }) => sum + seconds, 0),
    run: (part) => parts[part](),
    isUneven: true,
  };
}

const NOTHING = new Float64Array(0);
const MOST_PARTS = 251;
const PART_SECONDS = 0.03;

/** How many parts to cut work into: enough for smooth progress, and no more than it has pieces. */
export function partsFor(seconds: number, pieces: number): number {
  return Math.max(1, Math.min(Math.ceil(seconds / PART_SECONDS), pieces, MOST_PARTS));
}

export function emptyTally(players: number, { byHand }: Wants): Tally {
  const hands = (): Float64Array => (byHand ? new Float64Array(COMBOS * players) : NOTHING);
  const figures = new Float64Array(FIGURES * players);
  return {
    deals: 0,
    weight: 0,
    figures,
    handShares: hands(),
    handWeights: hands(),
    moments: NOTHING,
  };
}

export function sumTallies(tallies: Tally[]): Tally {
  const add = (a: Float64Array, b: Float64Array): Float64Array =>
    a.map((value, at) => value + b[at]);
  return tallies.reduce((a, b) => ({
    deals: a.deals + b.deals,
    weight: a.weight + b.weight,
    figures: add(a.figures, b.figures),
    handShares: add(a.handShares, b.handShares),
    handWeights: add(a.handWeights, b.handWeights),
    moments: add(a.moments, b.moments),
  }));
}

/**
 * Counts showdowns of the given weight into the figures that start at `at`. `high` and `low` have
 * a bit for each player who wins or shares that half. With no low, the high takes the whole pot.
 */
export function settle(
  figures: Float64Array,
  at: number,
  high: number,
  low: number,
  weight: number,
): void {
  const paid = high | low;
  const alone = RANK_COUNT[paid] === 1;
  const highShare = (low ? 0.5 : 1) / RANK_COUNT[high];
  const lowShare = low ? 0.5 / RANK_COUNT[low] : 0;
  for (let rest = paid; rest; rest &= rest - 1) {
    const player = topRank(rest & -rest);
    const base = at + FIGURES * player;
    const hasHigh = (high >> player) & 1;
    const hasLow = (low >> player) & 1;
    const share = hasHigh * highShare + hasLow * lowShare;
    figures[base + (alone ? WIN : TIE)] += weight;
    figures[base + SHARE] += share * weight;
    figures[base + HIGH] += hasHigh * weight;
    figures[base + LOW] += hasLow * weight;
    if (share <= 0.25) figures[base + QUARTERED] += weight;
  }
}
