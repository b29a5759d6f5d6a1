// A range at every decision: what each hand gains by playing, and what each seat is worth.
//
// Card removal is counted between every two seats. A hand changes each opponent's chance of playing
// exactly; the other seats' pushes and folds then scale that chance, each by a "lift".
import { addScaled, average, branch, fill, type Vector } from './kernel.js';
import type { Matchups } from './matchups.js';
import { MultiwayShowdown } from './multiway-showdown.js';
import { effectAmong, RangeStrategy, RAREST_FOLD } from './range-strategy.js';
import { TwoWay, Walk, type Payoffs, type Showdown } from './showdowns.js';
import { ThreeWay, TwoWayAfterFolds } from './three-way.js';
import { MAX_ALL_IN, type DecisionNode, type TerminalNode, type Tree } from './tree.js';

/** A decision, with the range played there. */
export class DecisionState {
  played!: NodeState;
  folded!: NodeState;
  /** The lift from each seat's earlier action, and their product. */
  readonly lifts: number[];
  lift = 1;
  /** The chance of getting here, as of the last `outcomeChances`. */
  chance = 0;

  constructor(
    readonly seat: number,
    readonly range: RangeStrategy,
    /** What each class gains by playing, as of the last `findGains`. */
    readonly gains: Vector,
    /** The decisions made on the way here. */
    readonly path: readonly Step[],
  ) {
    this.lifts = new Array<number>(seat).fill(1);
  }
}

interface Step {
  decision: DecisionState;
  played: boolean;
}

interface TerminalState {
  showdown: Showdown;
  outcomes: readonly number[];
  /** By seat: its place in the showdown, or -1 if it folded. */
  places: number[];
}

type NodeState = DecisionState | TerminalState;

export class StrategyTree {
  /** By the index of their node. */
  readonly decisions: DecisionState[] = [];
  private readonly terminals: TerminalState[] = [];
  private readonly root: NodeState;
  private readonly anyTwo: RangeStrategy;
  /** Room for the values along one line of play: a vector, and one more for each all-in. */
  private readonly stack: Vector[];

  /** `payoffs` has a number for each seat in each of the tree's outcomes. */
  constructor(
    private readonly matchups: Matchups,
    private readonly tree: Tree,
    private readonly payoffs: readonly number[][],
    private readonly ignoreFoldedCards = false,
  ) {
    this.anyTwo = new RangeStrategy(matchups);
    this.stack = Array.from({ length: 1 + MAX_ALL_IN }, () => matchups.take());
    fill(this.anyTwo.plays, 1);
    this.anyTwo.refresh();
    this.root = this.build(tree.root, []);
  }

  private build(node: DecisionNode | TerminalNode, path: Step[]): NodeState {
    const { matchups, decisions } = this;
    if ('seat' in node) {
      const range = new RangeStrategy(matchups);
      const decision = new DecisionState(node.seat, range, matchups.take(), path);
      decisions[node.index] = decision;
      decision.folded = this.build(node.folded, [...path, { decision, played: false }]);
      decision.played = this.build(node.played, [...path, { decision, played: true }]);
      return decision;
    }
    const { hands, outcomes } = node;
    const ranges = hands.map(({ decision }) =>
      decision === undefined ? this.anyTwo : decisions[decision].range,
    );
    const payoffs = hands.map(({ seat }) => outcomes.map((outcome) => this.payoffs[outcome][seat]));
    const places = new Array<number>(this.tree.seats).fill(-1);
    hands.forEach(({ seat }, place) => (places[seat] = place));
    const terminal = { showdown: this.showdownOf(ranges, payoffs, path), outcomes, places };
    this.terminals.push(terminal);
    return terminal;
  }

  private showdownOf(ranges: RangeStrategy[], payoffs: Payoffs, path: readonly Step[]): Showdown {
    const { matchups } = this;
    if (ranges.length === 1) return new Walk(payoffs);
    if (ranges.length === 3) return new ThreeWay(matchups, ranges, payoffs);
    if (ranges.length > 3) return new MultiwayShowdown(ranges, payoffs);
    const folded = path.filter(({ played }) => !played).map(({ decision }) => decision.range);
    if (folded.length === 0 || this.ignoreFoldedCards) return new TwoWay(ranges, payoffs);
    return new TwoWayAfterFolds(matchups, ranges, payoffs, folded, this.anyTwo);
  }

  /** Works out what depends on whole ranges and not on one hand: lifts, and others' showdowns. */
  weigh(): void {
    for (const { showdown } of this.terminals) showdown.weigh();
    for (const decision of this.decisions) {
      const { share, plays } = decision.range;
      const effect = effectAmong(decision.path.length);
      decision.lift = 1;
      for (const { decision: earlier, played } of decision.path) {
        const usual = earlier.range.share;
        const given = average(plays, earlier.range.meets) / share;
        const rise = 1 - usual < RAREST_FOLD ? 0 : (effect * (usual - given)) / (1 - usual);
        const lift = played ? given / usual : Math.max(RAREST_FOLD, 1 + rise);
        decision.lift *= decision.lifts[earlier.seat] = lift;
      }
    }
  }

  /** Writes what a seat that has acted is worth with each class. Uses the stack from `level` up. */
  private valueFor(seat: number, node: NodeState, out: Vector, level: number): void {
    if (node instanceof DecisionState) {
      const played = this.stack[level];
      this.valueFor(seat, node.folded, out, level);
      this.valueFor(seat, node.played, played, level + 1);
      branch(out, played, out, node.range.meets, node.lift / node.lifts[seat]);
    } else if (node.places[seat] >= 0) {
      node.showdown.valueFor(node.places[seat], out);
    } else {
      const { outcomes, showdown } = node;
      let value = 0;
      for (let order = 0; order < outcomes.length; order++) {
        value += showdown.chances[order] * this.payoffs[outcomes[order]][seat];
      }
      fill(out, value);
    }
  }

  findGains({ seat, played, folded, gains }: DecisionState): void {
    this.valueFor(seat, played, gains, 0);
    this.valueFor(seat, folded, this.stack[0], 1);
    addScaled(gains, this.stack[0], -1);
  }

  /** The chance of getting to a decision with each class, good until the next call of any kind. */
  reach({ path }: DecisionState): Vector {
    const [reach, none] = this.stack;
    fill(reach, 1);
    fill(none, 0);
    for (const { decision, played } of path) {
      const { range, lift } = decision;
      branch(reach, played ? reach : none, played ? none : reach, range.meets, lift);
    }
    return reach;
  }

  /** The chance of each of the tree's outcomes, as of the last `weigh`. */
  outcomeChances(): Float64Array {
    const chances = new Float64Array(this.tree.outcomes.length);
    const spread = (node: NodeState, chance: number): void => {
      if (node instanceof DecisionState) {
        const plays = Math.min(1, node.range.share * node.lift);
        node.chance = chance;
        spread(node.played, chance * plays);
        spread(node.folded, chance * (1 - plays));
      } else {
        node.outcomes.forEach(
          (outcome, at) => (chances[outcome] += chance * node.showdown.chances[at]),
        );
      }
    };
    spread(this.root, 1);
    return chances;
  }
}
