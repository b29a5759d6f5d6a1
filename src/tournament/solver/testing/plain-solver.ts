// Plain counterfactual regret minimisation for two players, on ordinary arrays, to check the solver by.

/** `payoff` is the first player's, by both players' hands, times the chance that those go together. */
export type PlainNode =
  | { player: number; children: PlainNode[]; name?: string }
  | { moves: number[][]; child: PlainNode }
  | { payoff: (first: number, second: number) => number };
export type PlainDecision = Extract<PlainNode, { player: number }>;
/** By action and hand. */
export type Policy = (node: PlainDecision) => number[][];
type Choose = (node: PlainDecision, values: number[][], own: number[]) => number[];

const total = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
const times = (a: number[], b: number[]): number[] => a.map((figure, at) => figure * b[at]);
const added = (rows: number[][]): number[] =>
  rows[0].map((_, at) => total(rows.map((row) => row[at])));
const expected = (values: number[][], often: number[][]): number[] =>
  added(values.map((row, at) => times(row, often[at])));

function walk(
  node: PlainNode,
  hero: number,
  ranges: number[][],
  policy: Policy,
  choose: Choose,
): number[] {
  const next = (child: PlainNode, after: number[][]): number[] =>
    walk(child, hero, after, policy, choose);
  if ('payoff' in node) {
    return ranges[hero].map((_, own) =>
      ranges[1 - hero].reduce(
        (sum, weight, other) =>
          sum + weight * (hero ? -node.payoff(other, own) : node.payoff(own, other)),
        0,
      ),
    );
  }
  if ('moves' in node) {
    const moved = ranges.map((range) =>
      added(node.moves.map((row, from) => row.map((chance) => chance * range[from]))),
    );
    const values = next(node.child, moved);
    return node.moves.map((row) => total(times(row, values)));
  }
  const often = policy(node);
  const values = node.children.map((child, action) =>
    next(child, ranges.with(node.player, times(ranges[node.player], often[action]))),
  );
  return node.player === hero ? choose(node, values, ranges[hero]) : added(values);
}

/** What a player gets under a policy, or with a best response to it. */
export function plainValue(
  root: PlainNode,
  hero: number,
  ranges: number[][],
  policy: Policy,
  best = false,
): number {
  const choose: Choose = (node, values) =>
    best
      ? values[0].map((_, hand) => Math.max(...values.map((row) => row[hand])))
      : expected(values, policy(node));
  return total(times(ranges[hero], walk(root, hero, ranges, policy, choose)));
}

export function plainSolve(root: PlainNode, ranges: number[][], iterations: number): Policy {
  const [regrets, sums] = [0, 1].map(() => new Map<PlainNode, number[][]>());
  const rowsOf = (kept: typeof sums, node: PlainDecision): number[][] =>
    kept.get(node) ?? node.children.map(() => ranges[node.player].map(() => 1e-12));
  const policyOf =
    (kept: typeof sums): Policy =>
    (node) => {
      const rows = rowsOf(kept, node);
      const totals = added(rows);
      return rows.map((row) => row.map((weight, hand) => weight / totals[hand]));
    };
  const latest = policyOf(regrets);
  for (let count = 1; count <= iterations; count++) {
    for (const hero of [0, 1]) {
      walk(root, hero, ranges, latest, (node, values, own) => {
        const often = latest(node);
        const played = expected(values, often);
        sums.set(
          node,
          rowsOf(sums, node).map((row, at) =>
            row.map((sum, hand) => sum + count ** 2 * own[hand] * often[at][hand]),
          ),
        );
        regrets.set(
          node,
          rowsOf(regrets, node).map((row, at) =>
            row.map((regret, hand) => Math.max(1e-12, regret + values[at][hand] - played[hand])),
          ),
        );
        return played;
      });
    }
  }
  return policyOf(sums);
}
