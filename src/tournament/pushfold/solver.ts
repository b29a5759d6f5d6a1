// Finds the ranges from which no seat gains by leaving, and measures how near it came.
import { CLASSES } from '../../cards/combos.js';
import { difference } from '../allin/valuation.js';
import { Game, type Fork } from './game.js';
import { withMatchups, type Matchups } from './matchups.js';
import type { Tree } from './tree.js';
import { CLASS_CHANCES, LENGTH, VECTOR_BYTES, type Vector } from './workspace.js';

export interface Problem {
  tree: Tree;
  /** What each seat is worth in each of the tree's outcomes. */
  values: readonly Float64Array[];
  /** About what a big blind is worth in those values. */
  bigBlind: number;
  /** Frequencies that are given and not solved, by the index of their choice. */
  locks?: ReadonlyMap<number, ArrayLike<number>>;
  /** Saves time where only the values matter: folded cards are ignored, and the table is coarser. */
  rough?: boolean;
}

export interface Effort {
  /** The exploitability to stop at, in big blinds. */
  tolerance: number;
  iterations: number;
  /** Until this many iterations it aims lower, so that the hands at the edge of a range settle. */
  polish: number;
  /** Told how things stand after each measurement but the last. */
  onMeasure?: (solution: () => Solution, done: number) => void;
}

export interface SolvedChoice {
  frequencies: Float64Array;
  /** In the unit of the problem's values, as are `exploitability` and `values`. */
  gains: Float64Array;
  /** The chance that the choice comes up. */
  chance: number;
}

export interface Solution {
  /** None for a rough problem. */
  choices: SolvedChoice[];
  /** The chance of each of the tree's outcomes. */
  chances: Float64Array;
  values: Float64Array;
  exploitability: number;
  iterations: number;
}

/** A choice that seldom comes up adds little exploitability. This holds it to a standard too. */
const SLACK_IN_ONE_CHOICE = 10;
/** The mean range weighs an iteration by about this power of its number. */
const RECENCY = 7;
/** The iterations between two measurements, until a quarter of those done is more. */
const FEWEST_STEPS = 6;

const rounded = (frequency: number): number => Math.round(100 * frequency) / 100;

function meanValues(chances: Float64Array, values: readonly Float64Array[]): Float64Array {
  const means = new Float64Array(values[0].length);
  values.forEach((outcome, at) => {
    for (let seat = 0; seat < means.length; seat++) means[seat] += chances[at] * outcome[seat];
  });
  return means;
}

class Solver {
  private readonly game: Game;
  /** The forks that are not locked, last seat first, each with what it has learnt. */
  private readonly learners: { fork: Fork; past: Vector; paused: Vector }[] = [];
  iterations = 0;
  /** In big blinds: the most that a seat gains by a best response, and that it gains in one choice. */
  exploitability = 0;
  worstChoice = 0;

  constructor(
    matchups: Matchups,
    private readonly problem: Problem,
  ) {
    const { tree, values, bigBlind, locks } = problem;
    const seats = [...values[0].keys()];
    // Counted from one outcome, so that 32 bits are spent on the differences.
    const payoffs = values.map((outcome) =>
      seats.map((seat) => difference(outcome[seat], values[0][seat]) / bigBlind),
    );
    this.game = new Game(matchups, tree, payoffs, problem.rough);
    this.game.forks.forEach((fork, index) => {
      const plays = matchups.view(fork.range.plays).fill(0);
      const locked = locks?.get(index);
      if (locked) plays.set(locked);
      else {
        plays.fill(0.5, 0, CLASSES);
        const past = matchups.take(3 * LENGTH);
        matchups.view(past, 3 * LENGTH).fill(0);
        this.learners.push({ fork, past, paused: matchups.take() });
      }
      fork.range.refresh();
    });
    this.learners.sort((a, b) => b.fork.seat - a.fork.seat);
  }

  /** Each seat in turn answers the others' latest ranges. Later iterations count for more. */
  iterate(): void {
    const { game } = this;
    const count = ++this.iterations;
    const keep = (count / (count + 1)) ** 2;
    const pace = (RECENCY + 1) / (RECENCY + count);
    game.weigh();
    for (const { fork, past } of this.learners) {
      game.findGains(fork);
      const changed = game.matchups.kernel.learn(fork.range.plays, fork.gains, past, keep, pace);
      if (changed) fork.range.refresh();
    }
  }

  /** Puts the mean ranges in play, rounded as they will be reported, and measures them. */
  measure(): void {
    const { game } = this;
    const { numbers } = game.matchups;
    for (const { fork, past, paused } of this.learners) {
      const [plays, mean] = [fork.range.plays >> 2, (past + 2 * VECTOR_BYTES) >> 2];
      numbers.copyWithin(paused >> 2, plays, plays + LENGTH);
      for (let hand = 0; hand < CLASSES; hand++) {
        numbers[plays + hand] = rounded(numbers[mean + hand]);
      }
      fork.range.refresh();
    }
    game.weigh();
    const bySeat = new Float64Array(this.problem.tree.seats);
    this.worstChoice = 0;
    for (const { fork } of this.learners) {
      game.findGains(fork);
      const [plays, gains, reach] = [fork.range.plays >> 2, fork.gains >> 2, game.reach(fork) >> 2];
      let lost = 0;
      for (let hand = 0; hand < CLASSES; hand++) {
        const gain = numbers[gains + hand];
        const regret = CLASS_CHANCES[hand] * (Math.max(gain, 0) - gain * numbers[plays + hand]);
        lost += regret;
        bySeat[fork.seat] += regret * numbers[reach + hand];
      }
      this.worstChoice = Math.max(this.worstChoice, lost);
    }
    this.exploitability = Math.max(...bySeat);
  }

  /** Goes back from the mean ranges to the latest. */
  resume(): void {
    const { numbers } = this.game.matchups;
    for (const { fork, paused } of this.learners) {
      numbers.copyWithin(fork.range.plays >> 2, paused >> 2, (paused >> 2) + LENGTH);
      fork.range.refresh();
    }
  }

  /** The ranges as they were last measured. */
  solution(): Solution {
    const { game, iterations } = this;
    const { values, bigBlind, locks, rough } = this.problem;
    const chances = game.outcomeChances();
    const choices = (rough ? [] : game.forks).map((fork, index): SolvedChoice => {
      if (locks?.has(index)) game.findGains(fork);
      return {
        frequencies: new Float64Array(game.matchups.view(fork.range.plays, CLASSES)).map(rounded),
        gains: new Float64Array(game.matchups.view(fork.gains, CLASSES)).map(
          (gain) => gain * bigBlind,
        ),
        chance: fork.chance,
      };
    });
    const exploitability = this.exploitability * bigBlind;
    return { choices, chances, values: meanValues(chances, values), exploitability, iterations };
  }
}

function converge(solver: Solver, { tolerance, iterations, polish, onMeasure }: Effort): Solution {
  for (;;) {
    const until = Math.min(
      iterations,
      solver.iterations + Math.max(FEWEST_STEPS, solver.iterations >> 2),
    );
    while (solver.iterations < until) solver.iterate();
    solver.measure();
    const aim = tolerance * Math.min(1, until / polish) ** 2;
    const excess = Math.max(solver.exploitability, solver.worstChoice / SLACK_IN_ONE_CHOICE) / aim;
    if (excess <= 1 || until === iterations) return solver.solution();
    onMeasure?.(() => solver.solution(), Math.max(until / iterations, excess ** -0.25));
    solver.resume();
  }
}

export function solve(problem: Problem, effort: Effort): Solution {
  return withMatchups(problem.rough ?? false, (matchups) =>
    converge(new Solver(matchups, problem), effort),
  );
}
