// The ways in which a hand can end, each settled and valued once, when it is first needed.
import { closeBetting, settle, type Betting, type Settlement } from '../allin/settlement.js';
import { difference } from '../allin/valuation.js';
import type { Posting } from '../table/posting.js';
import { seatsIn } from './round.js';

export interface Outcome {
  stacks: number[];
  /** By seat. */
  values: Float64Array;
}

/**
 * An outcome with no split pot. The best hand takes the main pot and the side pots that it plays
 * for; the best of those who put in more takes the next ones; and so on. Each step is the place of
 * a winner, and the number of places that it was the best of.
 */
interface Chain {
  steps: [winner: number, among: number][];
  outcome: Outcome;
}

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
      let best = 0;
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
    const extend = (steps: Chain['steps'], strengths: number[], among: number): void => {
      if (among === 0) chains.push({ steps, outcome: this.outcome(strengths) });
      for (let winner = 0; winner < among; winner++) {
        const above = stakes.indexOf(stakes[winner]);
        extend([...steps, [winner, among]], strengths.with(winner, among), above);
      }
    };
    extend(
      [],
      stakes.map(() => 0),
      stakes.length,
    );
    return (this.listed = chains);
  }

  /** The chance of each chain, if each pot goes to a hand in proportion to its strength. */
  chances(strengths: readonly number[]): number[] {
    let total = 0;
    const totals = strengths.map((strength) => (total += strength));
    return this.chains.map(({ steps }) => {
      let chance = 1;
      for (const [winner, among] of steps) chance *= strengths[winner] / totals[among - 1];
      return chance;
    });
  }

  prospects(strengths: readonly number[]): Prospects {
    const { seats, chains } = this;
    const count = seats.length;
    const values = new Float64Array(this.bySeat.length);
    // For each place and number beaten: the chance of that, and the value that comes with it.
    const [weights, sums] = [new Float64Array(count * count), new Float64Array(count * count)];
    const beaten = new Uint8Array(count);
    this.chances(strengths).forEach((chance, at) => {
      const { steps, outcome } = chains[at];
      for (let seat = 0; seat < values.length; seat++)
        values[seat] += chance * outcome.values[seat];
      beaten.fill(0);
      for (const [winner, among] of steps) beaten[winner] = among - 1;
      for (let place = 0; place < count; place++) {
        weights[count * place + beaten[place]] += chance;
        sums[count * place + beaten[place]] += chance * outcome.values[seats[place]];
      }
    });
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

const DIGITS = Array.from({ length: 10 }, (_, seat) => 11 ** seat);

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

  of(live: number, stakes: readonly number[]): Ending {
    const key = `${live} ${stakes.join()}`;
    let ending = this.found.get(key);
    if (!ending) this.found.set(key, (ending = new Ending(this, live, stakes)));
    return ending;
  }
}
