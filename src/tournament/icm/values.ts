import { fewPaidIcm, isFewPaid } from './few-paid.js';
import { fieldIcm } from './field.js';
import { fieldFinish } from './finish.js';
import { TABLE_PLAYERS, tableIcm } from './table.js';

/** Rounding must not lift anyone above first prize, or drop them below the last. */
function withinPrizes(values: Float64Array, prizes: ArrayLike<number>): Float64Array {
  const most = prizes.length > 0 ? prizes[0] : 0;
  const least = prizes.length >= values.length ? prizes[values.length - 1] : 0;
  for (let seat = 0; seat < values.length; seat++) {
    values[seat] = Math.min(most, Math.max(least, values[seat]));
  }
  return values;
}

/**
 * What each stack is worth under Malmuth-Harville. Nothing is checked: stacks are positive, and
 * prizes run from first place down. Prizes past the number of players are not in play.
 */
export function icmValues(stacks: ArrayLike<number>, prizes: ArrayLike<number>): Float64Array {
  const inField = isFewPaid(stacks.length, prizes.length) ? fewPaidIcm : fieldIcm;
  const engine = stacks.length > TABLE_PLAYERS ? inField : tableIcm;
  return withinPrizes(engine(stacks, prizes), prizes);
}

/** The same values, with each player's chance of every place, from first to last. */
export function icmWithFinish(
  stacks: readonly number[],
  prizes: readonly number[],
): { values: Float64Array; finish: number[][] } {
  if (stacks.length > TABLE_PLAYERS) {
    return { values: icmValues(stacks, prizes), finish: fieldFinish(Float64Array.from(stacks)) };
  }
  const finish = stacks.map((): number[] => []);
  return { values: withinPrizes(tableIcm(stacks, prizes, finish), prizes), finish };
}
