import type { Warning } from '../../base/error.js';
import type { BlindOptions, ResolvedTable, TableOptions } from '../table/table.js';

/** What a seat really plays in one decision. Seats count from 1. */
export interface RangeLock {
  seat: number;
  /** The seats that have gone all in before it. None by default. */
  facing?: readonly number[];
  /** In any range notation. Empty text is a seat that always folds. */
  range: string;
}

export interface PushFoldOptions
  extends Omit<TableOptions, 'prizes'>, Omit<BlindOptions, 'posted'> {
  /** The small blind and the big blind, in the unit of the stacks. */
  blinds: readonly number[];
  /** From first place down. Without prizes, the table plays for chips. */
  prizes?: readonly number[];
  /** Ranges that are given. The others are solved against them. */
  locks?: readonly RangeLock[];
  /** How many more hands are played out before stacks are valued by ICM. None by default. */
  fgs?: number;
  /** The most iterations to run. 2,000 by default, of which a few dozen are usually enough. */
  iterations?: number;
}

export interface PushFoldHand {
  /** How often the hand goes all in, in steps of 0.01. */
  frequency: number;
  /** What going all in is worth more than folding, in the result's `unit`. */
  gain: number;
}

export interface PushFoldDecision {
  /** Counted from 1. */
  seat: number;
  /** The seats that have chosen to go all in before it. Those all in by posting are not listed. */
  facing: number[];
  /** The chance that the decision comes up. */
  chance: number;
  /** The fraction of the 1,326 combos that go all in, and those hands as text. */
  share: number;
  range: string;
  locked: boolean;
  /** Each of the 169 classes, such as "AKs". */
  hands: Record<string, PushFoldHand>;
}

export interface PushFoldPlayer {
  name: string;
  stack: number;
  /** The blinds and antes that the seat really paid. If that is its stack, it has no decision. */
  posted: number;
  /** In the result's `unit`: the stack's plain worth before the hand, and its mean worth after. */
  valueBefore: number;
  value: number;
}

export interface PushFoldResult extends Partial<ResolvedTable> {
  /** What values and gains are in: big blinds, or the unit of the prizes. */
  unit: 'bb' | 'prizes';
  /**
   * The most that one seat gains by changing its unlocked ranges: in big blinds, or with prizes as a
   * share of all the money left to win.
   */
  exploitability: number;
  converged: boolean;
  iterations: number;
  /** The most seats that can be all in, which is all of them. */
  maxAllIn: number;
  blinds: number[];
  fgs: number;
  players: PushFoldPlayer[];
  /** By seat, and then by what it faces. */
  decisions: PushFoldDecision[];
  warnings: Warning[];
}
