// A solved decision as a player wants it: which one is in view, and its hands without solver noise.
import { findDecision } from '../../../src/calculators/pushfold/report.js';
import { CLASS_OF, formatClass } from '../../../src/cards/combos.js';
import { formatRange } from '../../../src/cards/range.js';
import type { PushFoldDecision, PushFoldResult } from '../../../src/tournament/pushfold/types.js';

/** What the solver's early guesses leave of an action that a hand does not really take. */
const NOISE = 0.05;

/** How often a hand goes all in. A locked range is shown as it was given. */
export function frequencyOf({ hands, locked }: PushFoldDecision, hand: string): number {
  const { frequency } = hands[hand];
  if (locked) return frequency;
  return frequency <= NOISE ? 0 : frequency >= 1 - NOISE ? 1 : frequency;
}

export const rangeOf = (decision: PushFoldDecision): string =>
  formatRange(new Float64Array(CLASS_OF).map((hand) => frequencyOf(decision, formatClass(hand))));

/** The decision of a seat against these all-ins, or else the nearest that the hand has. Seats count from 1. */
export function nearestDecision(
  result: PushFoldResult,
  seat: number | undefined,
  facing: number[],
): PushFoldDecision | undefined {
  const { decisions } = result;
  if (seat === undefined) return decisions.at(0);
  const before = facing.filter((other) => other < seat).sort((a, b) => a - b);
  return (
    findDecision(result, seat, before) ??
    decisions.find((each) => each.seat === seat) ??
    decisions.at(0)
  );
}

/** Who decides next, after this seat goes all in or folds. Nobody, if that ends the hand. */
export function nextDecision(
  { decisions }: PushFoldResult,
  { seat, facing }: PushFoldDecision,
  plays: boolean,
): PushFoldDecision | undefined {
  const faced = (plays ? [...facing, seat] : facing).join();
  return decisions.find((each) => each.seat > seat && each.facing.join() === faced);
}

/** The decisions by which the opponents went all in. */
export const decisionsFaced = (
  result: PushFoldResult,
  { facing }: PushFoldDecision,
): PushFoldDecision[] =>
  facing.flatMap((seat, at) => findDecision(result, seat, facing.slice(0, at)) ?? []);

/** All that a seat posted was its stack. */
export const isAllInByPosting = ({ players }: PushFoldResult, seat: number): boolean =>
  players[seat - 1].posted === players[seat - 1].stack;
