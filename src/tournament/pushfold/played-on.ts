// What future hands add to a seat's value comes mostly from its place and the blinds about to reach it,
// and changes slowly with the stacks. So only the common outcomes of a hand are played on, and a rare
// one borrows the change that the nearest of them saw.
import { sum } from '../prizes/prizes.js';

/** An outcome's stacks, and its values without and with the future hands. */
export interface PlayedOn {
  stacks: readonly number[];
  before: Float64Array;
  after: Float64Array;
}

/** Who is left counts for more than any difference in chips. */
function distance(a: readonly number[], b: readonly number[]): number {
  const chips = sum(a);
  return sum(
    a.map((stack, seat) =>
      stack > 0 === b[seat] > 0
        ? Math.abs(Math.sqrt(stack / chips) - Math.sqrt(b[seat] / chips))
        : a.length,
    ),
  );
}

/** The values of `stacks` after the future hands, from their `values` before. No money is made or lost. */
export function borrowChange(
  played: readonly PlayedOn[],
  stacks: readonly number[],
  values: Float64Array,
): Float64Array {
  const distances = played.map((other) => distance(stacks, other.stacks));
  const least = Math.min(...distances);
  const nearest = played[distances.indexOf(least)];
  if (least === 0) return nearest.after;
  // A shorter stack has less to win or lose.
  const changes = stacks.map((stack, seat) =>
    nearest.stacks[seat] > 0
      ? (nearest.after[seat] - nearest.before[seat]) * Math.min(1, stack / nearest.stacks[seat])
      : 0,
  );
  const surplus = sum(changes) / sum(stacks);
  return values.map((value, seat) => value + changes[seat] - surplus * stacks[seat]);
}
