// The solver's memory and its SIMD kernel (kernels/tournament/vectors.ts, which explains each call).
import { loadKernel, type Address } from '../../base/kernel.js';
import { CLASS_COMBOS, COMBOS } from '../../cards/combos.js';
import { WASM } from '../generated/vectors.js';

/** The numbers in a vector: one for each of the 169 classes, and padding. */
export const LENGTH = 176;
export const VECTOR_BYTES = 4 * LENGTH;
/** The chance of being dealt each class. */
export const CLASS_CHANCES = CLASS_COMBOS.map(({ length }) => length / COMBOS);

/** The address of a vector, or of any other run of 32-bit numbers. */
export type Vector = number;

export interface Kernel {
  sumRows(out: Vector, matrix: Vector, weights: Vector, rows: number, width: number): void;
  dotRows(out: Vector, matrix: Vector, other: Vector, rows: number, width: number): void;
  addScaled(out: Vector, from: Vector, scale: number, width: number): void;
  average(a: Vector, b: Vector): number;
  fill(out: Vector, value: number): void;
  subtract(out: Vector, a: Vector, b: Vector): void;
  branch(out: Vector, played: Vector, folded: Vector, plays: Vector, lift: number): void;
  twoWay(out: Vector, range: Vector, win: number, tie: number, lose: number): void;
  addRange(out: Vector, range: Vector, meet: number, win: number, tie: number, more: number): void;
  normalize(out: Vector, weights: Vector, floor: number, middle: number, reach: number): void;
  stretch(out: Vector, base: Vector, times: Vector, over: Vector): void;
  updateRegrets(
    plays: Vector,
    gains: Vector,
    regrets: Vector,
    discount: number,
    pace: number,
  ): 0 | 1;
}

/** 16 MB: the tables take two, and the largest tree about five. */
const PAGES = 256;

export class Workspace {
  readonly kernel: Kernel;
  /** All of the memory. The numbers at an address start at a quarter of it. */
  readonly numbers: Float32Array;
  /** The first free address. Setting it back frees what was taken since. */
  free: Vector;

  constructor() {
    const kernel = loadKernel<Kernel & Record<'CHANCES' | 'FREE', Address>>(WASM);
    (kernel.memory as unknown as { grow(pages: number): void }).grow(PAGES);
    this.kernel = kernel;
    this.numbers = new Float32Array(kernel.memory.buffer);
    this.free = kernel.FREE.value;
    this.view(kernel.CHANCES.value).set(CLASS_CHANCES);
  }

  /** Room for `count` numbers, which hold whatever was there before. */
  take(count = LENGTH): Vector {
    const address = this.free;
    this.free += 64 * Math.ceil(count / 16);
    return address;
  }

  view(address: Vector, count = LENGTH): Float32Array {
    return this.numbers.subarray(address >> 2, (address >> 2) + count);
  }
}
