import { LENGTH, type Vector } from './kernel.js';

/** Each vector starts on a cache line. */
const ALIGNMENT = 16;

/** Memory that is handed out as a stack. */
export class Workspace {
  /** How many numbers are taken. Setting it back frees what was taken since. */
  used = 0;

  constructor(private readonly memory: Vector) {}

  /** Whether so little is left that only what cannot be done without should take more. */
  get crowded(): boolean {
    return this.used > 0.9 * this.memory.length;
  }

  /** Room for `count` numbers, which hold whatever was there before. */
  take(count = LENGTH): Vector {
    const vector = this.memory.subarray(this.used, this.used + count);
    if (vector.length < count) {
      throw new RangeError(
        `The solver needs ${count} more numbers, and has ${vector.length} left.`,
      );
    }
    this.used += ALIGNMENT * Math.ceil(count / ALIGNMENT);
    return vector;
  }
}

/** Views of a matrix's rows. The last may be short. */
export function rowsOf(matrix: Vector, width = LENGTH): Vector[] {
  const rows: Vector[] = [];
  for (let at = 0; at < matrix.length; at += width) rows.push(matrix.subarray(at, at + width));
  return rows;
}
