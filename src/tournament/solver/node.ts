import type { Vector } from './kernel.js';

/** What the walks of the tree keep at every node. */
export class Node {
  /** By seat, with its whole range, as of the last time that it was weighed. */
  values?: Float64Array;
  /** The chance of getting here, as of the last measurement. */
  chance = 0;
  /** For a node that is rare. By seat: how near it is to its next visit, and the payoffs of the last. */
  credits?: number[];
  lastPayoffs?: (Vector | undefined)[];
}
