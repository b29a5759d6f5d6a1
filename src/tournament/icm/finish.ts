// The chance of every place for every player of a field. It is the integral of race.ts,
// with the whole distribution of the number of rings kept at each moment.
import { setChances, SURELY_RUNG } from './field.js';
import { runRace } from './race.js';

const NEGLIGIBLE = 1e-18;

/** Fills `counts` with the chance of each number of rings, and returns the range that matters. */
function countRings(
  rung: Float64Array,
  waiting: Float64Array,
  counts: Float64Array,
): [first: number, last: number] {
  let [first, last] = [0, 0];
  counts[0] = 1;
  for (let seat = 0; seat < rung.length; seat++) {
    const [yes, no] = [rung[seat], waiting[seat]];
    counts[++last] = 0;
    for (let count = last; count > first; count--) {
      counts[count] = counts[count] * no + counts[count - 1] * yes;
    }
    counts[first] *= no;
    while (counts[first] < NEGLIGIBLE) first++;
    while (counts[last] < NEGLIGIBLE) last--;
  }
  return [first, last];
}

/** One row for each player, from first place to last. */
export function fieldFinish(stacks: Float64Array): number[][] {
  const players = stacks.length;
  const finish = new Float64Array(players * players);
  const [rung, waiting] = [stacks.slice(), stacks.slice()];
  const counts = new Float64Array(players + 1);
  const end = SURELY_RUNG / stacks.reduce((a, b) => Math.min(a, b));

  runRace([{ stacks, weights: stacks.slice().fill(1) }], (time, span) => {
    setChances(stacks, time, { rung, waiting });
    const [first, last] = countRings(rung, waiting, counts);
    for (let seat = 0; seat < players; seat++) {
      const [yes, no] = [rung[seat], waiting[seat]];
      if (no < NEGLIGIBLE) continue;
      const density = span * stacks[seat] * no;
      const row = seat * players;
      // The player is divided out from the end at which rounding errors shrink as they travel.
      let others = 0;
      if (yes < no) {
        for (let count = first; count <= Math.min(last, players - 1); count++) {
          others = (counts[count] - others * yes) / no;
          finish[row + count] += density * others;
        }
      } else {
        for (let count = last; count >= Math.max(first, 1); count--) {
          others = (counts[count] - others * no) / yes;
          finish[row + count - 1] += density * others;
        }
      }
    }
    return time < end;
  });
  return Array.from(stacks, (_, seat) =>
    Array.from(finish.subarray(seat * players, (seat + 1) * players), (chance) =>
      Math.max(0, Math.min(1, chance)),
    ),
  );
}
