// The end of a hand: main and side pots, odd chips, and who is knocked out by whom.
import { cutPots, type Pot } from '../../odds/pots.js';
import type { Posting } from '../table/posting.js';

/** A hand whose betting is over. It can be settled for any number of showdowns. */
export interface Betting {
  posting: Posting;
  /** What each seat put in, dead chips aside. */
  stakes: readonly number[];
  /** The main pot, then the side pots. Each has its seats from the left of the button. */
  pots: Pot[];
}

export interface Knockout {
  seat: number;
  /** The winners of the pot that held the seat's last chips. They share its bounty. */
  by: number[];
  /** How many of those who bust in this hand finish above it, and how many share its place. */
  above: number;
  sharing: number;
}

export interface Settlement {
  stacks: number[];
  knockouts: Knockout[];
}

/** How far a seat is from the left of the button. Heads-up, that is the big blind. */
export function fromButton(seat: number, seats: number): number {
  return seats === 2 ? 1 - seat : (seat + 2) % seats;
}

/**
 * The pots that the seats still in the hand play for. Unless `stakes` says otherwise, they are all
 * in and the others leave what they posted.
 */
export function closeBetting(
  posting: Posting,
  inHand: readonly number[],
  stakes = posting.staked.map((staked, seat) =>
    inHand.includes(seat) ? posting.allIn[seat] : staked,
  ),
): Betting {
  const seats = inHand.toSorted(
    (a, b) => fromButton(a, stakes.length) - fromButton(b, stakes.length),
  );
  const dead = posting.dead.reduce((a, b) => a + b);
  const pots = cutPots(stakes, seats, dead);
  // A seat that folded keeps what nobody in the hand could match.
  const highest = pots[pots.length - 1].level;
  return { posting, stakes: stakes.map((stake) => Math.min(stake, highest)), pots };
}

/** The seats with the best hand in a pot. `strengths` is by seat, and higher is better. */
export function winnersOf({ seats }: Pot, strengths: ArrayLike<number>): number[] {
  let best = -Infinity;
  for (const seat of seats) best = Math.max(best, strengths[seat]);
  return seats.filter((seat) => strengths[seat] === best);
}

/** Adds equal shares of a pot to the winners' stacks. Odd chips go one each to the first winners. */
function splitPot(chips: number, winners: readonly number[], chip: number, stacks: number[]): void {
  const odd = chip > 0 ? chips % (winners.length * chip) : 0;
  const share = (chips - odd) / winners.length;
  for (let at = 0; at < winners.length; at++) {
    stacks[winners[at]] += share + Math.max(0, Math.min(chip, odd - at * chip));
  }
}

export function settle(
  { posting, stakes, pots }: Betting,
  strengths: ArrayLike<number>,
): Settlement {
  const stacks = posting.allIn.map((allIn, seat) => allIn - stakes[seat]);
  const winners = pots.map((pot) => winnersOf(pot, strengths));
  pots.forEach(({ chips }, at) => splitPot(chips, winners[at], posting.chip, stacks));

  const busted = stacks.map((_, seat) => seat).filter((seat) => stacks[seat] === 0);
  const before = posting.stacks;
  const knockouts = busted.map((seat) => ({
    seat,
    by: winners[pots.findIndex(({ level }) => level >= stakes[seat])].filter((by) => by !== seat),
    above: busted.filter((other) => before[other] > before[seat]).length,
    sharing: busted.filter((other) => before[other] === before[seat]).length,
  }));
  return { stacks, knockouts };
}
