// The chances of showdowns between classes of hand, laid out for the kernel. Two hands come exactly
// from the preflop table; scripts/three-way-table.ts explains the table for three.
import { CLASS_COMBOS, CLASSES, COMBOS } from '../../cards/combos.js';
import { PREFLOP_BOARDS } from '../../odds/preflop-slots.js';
import { againstRange } from '../../odds/preflop.js';
import { CLASS_TRAITS, CORES, MIXES, TRAITS, type Packed } from '../generated/three-way.js';
import { ordersOf } from './tree.js';
import { CLASS_CHANCES, LENGTH, Workspace, type Vector } from './workspace.js';

export { TRAITS };
export const THREE_WAY_ORDERS = ordersOf(3);
/** A range's profile: how often each class meets it, beats it and ties it, and then its traits. */
export const PROFILE = 3 * LENGTH + TRAITS;
/** A number for each order of three hands and each trait of the first. */
const BY_ORDER = THREE_WAY_ORDERS.length * TRAITS;

/** A seat that folds less often than this says nothing of its cards that 32 bits could hold. */
export const RAREST_FOLD = 1e-4;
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
  /** The profile of each class, a row for each. A range's profile is their weighted sum. */
  readonly profiles = this.take(CLASSES * PROFILE);
  /** A vector for each trait. */
  readonly traits = this.take(TRAITS * LENGTH);
  /** By trait of hand 1, trait of hand 2, order and trait of hand 0. */
  readonly core = this.take(TRAITS * TRAITS * BY_ORDER);
  readonly ones = this.take();
  /** Room to work out one three-way showdown. */
  readonly byOrder = this.take(BY_ORDER);
  readonly byTrait = this.take(TRAITS);
  readonly weights = this.take();
  readonly headsUp = this.take();

  constructor() {
    super();
    this.view(this.ones).fill(1, 0, CLASSES);
    this.fillProfiles();
    this.fillCore();
  }

  private fillProfiles(): void {
    const traits = unpack(CLASS_TRAITS);
    const byTrait = this.view(this.traits, TRAITS * LENGTH);
    // Against a whole class, every combo of another class does alike.
    const samples = CLASS_COMBOS.map(([combo]) => combo);
    const deals = OTHER_COMBOS * PREFLOP_BOARDS;
    const range = new Float64Array(COMBOS);
    for (let held = 0; held < CLASSES; held++) {
      range.fill(0);
      for (const combo of CLASS_COMBOS[held]) range[combo] = 1;
      const { total, win, tie } = againstRange(samples, range);
      const profile = this.view(this.profiles + 4 * PROFILE * held, PROFILE);
      for (let hand = 0; hand < CLASSES; hand++) {
        profile[hand] = total[samples[hand]] / deals;
        profile[LENGTH + hand] = win[samples[hand]] / deals;
        profile[2 * LENGTH + hand] = tie[samples[hand]] / deals;
      }
      for (let trait = 0; trait < TRAITS; trait++) {
        byTrait[LENGTH * trait + held] = traits[CLASSES * trait + held];
        profile[3 * LENGTH + trait] = CLASS_CHANCES[held] * traits[CLASSES * trait + held];
      }
    }
  }

  private fillCore(): void {
    const shapes = CORES.map(unpack);
    const core = this.view(this.core, TRAITS * TRAITS * BY_ORDER);
    THREE_WAY_ORDERS.forEach((beats, order) => {
      const { shape, places } = shapeOf(beats);
      const [own, first, second] = places.map((place) => TRAITS ** (2 - place));
      for (let pair = 0; pair < TRAITS * TRAITS; pair++) {
        const from = first * Math.floor(pair / TRAITS) + second * (pair % TRAITS);
        for (let trait = 0; trait < TRAITS; trait++) {
          core[BY_ORDER * pair + TRAITS * order + trait] = shapes[shape][from + own * trait];
        }
      }
    });
  }
}

let loaded: Matchups | undefined;

/** Lends the tables, and frees whatever memory the work takes. */
export function withMatchups<Result>(work: (matchups: Matchups) => Result): Result {
  const matchups = (loaded ??= new Matchups());
  const { free } = matchups;
  try {
    return work(matchups);
  } finally {
    matchups.free = free;
  }
}

/** A range as the solver keeps it: a frequency for each class, and what follows from them. */
export class Holding {
  readonly plays: Vector;
  readonly profile: Vector;
  readonly traits: Vector;
  /** Its fraction of all combos. */
  share = 0;
  private slab: Vector = 0;
  private slabStale = true;

  constructor(private readonly matchups: Matchups) {
    this.plays = matchups.take(LENGTH + PROFILE);
    this.profile = this.plays + 4 * LENGTH;
    this.traits = this.profile + 12 * LENGTH;
  }

  /** To be called when `plays` has changed. */
  refresh(): void {
    const { kernel, numbers, profiles, ones } = this.matchups;
    // A seat that never plays must still be answered, so it is taken to slip with aces.
    numbers[this.plays >> 2] = Math.max(numbers[this.plays >> 2], 1e-6);
    kernel.sumRows(this.profile, profiles, this.plays, CLASSES, PROFILE);
    this.share = kernel.average(this.plays, ones);
    this.slabStale = true;
  }

  /**
   * Stands for the cards of the seats that folded these ranges, as one idle third hand. It holds the
   * sum of how their hands differ from any two cards, so the table adds only a correction to an exact
   * heads-up result. Its share of 1 is the weight of that result.
   */
  standForFolds(ranges: readonly Holding[], anyTwo: Holding): void {
    const { kernel, numbers } = this.matchups;
    numbers.fill(0, this.plays >> 2, (this.plays >> 2) + LENGTH + PROFILE);
    let odds = 0;
    for (const { plays, share } of ranges) {
      if (1 - share < RAREST_FOLD) continue;
      kernel.addScaled(this.plays, plays, -1 / (1 - share), LENGTH + PROFILE);
      odds += share / (1 - share);
    }
    kernel.addScaled(this.plays, anyTwo.plays, odds, LENGTH + PROFILE);
    this.share = 1;
  }

  /** Writes the core's part of each order, by trait of a hand that meets this range and `other`. */
  coreWith(other: Holding, out: Vector): void {
    const { kernel, core } = this.matchups;
    if (this.slabStale) {
      this.slab ||= this.matchups.take(TRAITS * BY_ORDER);
      kernel.sumRows(this.slab, core, this.traits, TRAITS, TRAITS * BY_ORDER);
      this.slabStale = false;
    }
    kernel.sumRows(out, this.slab, other.traits, TRAITS, BY_ORDER);
  }

  /** Writes the chances that both ranges are dealt, that this one then wins, and that they tie. */
  meet(other: Holding, out: Float64Array, at: number): void {
    for (let part = 0; part < 3; part++) {
      out[at + part] = this.matchups.kernel.average(this.plays, other.profile + 4 * LENGTH * part);
    }
  }
}
