import { checkWhole } from './checks.js';

/** A simulation's seed. The default is fixed, so the same question always gets the same answer. */
export function checkSeed(seed: unknown = 1): number {
  return checkWhole('seed', seed, { min: 0, max: 2 ** 32 - 1 });
}

/**
 * The sfc32 generator. Its 32-bit state suits JavaScript's hot loops. Each block of a simulation
 * takes its own stream, so a result does not depend on which thread ran which block.
 */
export class Random {
  readonly state: Int32Array;

  constructor(seed: number, stream = 0) {
    this.state = Int32Array.of(0x9e3779b9, seed, stream, 1);
    // Neighbouring seeds part ways within a dozen rounds.
    for (let round = 0; round < 20; round++) this.bits();
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const state = this.state;
    const b = state[1];
    const c = state[2];
    const result = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }

  /** Uniform between 0 and 1, and never either of them. */
  fraction(): number {
    return (this.bits() + 2147483648.5) * 2 ** -32;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return (this.fraction() * count) | 0;
  }

  /**
   * Moves a random `count` of the first `length` items to the front, in random order. Each choice
   * takes 16 bits, and redraws on the few values that would favour some items (Lemire's method).
   */
  shuffle(items: Uint8Array, length: number, count: number): void {
    let bits = 0;
    for (let at = 0, halves = 0; at < count; halves ^= 1) {
      bits = halves ? bits >> 16 : this.bits();
      const left = length - at;
      const scaled = Math.imul(bits & 0xffff, left);
      if ((scaled & 0xffff) < left && (scaled & 0xffff) < 0x10000 % left) continue;
      const chosen = at + (scaled >> 16);
      const item = items[chosen];
      items[chosen] = items[at];
      items[at++] = item;
    }
  }
}
