// The chances of showdowns between classes of hand, laid out for the kernel. Two hands come exactly
// from the preflop table; scripts/three-way-table.ts explains the table for three.
import { CLASS_COMBOS, CLASSES, COMBOS } from '../../cards/combos.js';
import { PREFLOP_BOARDS } from '../../odds/preflop-slots.js';
import { againstRange } from '../../odds/preflop.js';
import { CLASS_FACTORS, CORES, MIXES, FACTORS, type Packed } from '../generated/three-way.js';
import { ordersOf } from './tree.js';
import { CLASS_CHANCES, LENGTH, Workspace, type Vector } from './workspace.js';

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
  /** The numbers in a range's profile: how often each class meets, beats and ties it, and its factors. */
  readonly profileSize: number;
  /** A number for each order of three hands and each factor of the first. */
  readonly orderSize: number;
  /** The profile of each class, a row for each. A range's profile is their weighted sum. */
  readonly profiles: Vector;
  /** A vector for each factor. */
  readonly factors = this.take(FACTORS * LENGTH);
  /** By factor of hand 1, factor of hand 2, order and factor of hand 0. */
  readonly core: Vector;
  readonly ones = this.take();
  /** Room to work out one three-way showdown. */
  readonly byOrder = this.take(THREE_WAY_ORDERS.length * FACTORS);
  readonly byFactor = this.take(FACTORS);
  readonly weights = this.take();
  readonly headsUp = this.take();

  /** Factors come in order of importance, so the first few make a rougher, quicker table. */
  constructor(readonly factorCount: number) {
    super();
    this.profileSize = 3 * LENGTH + factorCount;
    this.orderSize = THREE_WAY_ORDERS.length * factorCount;
    this.profiles = this.take(CLASSES * this.profileSize);
    this.core = this.take(factorCount ** 2 * this.orderSize);
    this.view(this.ones).fill(1, 0, CLASSES);
    this.fillProfiles();
    this.fillCore();
  }

  private fillProfiles(): void {
    const { profileSize, factorCount } = this;
    const factors = unpack(CLASS_FACTORS);
    const byFactor = this.view(this.factors, factorCount * LENGTH);
    // Against a whole class, every combo of another class does alike.
    const samples = CLASS_COMBOS.map(([combo]) => combo);
    const deals = OTHER_COMBOS * PREFLOP_BOARDS;
    const range = new Float64Array(COMBOS);
    for (let held = 0; held < CLASSES; held++) {
      range.fill(0);
      for (const combo of CLASS_COMBOS[held]) range[combo] = 1;
      const { total, win, tie } = againstRange(samples, range);
      const profile = this.view(this.profiles + 4 * profileSize * held, profileSize);
      for (let hand = 0; hand < CLASSES; hand++) {
        profile[hand] = total[samples[hand]] / deals;
        profile[LENGTH + hand] = win[samples[hand]] / deals;
        profile[2 * LENGTH + hand] = tie[samples[hand]] / deals;
      }
      for (let factor = 0; factor < factorCount; factor++) {
        byFactor[LENGTH * factor + held] = factors[CLASSES * factor + held];
        profile[3 * LENGTH + factor] = CLASS_CHANCES[held] * factors[CLASSES * factor + held];
      }
    }
  }

  private fillCore(): void {
    const { orderSize, factorCount } = this;
    const shapes = CORES.map(unpack);
    const core = this.view(this.core, factorCount * factorCount * orderSize);
    THREE_WAY_ORDERS.forEach((beats, order) => {
      const { shape, places } = shapeOf(beats);
      const [own, first, second] = places.map((place) => FACTORS ** (2 - place));
      for (let pair = 0; pair < factorCount * factorCount; pair++) {
        const from = first * Math.floor(pair / factorCount) + second * (pair % factorCount);
        for (let factor = 0; factor < factorCount; factor++) {
          core[orderSize * pair + factorCount * order + factor] =
            shapes[shape][from + own * factor];
        }
      }
    });
  }
}

const loaded: Matchups[] = [];

/** Lends the tables, and frees whatever memory the work takes. */
export function withMatchups<Result>(rough: boolean, work: (matchups: Matchups) => Result): Result {
  const matchups = (loaded[Number(rough)] ??= new Matchups(rough ? ROUGH_FACTORS : FACTORS));
  const { free } = matchups;
  try {
    return work(matchups);
  } finally {
    matchups.free = free;
  }
}
