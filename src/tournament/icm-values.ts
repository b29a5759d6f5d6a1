import { fieldIcm } from './icm-field.js';
import { TABLE_PLAYERS, tableIcm } from './icm-table.js';

/**
 * What each stack is worth under Malmuth-Harville. Nothing is checked: stacks are positive, and
 * prizes run from first place down. Prizes past the number of players are not in play.
 */
export function icmValues(stacks: ArrayLike<number>, prizes: ArrayLike<number>): Float64Array {
  const players = stacks.length;
  const places = Math.min(players, prizes.length);
  if (places === 0) return new Float64Array(players);
  const values = (players > TABLE_PLAYERS ? fieldIcm : tableIcm)(stacks, prizes);
  // Rounding must not lift anyone above first prize, or drop them below the last.
  const least = places === players ? prizes[places - 1] : 0;
  for (let seat = 0; seat < players; seat++) {
    values[seat] = Math.min(prizes[0], Math.max(least, values[seat]));
  }
  return values;
}
