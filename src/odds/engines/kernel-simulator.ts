// The simulator's fast path, in WebAssembly: totals for two-card games whose ranges are redrawn.
import type { Address } from '../../base/kernel.js';
import type { Random } from '../../base/random.js';
import { rankOf, suitOf, type Card } from '../../cards/card.js';
import { cardsOf, COMBOS } from '../../cards/combos.js';
import { gameKernel } from '../../cards/game-kernel.js';
import { WASM } from '../generated/simulator.js';
import { unknownSeats, type EquitySpot } from '../spot.js';
import { FIGURES, settle, SHARE, type Tally } from '../tally.js';
import type { RedrawSampler } from './combo-samplers.js';
import { addMoments } from './margin.js';

type Question =
  'ITEMS' | 'RANGE_SIZES' | 'DEAL_ORDER' | 'HANDS' | 'FULL_DECK' | 'BOARD' | 'OFFSETS' | 'RANDOM';
type Exports = Record<Question | 'WINNERS' | 'SQUARES', Address> & {
  play(...counts: number[]): void;
};

/** The boards of one deal. */
export const LANES = 16;

const kernelOf = gameKernel<Exports>(WASM);

/**
 * The ring of shuffled cards, and for each half of the lanes where each card to come starts in it.
 * In a full ring the boards of a half share no card, and boards of different halves at most two.
 */
function ringOf(spot: EquitySpot): { size: number; offsets: number[][] } {
  const toCome = 5 - spot.board.length;
  const spare = spot.deck.length - 2 * unknownSeats(spot).length;
  if (toCome === 0) return { size: 0, offsets: [] };
  const size = Math.min(spare, LANES * toCome);
  const stepping = (start: number, step: number): number[] =>
    Array.from({ length: toCome }, (_, at) => (start + at * step) % size);
  const step = Math.floor(size / toCome);
  const second = stepping(LANES / 2, step === LANES ? step : step + 1);
  return {
    size,
    offsets: [stepping(0, step), new Set(second).size === toCome ? second : stepping(LANES / 2, 1)],
  };
}

const kernelCard = (card: Card): number => 16 * suitOf(card) + rankOf(card);

/** Writes cards as a word of 64 bits. */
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
  const items = words('ITEMS');
  sampler.members.forEach((combos, range) => {
    const { keep, alias } = sampler.choices[range];
    combos.forEach((combo, item) => {
      const word = 3 * (COMBOS * range + item);
      items[2 * word] = Math.min(keep[item] * 2 ** 32, 2 ** 32 - 1);
      setHand(items, word + 1, cardsOf(combos[alias[item]]));
      setHand(items, word + 2, cardsOf(combo));
    });
  });
  words('RANGE_SIZES').set(sampler.members.map(({ length }) => length));
  words('DEAL_ORDER').set(seats);
  spot.seats.forEach(({ cards }, seat) => setHand(words('HANDS'), seat, cards));
  words('RANDOM').set(Array.from({ length: 16 }, () => random.bits()));
  setHand(words('FULL_DECK'), 0, spot.deck);
  bytes('BOARD').set(spot.board.map(kernelCard));
  const ring = ringOf(spot);
  ring.offsets.forEach((offsets, half) => bytes('OFFSETS').set(offsets, 5 * half));

  const players = spot.seats.length;
  const ranges = sampler.members.length;
  const sizes = [players, ranges, seats.length - ranges, spot.board.length, ring.size];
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
