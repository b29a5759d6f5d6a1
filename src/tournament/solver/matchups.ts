// The chances of showdowns between classes of hand, laid out for the kernel. Two hands come exactly
// from the preflop table; scripts/three-way-table.ts explains the table for three.
import { rankOf, RANKS } from '../../cards/card.js';
import { cardsOf, CLASS_COMBOS, CLASSES, COMBOS } from '../../cards/combos.js';
import { PREFLOP_BOARDS } from '../../odds/preflop-slots.js';
import { againstRange } from '../../odds/preflop.js';
import { MULTIWAY_FITS } from '../generated/multiway.js';
import { CLASS_TO_FLOP } from '../generated/street-buckets.js';
import { CLASS_FACTORS, CORES, MIXES, FACTORS, type Packed } from '../generated/three-way.js';
import { MAX_SEATS } from '../table/table.js';
import { CLASS_CHANCES, LENGTH, startKernel, type Vector } from './kernel.js';
import { rowsOf, Workspace } from './workspace.js';

/** The 13 orders in which three hands can finish, each as the number of hands that every hand beats. */
export const THREE_WAY_ORDERS = '201 210 200 102 120 110 101 012 021 011 002 020 000'
  .split(' ')
  .map((order) => [...order].map(Number));
/** The buckets of each street after the flop is dealt. */
export const BUCKETS = CLASS_TO_FLOP[0].length;

/** The combos that an opponent can hold beside two known cards. */
export const OTHER_COMBOS = 1225;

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

/** The three-way table's core, contracted with the factors of the range that `owner` names. */
export interface PartialContraction {
  owner?: object;
  numbers: Vector;
}

export class Matchups extends Workspace {
  readonly profileSize = 3 * LENGTH + FACTORS + BUCKETS;
  /** The profile of each class, a row for each. A range's profile is their weighted sum. */
  readonly profiles = this.take(CLASSES * this.profileSize);
  /** A vector for each factor, and for each bucket of the flop. */
  readonly factors = this.take(FACTORS * LENGTH);
  readonly buckets = this.take(BUCKETS * LENGTH);
  /** For each rank: the combos of each class that hold one given card of it, and the cards that each holds. */
  readonly combosWithCard = this.take(RANKS.length * LENGTH);
  readonly cardsOfRank = this.take(RANKS.length * LENGTH);
  /** By the opponents beaten, from one: what `addOpponent` needs. */
  readonly multiwayFits = MULTIWAY_FITS.map((fit) => {
    const numbers = this.take(2 * LENGTH);
    rowsOf(numbers).forEach((row, at) => row.set(fit[at]));
    return numbers;
  });
  readonly ones = this.take().fill(1, 0, CLASSES);
  /** Room to work out one showdown. `byOrder` has a row of factors for each order. */
  readonly byOrder = this.take(THREE_WAY_ORDERS.length * FACTORS);
  readonly byFactor = this.take(FACTORS);
  readonly byRank = this.take(RANKS.length);
  readonly byBucket = this.take(BUCKETS);
  readonly stakes = this.take(THREE_WAY_ORDERS.length);
  readonly weights = this.take();
  readonly headsUp = this.take();
  readonly spare = this.take();
  readonly shifted = this.take();
  /** Room to bring a profile up to date. */
  readonly changes = this.take();
  readonly nextProfile = this.take(this.profileSize);
  /** One for each seat, and one for the folded cards. A line of play needs no more at once. */
  readonly partials = Array.from({ length: MAX_SEATS + 1 }, (): PartialContraction => ({
    numbers: this.take(FACTORS * this.byOrder.length),
  }));
  private readonly cube = this.take(FACTORS ** 2 * this.byOrder.length);
  private cubeFilled = false;

  constructor(memory: Vector) {
    super(memory);
    this.fillProfiles();
    CLASS_COMBOS.forEach((combos, hand) => {
      for (const card of cardsOf(combos[0])) {
        this.combosWithCard[LENGTH * rankOf(card) + hand] += combos.length / 4;
        this.cardsOfRank[LENGTH * rankOf(card) + hand] -= 1 / OTHER_COMBOS;
      }
    });
  }

  /** By factor of hand 1, factor of hand 2, order and factor of hand 0. */
  get core(): Vector {
    if (!this.cubeFilled) this.fillCore();
    this.cubeFilled = true;
    return this.cube;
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
      const flops = CLASS_TO_FLOP[held].reduce((a, b) => a + b);
      CLASS_TO_FLOP[held].forEach((count, bucket) => {
        this.buckets[LENGTH * bucket + held] = count / flops;
        factors[FACTORS + bucket] = (CLASS_CHANCES[held] * count) / flops;
      });
      for (let factor = 0; factor < FACTORS; factor++) {
        byFactor[factor][held] = table[CLASSES * factor + held];
        factors[factor] = CLASS_CHANCES[held] * byFactor[factor][held];
      }
    });
  }

  private fillCore(): void {
    const count = FACTORS;
    const shapes = CORES.map(unpack);
    const byPair = rowsOf(this.cube, this.byOrder.length);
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

let loaded: { megabytes: number; matchups: Matchups } | undefined;

/**
 * Lends the tables, with at least so much memory in all, and frees whatever the work takes of it. Work
 * may call this again, for no more memory.
 */
export function withMatchups<Result>(
  megabytes: number,
  work: (matchups: Matchups) => Result,
): Result {
  if (!loaded || loaded.megabytes < megabytes) {
    loaded = { megabytes, matchups: new Matchups(startKernel(megabytes)) };
  }
  const { matchups } = loaded;
  const { used } = matchups;
  try {
    return work(matchups);
  } finally {
    matchups.used = used;
  }
}
