// The memory of the postflop kernel, whose layout kernels/tournament/postflop.ts gives.
import { loadKernel, type Address } from '../../base/kernel.js';
import { WASM } from '../generated/postflop.js';
import { FLOP_TO_TURN, TURN_TO_RIVER } from '../generated/street-buckets.js';
import { BUCKETS } from './matchups.js';

type Exports = Record<'TRANSITIONS' | 'RANGES' | 'VALUES' | 'FREE', Address> & {
  play(root: number, places: number, hero: number, weight: number): void;
};
/** A node of a game, as its address. */
export type GameNode = number;

const [CHECK_OR_BET, FACING_BET, DEAL, END] = [0, 1, 2, 3];
const MEGABYTES = 96;

/** The games of one solve. Its memory is freed with it. */
export class PostflopKernel {
  private readonly wasm = loadKernel<Exports>(WASM);
  private readonly numbers: Float32Array;
  private readonly words: Uint32Array;
  private used = this.wasm.FREE.value / 4;
  /** By bucket, or by seat, as of the last `play`. */
  readonly values: Float32Array;

  constructor() {
    const { memory, TRANSITIONS, VALUES } = this.wasm;
    memory.grow(16 * MEGABYTES);
    this.numbers = new Float32Array(memory.buffer);
    this.words = new Uint32Array(memory.buffer);
    this.values = new Float32Array(memory.buffer, VALUES.value, BUCKETS);
    const matrices = [FLOP_TO_TURN, TURN_TO_RIVER].flatMap((counts) => {
      const rows = counts.map((row) => row.map((count) => count / row.reduce((a, b) => a + b)));
      return [rows, rows.map((_, to) => rows.map((row) => row[to]))];
    });
    this.numbers.set(matrices.flat(2), TRANSITIONS.value / 4);
  }

  /** Whether there may be no room for another game. */
  get crowded(): boolean {
    return this.used > 0.9 * this.numbers.length;
  }

  /** With a `foldPayoff`, the place faces a bet, and its first action is to fold. */
  decision(place: number, children: GameNode[], foldPayoff?: number): GameNode {
    const at = this.take(8 + 2 * BUCKETS * children.length);
    const kind = foldPayoff === undefined ? CHECK_OR_BET : FACING_BET;
    this.words.set([kind, place, children.length, 0, ...children], at);
    this.numbers[at + 3] = foldPayoff ?? 0;
    return 4 * at;
  }

  /** The card that follows a street, counted from the flop. */
  deal(street: number, child: GameNode): GameNode {
    const at = this.take(4);
    this.words.set([DEAL, street, child], at);
    return 4 * at;
  }

  /** A place that has folded has no payoffs. */
  end(bySeat: number[], byPlace: (number[] | undefined)[]): GameNode {
    const at = this.take(4 + BUCKETS + byPlace.length ** 2);
    this.words[at] = END;
    this.numbers.set(bySeat, at + 4);
    byPlace.forEach((payoffs = [], place) =>
      this.numbers.set(payoffs, at + 4 + BUCKETS + byPlace.length * place),
    );
    return 4 * at;
  }

  setRange(place: number, buckets: Float32Array): void {
    this.numbers.set(buckets, this.wasm.RANGES.value / 4 + BUCKETS * place);
  }

  /** `hero` is a place, or -1 for every seat's mean. It learns with a `weight` above 0. */
  play(root: GameNode, places: number, hero: number, weight: number): Float32Array {
    this.wasm.play(root, places, hero, weight);
    return this.values;
  }

  private take(count: number): number {
    const at = this.used;
    this.used += 4 * Math.ceil(count / 4);
    return at;
  }
}
