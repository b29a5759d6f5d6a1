// How every class of hand would have done in a run of dealt showdowns.
import { loadKernel, type Address } from '../../base/kernel.js';
import { rankOf } from '../../cards/card.js';
import { cardsOf, CLASS_COMBOS, CLASSES, RANK_PAIR } from '../../cards/combos.js';
import { HOLDEM } from '../../cards/game.js';
import { PATTERNS } from '../../cards/patterns.js';
import { highTable } from '../../cards/strength-table.js';
import { flushTable } from '../../cards/strength.js';
import { orderCode } from '../allin/orders.js';
import { WASM } from '../generated/tally.js';
import type { ShowdownDeals } from './deals.js';
import { LENGTH } from './kernel.js';

type Exports = Record<
  'FIRST_SUIT' | 'SECOND_SUIT' | 'OPPONENTS' | 'COUNTS' | 'SUMS' | 'FREE',
  Address
> & {
  add(
    plain: number,
    flushes: number,
    first: number,
    second: number,
    opponents: number,
    least: number,
  ): void;
};

/** No deal favours a suit, so one combo can stand for its class: by suit, the ranks that it holds. */
const SAMPLES = CLASS_COMBOS.map(([combo, ...others]) => {
  const [high, low] = cardsOf(combo).map((card) => 1 << rankOf(card));
  return {
    row: PATTERNS * RANK_PAIR[combo],
    suits: others.length === 3 ? [high | low, 0, 0] : [high, low, 0],
  };
});
const MASKS = 1 << 13;
/** Rows of strengths: flushes aside, for each pattern; and of flushes, for each mask of suit 0, suit 1 and any other. */
const ROWS = PATTERNS + 3 * MASKS;
/** The kernel's sums have 32 bits, so they are moved to doubles this often. */
const DEALS_IN_BATCH = 1024;

class TallyKernel {
  readonly wasm = loadKernel<Exports>(WASM);
  readonly words: Int32Array;
  readonly numbers: Float32Array;
  private readonly halves: Uint16Array;
  private readonly filled = new Uint8Array(ROWS);

  constructor() {
    const { memory, FIRST_SUIT, SECOND_SUIT } = this.wasm;
    memory.grow(Math.ceil((2 * LENGTH * ROWS) / 2 ** 16));
    this.words = new Int32Array(memory.buffer);
    this.numbers = new Float32Array(memory.buffer);
    this.halves = new Uint16Array(memory.buffer);
    [FIRST_SUIT, SECOND_SUIT].forEach(({ value }, suit) =>
      this.halves.set(
        SAMPLES.map(({ suits }) => suits[suit]),
        value / 2,
      ),
    );
  }

  /** The address of a row, which is filled when it is first needed. */
  row(row: number): number {
    const address = this.wasm.FREE.value + 2 * LENGTH * row;
    if (this.filled[row]) return address;
    this.filled[row] = 1;
    const [plain, flushes] = [highTable(HOLDEM).values, flushTable(HOLDEM)];
    const [suit, mask] = [(row - PATTERNS) >> 13, (row - PATTERNS) % MASKS];
    SAMPLES.forEach((sample, hand) => {
      this.halves[address / 2 + hand] =
        row < PATTERNS ? plain[sample.row + row] : flushes[mask | sample.suits[suit]];
    });
    return address;
  }
}

let kernel: TallyKernel | undefined;

/**
 * The payoff against each opponent's strength as steps: what losing to all gets, and then what tying
 * and beating each one adds. Of opponents that tie, the first carries the steps.
 */
function stepsOf(strengths: Int32Array, payoffOf: (own: number) => number): Float32Array {
  const steps = [...strengths].flatMap((strength, at) => {
    if (strengths.indexOf(strength) < at) return [0, 0];
    const [below, tied, above] = [-0.5, 0, 0.5].map((offset) => payoffOf(strength + offset));
    return [tied - below, above - tied];
  });
  return Float32Array.of(payoffOf(-0.5), ...steps);
}

/**
 * For each class: in how many of `count` deals it could be held, and the sum of its payoffs in them.
 * `payoffOf` must depend only on the order of a hand's strength and the opponents'.
 */
export function tallyClasses(
  deals: ShowdownDeals,
  count: number,
  payoffOf: (own: number, opponents: Int32Array) => number,
): Record<'counts' | 'sums', Float64Array> {
  const tally = (kernel ??= new TallyKernel());
  const { wasm, words, numbers } = tally;
  const [opponents, countsAt, sumsAt] = [wasm.OPPONENTS, wasm.COUNTS, wasm.SUMS].map(
    ({ value }) => value / 4,
  );
  const [counts, sums] = [new Float64Array(CLASSES), new Float64Array(CLASSES)];
  const { strengths, taken, board } = deals;
  const byOrder = new Map<number, Float32Array>();
  for (let left = count; left > 0; left -= DEALS_IN_BATCH) {
    words.fill(0, countsAt, countsAt + LENGTH).fill(0, sumsAt, sumsAt + LENGTH);
    for (let deal = 0; deal < DEALS_IN_BATCH && deals.next(); deal++) {
      const order = orderCode(strengths);
      let steps = byOrder.get(order);
      if (!steps)
        byOrder.set(order, (steps = stepsOf(strengths, (own) => payoffOf(own, strengths))));
      for (let other = 0, at = opponents; other < strengths.length; other++) {
        words[at++] = strengths[other];
        numbers[at++] = steps[2 * other + 1];
        numbers[at++] = steps[2 * other + 2];
      }
      const suit = deals.flushSuit;
      const flushes = tally.row(
        PATTERNS + (suit < 0 ? 0 : MASKS * Math.min(suit, 2) + board[suit]),
      );
      wasm.add(tally.row(deals.pattern), flushes, taken[0], taken[1], strengths.length, steps[0]);
    }
    for (let hand = 0; hand < CLASSES; hand++) {
      counts[hand] += words[countsAt + hand];
      sums[hand] += numbers[sumsAt + hand];
    }
  }
  return { counts, sums };
}
