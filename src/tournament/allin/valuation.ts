// What the stacks at a table are worth after a hand: prizes by ICM, plus bounties, or plain chips.
import { seatIcm } from '../icm/seats.js';
import { icmValues } from '../icm/values.js';
import { sum } from '../prizes/prizes.js';
import type { Knockout, Settlement } from './settlement.js';

export interface Bounties {
  /** The whole bounty on each seat. */
  heads: readonly number[];
  /** The share of a bounty that goes on the winner's head. The rest is paid at once. */
  progressive: number;
  /** All the bounty money still to be won, at this table and the others. */
  pool: number;
}

/** What a table plays for. Without prizes, a stack is worth its chips. */
export interface Payouts {
  prizes?: readonly number[];
  /** The stacks at the other tables. */
  others: readonly number[];
  bounties?: Bounties;
}

/** The prize of a busted player. Those who share a place share its prizes. */
function prizeOf(
  { above, sharing }: Knockout,
  prizes: readonly number[],
  survivors: number,
): number {
  return sum(prizes.slice(survivors + above, survivors + above + sharing)) / sharing;
}

/** The bounty money that each seat is paid in this hand. */
export function bountiesPaid({ stacks, knockouts }: Settlement, bounties: Bounties): number[] {
  const paid = stacks.map(() => 0);
  for (const { seat, by } of knockouts) {
    const cash = bounties.heads[seat] * (1 - bounties.progressive);
    for (const winner of by) paid[winner] += cash / by.length;
  }
  return paid;
}

/**
 * Adds to the survivors' ICM values the prizes of those who bust, and the bounties. Bounties not yet
 * paid, those on the survivors' own heads included, are shared by chips, so the champion gets all
 * that is left.
 */
function addKnockouts(
  values: Float64Array,
  settlement: Settlement,
  { prizes = [], bounties }: Payouts,
  others: { players: number; chips: number },
): Float64Array {
  const { stacks, knockouts } = settlement;
  let survivors = others.players;
  for (const stack of stacks) if (stack > 0) survivors++;
  for (const knockout of knockouts) values[knockout.seat] = prizeOf(knockout, prizes, survivors);
  if (!bounties) return values;

  const paid = bountiesPaid(settlement, bounties);
  const perChip = Math.max(0, bounties.pool - sum(paid)) / (sum(stacks) + others.chips);
  stacks.forEach((stack, seat) => (values[seat] += paid[seat] + stack * perChip));
  return values;
}

/** The value of each seat. */
export function valueSeats(settlement: Settlement, payouts: Payouts): Float64Array {
  const { stacks } = settlement;
  const { prizes, others } = payouts;
  const values = Float64Array.from(stacks);
  if (!prizes) return values;

  const survivors = stacks.filter((stack) => stack > 0).concat(others);
  const shares = icmValues(survivors, prizes);
  for (let seat = 0, survivor = 0; seat < stacks.length; seat++) {
    if (stacks[seat] > 0) values[seat] = shares[survivor++];
  }
  return addKnockouts(values, settlement, payouts, { players: others.length, chips: sum(others) });
}

/**
 * `valueSeats` for many settlements of a table of up to 10 seats, in microseconds each whatever the
 * field. The set-up is remembered by the identity of `others` and `prizes`, so neither may change.
 */
export function seatValuer(payouts: Payouts): (settlement: Settlement) => Float64Array {
  const { prizes, others } = payouts;
  if (!prizes) return ({ stacks }) => new Float64Array(stacks);
  const icm = seatIcm(others, prizes);
  return (settlement) =>
    addKnockouts(icm.values(settlement.stacks), settlement, payouts, icm.others);
}

/** Differences below this share of a value are rounding noise. */
const NOISE = 1e-10;

/** `a - b`, or exactly 0 where they differ only by noise. */
export function difference(a: number, b: number): number {
  return Math.abs(a - b) <= NOISE * Math.max(Math.abs(a), Math.abs(b)) ? 0 : a - b;
}

/** The chance of winning at which calling is worth as much as folding, if there is a difference. */
export function breakEven(fold: number, win: number, lose: number): number | null {
  if (difference(win, lose) <= 0) return null;
  return Math.min(1, Math.max(0, difference(fold, lose) / (win - lose)));
}
