// The ways in which a hand can end, each settled and valued once, when it is first needed.
import { closeBetting, settle, type Betting, type Settlement } from '../allin/settlement.js';
import { difference } from '../allin/valuation.js';
import type { Posting } from '../table/posting.js';
import { MAX_SEATS } from '../table/table.js';
import { seatsIn, type Round } from './round.js';

export interface Outcome {
  stacks: number[];
  /** By seat. */
  values: Float64Array;
}

/** By seat. The weights need not add up to 1. */
export function meanValues(outcomes: readonly Outcome[], weights: readonly number[]): Float64Array {
  const means = new Float64Array(outcomes[0].values.length);
  const total = weights.reduce((a, b) => a + b);
  outcomes.forEach(({ values }, at) => {
    for (let seat = 0; seat < means.length; seat++)
      means[seat] += (weights[at] / total) * values[seat];
  });
  return means;
}

/**
 * An outcome with no split pot. The best hand takes the main pot and the side pots that it plays
 * for; the best of those who put in more takes the next ones; and so on.
 */
interface Chain {
  /** By place: the number of places that it was the best of, or 0 if it won nothing. */
  among: number[];
  outcome: Outcome;
}

/** For each place and number of opponents beaten: the chance of that, and the value that comes with it. */
const [weights, sums] = [0, 1].map(() => new Float64Array(MAX_SEATS ** 2));

/** What the seats get when the hands have given strengths as wholes. */
export interface Prospects {
  /** By seat. */
  values: Float64Array;
  /** By place, and then by how many opponents it beats, counted from the first place without a gap. */
  payoffs: number[][];
}

/** The final stakes, and the seats left. */
export class Ending {
  /** By place: those who can put in more come first. */
  readonly seats: number[];
  private readonly betting: Betting;
  private readonly outcomes = new Map<number, Outcome>();
  private readonly bySeat: number[];
  private listed?: Chain[];
  private even?: Prospects;

  constructor(
    private readonly endings: Endings,
    live: number,
    stakes: readonly number[],
  ) {
    const { posting } = endings;
    this.seats = seatsIn(live).sort((a, b) => posting.allIn[b] - posting.allIn[a]);
    this.betting = closeBetting(posting, this.seats, [...stakes]);
    this.bySeat = stakes.map(() => 0);
  }

  /** `strengths` is by place, and higher is better. */
  outcome(strengths: ArrayLike<number>): Outcome {
    const { seats, bySeat, betting } = this;
    for (let place = 0; place < seats.length; place++) bySeat[seats[place]] = strengths[place];
    // A seat wins a run of pots that ends at its own last, so their number tells which.
    let key = 0;
    for (const pot of betting.pots) {
      let best = -Infinity;
      for (const seat of pot.seats) best = Math.max(best, bySeat[seat]);
      for (const seat of pot.seats) if (bySeat[seat] === best) key += DIGITS[seat];
    }
    let outcome = this.outcomes.get(key);
    if (!outcome) {
      const settlement = settle(betting, bySeat);
      outcome = { stacks: settlement.stacks, values: this.endings.valueOf(settlement) };
      this.outcomes.set(key, outcome);
    }
    return outcome;
  }

  get chains(): Chain[] {
    if (this.listed) return this.listed;
    const stakes = this.seats.map((seat) => this.betting.stakes[seat]);
    const chains: Chain[] = [];
    const extend = (among: number[], left: number): void => {
      if (left === 0) chains.push({ among, outcome: this.outcome(among) });
      for (let winner = 0; winner < left; winner++)
        extend(among.with(winner, left), stakes.indexOf(stakes[winner]));
    };
    extend(
      stakes.map(() => 0),
      stakes.length,
    );
    return (this.listed = chains);
  }

  /** The chance of each chain, if each pot goes to a hand in proportion to its strength. */
  chances(strengths: readonly number[]): number[] {
    let total = 0;
    const totals = strengths.map((strength) => (total += strength));
    return this.chains.map(({ among }) => {
      let chance = 1;
      for (let place = 0; place < among.length; place++) {
        if (among[place] > 0) chance *= strengths[place] / totals[among[place] - 1];
      }
      return chance;
    });
  }

  prospects(strengths: readonly number[]): Prospects {
    const { seats, chains } = this;
    const count = seats.length;
    const chances = this.chances(strengths);
    const values = new Float64Array(this.bySeat.length);
    for (let cell = 0; cell < count * count; cell++) weights[cell] = sums[cell] = 0;
    for (let at = 0; at < chains.length; at++) {
      const { among, outcome } = chains[at];
      for (let seat = 0; seat < values.length; seat++)
        values[seat] += chances[at] * outcome.values[seat];
      for (let place = 0; place < count; place++) {
        const cell = count * place + Math.max(0, among[place] - 1);
        weights[cell] += chances[at];
        sums[cell] += chances[at] * outcome.values[seats[place]];
      }
    }
    const payoffs = seats.map((seat, place) => {
      let payoff = 0;
      return seats.map((_, beats) => {
        const cell = count * place + beats;
        if (weights[cell] > 0) payoff = this.endings.payoff(sums[cell] / weights[cell], seat);
        return payoff;
      });
    });
    return { values, payoffs };
  }

  /** The prospects of hands that are all as strong. */
  get evenProspects(): Prospects {
    return (this.even ??= this.prospects(this.seats.map(() => 1)));
  }
}

const DIGITS = Array.from({ length: MAX_SEATS }, (_, seat) => (MAX_SEATS + 1) ** seat);

export class Endings {
  private readonly found = new Map<string, Ending>();

  /** `before` is each seat's value before the hand, and `bigBlind` about what one is worth. */
  constructor(
    readonly posting: Posting,
    readonly valueOf: (settlement: Settlement) => Float64Array,
    readonly before: Float64Array,
    readonly bigBlind: number,
  ) {}

  /** A value as the solver keeps it: the gain in big blinds, so that 32 bits are spent on differences. */
  payoff(value: number, seat: number): number {
    return difference(value, this.before[seat]) / this.bigBlind;
  }

  /** In chips, where a seat that folds has lost its stake whatever follows. */
  payoffOfFold({ seat, stakes }: Round): number {
    return this.payoff(this.posting.allIn[seat] - stakes[seat], seat);
  }

  of(live: number, stakes: readonly number[]): Ending {
    const key = `${live} ${stakes.join()}`;
    let ending = this.found.get(key);
    if (!ending) this.found.set(key, (ending = new Ending(this, live, stakes)));
    return ending;
  }
}
