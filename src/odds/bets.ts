// An all-in with money on it: the options that give the bets, their pots, and what is said of them.
import { checkList, checkNumber } from '../base/checks.js';
import { inputError as optionError } from '../base/problems.js';
import { cutPots, type Pot } from './pots.js';
import { inputError } from './problems.js';

export interface BetsOptions {
  /** All that each player has put in. Adds `pots`, and each player's `money`. */
  bets?: readonly number[];
  /** With `bets`: antes and the chips of those who folded. They go to the main pot. */
  pot?: number;
}

/** Seats count from 0. */
export interface Bets {
  stakes: number[];
  dead: number;
  /** Those that two or more play for. */
  pots: Pot[];
  /** By player: what nobody matched. */
  returned: number[];
}

export interface EquityPot {
  amount: number;
  /** Who plays for it, counted from 1. */
  seats: number[];
  /** By player, and 0 for one who is not in it. A margin is 0 when exact. */
  equities: number[];
  margins: number[];
}

/** How much a player may take. A margin is for 95%, and 0 when exact. */
export interface Spread {
  sd: number;
  sdMargin: number;
  /** From the least money up. */
  outcomes: { money: number; chance: number; margin: number }[];
}

export interface PlayerMoney {
  bet: number;
  /** The part of the bet that nobody matched. */
  returned: number;
  /** What the player takes on average, `returned` included, and its 95% margin. */
  money: number;
  moneyMargin: number;
  /** The fair price of the player's share of the pots: `money` less `returned`. */
  cashOut: number;
  /** With cards to come, and for `twice` enough of them for two boards. The mean of both is `money`. */
  once?: Spread;
  twice?: Spread;
}

export interface BetsResult {
  /** The main pot, then the side pots. */
  pots: EquityPot[];
  /** The chips in the main pot that are nobody's bet. */
  pot: number;
  /** How `once` and `twice` were got. */
  runs?: { method: 'exact' | 'simulation'; trials?: number };
}

const MAX_AMOUNT = 1e15;
const MIN_AMOUNT = 1e-8;

/** Equal sums must come out as the same amount. */
export const roundedAmount = (amount: number): number => Number(amount.toPrecision(13));

function checkAmount(field: string, value: unknown): number {
  const amount = checkNumber(field, value, { min: 0, max: MAX_AMOUNT });
  return amount > 0 ? checkNumber(field, amount, { min: MIN_AMOUNT }) : 0;
}

export function checkBets({ bets, pot }: BetsOptions, players: number): Bets | undefined {
  if (bets === undefined) {
    if (pot !== undefined) throw optionError('option-needs', { field: 'pot', other: 'bets' });
    return undefined;
  }
  const given = checkList('bets', bets);
  if (given.length !== players)
    throw inputError('bets-miscounted', { field: 'bets', count: given.length, players });
  const stakes = given.map((bet) => checkAmount('bets', bet));
  const dead = checkAmount('pot', pot ?? 0);
  const [, called] = stakes.toSorted((a, b) => b - a);
  const matched = stakes.map((stake) => Math.min(stake, called));
  const pots = cutPots(matched, [...stakes.keys()], dead)
    .filter(({ chips }) => chips > 0)
    .map((each) => ({ ...each, chips: roundedAmount(each.chips) }));
  if (pots.length === 0) throw inputError('bets-unmatched', { field: 'bets' });
  return {
    stakes,
    dead,
    pots,
    returned: stakes.map((stake, at) => roundedAmount(stake - matched[at])),
  };
}
