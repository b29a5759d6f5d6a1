// Cutting what the players have put in into a main pot and side pots.

export interface Pot {
  chips: number;
  /** The stake that a seat needs to play for this pot. */
  level: number;
  /** The seats that can win it. A lone seat gets its bet back. */
  seats: number[];
}

/**
 * The main pot, then the side pots. `stakes` is by seat, and `inHand` lists the seats that have not
 * folded, in the order that each pot is to have them. `dead` is what nobody had to match. A folded
 * seat's chips above every stake in the hand are in no pot.
 */
export function cutPots(stakes: readonly number[], inHand: readonly number[], dead: number): Pot[] {
  const levels = [...new Set(inHand.map((seat) => stakes[seat]))].sort((a, b) => a - b);
  return levels.map((level, at) => {
    const floor = levels[at - 1] ?? 0;
    let chips = at === 0 ? dead : 0;
    for (const stake of stakes) chips += Math.max(0, Math.min(stake, level) - floor);
    return { chips, level, seats: inHand.filter((seat) => stakes[seat] >= level) };
  });
}
