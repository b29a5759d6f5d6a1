// Finds the ranges from which no seat gains by leaving, and measures how near it came.
import { CLASSES } from '../../cards/combos.js';
import { difference } from '../allin/valuation.js';
import { CLASS_CHANCES, LENGTH, updateRegrets, type Vector } from './kernel.js';
import { withMatchups, type Matchups } from './matchups.js';
import { StrategyTree, type DecisionState } from './strategy-tree.js';
import type { Tree } from './tree.js';

export interface Problem {
  tree: Tree;
  /** What each seat is worth in each of the tree's outcomes. */
  values: readonly Float64Array[];
  /** About what a big blind is worth in those values. */
  bigBlind: number;
  /** Frequencies that are given and not solved, by the index of their decision. */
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

export interface SolvedDecision {
  frequencies: Float64Array;
  /** In the unit of the problem's values, as are `exploitability` and `values`. */
  gains: Float64Array;
  /** The chance that the decision comes up. */
  chance: number;
}

export interface Solution {
  /** None for a rough problem. */
  decisions: SolvedDecision[];
  /** The chance of each of the tree's outcomes. */
  chances: Float64Array;
  values: Float64Array;
  exploitability: number;
  iterations: number;
}

/** A decision that seldom comes up adds little exploitability. This holds it to a standard too. */
const SLACK_IN_ONE_DECISION = 10;
/** The mean range weighs an iteration by about this power of its number. */
const RECENCY = 7;
/** The iterations between two measurements, until a quarter of those done is more. */
const FEWEST_STEPS = 6;
/** Where every range starts, so that only the first has to be worked out. */
const EVEN_MIX = CLASS_CHANCES.map(() => 0.5);

const rounded = (frequency: number): number => Math.round(100 * frequency) / 100;
const byClass = (vector: Vector): Float64Array => new Float64Array(vector.subarray(0, CLASSES));

function meanValues(chances: Float64Array, values: readonly Float64Array[]): Float64Array {
  const means = new Float64Array(values[0].length);
  values.forEach((outcome, at) => {
    for (let seat = 0; seat < means.length; seat++) means[seat] += chances[at] * outcome[seat];
  });
  return means;
}

/** A decision that is being solved. `paused` keeps its latest range while the mean is measured. */
type Unlocked = { decision: DecisionState } & Record<'regrets' | 'mean' | 'paused', Vector>;

class Solver {
  private readonly strategies: StrategyTree;
  /** Last seat first. */
  private readonly unlocked: Unlocked[] = [];
  iterations = 0;
  /** In big blinds: the most that a seat gains by a best response, and by one decision of it. */
  exploitability = 0;
  worstDecision = 0;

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
    this.strategies = new StrategyTree(matchups, tree, payoffs, problem.rough);
    let start: Vector | undefined;
    this.strategies.decisions.forEach((decision, index) => {
      const { range } = decision;
      const locked = locks?.get(index);
      if (start && !locked) range.load(start);
      else {
        range.plays.fill(0).set(locked ?? EVEN_MIX);
        range.refresh();
      }
      if (locked) return;
      start = range.numbers;
      const [regrets, mean] = [matchups.take(2 * LENGTH).fill(0), matchups.take().fill(0)];
      this.unlocked.push({ decision, regrets, mean, paused: matchups.take(start.length) });
    });
    this.unlocked.sort((a, b) => b.decision.seat - a.decision.seat);
  }

  /** Each seat in turn answers the others' latest ranges. Later iterations count for more. */
  iterate(): void {
    const { strategies } = this;
    const count = ++this.iterations;
    const discount = (count / (count + 1)) ** 2;
    const pace = (RECENCY + 1) / (RECENCY + count);
    strategies.weigh();
    for (const { decision, regrets, mean } of this.unlocked) {
      const { range, gains } = decision;
      strategies.findGains(decision);
      if (updateRegrets(range.plays, gains, regrets, mean, discount, pace)) range.refresh();
    }
  }

  /** Puts the mean ranges in play, rounded as they will be reported, and measures them. */
  measure(): void {
    const { strategies } = this;
    for (const { decision, mean, paused } of this.unlocked) {
      const { numbers, plays } = decision.range;
      paused.set(numbers);
      for (let hand = 0; hand < CLASSES; hand++) plays[hand] = rounded(mean[hand]);
      if (!decision.range.playsAs(paused)) decision.range.refresh();
    }
    strategies.weigh();
    const bySeat = new Float64Array(this.problem.tree.seats);
    this.worstDecision = 0;
    for (const { decision } of this.unlocked) {
      strategies.findGains(decision);
      const { seat, range, gains } = decision;
      const reach = strategies.reach(decision);
      let lost = 0;
      for (let hand = 0; hand < CLASSES; hand++) {
        const gain = gains[hand];
        const regret = CLASS_CHANCES[hand] * (Math.max(gain, 0) - gain * range.plays[hand]);
        lost += regret;
        bySeat[seat] += regret * reach[hand];
      }
      this.worstDecision = Math.max(this.worstDecision, lost);
    }
    this.exploitability = Math.max(...bySeat);
  }

  /** Goes back from the mean ranges to the latest. */
  resume(): void {
    for (const { decision, paused } of this.unlocked) {
      if (!decision.range.playsAs(paused)) decision.range.load(paused);
    }
  }

  /** The ranges as they were last measured. */
  solution(): Solution {
    const { strategies, iterations } = this;
    const { values, bigBlind, locks, rough } = this.problem;
    const chances = strategies.outcomeChances();
    const decisions = (rough ? [] : strategies.decisions).map((decision, index): SolvedDecision => {
      if (locks?.has(index)) strategies.findGains(decision);
      return {
        frequencies: byClass(decision.range.plays).map(rounded),
        gains: byClass(decision.gains).map((gain) => gain * bigBlind),
        chance: decision.chance,
      };
    });
    const exploitability = this.exploitability * bigBlind;
    return { decisions, chances, values: meanValues(chances, values), exploitability, iterations };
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
    const excess =
      Math.max(solver.exploitability, solver.worstDecision / SLACK_IN_ONE_DECISION) / aim;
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
