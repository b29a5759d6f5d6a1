// The simulation behind both variance calculators. A run is a walk whose steps are drawn from
// tables: a tournament's prizes, or the results of some hands of cash.
import type { Random } from '../../base/random.js';

/** A step is `profits[i]` for i uniform below `spread`. The last profit serves every i past it. */
export interface Draw {
  profits: Float64Array;
  spread: number;
}

/** All sums are money. */
export interface Walk {
  /** The steps' draws, repeated in this order. */
  cycle: Draw[];
  steps: number;
  /** The steps after which each run's profit is kept. */
  checkpoints: number[];
  /** Having less than this is ruin. */
  reserve: number;
  /** How far, on average, continuous play passes the highs and lows that the steps show. */
  overshoot: number;
  /** What each step's profit has lost to withdrawals, which do not shrink with the stake. */
  withdrawal: number;
  /** Sums this close are equal. */
  noise: number;
}

/** Play `lowerStake` times the stake from `moveDownAt`, until the bankroll is whole again. */
export interface Policy {
  bankroll: number;
  moveDownAt: number;
  lowerStake: number;
}

/** Runs that stop at ruin. Each column has a number for each run. */
export interface Careers {
  profits: Float64Array;
  /** The step that brought ruin, or Infinity. */
  ruinedAt: Float64Array;
  stepsDown: Float64Array;
}

export interface Runs {
  /** The smallest bankroll that would have lasted. */
  needs: Float64Array;
  /** The largest fall from a peak, and the most steps spent below one. */
  depths: Float64Array;
  lengths: Float64Array;
  /** A column of profits for each checkpoint. */
  profits: Float64Array[];
  /** With a policy: the same runs at one stake, and then moving down. */
  careers: Careers[];
}

/** One run's profit after each step, and the lowest of them. */
interface Trail {
  path: Float64Array;
  low: number;
}

export function drawPath(path: Float64Array, cycle: Draw[], random: Random): void {
  let total = 0;
  for (let step = 1, at = 0; step < path.length; step++) {
    const { profits, spread } = cycle[at];
    if (++at === cycle.length) at = 0;
    // Cashing is too irregular for branch prediction, so the index is capped with a mask.
    const last = profits.length - 1;
    const past = (Math.min(random.fraction() * spread, 2 ** 30) | 0) - last;
    total += profits[last + (past & (past >> 31))];
    path[step] = total;
  }
}

function measureSwings(trail: Trail, walk: Walk, runs: Runs, run: number): void {
  const { path } = trail;
  const { noise } = walk;
  let low = 0;
  let peak = 0;
  let peakAt = 0;
  let depth = 0;
  let length = 0;
  for (let step = 1; step < path.length; step++) {
    const total = path[step];
    if (total >= peak - noise) {
      peak = total;
      peakAt = step;
      continue;
    }
    if (step - peakAt > length) length = step - peakAt;
    if (peak - total > depth) depth = peak - total;
    if (total < low) low = total;
  }
  trail.low = low;
  runs.needs[run] = walk.reserve + walk.overshoot - low;
  runs.depths[run] = depth + 2 * walk.overshoot;
  runs.lengths[run] = length;
}

function follow({ path, low }: Trail, walk: Walk, policy: Policy, out: Careers, run: number): void {
  const { bankroll, lowerStake } = policy;
  const { reserve, overshoot, withdrawal, noise } = walk;
  const downAt = Math.max(policy.moveDownAt + noise, reserve - noise) + overshoot;
  const upAt = bankroll - overshoot * lowerStake - noise;
  const brokeAt = (reserve + overshoot) * lowerStake - noise;
  // Most runs never fall to the mark, and then their end is already known.
  if (bankroll + low >= (lowerStake < 1 ? downAt : brokeAt)) {
    out.profits[run] = path[path.length - 1];
    out.ruinedAt[run] = Infinity;
    return;
  }
  let money = bankroll;
  let stake = 1;
  let stepsDown = 0;
  let ruinedAt = Infinity;
  for (let step = 1; step < path.length; step++) {
    if (stake < 1) stepsDown++;
    money += stake * (path[step] - path[step - 1] + withdrawal) - withdrawal;
    if (money < brokeAt) {
      ruinedAt = step;
      // Continuous play stops at the reserve itself.
      if (overshoot > 0 || money < 0) money = reserve;
      break;
    }
    if (money < downAt) stake = lowerStake;
    else if (money >= upAt) stake = 1;
  }
  out.profits[run] = money - bankroll;
  out.ruinedAt[run] = ruinedAt;
  out.stepsDown[run] = stepsDown;
}

export function simulate(walk: Walk, policy: Policy | null, count: number, random: Random): Runs {
  const column = (): Float64Array => new Float64Array(count);
  const policies = policy ? [{ ...policy, lowerStake: 1 }, policy] : [];
  const runs: Runs = {
    needs: column(),
    depths: column(),
    lengths: column(),
    profits: walk.checkpoints.map(column),
    careers: policies.map(() => ({ profits: column(), ruinedAt: column(), stepsDown: column() })),
  };
  const path = new Float64Array(walk.steps + 1);
  const trail = { path, low: 0 };
  for (let run = 0; run < count; run++) {
    drawPath(path, walk.cycle, random);
    measureSwings(trail, walk, runs, run);
    walk.checkpoints.forEach((step, at) => (runs.profits[at][run] = path[step]));
    policies.forEach((rule, at) => follow(trail, walk, rule, runs.careers[at], run));
  }
  return runs;
}

/** Blocks of runs as one. Every column is sorted, so a row no longer belongs to one run. */
export function sortedRuns(blocks: Runs[]): Runs {
  const count = blocks.reduce((total, { needs }) => total + needs.length, 0);
  const join = (columnOf: (block: Runs) => Float64Array): Float64Array => {
    const all = new Float64Array(count);
    let filled = 0;
    for (const column of blocks.map(columnOf)) {
      all.set(column, filled);
      filled += column.length;
    }
    return all.sort();
  };
  return {
    needs: join(({ needs }) => needs),
    depths: join(({ depths }) => depths),
    lengths: join(({ lengths }) => lengths),
    profits: blocks[0].profits.map((_, at) => join(({ profits }) => profits[at])),
    careers: blocks[0].careers.map((_, at) => ({
      profits: join(({ careers }) => careers[at].profits),
      ruinedAt: join(({ careers }) => careers[at].ruinedAt),
      stepsDown: join(({ careers }) => careers[at].stepsDown),
    })),
  };
}
