// What the mean strategies are worth, and how much each seat would gain by a best response to them.
import { CLASSES } from '../../cards/combos.js';
import { DecisionNode, type Strategy } from './decision.js';
import type { GameTree, TreeNode } from './game-tree.js';
import {
  addBranch,
  addScaled,
  average,
  divide,
  expect,
  fill,
  greatest,
  LENGTH,
  type Vector,
} from './kernel.js';
import type { SolvedDecision } from './problem.js';
import { rowsOf } from './workspace.js';

/** From this importance up, a fold's value follows how the folded cards change the others' play. */
const FOLDS_FOLLOWED = 0.01;

const RAREST_SETTLED = 0.05;

/** Each class's payoff as the seat plays, and at best. */
type Payoffs = [played: Vector, best: Vector];

export class Measurement {
  values: Float64Array = new Float64Array(0);
  /** In big blinds: the most that a seat gains by a best response, and in one reported decision. */
  exploitability = 0;
  worstDecision = 0;
  private hero = -1;

  constructor(private readonly tree: GameTree) {}

  /** The tree is to be playing its mean strategies. */
  run(): void {
    const { tree } = this;
    this.values = this.weigh(tree.root, 1, 1).slice();
    this.exploitability = this.worstDecision = 0;
    if (tree.effort.tolerance === Infinity) return;
    const [played, best] = tree.frame(1).rows;
    for (const { seat, folded, plays } of [...tree.ranges]) {
      if (folded) continue;
      this.hero = seat;
      this.respond(tree.root, [played, best], 2);
      addScaled(best, played, -1);
      this.exploitability = Math.max(this.exploitability, average(plays, best));
    }
  }

  /** The decisions to report, as they were last measured. */
  decisions(node = this.tree.root, found: SolvedDecision[] = []): SolvedDecision[] {
    if (
      !(node instanceof DecisionNode) ||
      !node.strategy ||
      !node.payoffs ||
      !this.isReported(node)
    )
      return found;
    const { round, actions, chance, strategy } = node;
    const { block, rows } = this.tree.frame(0);
    const copy = (vector: Vector): Float32Array => vector.slice(0, CLASSES);
    strategy.frequencies(block, true);
    found.push({
      round,
      actions,
      chance,
      locked: strategy.lock !== undefined,
      settled: chance >= RAREST_SETTLED,
      shares: [...strategy.shares],
      frequencies: actions.map((_, action) => copy(rows[action])),
      payoffs: rowsOf(node.payoffs).map(copy),
      ranges: strategy.ranges.map(({ plays }) => copy(plays)),
    });
    for (const child of node.children) if (child) this.decisions(child, found);
    return found;
  }

  private isReported({ wanted, importance }: DecisionNode): boolean {
    return wanted || importance >= this.tree.effort.reported;
  }

  /** Each seat's value with its whole range. On the way, all that changes slowly is brought up to date. */
  private weigh(node: TreeNode, importance: number, chance: number): Float64Array {
    const { tree } = this;
    if (!(node instanceof DecisionNode)) {
      if (importance >= tree.effort.refined) node.refine();
      node.chance = chance;
      return node.weigh(true);
    }
    Object.assign(node, { importance, chance });
    const strategy = tree.enter(node, 0);
    if (!strategy) return (node.values = this.weigh(tree.child(node, 0), 0, chance).slice());
    if (importance >= tree.effort.refined) strategy.weighCards(tree.ranges);
    const { seat } = node.round;
    const before = tree.ranges[seat];
    const weights = node.actions.map((_, action) => strategy.weightOf(action, -1));
    const total = weights.reduce((a, b) => a + b);
    const values = (node.values ??= new Float64Array(tree.ranges.length)).fill(0);
    weights.forEach((weight, action) => {
      const child = tree.child(node, action);
      tree.ranges[seat] = strategy.ranges[action];
      const next = tree.importanceOf(child, importance * strategy.factors[action]);
      const after = this.weigh(child, next, (chance * weight) / total);
      for (let other = 0; other < values.length; other++)
        values[other] += (weight / total) * after[other];
    });
    tree.ranges[seat] = before;
    return values;
  }

  private respond(node: TreeNode, out: Payoffs, depth: number): void {
    const { tree, hero } = this;
    const left = tree.ranges[hero].folded;
    if (node instanceof DecisionNode && (!left || node.importance >= FOLDS_FOLLOWED)) {
      const strategy = tree.enter(node, 0);
      if (strategy)
        return node.round.seat === hero
          ? this.choose(node, strategy, out, depth)
          : this.answer(node, strategy, out, depth);
      if (node.round.seat !== hero || node.actions[0] !== 'F')
        return this.respond(tree.child(node, 0), out, depth);
    }
    if (left || node instanceof DecisionNode) fill(out[0], this.payoffOfRange(node));
    else node.valueFor(hero, out[0]);
    out[1].set(out[0]);
  }

  private payoffOfRange({ values }: TreeNode): number {
    return this.tree.endings.payoff(values?.[this.hero] ?? NaN, this.hero);
  }

  private answer(node: DecisionNode, strategy: Strategy, out: Payoffs, depth: number): void {
    const { tree } = this;
    const { seat } = node.round;
    const before = tree.ranges[seat];
    const [played, best, ...totals] = tree.frame(depth).rows;
    for (const vector of [out[0], out[1], totals[0], totals[1]]) fill(vector, 0);
    strategy.ranges.forEach((range, action) => {
      tree.ranges[seat] = range;
      this.respond(tree.child(node, action), [played, best], depth + 1);
      const weight = strategy.weightOf(action, this.hero);
      addBranch(out[0], totals[0], played, range.meets, weight);
      addBranch(out[1], totals[1], best, range.meets, weight);
    });
    tree.ranges[seat] = before;
    divide(out[0], totals[0]);
    divide(out[1], totals[1]);
  }

  private choose(node: DecisionNode, strategy: Strategy, out: Payoffs, depth: number): void {
    const { tree, hero } = this;
    const { matchups, problem } = tree;
    const before = tree.ranges[hero];
    const [played, best] = [tree.frame(depth), tree.frame(depth + 1)];
    strategy.ranges.forEach((range, action) => {
      const child = tree.child(node, action);
      const payoffs: Payoffs = [played.rows[action], best.rows[action]];
      tree.ranges[hero] = range;
      if (range.folded && problem.inChips)
        for (const row of payoffs) fill(row, this.payoffOfRange(child));
      else this.respond(child, payoffs, depth + 2);
      if (!range.folded || problem.inChips || node.importance < FOLDS_FOLLOWED) return;
      const correction = (strategy.foldCorrection ??= matchups.take());
      fill(correction, -this.payoffOfRange(child));
      addScaled(correction, payoffs[0], 1);
    });
    tree.ranges[hero] = before;

    const size = node.actions.length * LENGTH;
    const often = tree.frame(0).block.subarray(0, size);
    strategy.frequencies(often, true);
    expect(out[0], played.block, often);
    if (strategy.lock) expect(out[1], best.block, often);
    else greatest(out[1], best.block, node.actions.length);
    if (!this.isReported(node)) return;
    (node.payoffs ??= new Float32Array(size)).set(played.block.subarray(0, size));
    const lost = average(before.plays, out[1]) - average(before.plays, out[0]);
    if (node.importance >= tree.effort.rare)
      this.worstDecision = Math.max(this.worstDecision, lost);
  }
}
