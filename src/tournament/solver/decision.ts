// A decision of the tree: its strategy, what has been learnt about it, and the ranges that leave it.
import { HAND_ORDER } from '../../cards/generated/hand-order.js';
import {
  addScaled,
  average,
  CLASS_CHANCES,
  expect,
  frequencies,
  LENGTH,
  updateMean,
  updateRegrets,
  type Vector,
} from './kernel.js';
import type { Matchups } from './matchups.js';
import { Node } from './node.js';
import type { Learning } from './problem.js';
import { effectAmong, RangeStrategy } from './range-strategy.js';
import type { Action, Round } from './round.js';
import type { Showdown } from './showdown.js';

export const MAX_ACTIONS = 8;
/** An action that is never taken must still be answered, so it is taken to slip in this often. */
const SLIP = 1e-6;
/** However rare an action is, the line that follows it keeps this much of its importance. */
const LEAST_FACTOR = 0.015;
const LEAST_LOCKED_FACTOR = 0.4;
/** The mean strategy weighs an iteration by about this power of its number. */
const RECENCY = 7;
/** Reported frequencies are whole percents. */
const STEPS = 100;

const FIRST_STRATEGIES: Float32Array[] = [];

/** What a decision starts with: the best quarter of hands mostly play, each way alike, and the rest mostly do not. */
function firstStrategy(actions: number): Float32Array {
  if (FIRST_STRATEGIES[actions]) return FIRST_STRATEGIES[actions];
  const rows = new Float32Array(actions * LENGTH);
  let dealt = 0;
  for (const hand of HAND_ORDER.holdem) {
    const plays = (dealt += CLASS_CHANCES[hand]) < 0.25 ? 0.75 : 0.25;
    for (let action = 0; action < actions; action++) {
      rows[action * LENGTH + hand] = action > 0 ? plays / (actions - 1) : 1 - plays;
    }
  }
  return (FIRST_STRATEGIES[actions] = rows);
}

/** So little that the first iteration outweighs it. */
const FIRST_REGRET = 1e-7;

/** What a decision keeps once it is played for real. Until then, its seat takes the first action. */
export class Strategy {
  /** A vector for each action. The latest frequencies are in proportion to the regrets, as are a lock's. */
  private readonly regrets: Vector;
  readonly mean: Vector;
  /** By action: the seat's range after it, and its chance, other seats' cards aside. */
  readonly ranges: RangeStrategy[];
  readonly shares: number[];
  /** By action: what it multiplies a line's importance by. */
  readonly factors: number[];
  /** What each class's cards add to the value of folding, by changing how the others play. */
  foldCorrection?: Vector;
  /** By seat and action: how that seat's range, by the cards it holds, scales the action's chance. */
  private lifts?: Float64Array;
  private readonly lift: number[];
  /** The seat's clock when `ranges` were worked out. */
  stamp = -1;
  private updates = 0;

  constructor(
    private readonly matchups: Matchups,
    private readonly seat: number,
    actions: readonly Action[],
    readonly lock?: readonly ArrayLike<number>[],
  ) {
    const count = actions.length;
    this.mean = matchups.take(count * LENGTH);
    this.mean.set(firstStrategy(count));
    this.regrets = matchups.take(count * LENGTH).fill(0);
    if (lock) lock.forEach((row, action) => this.regrets.set(row, action * LENGTH));
    else addScaled(this.regrets, this.mean, FIRST_REGRET);
    this.ranges = actions.map((action) =>
      Object.assign(new RangeStrategy(matchups, seat), { folded: action === 'F' }),
    );
    this.shares = actions.map(() => 0);
    this.factors = actions.map(() => 0);
    this.lift = actions.map(() => 1);
  }

  /** Writes a vector of frequencies for each action: the latest, or the mean as it is reported. */
  frequencies(out: Vector, mean: boolean): void {
    if (mean && !this.lock) frequencies(out, this.mean, STEPS);
    else frequencies(out, this.regrets, 0);
  }

  /** Divides the range that gets here among the actions, by a row of frequencies for each. */
  split(before: RangeStrategy, rows: readonly Vector[]): void {
    for (let action = 0; action < this.ranges.length; action++) {
      const range = this.ranges[action];
      const share = average(before.plays, rows[action]);
      if (share > SLIP) range.load(before.plays, rows[action], 1 / share);
      else {
        // It slips in with the hands that took it last.
        const mean = this.mean.subarray(action * LENGTH, (action + 1) * LENGTH);
        range.load(mean, this.matchups.ones, 1 / average(mean, this.matchups.ones));
      }
      this.shares[action] = Math.max(share, SLIP);
      range.reach = before.reach * this.shares[action];
      // Someone who locks a range asks about the play against it, however rare it is.
      const askedAbout = this.lock && share > SLIP && !range.folded;
      this.factors[action] = Math.max(share, askedAbout ? LEAST_LOCKED_FACTOR : LEAST_FACTOR);
      range.locked = before.locked || this.lock !== undefined;
      range.importance = before.importance * this.factors[action];
    }
  }

  /** An action's weight among the others, but for the cards of the `hero` seat, if any. */
  weightOf(action: number, hero: number): number {
    const own = hero >= 0 && this.lifts ? this.lifts[hero * this.lift.length + action] : 1;
    return (this.shares[action] * this.lift[action]) / own;
  }

  /** Works out how the other seats' ranges change each action's chance. */
  weighCards(held: readonly RangeStrategy[]): void {
    const count = this.lift.length;
    const lifts = (this.lifts ??= new Float64Array(held.length * count).fill(1));
    const effect = effectAmong(Math.max(1, held.filter(({ folded }) => folded).length));
    this.ranges.forEach(({ meets }, action) => {
      this.lift[action] = 1;
      held.forEach(({ plays, folded }, seat) => {
        if (seat === this.seat) return;
        const rise = (average(plays, meets) - 1) * (folded ? effect : 1);
        this.lift[action] *= lifts[seat * count + action] = Math.max(1e-4, 1 + rise);
      });
    });
  }

  /**
   * Writes the value of the latest strategy, and learns from the actions' `values`. `reach` is the
   * chance that the opponents play to here.
   */
  update(out: Vector, values: Vector, own: RangeStrategy, reach: number, learning: Learning): void {
    expect(out, values, this.regrets);
    if (this.lock) return;
    const count = ++this.updates;
    updateRegrets(
      this.regrets,
      values,
      out,
      learning.weight(reach),
      learning.discount(count),
      learning.inertia,
    );
    // A trace of the first strategy stays, so that every action has hands to slip in with.
    updateMean(
      this.mean,
      this.regrets,
      own.plays,
      own.reach,
      (RECENCY + 1) / (RECENCY + count + 0.01),
    );
  }
}

export class DecisionNode extends Node {
  readonly children: (DecisionNode | Showdown | undefined)[] = [];
  strategy?: Strategy;
  /** As of the last measurement: the line's importance, and each action's payoffs. */
  importance = 0;
  payoffs?: Vector;

  /** A `wanted` decision is solved and reported however rare it is. */
  constructor(
    readonly round: Round,
    readonly actions: readonly Action[],
    readonly wanted: boolean,
  ) {
    super();
  }
}
