// One iteration of discounted regret matching, over vectors of 169 classes.
//
// Each seat in turn answers the others' latest ranges. Values are those of a hand that has got to a
// node, so a hand's own cards change each opponent's chance of each action exactly. Most lines are
// rare: those are visited only now and then, and their last values stand in between.
import { DecisionNode, type Strategy } from './decision.js';
import type { GameTree, TreeNode } from './game-tree.js';
import { addBranch, addScaled, divide, fill, type Vector } from './kernel.js';

/** A seat's own action with less than this share of its range is out of use, and is looked at less often. */
const OUT_OF_USE = 0.002;
const OUT_OF_USE_FACTOR = 0.1;

export class Iteration {
  /** The seat that is learning, or one past the last while whole ranges are weighed. */
  private hero = 0;

  constructor(private readonly tree: GameTree) {}

  run(): void {
    const { tree } = this;
    this.hero = tree.ranges.length;
    if (!tree.problem.inChips) this.weigh(tree.root, 1);
    while (this.hero-- > 0) {
      if (tree.ranges[this.hero].folded) continue;
      this.valueOf(tree.root, 1, tree.frame(1).total, 2);
      tree.changed(this.hero);
    }
  }

  /** Visits come in proportion to the root of a rare node's importance, which makes the most of them. */
  private isDue(node: TreeNode, importance: number, parent: number): boolean {
    const { effort, ranges } = this.tree;
    if (importance >= effort.rare) return true;
    const credits = (node.credits ??= new Array<number>(ranges.length + 1).fill(0));
    const credit = credits[this.hero] + Math.sqrt(importance / Math.min(parent, effort.rare));
    credits[this.hero] = credit % 1;
    return credit >= 1;
  }

  /** What each seat is worth with its whole range. That is all a seat needs of a hand that it has left. */
  private weigh(node: TreeNode, importance: number): Float64Array {
    const { tree } = this;
    if (!(node instanceof DecisionNode)) return node.weigh(false);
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
      const due = next > 0 && this.isDue(child, next, importance);
      const after = (!due && child.values) || this.weigh(child, next);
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
    const own = node.round.seat === hero;
    if (strategy && own) this.choose(node, strategy, importance, out, depth);
    else if (strategy) this.answer(node, strategy, importance, out, depth);
    else if (own && node.actions[0] === 'F') this.valueOfFold(node, out);
    else this.valueOf(tree.child(node, 0), importance, out, depth);
  }

  /** The hero's payoffs at a child: the last ones, or else new ones, in `room` if they are not to be kept. */
  private valueAt(
    child: TreeNode,
    plain: number,
    parent: number,
    room: Vector,
    depth: number,
  ): Vector {
    const { tree, hero } = this;
    const importance = tree.importanceOf(child, plain);
    const last = child.lastPayoffs?.[hero];
    if (last && !this.isDue(child, importance, parent)) return last;
    const keep = importance < tree.effort.rare && !tree.matchups.crowded;
    const out = last ?? (keep ? ((child.lastPayoffs ??= [])[hero] = tree.matchups.take()) : room);
    this.valueOf(child, importance, out, depth);
    return out;
  }

  private valueOfFold(node: DecisionNode, out: Vector): void {
    const { tree, hero } = this;
    const child = tree.child(node, 0);
    fill(
      out,
      tree.problem.inChips
        ? tree.endings.payoffOfFold(node.round)
        : tree.endings.payoff((child.values ?? this.weigh(child, 0))[hero], hero),
    );
    if (node.strategy?.foldCorrection) addScaled(out, node.strategy.foldCorrection, 1);
  }

  /** An opponent acts. */
  private answer(
    node: DecisionNode,
    strategy: Strategy,
    importance: number,
    out: Vector,
    depth: number,
  ): void {
    const { tree } = this;
    const { seat } = node.round;
    const before = tree.ranges[seat];
    const { rows, total } = tree.frame(depth);
    fill(out, 0);
    fill(total, 0);
    for (let action = 0; action < node.actions.length; action++) {
      const range = (tree.ranges[seat] = strategy.ranges[action]);
      const value = this.valueAt(
        tree.child(node, action),
        importance * strategy.factors[action],
        importance,
        rows[0],
        depth + 1,
      );
      addBranch(out, total, value, range.meets, strategy.weightOf(action, this.hero));
    }
    tree.ranges[seat] = before;
    divide(out, total);
  }

  /** The hero acts, and learns. */
  private choose(
    node: DecisionNode,
    strategy: Strategy,
    importance: number,
    out: Vector,
    depth: number,
  ): void {
    const { tree, hero } = this;
    const before = tree.ranges[hero];
    const { block, rows } = tree.frame(depth);
    for (let action = 0; action < node.actions.length; action++) {
      const range = (tree.ranges[hero] = strategy.ranges[action]);
      const row = rows[action];
      if (range.folded) this.valueOfFold(node, row);
      else {
        const factor = strategy.shares[action] < OUT_OF_USE ? OUT_OF_USE_FACTOR : 1;
        const value = this.valueAt(
          tree.child(node, action),
          importance * factor,
          importance,
          row,
          depth + 1,
        );
        if (value !== row) row.set(value);
      }
    }
    tree.ranges[hero] = before;
    let reach = 1;
    for (const range of tree.ranges) if (range !== before) reach *= range.reach;
    strategy.update(out, block, before, reach, tree.effort.learning);
  }
}
