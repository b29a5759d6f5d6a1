// ICM for a small field with few prizes to play for: the integral of race.ts, with every count of
// rings kept. Its time grows as the players times the prizes, and is less than a spectrum's up to here.
import { loadKernel, type Address } from '../../base/kernel.js';
import { WASM } from '../generated/few-paid.js';
import { splitPrizes } from './field.js';
import { runRace } from './race.js';

/** The kernel has room for so many. */
const MOST_PLAYERS = 400;
const MOST_PAID = 60;
/** The race is over once a prize is this unlikely to be left. */
const SURELY_PAID = 1e-13;

type Exports = Record<'STACKS' | 'PRIZES' | 'VALUES', Address> & {
  add(
    players: number,
    paid: number,
    early: number,
    earlySpan: number,
    late: number,
    lateSpan: number,
  ): number;
};

let kernel: ReturnType<typeof loadKernel<Exports>> | undefined;

export const isFewPaid = (players: number, prizes: number): boolean =>
  players <= MOST_PLAYERS && Math.min(players, prizes) <= MOST_PAID;

export function fewPaidIcm(stacks: ArrayLike<number>, allPrizes: ArrayLike<number>): Float64Array {
  const wasm = (kernel ??= loadKernel<Exports>(WASM));
  const view = ({ value }: Address, length: number): Float64Array =>
    new Float64Array(wasm.memory.buffer, value, length).fill(0);
  const players = stacks.length;
  const [locked, prizes] = splitPrizes(allPrizes, players);
  // An odd one out is paired with a clock that never rings.
  const even = players + (players & 1);
  const rates = view(wasm.STACKS, even);
  const lanes = view(wasm.VALUES, 2 * even);
  rates.set(stacks);
  view(wasm.PRIZES, prizes.length + 3).set(prizes);

  let held: [time: number, span: number] | undefined;
  runRace([{ stacks: rates, weights: new Float64Array(even).fill(1) }], (time, span) => {
    const early = held;
    held = early ? undefined : [time, span];
    return !early || wasm.add(even, prizes.length, early[0], early[1], time, span) > SURELY_PAID;
  });
  // Rounding differs with a player's place in the list, and equal stacks must be worth just the same.
  return new Float64Array(players).map((_, seat) => {
    const first = rates.indexOf(rates[seat]);
    return locked + lanes[2 * first] + lanes[2 * first + 1];
  });
}
