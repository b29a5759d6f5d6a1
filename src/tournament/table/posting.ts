// Blinds and antes. Seats are in preflop order and count from 0 here: the last is the big blind.

/** What each seat is asked to put in before the decision. */
export interface ForcedBets {
  /** Blinds, or any other chips that count towards a call. */
  live: readonly number[];
  antes: readonly number[];
  /** A big blind too short for both pays the ante before the blind. */
  anteFirst?: boolean;
}

/** The table once blinds and antes are in. Every list is by seat. */
export interface Posting {
  /** The stacks from before the hand. */
  stacks: readonly number[];
  /** Chips in the pot that an opponent must match to win: blinds, and an ante paid by all. */
  staked: number[];
  /** Chips in the pot that nobody has to match, such as a big-blind ante. */
  dead: number[];
  /** What the seat has staked once it is all in. */
  allIn: number[];
  /** The smallest chip, or 0 where a pot splits exactly. */
  chip: number;
}

/** Heads-up, the first seat is the button and posts the small blind. */
export function blindsBySeat(seats: number, small: number, big: number): number[] {
  return [...new Array<number>(seats - 2).fill(0), small, big];
}

/** Without this, 10.3 - 1 would cover 9.3 and leave a busted player a speck of a chip. */
export const tidy = (chips: number): number =>
  Number.isInteger(chips) ? chips : Number(chips.toPrecision(13));

/** Nobody pays more than their stack. Whole amounts are taken for chips that cannot be divided. */
export function post(stacks: readonly number[], { live, antes, anteFirst }: ForcedBets): Posting {
  const sharedAnte = antes.reduce((least, ante) => Math.min(least, ante));
  const whole = [stacks, live, antes].every((amounts) => amounts.every(Number.isInteger));
  const posting: Posting = { stacks, staked: [], dead: [], allIn: [], chip: whole ? 1 : 0 };
  stacks.forEach((stack, seat) => {
    const due = tidy(sharedAnte + live[seat]);
    const paidBefore = Math.min(stack, anteFirst ? sharedAnte : due);
    const allIn = tidy(Math.max(paidBefore, stack - (antes[seat] - sharedAnte)));
    posting.allIn.push(allIn);
    posting.staked.push(Math.min(due, allIn));
    posting.dead.push(Math.max(0, tidy(stack) - allIn));
  });
  return posting;
}
