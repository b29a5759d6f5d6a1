// The one place where vectors become addresses. kernels/tournament/vectors.ts explains each call.
import { loadKernel, type Address } from '../../base/kernel.js';
import { CLASS_COMBOS, COMBOS } from '../../cards/combos.js';
import { WASM } from '../generated/vectors.js';

/** A view of `kernelMemory`. Most have `LENGTH` numbers; a matrix has its rows end to end. */
export type Vector = Float32Array;
/** A number for each of the 169 classes, and padding. */
export const LENGTH = 176;
/** The chance of being dealt each class. */
export const CLASS_CHANCES = CLASS_COMBOS.map(({ length }) => length / COMBOS);

/** 32 MB, of which only what is used becomes resident. Growing later would detach every view. */
const PAGES = 512;
let wasm: Record<string, (...numbers: number[]) => number>;
let memory: Vector | undefined;

/** All the numbers that the kernel can work on. The first call starts it. */
export function kernelMemory(): Vector {
  if (memory) return memory;
  const kernel = loadKernel<typeof wasm & Record<'CHANCES' | 'FREE', Address>>(WASM);
  wasm = kernel;
  kernel.memory.grow(PAGES);
  new Float32Array(kernel.memory.buffer, kernel.CHANCES.value).set(CLASS_CHANCES);
  return (memory = new Float32Array(kernel.memory.buffer, kernel.FREE.value));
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
export const branch = (
  out: Vector,
  played: Vector,
  folded: Vector,
  plays: Vector,
  lift: number,
): void => void wasm.branch(at(out), at(played), at(folded), at(plays), lift);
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
export const updateRegrets = (
  plays: Vector,
  gains: Vector,
  regrets: Vector,
  mean: Vector,
  discount: number,
  pace: number,
): boolean => wasm.updateRegrets(at(plays), at(gains), at(regrets), at(mean), discount, pace) !== 0;
