// A packed result is a strength, shifted over an outcome such as a bit for each winner.

export const OUTCOME_BITS = 10;
export const OUTCOME_MASK = (1 << OUTCOME_BITS) - 1;

/** The best strength and who has it, after one more player. Start from 0. */
export function withPlayer(packedResult: number, player: number, strength: number): number {
  // Signs stand in for branches, which would be mispredicted about half the time.
  const lead = (strength - (packedResult >> OUTCOME_BITS)) | 0;
  const own = (strength << OUTCOME_BITS) | (1 << player);
  return (packedResult & ((lead - 1) >> 31)) | (own & ~(lead >> 31));
}

/** A bit for each winner, or none if nobody has a hand at all, as happens with lows. */
export const winnersOf = (packedResult: number): number =>
  packedResult > OUTCOME_MASK ? packedResult & OUTCOME_MASK : 0;
