// The game in which every seat folds or goes all in. Each acts once at most.
import type { Effort, Rules } from '../solver/problem.js';
import { has, type Action, type Round } from '../solver/round.js';
import { USUAL_ITERATIONS } from '../solver/spot.js';

const [PUSH, CALL]: Action[][] = [
  ['F', 'A'],
  ['F', 'C'],
];

export const EFFORT: Effort = {
  tolerance: 1e-4,
  toleranceInDecision: 1e-3,
  iterations: USUAL_ITERATIONS,
  polish: 200,
  rare: 0.05,
  negligible: 0,
  growing: 0,
  wanted: 1e-3,
  refined: 0,
  reported: 0,
  // With one decision a seat, the past is soon best forgotten, and rare decisions learn as fast as any.
  learning: {
    weight: () => 1,
    inertia: 0.003,
    discount: (updates) => (updates / (updates + 1)) ** 2,
  },
  megabytes: 64,
};

/** A decision, as the seats that have gone all in and the seat that faces them. */
export const decisionKey = ({ entered, seat }: Round): number => entered | (1 << seat);

/** `locks` has the frequencies of going all in, by `decisionKey`. */
export function pushFoldRules(locks?: ReadonlyMap<number, number[]>): Rules {
  return {
    actions: (round) => (round.canRaise ? PUSH : CALL),
    wanted: () => true,
    lock(round) {
      const plays = locks?.get(decisionKey(round));
      return plays && [plays.map((often) => 1 - often), plays];
    },
  };
}

/** Whether the hand has a decision for a seat after just these others have gone all in. */
export function hasDecision(start: Round, seat: number, facing: number): boolean {
  let round = start;
  while (round.seat >= 0 && round.seat < seat) {
    round = round.after(pushFoldRules().actions(round)[Number(has(facing, round.seat))]);
  }
  return round.seat === seat && round.entered === facing;
}
