// A plain, untuned push/fold solver to measure Ficha's against: fictitious play on ordinary arrays.
// It does less, too: only the deciding hand removes cards, and three hands are ranked by pairs.
import { CLASS_COMBOS, COMBOS } from '../dist/cards/combos.js';
import type { PushFoldOptions } from '../dist/index.js';
import { againstRange } from '../dist/odds/preflop.js';
import { blindsBySeat, post } from '../dist/tournament/table/posting.js';
import { valueSeats } from '../dist/tournament/allin/valuation.js';
import { growTree, ordersOf, type DecisionNode, type TerminalNode } from './plain-tree.js';

const total = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
const CHANCES = CLASS_COMBOS.map((combos) => combos.length / COMBOS);
const mean = (byHand: (hand: number) => number): number =>
  total(CHANCES.map((chance, hand) => chance * byHand(hand)));

let table: number[][][] | undefined;

/** By class held and class against: the chances of meeting it and winning, tying and losing. */
function matchups(): number[][][] {
  const samples = CLASS_COMBOS.map(([combo]) => combo);
  const columns = CLASS_COMBOS.map((combos) =>
    againstRange(
      samples,
      new Float64Array(COMBOS).map((_, combo) => Number(combos.includes(combo))),
    ),
  );
  return samples.map((combo) => {
    const all = total(columns.map((column) => column.total[combo]));
    return columns.map(({ win, tie, total: met }) =>
      [win[combo], tie[combo], met[combo] - win[combo] - tie[combo]].map((count) => count / all),
    );
  });
}

function against(range: number[]): number[][] {
  return (table ??= matchups()).map((row) => {
    const results = [0, 0, 0];
    for (let other = 0; other < row.length; other++) {
      for (let result = 0; result < 3; result++)
        results[result] += range[other] * row[other][result];
    }
    return results;
  });
}

/** Each seat's value, once no seat gains more than `tolerance` in the unit of those values. */
export function plainSolve(options: PushFoldOptions, tolerance: number): number[] {
  const { stacks, blinds, prizes, fgs = 0 } = options;
  const live = blindsBySeat(stacks.length, blinds[0], blinds[1]);
  const tree = growTree(post(stacks, { live, antes: stacks.map(() => Number(options.ante ?? 0)) }));
  const payoffs = tree.outcomes.map((outcome) => {
    const values = [...valueSeats(outcome, { prizes, others: [] })];
    const left = [...stacks.keys()].filter((seat) => outcome.stacks[seat] > 0);
    if (fgs === 0 || left.length < 2) return values;
    const seats = [...left.slice(1), left[0]];
    const next = { ...options, stacks: seats.map((seat) => outcome.stacks[seat]), fgs: fgs - 1 };
    plainSolve(next, tolerance).forEach((value, at) => (values[seats[at]] = value));
    return values;
  });
  const ranges = tree.decisions.map(() => CHANCES.map(() => 0.5));
  const anyTwo = CHANCES.map(() => 1);

  for (let round = 1; ; round++) {
    const results = [...ranges, anyTwo].map(against);
    const pairs = new Map<number, number[]>();
    const between = (a: number, b: number): number[] => {
      const key = a * results.length + b;
      const known =
        pairs.get(key) ??
        [0, 1, 2].map((at) => mean((hand) => (ranges[a] ?? anyTwo)[hand] * results[b][hand][at]));
      pairs.set(key, known);
      return known;
    };
    const showdown = ({ hands, outcomes }: TerminalNode, seat: number, hand: number): number => {
      const held = hands.map(({ decision }) => decision ?? ranges.length);
      const weights = ordersOf(hands.length).map((beats) => {
        let weight = 1;
        for (let b = 1; b < hands.length; b++) {
          for (let a = 0; a < b; a++) {
            const result = 1 + Math.sign(beats[b] - beats[a]);
            if (hands[a].seat === seat) weight *= results[held[b]][hand][result];
            else if (hands[b].seat === seat) weight *= results[held[a]][hand][2 - result];
            else weight *= between(held[a], held[b])[result];
          }
        }
        return weight;
      });
      return (
        total(weights.map((weight, at) => weight * payoffs[outcomes[at]][seat])) / total(weights)
      );
    };
    const [lost, responses] = [stacks.map(() => 0), ranges.map(() => [...anyTwo])];
    const value = (
      node: DecisionNode | TerminalNode,
      seat: number,
      hand: number,
      reach: number,
    ): number => {
      if ('hands' in node) return showdown(node, seat, hand);
      const plays =
        node.seat === seat ? ranges[node.index][hand] : total(results[node.index][hand]);
      const played = value(node.played, seat, hand, reach * plays);
      const folded = value(node.folded, seat, hand, reach * (1 - plays));
      const mixed = plays * played + (1 - plays) * folded;
      if (node.seat === seat) {
        responses[node.index][hand] = Number(played > folded);
        lost[seat] += reach * (Math.max(played, folded) - mixed);
      }
      return mixed;
    };
    const values = stacks.map((_, seat) =>
      mean((hand) => value(tree.root, seat, hand, CHANCES[hand])),
    );
    if (Math.max(...lost) <= tolerance) return values;
    const pace = 2 / (round + 2);
    ranges.forEach((range, at) =>
      range.forEach((plays, hand) => (range[hand] += pace * (responses[at][hand] - plays))),
    );
  }
}
