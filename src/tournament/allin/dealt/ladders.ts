// A deal as the hero meets it: who comes in after a call and after a fold, and how their hands rank.
// That leaves a ladder of places for the hero's hand, and most deals share a few ladders.
import { MAX_SEATS } from '../../table/table.js';
import type { Order } from '../orders.js';
import type { Dealer } from './dealer.js';
import { situationOf, type Strategies } from '../behind/strategies.js';

/** By rung: two for each rival that the hero beats, and one for each that it ties. */
export type Ladder = Order[];

export interface Seats {
  /** What each seat of the table can put in. */
  allIn: readonly number[];
  hero: number;
  villains: readonly number[];
}

export const MOST_RUNGS = 2 * MAX_SEATS - 1;

/** 2 for a win and 1 for a tie, without a branch. */
function stepsOver(strength: number, rival: number): number {
  return ((rival - strength) >>> 31) + ((rival - strength - 1) >>> 31);
}

export class Ladders {
  /** The villains, and then the players behind. A bit in a set of opponents goes by this order. */
  private readonly seats: number[];
  /** For each opponent, the set of those who have at least as many chips. */
  private readonly coveredBy: number[];
  private readonly found = new Map<number, Ladder>();
  private readonly strengths: Int32Array;
  /** The strengths of the opponents who can still win a pot in this deal. */
  private readonly rivals: Int32Array;
  private rivalCount = 0;

  constructor(
    private readonly faced: Seats,
    private readonly behind: readonly number[],
    private readonly calls: Strategies['calls'],
  ) {
    const { allIn } = faced;
    const seats = (this.seats = [...faced.villains, ...behind]);
    this.coveredBy = seats.map((seat) =>
      seats.reduce((set, other, at) => set | (Number(allIn[other] >= allIn[seat]) << at), 0),
    );
    this.strengths = new Int32Array(seats.length);
    this.rivals = new Int32Array(seats.length);
  }

  /** The ladder of the cards that the dealer has just dealt. */
  of(dealer: Dealer): Ladder {
    const { calls, strengths, rivals } = this;
    const villains = this.faced.villains.length;
    let afterCall = 0;
    let afterFold = 0;
    for (let turn = 0; turn < calls.length; turn++) {
      const combo = dealer.combos[villains + turn];
      const draw = dealer.random.fraction();
      afterCall |= Number(draw < calls[turn][situationOf(true, afterCall)][combo]) << turn;
      afterFold |= Number(draw < calls[turn][situationOf(false, afterFold)][combo]) << turn;
    }
    const allVillains = (1 << villains) - 1;
    const called = allVillains | (afterCall << villains);
    const folded = allVillains | (afterFold << villains);
    const live = called | folded;
    for (let at = 0; at < strengths.length; at++) {
      if ((live >> at) & 1) strengths[at] = dealer.strengthOf(dealer.combos[at]);
    }
    let kept = 0;
    this.rivalCount = 0;
    for (let at = 0; at < strengths.length; at++) {
      if (at >= villains && !this.canWin(at, called) && !this.canWin(at, folded)) continue;
      kept |= 1 << at;
      rivals[this.rivalCount++] = strengths[at];
    }

    let key = 0;
    for (let at = 0; at < strengths.length; at++) {
      if ((live >> at) & 1)
        key = 10 * key + ((kept >> at) & 1 ? 1 + this.beaten(strengths[at]) : 0);
    }
    key = key * (1 << (2 * calls.length)) + ((afterCall << calls.length) | afterFold);
    let ladder = this.found.get(key);
    if (!ladder) this.found.set(key, (ladder = this.build(kept, afterCall, afterFold)));
    return ladder;
  }

  /** In the last deal. */
  rungOf(strength: number): number {
    const { rivals, rivalCount } = this;
    let rung = 0;
    for (let at = 0; at < rivalCount; at++) {
      rung += stepsOver(strength, rivals[at]);
    }
    return rung;
  }

  rungsOf(strengths: Int32Array, rungs: Int32Array): void {
    const first = this.rivals[0];
    for (let at = 0; at < rungs.length; at++) rungs[at] = stepsOver(strengths[at], first);
    for (let other = 1; other < this.rivalCount; other++) {
      const rival = this.rivals[other];
      for (let at = 0; at < rungs.length; at++) rungs[at] += stepsOver(strengths[at], rival);
    }
  }

  private beaten(strength: number): number {
    let count = 0;
    for (let at = 0; at < this.rivalCount; at++) count += Number(this.rivals[at] < strength);
    return count;
  }

  /** Whether an opponent is in the hand, and loses to nobody there who covers them. */
  private canWin(at: number, inHand: number): boolean {
    const { strengths } = this;
    if (((inHand >> at) & 1) === 0) return false;
    for (let rest = inHand & this.coveredBy[at]; rest !== 0; rest &= rest - 1) {
      if (strengths[31 - Math.clz32(rest & -rest)] > strengths[at]) return false;
    }
    return true;
  }

  private build(kept: number, afterCall: number, afterFold: number): Ladder {
    const { allIn, hero, villains } = this.faced;
    const opponents = allIn.map(() => 0);
    this.seats.forEach((seat, at) => {
      if ((kept >> at) & 1) opponents[seat] = 1 + this.rungOf(this.strengths[at]);
    });
    const [call, fold] = [afterCall, afterFold].map((joined) =>
      this.behind.filter((_, turn) => (joined >> turn) & 1),
    );
    return Array.from({ length: 2 * this.rivalCount + 1 }, (_, rung): Order => {
      const strengths = opponents.with(hero, 1 + rung);
      const shown = [hero, ...villains].map((seat) => strengths[seat]);
      const beats = shown.map((own) => shown.filter((other) => other < own).length);
      return { beats, chance: 1, behind: { strengths, call, fold } };
    });
  }
}
