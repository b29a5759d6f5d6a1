// The tree of a hand, grown as far as it is walked, with the ranges along the line being walked.
import { DealBudget } from './dealt-showdown.js';
import { DecisionNode, MAX_ACTIONS, Strategy } from './decision.js';
import { average, LENGTH, type Vector } from './kernel.js';
import type { Matchups } from './matchups.js';
import type { Effort, Problem } from './problem.js';
import { RangeStrategy } from './range-strategy.js';
import { has, type Round } from './round.js';
import { Showdown } from './showdown.js';
import type { SolverTable } from './corrections.js';
import { rowsOf } from './workspace.js';

export type TreeNode = DecisionNode | Showdown;

/** Room for a vector for each action, and for one more. */
export interface Frame {
  block: Vector;
  rows: Vector[];
  total: Vector;
}

export class GameTree implements SolverTable {
  readonly root: TreeNode;
  readonly endings;
  readonly ranges: RangeStrategy[];
  readonly foldedCards: RangeStrategy;
  readonly budget = new DealBudget();
  /** Lines less important than this are not played yet. */
  negligible = 0;
  /** Whether the mean strategies are in play, and not the latest. */
  private mean = false;
  /** By seat: moves on when its strategies change. */
  private readonly clocks: number[];
  private readonly frames: Frame[] = [];

  constructor(
    readonly matchups: Matchups,
    readonly problem: Problem,
    readonly effort: Effort,
  ) {
    const { start, ranges } = problem;
    this.endings = problem.endings;
    this.ranges = start.stakes.map((_, seat) => {
      const range = new RangeStrategy(matchups, seat);
      const weights = matchups.spare.fill(0);
      weights.set(ranges?.[seat] ?? matchups.ones);
      range.load(weights, matchups.ones, 1 / average(weights, matchups.ones));
      range.folded = !has(start.live, seat);
      return range;
    });
    this.foldedCards = new RangeStrategy(matchups, start.stakes.length);
    this.clocks = start.stakes.map(() => 0);
    this.root = this.nodeAt(start);
  }

  /** Frame 0 is the tree's own. */
  frame(depth: number): Frame {
    if (!this.frames[depth]) {
      const block = this.matchups.take(MAX_ACTIONS * LENGTH);
      this.frames[depth] = { block, rows: rowsOf(block), total: this.matchups.take() };
    }
    return this.frames[depth];
  }

  playMeans(mean: boolean): void {
    this.mean = mean;
    this.clocks.forEach((_, seat) => this.changed(seat));
  }

  changed(seat: number): void {
    this.clocks[seat]++;
  }

  child(node: DecisionNode, action: number): TreeNode {
    return (node.children[action] ??= this.nodeAt(node.round.after(node.actions[action])));
  }

  /** A node's importance, given what it would be if it were not wanted. */
  importanceOf(node: TreeNode, plain: number): number {
    const wanted = plain > 0 && node instanceof DecisionNode && node.wanted;
    return wanted ? Math.max(plain, this.effort.wanted) : plain;
  }

  /** The strategy of a decision on the present line, with its ranges up to date, if it is played at all. */
  enter(node: DecisionNode, importance: number): Strategy | undefined {
    const { round, actions } = node;
    if (!node.strategy) {
      const bar = node.wanted ? 0 : this.negligible;
      if (importance <= bar || this.matchups.crowded) return undefined;
      node.strategy = new Strategy(
        this.matchups,
        round.seat,
        actions,
        this.problem.rules.lock?.(round),
      );
    }
    const { strategy } = node;
    if (strategy.stamp !== this.clocks[round.seat]) {
      const { block, rows } = this.frame(0);
      strategy.frequencies(block, this.mean);
      strategy.split(this.ranges[round.seat], rows);
      strategy.stamp = this.clocks[round.seat];
    }
    return strategy;
  }

  /** Visits the end of every line that is played, with that line's ranges in place. */
  eachEnd(visit: (showdown: Showdown) => void, node = this.root): void {
    if (!(node instanceof DecisionNode)) return visit(node);
    const { seat } = node.round;
    const before = this.ranges[seat];
    (this.enter(node, 0)?.ranges ?? [before]).forEach((range, action) => {
      this.ranges[seat] = range;
      this.eachEnd(visit, this.child(node, action));
    });
    this.ranges[seat] = before;
  }

  private nodeAt(round: Round): TreeNode {
    const { rules, endings } = this.problem;
    if (round.seat >= 0)
      return new DecisionNode(round, rules.actions(round), rules.wanted?.(round) ?? false);
    const { live, stakes } = round;
    const withChips = stakes.filter(
      (stake, seat) => has(live, seat) && stake < endings.posting.allIn[seat],
    );
    return (
      (withChips.length > 1 && rules.flop?.(this, round)) ||
      new Showdown(this, endings.of(live, stakes))
    );
  }
}
