// The one place where vectors become addresses. kernels/tournament/vectors.ts explains each call.
import { loadKernel, type Address } from '../../base/kernel.js';
import { CLASS_COMBOS, COMBOS } from '../../cards/combos.js';
import { WASM } from '../generated/vectors.js';

/** A view of the kernel's memory. Most have `LENGTH` numbers; a matrix has its rows end to end. */
export type Vector = Float32Array;
/** A number for each of the 169 classes, and padding. */
export const LENGTH = 176;
/** The chance of being dealt each class. */
export const CLASS_CHANCES = CLASS_COMBOS.map(({ length }) => length / COMBOS);

const PAGES_IN_MEGABYTE = 16;
type Kernel = Record<string, (...numbers: number[]) => number>;
let wasm: Kernel;

/**
 * Starts the kernel anew, and returns all the numbers that it can work on. Only what is used of them
 * becomes resident. Vectors from an earlier start are of no use after this.
 */
export function startKernel(megabytes: number): Vector {
  const kernel = loadKernel<Kernel & Record<'CHANCES' | 'FREE', Address>>(WASM);
  wasm = kernel;
  kernel.memory.grow(PAGES_IN_MEGABYTE * megabytes);
  new Float32Array(kernel.memory.buffer, kernel.CHANCES.value).set(CLASS_CHANCES);
  return new Float32Array(kernel.memory.buffer, kernel.FREE.value);
}

const at = (vector: Vector): number => vector.byteOffset;

export const sumRows = (out: Vector, matrix: Vector, weights: Vector): void =>
  void wasm.sumRows(at(out), at(matrix), at(weights), matrix.length / out.length, out.length);
export const dotRows = (out: Vector, matrix: Vector, row: Vector): void =>
  void wasm.dotRows(at(out), at(matrix), at(row), matrix.length / row.length, row.length);
export const addScaled = (out: Vector, from: Vector, scale: number): void =>
  void wasm.addScaled(at(out), at(from), scale, out.length);
export const average = (a: Vector, b: Vector): number => wasm.average(at(a), at(b));
export const fill = (out: Vector, value: number): void => void wasm.fill(at(out), value);
export const product = (out: Vector, a: Vector, b: Vector, scale: number): boolean =>
  wasm.product(at(out), at(a), at(b), scale) !== 0;
export const changes = (out: Vector, last: Vector, next: Vector, ratio: number): boolean =>
  wasm.changes(at(out), at(last), at(next), ratio) !== 0;
export const addBranch = (
  out: Vector,
  total: Vector,
  value: Vector,
  meets: Vector,
  scale: number,
): void => void wasm.addBranch(at(out), at(total), at(value), at(meets), scale);
export const divide = (out: Vector, by: Vector): void => void wasm.divide(at(out), at(by));
export const addOpponent = (
  out: Vector,
  odds: Vector,
  range: Vector,
  fit: Vector,
  prize: number,
): void => void wasm.addOpponent(at(out), at(odds), at(range), at(fit), prize);
export const twoWay = (out: Vector, range: Vector, win: number, tie: number, lose: number): void =>
  void wasm.twoWay(at(out), at(range), win, tie, lose);
export const addRange = (
  out: Vector,
  range: Vector,
  meet: number,
  win: number,
  tie: number,
  more: number,
): void => void wasm.addRange(at(out), at(range), meet, win, tie, more);
export const normalize = (
  out: Vector,
  weights: Vector,
  floor: number,
  middle: number,
  reach: number,
): void => void wasm.normalize(at(out), at(weights), floor, middle, reach);
export const stretch = (out: Vector, base: Vector, times: Vector, over: Vector): void =>
  void wasm.stretch(at(out), at(base), at(times), at(over));

// In these, `weights`, `regrets` and `mean` have a vector for each action, and `values` at least as many.
export const frequencies = (out: Vector, weights: Vector, steps: number): void =>
  void wasm.frequencies(at(out), at(weights), weights.length / LENGTH, steps);
export const expect = (out: Vector, values: Vector, weights: Vector): void =>
  void wasm.expect(at(out), at(values), at(weights), weights.length / LENGTH);
export const greatest = (out: Vector, values: Vector, count: number): void =>
  void wasm.greatest(at(out), at(values), count);
export const updateRegrets = (
  regrets: Vector,
  values: Vector,
  played: Vector,
  weight: number,
  discount: number,
  inertia: number,
): void =>
  void wasm.updateRegrets(
    at(regrets),
    at(values),
    at(played),
    regrets.length / LENGTH,
    weight,
    discount,
    inertia,
  );
export const updateMean = (
  mean: Vector,
  regrets: Vector,
  range: Vector,
  reach: number,
  pace: number,
): void =>
  void wasm.updateMean(at(mean), at(regrets), at(range), mean.length / LENGTH, reach, pace);
