import { tableIcm } from './icm-table.js';

/**
 * What each stack is worth under Malmuth-Harville. Nothing is checked: stacks are positive, and
 * prizes run from first place down. Prizes past the number of players are not in play.
 */
export function icmValues(stacks: ArrayLike<number>, prizes: ArrayLike<number>): Float64Array {
  const values = new Float64Array(stacks.length);
  tableIcm(stacks, prizes, Math.min(stacks.length, prizes.length), values);
  return values;
}
