// Plays given ranges with real cards. It imports nothing: the deck, the hand ranking, the pots, the
// bounties and ICM are all its own, so that it can check the solver.

export interface Table {
  stacks: number[];
  blinds: number[];
  ante?: number;
  prizes: number[];
  bounties?: number[];
  progressive?: number;
}

export interface Strategy {
  seat: number;
  facing: number[];
  hands: Record<string, { frequency: number }>;
}

/** A weighted mean, and its standard error. */
export class Mean {
  weight = 0;
  sum = 0;
  private squares = [0, 0, 0];

  add(value: number, weight = 1): void {
    this.weight += weight;
    this.sum += weight * value;
    this.squares[0] += weight * weight;
    this.squares[1] += weight * weight * value;
    this.squares[2] += weight * weight * value * value;
  }

  get value(): number {
    return this.sum / this.weight;
  }

  get error(): number {
    const [flat, linear, square] = this.squares;
    return Math.sqrt(square - 2 * this.value * linear + this.value ** 2 * flat) / this.weight;
  }
}

const RANKS = '23456789TJQKA';
/** At 13 * first rank + second rank. The higher rank comes first if the hand is suited. */
export const HANDS = Array.from({ length: 169 }, (_, at) => {
  const [a, b] = [Math.floor(at / 13), at % 13];
  return a >= b ? RANKS[a] + RANKS[b] + (a > b ? 's' : '') : `${RANKS[b]}${RANKS[a]}o`;
});

function handOf(a: number, b: number): number {
  const [low, high] = [Math.min(a % 13, b % 13), Math.max(a % 13, b % 13)];
  return Math.floor(a / 13) === Math.floor(b / 13) ? 13 * high + low : 13 * low + high;
}

function straightIn(ranks: number): number {
  const withLowAce = (ranks << 1) | (ranks >> 12);
  for (let low = 9; low >= 0; low--) if (((withLowAce >> low) & 31) === 31) return low + 1;
  return 0;
}

function highest(ranks: number, count: number): number {
  let kept = 0;
  for (let left = count; left > 0 && ranks !== kept; left--) {
    kept |= 1 << (31 - Math.clz32(ranks ^ kept));
  }
  return kept;
}

const made = (kind: number, main: number, kickers = 0): number =>
  (kind << 26) | (main << 13) | kickers;

/** Seven cards, as the ranks held in each suit. Higher is better. */
function score([c, d, h, s]: number[]): number {
  for (const suit of [c, d, h, s]) {
    if (highest(suit, 4) === suit) continue;
    return straightIn(suit) ? made(8, straightIn(suit)) : made(5, highest(suit, 5));
  }
  const all = c | d | h | s;
  const pairs = (c & d) | (h & s) | ((c | d) & (h | s));
  const trips = highest((c & d & (h | s)) | (h & s & (c | d)), 1);
  const quads = c & d & h & s;
  if (quads) return made(7, quads, highest(all ^ quads, 1));
  if (trips && pairs !== trips) return made(6, trips, highest(pairs ^ trips, 1));
  if (straightIn(all)) return made(4, straightIn(all));
  if (trips) return made(3, trips, highest(all ^ trips, 2));
  const best = highest(pairs, 2);
  if (best !== highest(pairs, 1)) return made(2, best, highest(all ^ best, 1));
  return pairs ? made(1, pairs, highest(all ^ pairs, 3)) : made(0, highest(all, 5));
}

const total = (amounts: number[]): number => amounts.reduce((a, b) => a + b, 0);

function icm(stacks: number[], prizes: number[]): number[] {
  const values = stacks.map(() => 0);
  stacks.forEach((stack, first) => {
    if (stack === 0 || prizes.length === 0) return;
    const rest = icm(stacks.with(first, 0), prizes.slice(1)).with(first, prizes[0]);
    rest.forEach((value, seat) => (values[seat] += (value * stack) / total(stacks)));
  });
  return values;
}

/** Each seat's money when the seats `inHand` are all in with hands of these scores. */
function payOut(table: Table, inHand: number[], scores: number[]): number[] {
  const { stacks, blinds, ante = 0, prizes, bounties = [], progressive = 0 } = table;
  const owed = stacks.map((stack, seat) =>
    inHand.includes(seat) ? stack : ante + (blinds[seat - stacks.length + 2] ?? 0),
  );
  const after = stacks.map((stack, seat) => stack - owed[seat]);
  const lastPotWonBy: number[][] = [];
  for (let live = inHand; live.length > 0; live = live.filter((seat) => owed[seat] > 0)) {
    const layer = Math.min(...live.map((seat) => owed[seat]));
    const paid = owed.map((left) => Math.min(left, layer));
    const winners = live.filter((seat) => live.every((other) => scores[seat] >= scores[other]));
    paid.forEach((chips, seat) => (owed[seat] -= chips));
    for (const seat of winners) after[seat] += total(paid) / winners.length;
    for (const seat of live) lastPotWonBy[seat] = winners;
  }

  const values = icm(after, prizes);
  const busted = inHand.filter((seat) => after[seat] === 0).sort((a, b) => stacks[a] - stacks[b]);
  let bountiesLeft = total(bounties);
  busted.forEach((seat, below) => {
    values[seat] += prizes[stacks.length - 1 - below] ?? 0;
    const cash = (bounties[seat] ?? 0) * (1 - progressive);
    for (const winner of lastPotWonBy[seat]) values[winner] += cash / lastPotWonBy[seat].length;
    bountiesLeft -= cash;
  });
  return values.map((value, seat) => value + (bountiesLeft * after[seat]) / total(stacks));
}

export interface Played {
  /** By seat. */
  values: Mean[];
  /** By strategy and hand: what going all in gained over folding, where the decision came up. */
  gains: Mean[][];
}

/** The stacks must all differ. A seat folds where it has no strategy, unless nobody else is in. */
export function play(table: Table, strategies: Strategy[], deals: number, seed: number): Played {
  const seats = [...table.stacks.keys()];
  const values = seats.map(() => new Mean());
  const gains = strategies.map(() => HANDS.map(() => new Mean()));
  const frequencies = strategies.map(({ hands }) => HANDS.map((hand) => hands[hand].frequency));
  const strategyAt = new Map(
    strategies.map(({ seat, facing }, at) => [
      total([seat, ...facing].map((s) => 2 ** (s - 1))),
      at,
    ]),
  );
  const deck = [...Array(52).keys()];
  const [held, scores] = [seats.map(() => 0), seats.map(() => 0)];
  const settled = new Map<number, number[]>();

  function showdown(inHand: number[], mask: number): number[] {
    let key = 0;
    for (const a of inHand) for (const b of inHand) key = 2 * key + Number(scores[a] > scores[b]);
    key = 1024 * key + mask;
    if (!settled.has(key)) settled.set(key, payOut(table, inHand, scores));
    return settled.get(key) as number[];
  }

  /** Each seat's money from here on with these cards, with every mixed choice taken both ways. */
  function act(seat: number, inHand: number[], mask: number, reach: number): number[] {
    if (seat === seats.length) return mask ? showdown(inHand, mask) : showdown([seat - 1], 0);
    const at = strategyAt.get(mask | (1 << seat));
    if (at === undefined) return act(seat + 1, inHand, mask, reach);
    const often = frequencies[at][held[seat]];
    if (reach === 0 && often === 0) return act(seat + 1, inHand, mask, 0);
    const push = act(seat + 1, [...inHand, seat], mask | (1 << seat), reach * often);
    if (reach === 0 && often === 1) return push;
    const fold = act(seat + 1, inHand, mask, reach * (1 - often));
    gains[at][held[seat]].add(push[seat] - fold[seat], reach);
    if (often === 0 || often === 1) return often ? push : fold;
    return push.map((value, other) => often * value + (1 - often) * fold[other]);
  }

  let state = seed;
  const random = (): number => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
  for (let deal = 0; deal < deals; deal++) {
    for (let at = 0; at < 5 + 2 * seats.length; at++) {
      const other = at + Math.floor(random() * (52 - at));
      [deck[at], deck[other]] = [deck[other], deck[at]];
    }
    for (const seat of seats) {
      const suits = [0, 0, 0, 0];
      for (let at = 0; at < 7; at++) {
        const card = deck[at < 5 ? at : at + 2 * seat];
        suits[Math.floor(card / 13)] |= 1 << (card % 13);
      }
      scores[seat] = score(suits);
      held[seat] = handOf(deck[5 + 2 * seat], deck[6 + 2 * seat]);
    }
    act(0, [], 0, 1).forEach((value, seat) => values[seat].add(value));
  }
  return { values, gains };
}
