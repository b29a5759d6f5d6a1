// Finds the equilibrium of a hand, and measures how near it came.
import { GameTree } from './game-tree.js';
import { Iteration } from './iteration.js';
import { withMatchups } from './matchups.js';
import { Measurement } from './measurement.js';
import type { Effort, Problem, Solution } from './problem.js';

/** The first measurement, which also brings the first corrections. Before it, ranges move too fast for them. */
const FIRST_MEASURE = 12;
/** Exploitability falls about as this power of the iterations, or faster. */
const FALL = 2;
/** The next measurement comes when the tolerance should be met, within these multiples of the iterations done. */
const [LEAST_GROWTH, MOST_GROWTH] = [1.2, 2];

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
    let until = Math.min(effort.iterations, tolerance === Infinity ? Infinity : FIRST_MEASURE);
    for (;;) {
      tree.playMeans(false);
      while (iterations < until) {
        // The first ranges are wild, and would grow much of the tree that nobody reaches later.
        tree.negligible = effort.negligible * Math.max(1, effort.growing / ++iterations) ** 2;
        iteration.run();
      }
      const last = iterations === effort.iterations;
      tree.playMeans(true);
      tree.budget.startMeasurement(last);
      measurement.run();
      const strictness = Math.max(1, polish / iterations) ** 2;
      const excess =
        strictness *
        Math.max(
          measurement.exploitability / tolerance,
          measurement.worstDecision / toleranceInDecision,
        );
      if ((excess <= 1 && !tree.budget.pending) || last) {
        read?.(tree);
        return solution();
      }
      const growth = Math.min(
        MOST_GROWTH,
        Math.max(LEAST_GROWTH, excess ** (1 / (iterations < polish ? FALL + 2 : FALL))),
      );
      until = Math.min(effort.iterations, Math.ceil(growth * iterations));
      onMeasure?.(solution, Math.max(iterations / effort.iterations, excess ** -0.5));
    }
  });
}
