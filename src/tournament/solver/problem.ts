// What the solver is given, and what it gives back.
import type { Endings } from './endings.js';
import type { Flop } from './flop.js';
import type { Action, Round } from './round.js';
import type { SolverTable } from './corrections.js';

export interface Rules {
  /** The choices of the seat to act, from the most passive up. */
  actions(round: Round): readonly Action[];
  /** Frequencies that are given and not solved: by action, and then by class. */
  lock?(round: Round): readonly ArrayLike<number>[] | undefined;
  /** Whether to solve and report a decision however rare it is. If so, those before it must be too. */
  wanted?(round: Round): boolean;
  /** Needed where the betting can end with two players who have chips behind. */
  flop?(table: SolverTable, round: Round): Flop;
}

export interface Problem {
  start: Round;
  /** By seat: the weight of each class at `start`. Any two cards by default. */
  ranges?: readonly (Float32Array | undefined)[];
  rules: Rules;
  endings: Endings;
  /** Whether a seat's value is its chips, so that it has no stake in a hand that it has left. */
  inChips: boolean;
}

export interface Learning {
  /** What an iteration's regrets count for, by the chance that the opponents play to the decision. */
  weight(reach: number): number;
  /** What regrets are multiplied by after a decision's nth update. */
  discount(updates: number): number;
  /** In big blinds: about the gain that it then takes to turn a hand in one iteration. */
  inertia: number;
}

/** A line's importance is about its chance, with each action taken as no rarer than about 1 in 70. */
export interface Effort {
  /** The exploitability to stop at, in big blinds. With no limit, it is not measured, and all the iterations are run. */
  tolerance: number;
  /** The same for each decision that is reported, once it is reached. */
  toleranceInDecision: number;
  iterations: number;
  /** Until this many iterations it aims lower, so that the hands at the edge of a range settle. */
  polish: number;
  /** Lines less important than this are visited less often. */
  rare: number;
  /** Below this, a line is not played: everyone folds or checks. */
  negligible: number;
  /** The iterations over which that bar comes down to where it stays. */
  growing: number;
  /** The importance that a wanted decision is given at least. */
  wanted: number;
  /** From this importance up, showdowns are refined, and decisions are reported. */
  refined: number;
  reported: number;
  learning: Learning;
  megabytes: number;
  /** Told how things stand after each measurement but the last. */
  onMeasure?: (solution: () => Solution, done: number) => void;
}

export interface SolvedDecision {
  round: Round;
  actions: readonly Action[];
  /** The chance that it comes up, from `start`. */
  chance: number;
  locked: boolean;
  /** Whether it comes up often enough for the exploitability to say much about it. */
  settled: boolean;
  /** By action: its share of the range that gets here, and by class the rest. */
  shares: number[];
  frequencies: Float32Array[];
  /** Gains on the hand, in big blinds or in what they are worth. */
  payoffs: Float32Array[];
  /** The seat's range after the action. One that is never taken has the hands that come nearest. */
  ranges: Float32Array[];
}

export interface Solution {
  /** Each before those that follow it. */
  decisions: SolvedDecision[];
  /** By seat, in the unit of the endings' values. */
  values: Float64Array;
  /** In big blinds: the most that a seat gains by a best response. */
  exploitability: number;
  iterations: number;
  /** Whether memory ran so low that some lines were left unplayed. */
  crowded: boolean;
}
