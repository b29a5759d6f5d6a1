// Finds the equilibrium of a hand, and measures how near it came.
import { GameTree } from './game-tree.js';
import { Iteration } from './iteration.js';
import { withMatchups } from './matchups.js';
import { Measurement } from './measurement.js';
import type { Effort, Problem, Solution } from './problem.js';

/** The iterations between two measurements, until this share of those done is more. */
const FEWEST_STEPS = 8;
const STEP_SHARE = 0.4;
/** Before this, ranges move too fast for dealing cards to be worth it. */
const FIRST_DEAL = 16;

/** `read` takes what else is needed from the solved tree, before its memory is freed. */
export function solve(problem: Problem, effort: Effort, read?: (tree: GameTree) => void): Solution {
  const { tolerance, toleranceInDecision, polish, onMeasure } = effort;
  return withMatchups(effort.megabytes, (matchups) => {
    const tree = new GameTree(matchups, problem, effort);
    const [iteration, measurement] = [new Iteration(tree), new Measurement(tree)];
    let iterations = 0;
    const solution = (): Solution => ({
      decisions: measurement.decisions(),
      values: measurement.values,
      exploitability: measurement.exploitability,
      iterations,
      crowded: matchups.crowded,
    });
    for (;;) {
      const steps = Math.max(FEWEST_STEPS, Math.floor(STEP_SHARE * iterations));
      const until = Math.min(effort.iterations, iterations + steps);
      tree.playMeans(false);
      for (; iterations < until; iterations++) iteration.run();
      const last = iterations === effort.iterations;
      tree.playMeans(true);
      measurement.run(last || iterations >= FIRST_DEAL);
      const strictness = Math.max(1, polish / iterations) ** 2;
      const excess =
        strictness *
        Math.max(
          measurement.exploitability / tolerance,
          measurement.worstDecision / toleranceInDecision,
        );
      if (excess <= 1 || last) {
        read?.(tree);
        return solution();
      }
      onMeasure?.(solution, Math.max(iterations / effort.iterations, excess ** -0.5));
    }
  });
}
