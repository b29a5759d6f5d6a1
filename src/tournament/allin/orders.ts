// The orders in which hands can finish at a showdown. Side pots need all of it, not just the best.

/** Six hands can finish in 4,683 orders, and seven in ten times as many. */
export const MAX_HANDS = 6;

export interface Order {
  /** For each hand, how many hands it beats. The first hand is the caller's. */
  beats: number[];
  chance: number;
  /** When simulated: the sum of the squared shares of the deals that ended so, for the margin. */
  squares?: number;
  /** With players behind: every seat's strength, and who comes in after a call and after a fold. */
  behind?: { strengths: number[]; call: number[]; fold: number[] };
}

/** What calling gains over folding when the hands finish with these chances. */
export type Gain = (orders: readonly Order[]) => { mean: number; margin: number };

/** An order as one number, with a digit for each hand: how many hands it beats. */
export function orderCode(strengths: Int32Array): number {
  const hands = strengths.length;
  let code = 0;
  for (let hand = hands - 1; hand >= 0; hand--) {
    code *= hands;
    for (let other = 0; other < hands; other++) code += (strengths[other] - strengths[hand]) >>> 31;
  }
  return code;
}

export const beatsOf = (code: number, hands: number): number[] =>
  Array.from({ length: hands }, (_, hand) => Math.floor(code / hands ** hand) % hands);

/** The chance of losing, without the rounding noise that 70% and 30% would leave. */
const restOf = (win: number, tie: number): number => (win + tie < 1 - 1e-14 ? 1 - win - tie : 0);

/** Hand 0 against one other. */
export function headsUpOrders(win: number, tie: number): Order[] {
  return [
    { beats: [1, 0], chance: win },
    { beats: [0, 0], chance: tie },
    { beats: [0, 1], chance: restOf(win, tie) },
  ];
}

function permutations(size: number): number[][] {
  if (size === 0) return [[]];
  return permutations(size - 1).flatMap((rest) =>
    Array.from({ length: size }, (_, at) => rest.toSpliced(at, 0, size - 1)),
  );
}

/**
 * The orders when all that is known is how often hand 0 wins, and ties for best with one other.
 * What that leaves open is taken to be equally likely.
 */
export function assumedOrders(hands: number, win: number, tie: number): Order[] {
  if (hands === 2) return headsUpOrders(win, tie);
  const all = permutations(hands);
  const best = hands - 1;
  const wins = all.filter(([own]) => own === best);
  const ties = tie > 0 ? wins.map((beats) => beats.with(0, best - 1)) : [];
  const losses = all.filter(([own]) => own < best);
  const share = (orders: number[][], chance: number): Order[] =>
    orders.map((beats) => ({ beats, chance: chance / orders.length }));
  return [...share(wins, win), ...share(ties, tie), ...share(losses, restOf(win, tie))];
}

/** The average of a figure over the orders, with its 95% margin, which is 0 if they are exact. */
export function average(
  orders: readonly Order[],
  figure: (order: Order) => number,
): { mean: number; margin: number } {
  const figures = orders.map(figure);
  const mean = orders.reduce((total, { chance }, at) => total + chance * figures[at], 0);
  const variance = orders.reduce(
    (total, { squares = 0 }, at) => total + squares * (figures[at] - mean) ** 2,
    0,
  );
  return { mean, margin: 1.96 * Math.sqrt(variance) };
}

/** The share of a single pot that hand 0 takes. */
export function potShare({ beats }: Order): number {
  const best = Math.max(...beats);
  return beats[0] < best ? 0 : 1 / beats.filter((beaten) => beaten === best).length;
}
