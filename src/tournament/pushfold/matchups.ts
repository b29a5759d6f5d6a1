// The chances of showdowns between classes of hand, laid out for the kernel. Two hands come exactly
// from the preflop table; scripts/three-way-table.ts explains the table for three.
import { CLASS_COMBOS, CLASSES, COMBOS } from '../../cards/combos.js';
import { PREFLOP_BOARDS } from '../../odds/preflop-slots.js';
import { againstRange } from '../../odds/preflop.js';
import { CLASS_FACTORS, CORES, MIXES, FACTORS, type Packed } from '../generated/three-way.js';
import { CLASS_CHANCES, kernelMemory, LENGTH, type Vector } from './kernel.js';
import { ordersOf } from './tree.js';
import { rowsOf, Workspace } from './workspace.js';

export const THREE_WAY_ORDERS = ordersOf(3);
/** Enough for the value of a whole range, though not for that of each hand. */
const ROUGH_FACTORS = 16;

/** The combos that an opponent can hold beside two known cards. */
const OTHER_COMBOS = 1225;

function unpack({ scale, base64 }: Packed): Float32Array {
  const bytes = atob(base64);
  return new Float32Array(bytes.length / 2).map(
    (_, at) => (((bytes.charCodeAt(2 * at + 1) << 24) >> 16) | bytes.charCodeAt(2 * at)) * scale,
  );
}

/** The table keeps four shapes of order, best hand first. This finds an order among them. */
function shapeOf(beats: readonly number[]): { shape: number; places: number[] } {
  const sorted = [0, 1, 2].sort((a, b) => beats[b] - beats[a]);
  const [best, middle, worst] = sorted.map((hand) => beats[hand]);
  return {
    shape: Number(best === middle) + 2 * Number(middle === worst),
    places: beats.map((_, hand) => sorted.indexOf(hand)),
  };
}

/**
 * For each order, nine weights: for hands 0 and 1, 0 and 2, and 1 and 2, how much the order owes to
 * their meeting, to the first one's winning and to their tying.
 */
export const PAIR_WEIGHTS = THREE_WAY_ORDERS.map((beats) => {
  const { shape, places } = shapeOf(beats);
  const pairs = [places.slice(0, 2), [places[0], places[2]], places.slice(1)];
  return pairs.flatMap(([first, second]) => {
    const mix = MIXES[shape][first + second - 1];
    const [win, tie, lose] = first < second ? mix : mix.toReversed();
    return [lose, win - lose, tie - lose];
  });
});

export class Matchups extends Workspace {
  readonly profileSize: number;
  /** The profile of each class, a row for each. A range's profile is their weighted sum. */
  readonly profiles: Vector;
  /** A vector for each factor. */
  readonly factors: Vector;
  /** By factor of hand 1, factor of hand 2, order and factor of hand 0. */
  readonly core: Vector;
  readonly ones = this.take().fill(1, 0, CLASSES);
  /** Room to work out one three-way showdown. `byOrder` has a row of factors for each order. */
  readonly byOrder: Vector;
  readonly byFactor: Vector;
  readonly weights = this.take();
  readonly headsUp = this.take();

  /** Factors come in order of importance, so the first few make a rougher, quicker table. */
  constructor(memory: Vector, factorCount: number) {
    super(memory);
    this.byOrder = this.take(THREE_WAY_ORDERS.length * factorCount);
    this.byFactor = this.take(factorCount);
    this.factors = this.take(factorCount * LENGTH);
    this.profileSize = 3 * LENGTH + factorCount;
    this.profiles = this.take(CLASSES * this.profileSize);
    this.core = this.take(factorCount ** 2 * this.byOrder.length);
    this.fillProfiles();
    this.fillCore(factorCount);
  }

  private fillProfiles(): void {
    const table = unpack(CLASS_FACTORS);
    const byFactor = rowsOf(this.factors);
    // Against a whole class, every combo of another class does alike.
    const samples = CLASS_COMBOS.map(([combo]) => combo);
    const deals = OTHER_COMBOS * PREFLOP_BOARDS;
    const range = new Float64Array(COMBOS);
    rowsOf(this.profiles, this.profileSize).forEach((profile, held) => {
      range.fill(0);
      for (const combo of CLASS_COMBOS[held]) range[combo] = 1;
      const { total, win, tie } = againstRange(samples, range);
      const [meets, wins, ties, factors] = rowsOf(profile);
      for (let hand = 0; hand < CLASSES; hand++) {
        meets[hand] = total[samples[hand]] / deals;
        wins[hand] = win[samples[hand]] / deals;
        ties[hand] = tie[samples[hand]] / deals;
      }
      for (let factor = 0; factor < factors.length; factor++) {
        byFactor[factor][held] = table[CLASSES * factor + held];
        factors[factor] = CLASS_CHANCES[held] * byFactor[factor][held];
      }
    });
  }

  private fillCore(count: number): void {
    const shapes = CORES.map(unpack);
    const byPair = rowsOf(this.core, this.byOrder.length);
    THREE_WAY_ORDERS.forEach((beats, order) => {
      const { shape, places } = shapeOf(beats);
      const [own, first, second] = places.map((place) => FACTORS ** (2 - place));
      for (let pair = 0; pair < byPair.length; pair++) {
        const from = first * Math.floor(pair / count) + second * (pair % count);
        for (let factor = 0; factor < count; factor++) {
          byPair[pair][count * order + factor] = shapes[shape][from + own * factor];
        }
      }
    });
  }
}

/** In numbers: half of the kernel's 32 MB. The tables take 2 MB, and the largest tree about 5. */
export const CAPACITY = 1 << 22;
const loaded: Matchups[] = [];

/** Lends the tables, and frees whatever memory the work takes. */
export function withMatchups<Result>(rough: boolean, work: (matchups: Matchups) => Result): Result {
  const matchups = (loaded[Number(rough)] ??= new Matchups(
    rowsOf(kernelMemory(), CAPACITY)[Number(rough)],
    rough ? ROUGH_FACTORS : FACTORS,
  ));
  const { used } = matchups;
  try {
    return work(matchups);
  } finally {
    matchups.used = used;
  }
}
