// The simulator's fast path, in WebAssembly: totals for two-card games whose ranges are redrawn.
import { loadKernel, type Address } from '../../base/kernel.js';
import type { Random } from '../../base/random.js';
import { rankOf, suitOf, type Card } from '../../cards/card.js';
import { cardsOf, COMBOS, RANK_PAIRS } from '../../cards/combos.js';
import { perGame } from '../../cards/game.js';
import { FIRST_PATTERN, PATTERNS, WITH_RANK } from '../../cards/patterns.js';
import { highTable } from '../../cards/strength-table.js';
import { flushTable } from '../../cards/strength.js';
import { WASM } from '../generated/simulator.js';
import type { EquitySpot } from '../spot.js';
import { FIGURES, settle, SHARE, type Tally } from '../tally.js';
import type { RedrawSampler } from './combo-samplers.js';
import { addMoments } from './margin.js';

type Tables = 'HIGHS' | 'FLUSHES' | 'WITH_RANK';
type Question = 'ITEMS' | 'RANGE_SIZES' | 'DEAL_ORDER' | 'HANDS' | 'FULL_DECK' | 'BOARD' | 'RANDOM';
type Exports = Record<Tables | Question | 'WINNERS' | 'SQUARES', Address> & {
  play(...counts: number[]): void;
};

const STRENGTHS_IN_ROW = 96;

const kernelOf = perGame((game) => {
  const kernel = loadKernel<Exports>(WASM);
  const table = (name: Tables): Uint16Array =>
    new Uint16Array(kernel.memory.buffer, kernel[name].value);
  table('FLUSHES').set(flushTable(game));
  table('WITH_RANK').set(WITH_RANK);
  // Turned round, so that the strengths on one board lie together in the cache.
  const [byPair, byPattern] = [highTable(game).complete(), table('HIGHS')];
  for (let pair = 0; pair < RANK_PAIRS; pair++) {
    for (let pattern = FIRST_PATTERN[5]; pattern < PATTERNS; pattern++) {
      byPattern[STRENGTHS_IN_ROW * pattern + pair] = byPair[PATTERNS * pair + pattern];
    }
  }
  return kernel;
});

const kernelCard = (card: Card): number => 16 * suitOf(card) + rankOf(card);

/** Writes a hand as a word of 64 bits. */
function setHand(words: Int32Array, word: number, cards: readonly Card[] = []): void {
  words[2 * word] = words[2 * word + 1] = 0;
  for (const card of cards) words[2 * word + (kernelCard(card) >> 5)] |= 1 << kernelCard(card);
}

/** Gives what plays deals into a tally. `seats` has the sampler's seats, then the random hands'. */
export function kernelSimulator(
  spot: EquitySpot,
  sampler: RedrawSampler,
  seats: number[],
  random: Random,
): (deals: number, boards: number, tally: Tally) => void {
  const kernel = kernelOf(spot.game);
  const { buffer } = kernel.memory;
  const words = (name: Question): Int32Array => new Int32Array(buffer, kernel[name].value);
  const bytes = (name: Question): Uint8Array => new Uint8Array(buffer, kernel[name].value);
  const [items, keeps] = [words('ITEMS'), new Float64Array(buffer, kernel.ITEMS.value)];
  sampler.members.forEach((combos, range) => {
    const { keep, alias } = sampler.choices[range];
    combos.forEach((combo, item) => {
      const word = 3 * (COMBOS * range + item);
      keeps[word] = keep[item];
      setHand(items, word + 1, cardsOf(combos[alias[item]]));
      setHand(items, word + 2, cardsOf(combo));
    });
  });
  words('RANGE_SIZES').set(sampler.members.map(({ length }) => length));
  words('DEAL_ORDER').set(seats);
  spot.seats.forEach(({ cards }, seat) => setHand(words('HANDS'), seat, cards));
  words('RANDOM').set(random.state);
  bytes('FULL_DECK').set(spot.deck.map(kernelCard));
  bytes('BOARD').set(spot.board.map(kernelCard));

  const players = spot.seats.length;
  const ranges = sampler.members.length;
  const sizes = [players, ranges, seats.length - ranges, spot.deck.length, spot.board.length];
  return (deals, boards, tally) => {
    const winners = new Float64Array(buffer, kernel.WINNERS.value, 1 << players).fill(0);
    const squares = new Float64Array(buffer, kernel.SQUARES.value, players).fill(0);
    kernel.play(deals, boards, ...sizes);
    const before = tally.figures.slice();
    winners.forEach((count, high) => count && settle(tally.figures, 0, high, 0, count));
    tally.deals += deals * boards;
    tally.weight += deals * boards;
    squares.forEach((squared, player) => {
      const share = tally.figures[FIGURES * player + SHARE] - before[FIGURES * player + SHARE];
      addMoments(tally, player, squared, share * boards, deals * boards * boards);
    });
  };
}
