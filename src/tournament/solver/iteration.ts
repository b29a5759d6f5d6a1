// One iteration of discounted regret matching, over vectors of 169 classes.
//
// Each seat in turn answers the others' latest ranges. Values are those of a hand that has got to a
// node, so a hand's own cards change each opponent's chance of each action exactly. Most lines are
// rare: those are visited only now and then, and their last values stand in between.
import { DecisionNode, type Strategy } from './decision.js';
import type { GameTree, TreeNode } from './game-tree.js';
import { addBranch, addScaled, divide, fill, type Vector } from './kernel.js';

/** For each seat, and last for the walk that weighs whole ranges. */
interface Schedule {
  /** A visit is due when this reaches 1. */
  credit: Float32Array;
  values: (Vector | undefined)[];
}

export class Iteration {
  private hero = -1;
  private readonly schedules = new Map<TreeNode, Schedule>();

  constructor(private readonly tree: GameTree) {}

  run(): void {
    const { tree } = this;
    this.hero = -1;
    this.weigh(tree.root, 1);
    for (this.hero = tree.ranges.length - 1; this.hero >= 0; this.hero--) {
      if (tree.ranges[this.hero].folded) continue;
      this.valueOf(tree.root, 1, tree.frame(1).total, 2);
      tree.changed(this.hero);
    }
  }

  /** Undefined for a node that is visited whenever its parent is. */
  private scheduleOf(node: TreeNode, importance: number): Schedule | undefined {
    const { effort, ranges } = this.tree;
    if (importance >= effort.rare) return undefined;
    let schedule = this.schedules.get(node);
    if (!schedule)
      this.schedules.set(
        node,
        (schedule = { credit: new Float32Array(ranges.length + 1), values: [] }),
      );
    return schedule;
  }

  private isDue({ credit }: Schedule, importance: number, parent: number): boolean {
    const slot = this.hero < 0 ? credit.length - 1 : this.hero;
    credit[slot] += importance / Math.min(parent, this.tree.effort.rare);
    if (credit[slot] < 1) return false;
    credit[slot] %= 1;
    return true;
  }

  /** What each seat is worth with its whole range. That is all a seat needs of a hand that it has left. */
  private weigh(node: TreeNode, importance: number): Float64Array {
    const { tree } = this;
    const { inChips } = tree.problem;
    if (!(node instanceof DecisionNode)) {
      return inChips && node.values && node.ending.seats.length < 3
        ? node.values
        : node.weigh(false);
    }
    const strategy = tree.enter(node, importance);
    if (!strategy) return (node.values = this.weigh(tree.child(node, 0), 0).slice());
    const { seat } = node.round;
    const before = tree.ranges[seat];
    const values = (node.values ??= new Float64Array(tree.ranges.length)).fill(0);
    let total = 0;
    for (let action = 0; action < node.actions.length; action++) {
      const child = tree.child(node, action);
      tree.ranges[seat] = strategy.ranges[action];
      const next = tree.importanceOf(child, importance * strategy.factors[action]);
      const schedule = child.values && this.scheduleOf(child, next);
      const waits = schedule && !(next && this.isDue(schedule, next, importance));
      const after = (waits && child.values) || this.weigh(child, next);
      const weight = strategy.weightOf(action, -1);
      for (let other = 0; other < values.length; other++) values[other] += weight * after[other];
      total += weight;
    }
    tree.ranges[seat] = before;
    for (let other = 0; other < values.length; other++) values[other] /= total;
    return values;
  }

  /** Writes the hero's payoff with each class. Uses the tree's frames from `depth` up. */
  private valueOf(node: TreeNode, importance: number, out: Vector, depth: number): void {
    const { tree, hero } = this;
    if (!(node instanceof DecisionNode)) return node.valueFor(hero, out, importance);
    const strategy = tree.enter(node, importance);
    if (!strategy) return this.valueAfter(node, 0, importance, out, depth);
    const { seat } = node.round;
    const before = tree.ranges[seat];
    const { block, rows, total } = tree.frame(depth);
    if (seat !== hero) {
      fill(out, 0);
      fill(total, 0);
    }
    for (let action = 0; action < node.actions.length; action++) {
      tree.ranges[seat] = strategy.ranges[action];
      if (seat === hero) this.valueAfter(node, action, importance, rows[action], depth + 1);
      else this.addAnswer(node, strategy, action, importance, out, depth);
    }
    tree.ranges[seat] = before;
    if (seat !== hero) return divide(out, total);
    let reach = 1;
    for (const range of tree.ranges) if (range !== before) reach *= range.reach;
    strategy.update(out, block, before, reach, tree.effort.learning);
  }

  private valueAfter(
    node: DecisionNode,
    action: number,
    importance: number,
    out: Vector,
    depth: number,
  ): void {
    const { tree, hero } = this;
    const child = tree.child(node, action);
    if (node.round.seat !== hero || node.actions[action] !== 'F') {
      return this.valueOf(child, importance, out, depth);
    }
    fill(out, tree.endings.payoff((child.values ?? this.weigh(child, 0))[hero], hero));
    if (node.strategy?.foldCorrection) addScaled(out, node.strategy.foldCorrection, 1);
  }

  /** Adds the value of one of an opponent's actions. */
  private addAnswer(
    node: DecisionNode,
    strategy: Strategy,
    action: number,
    importance: number,
    out: Vector,
    depth: number,
  ): void {
    const { tree, hero } = this;
    const { rows, total } = tree.frame(depth);
    const child = tree.child(node, action);
    const next = tree.importanceOf(child, importance * strategy.factors[action]);
    const schedule = this.scheduleOf(child, next);
    let value = schedule?.values[hero];
    if (!schedule || !value || this.isDue(schedule, next, importance)) {
      if (schedule && !tree.matchups.crowded)
        value = schedule.values[hero] ??= tree.matchups.take();
      this.valueOf(child, next, (value ??= rows[0]), depth + 1);
    }
    addBranch(out, total, value, strategy.ranges[action].meets, strategy.weightOf(action, hero));
  }
}
