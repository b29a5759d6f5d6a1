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
  private readonly state: Int32Array;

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
}
