// Exact equity for two or three ranges, by the kernel that sweeps each board from weak to strong.
import type { Address } from '../../base/kernel.js';
import { rankOf } from '../../cards/card.js';
import { COMBOS } from '../../cards/combos.js';
import { gameKernel } from '../../cards/game-kernel.js';
import { perGame } from '../../cards/game.js';
import { combosIn, isUnweighted, type Range } from '../../cards/range.js';
import { WASM } from '../generated/sweep.js';
import { binomial, rangeOf, runoutsPerDeal, type EquitySpot } from '../spot.js';
import {
  CATEGORY,
  emptyTally,
  FIGURES,
  partsFor,
  type Engine,
  type Tally,
  type Wants,
} from '../tally.js';
import { swappedCombo, symmetriesOf, topThrees, type BoardStart, type SuitSwap } from './boards.js';
import { addShowdowns, SUMS } from './sweep-figures.js';

type Buffers = 'WEIGHTS' | 'BOARD' | 'MAY_COME' | 'SYMMETRIES' | 'SHOWDOWNS' | 'DEALT' | 'IN_TIER';
type Exports = Record<Buffers, Address> & {
  setRanges(count: number, contenders: number, heroes: number, weighed: number): void;
  prepareFlushes(): void;
  weighDeals(): void;
  sweep(cards: number, symmetries: number, times: number, tied: number, tiedRank: number): void;
};

const startKernel = gameKernel<Exports>(WASM);
const kernelOf = perGame((game) => {
  const kernel = startKernel(game);
  const floats = (name: Buffers, length: number): Float64Array =>
    new Float64Array(kernel.memory.buffer, kernel[name].value, 3 * length);
  const bytes = (name: Buffers, length: number): Uint8Array =>
    new Uint8Array(kernel.memory.buffer, kernel[name].value, length);
  return {
    kernel,
    weights: floats('WEIGHTS', COMBOS),
    showdowns: floats('SHOWDOWNS', SUMS * COMBOS),
    dealt: floats('DEALT', COMBOS),
    inTier: floats('IN_TIER', 16),
    board: bytes('BOARD', 5),
    mayCome: bytes('MAY_COME', 52),
    swaps: bytes('SYMMETRIES', 4 * 24),
  };
});

/** A board counts this often, so that its share among the choices of its top three cards is whole. */
const TIMES = 12;

/** Which boards to sweep, and what to count on them. */
export interface SweepPlan {
  /** Before the flop: only the boards that hold a dead card, which are to be taken from a count of all. */
  deadOnly?: boolean;
  /** Only the categories, for a spot whose showdowns another engine counts. */
  categoriesOnly?: boolean;
}

/** By player and combo, the weight of the legal deals of hands. Good until the kernel's next use. */
function weighDeals({ game }: EquitySpot, ranges: Range[], players: number): Float64Array {
  const { kernel, weights, dealt } = kernelOf(game);
  ranges.forEach((range, player) => weights.set(range, COMBOS * player));
  dealt.fill(0);
  kernel.setRanges(ranges.length, ranges.length, 0, players);
  kernel.weighDeals();
  return dealt;
}

function sumOf(values: Float64Array, player: number): number {
  let sum = 0;
  for (let at = COMBOS * player; at < COMBOS * (player + 1); at++) sum += values[at];
  return sum;
}

/** The totals that do not depend on the board: how many deals of hands there are, and their weights. */
export function handTotals(spot: EquitySpot, ranges: Range[], wants: Wants): Tally {
  const tally = emptyTally(ranges.length, wants);
  const players = wants.byHand ? 7 : 1;
  const isPlain = ranges.every(isUnweighted);
  const counts = weighDeals(
    spot,
    isPlain ? ranges : ranges.map((range) => range.map(Math.sign)),
    players,
  ).slice(0, COMBOS * (wants.byHand ? ranges.length : 1));
  // Weights cancel only to within rounding, so the whole counts say which combos can be dealt.
  const weights = isPlain
    ? counts
    : weighDeals(spot, ranges, players)
        .subarray(0, counts.length)
        .map((weight, at) => (counts[at] > 0 ? weight : 0));
  if (wants.byHand) tally.handWeights = weights;
  return { ...tally, deals: sumOf(counts, 0), weight: sumOf(weights, 0) };
}

/** The totals of so many boards for each deal. */
export function onBoards(totals: Tally, boards: number): Tally {
  const { deals, weight, figures, handShares, handWeights } = totals;
  return {
    ...totals,
    deals: deals * boards,
    weight: weight * boards,
    figures: figures.slice(),
    handShares: handShares.slice(),
    handWeights: handWeights.map((each) => each * boards),
  };
}

/** One board stood for all its images, so each combo takes the mean over its own. */
function spreadOverImages({ handShares }: Tally, symmetries: SuitSwap[]): void {
  const found = handShares.slice();
  found.forEach((_, at) => {
    const [first, combo] = [at - (at % COMBOS), at % COMBOS];
    const sum = symmetries.reduce((all, swap) => all + found[first + swappedCombo(combo, swap)], 0);
    handShares[at] = sum / symmetries.length;
  });
}

/** `totals` are the spot's `handTotals`. */
export function sweepEngine(
  spot: EquitySpot,
  wants: Wants,
  totals: Tally,
  { deadOnly = false, categoriesOnly = false }: SweepPlan = {},
): Engine {
  const { game, board, dead, seats, contenders = seats.length } = spot;
  const ranges = seats.map(rangeOf);
  const deck = spot.deck.concat(...seats.map(({ cards = [] }) => cards)).sort((a, b) => a - b);
  const symmetries = symmetriesOf(spot, ranges);
  const groups =
    board.length === 0
      ? [...topThrees(deck, deadOnly ? dead : [], symmetries)]
      : [(): BoardStart[] => [{ cards: board, deck, symmetries, copies: 1, tied: 0 }]];

  // What the widest range takes follows from the others, unless its hands are asked for.
  const sizes = ranges.map((range) => combosIn(range).length);
  const widest = wants.byHand ? -1 : sizes.indexOf(Math.max(...sizes.slice(0, contenders)));
  const heroes = [...ranges.keys()].filter(
    (at) => at < contenders && at !== widest && !categoriesOnly,
  );

  const spare = spot.deck.length - 2 * seats.filter(({ range }) => range).length;
  const toCome = 5 - board.length;
  const runouts = deadOnly
    ? binomial(spare + dead.length, 5) - binomial(spare, 5)
    : runoutsPerDeal(spot);
  const boards = deadOnly
    ? binomial(deck.length + dead.length, 5) - binomial(deck.length, 5)
    : binomial(deck.length, toCome);
  const seconds = (boards / symmetries.length) * secondsPerBoard(sizes, heroes, wants);
  const parts = partsFor(seconds, groups.length);

  function run(part: number): Tally {
    const { kernel, weights, showdowns, inTier, board: cards, mayCome, swaps } = kernelOf(game);
    ranges.forEach((range, player) => weights.set(range, COMBOS * player));
    showdowns.fill(0);
    inTier.fill(0);
    const heroBits = heroes.reduce((bits, hero) => bits | (1 << hero), 0);
    kernel.setRanges(ranges.length, contenders, heroBits, wants.categories ? 7 : 0);
    kernel.prepareFlushes();
    for (let at = part; at < groups.length; at += parts) {
      for (const start of groups[at]()) {
        cards.set(start.cards);
        mayCome.fill(0);
        for (const card of start.deck) mayCome[card] = 1;
        start.symmetries.forEach((swap, place) => swaps.set(swap, 4 * place));
        const tiedRank = start.tied > 0 ? rankOf(start.cards[2]) : 13;
        kernel.sweep(
          start.cards.length,
          start.symmetries.length,
          TIMES * start.copies,
          start.tied,
          tiedRank,
        );
      }
    }

    const sign = deadOnly ? -1 : 1;
    const tally = onBoards(totals, part === 0 && !categoriesOnly ? sign * runouts : 0);
    if (!categoriesOnly)
      addShowdowns(tally, { ranges, contenders, heroes, showdowns, times: sign * TIMES });
    if (wants.byHand && symmetries.length > 1) spreadOverImages(tally, symmetries);
    for (let player = 0; wants.categories && player < ranges.length; player++) {
      for (let tier = 0; tier < game.order.length; tier++)
        tally.figures[FIGURES * player + CATEGORY + tier] = inTier[16 * player + tier] / TIMES;
    }
    return tally;
  }
  return { seconds, parts, run, isUneven: true };
}

function secondsPerBoard(sizes: number[], heroes: number[], { categories }: Wants): number {
  const all = sizes.reduce((a, b) => a + b);
  const counted = heroes.reduce((sum, hero) => sum + sizes[hero], 0) + (categories ? all : 0);
  const sweeps = heroes.length + (categories ? sizes.length : 0);
  return sizes.length === 2
    ? 1e-9 * (300 + 0.8 * all * sweeps + 2 * counted)
    : 1e-9 * (1500 + 6 * all * sweeps + 55 * counted);
}
