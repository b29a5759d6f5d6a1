// How much more a chip lost costs than a chip won earns, for every pair of players at a table.
import { checkOptions } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import type { ReportShare } from '../../base/job.js';
import { post } from '../table/posting.js';
import { inputError } from './problems.js';
import { closeBetting, settle } from './settlement.js';
import {
  checkTable,
  MAX_SEATS,
  TABLE_OPTIONS,
  type ResolvedTable,
  type TableOptions,
} from '../table/table.js';
import { breakEven, difference, valueSeats } from './valuation.js';

export type BubbleOptions = TableOptions;

/** An all-in for the smaller stack, with no blinds, as one of the two players sees it. */
export interface BubblePair {
  /** The player's seat and the opponent's, counted from 1. */
  seat: number;
  against: number;
  /** The value that losing takes away, and that winning adds. */
  risked: number;
  gained: number;
  /** `risked / gained`. Null when winning adds nothing. */
  bubbleFactor: number | null;
  /** Null when winning and losing are worth the same. */
  requiredEquity: number | null;
  /** The equity needed, less the half that chips need. */
  riskPremium: number | null;
}

export interface BubbleResult extends ResolvedTable {
  players: { name: string; stack: number; value: number }[];
  /** Every player against every other. */
  pairs: BubblePair[];
  warnings: Warning[];
}

export function bubbleFactors(options: BubbleOptions, report?: ReportShare): BubbleResult {
  checkOptions(options, TABLE_OPTIONS);
  const { stacks, names, payouts, resolved, warnings } = checkTable(options);
  if (stacks.length > MAX_SEATS) {
    throw inputError('table-too-large', { field: 'stacks', count: stacks.length, max: MAX_SEATS });
  }
  const seats = [...stacks.keys()];
  const nothing = stacks.map(() => 0);
  const posting = post(stacks, { live: nothing, antes: nothing });
  const now = valueSeats({ stacks, knockouts: [] }, payouts);
  const after = seats.map((winner) => {
    report?.(winner / seats.length);
    const strengths = nothing.with(winner, 1);
    return seats.map((loser) =>
      loser === winner
        ? now
        : valueSeats(settle(closeBetting(posting, [winner, loser]), strengths), payouts),
    );
  });

  const pairOf = (seat: number, against: number): BubblePair => {
    const [win, lose] = [after[seat][against][seat], after[against][seat][seat]];
    const [risked, gained] = [difference(now[seat], lose), difference(win, now[seat])];
    const requiredEquity = breakEven(now[seat], win, lose);
    return {
      seat: seat + 1,
      against: against + 1,
      risked,
      gained,
      bubbleFactor: gained > 0 ? risked / gained : null,
      requiredEquity,
      riskPremium: requiredEquity === null ? null : difference(requiredEquity, 0.5),
    };
  };
  return {
    players: seats.map((seat) => ({ name: names[seat], stack: stacks[seat], value: now[seat] })),
    pairs: seats.flatMap((seat) =>
      seats.filter((other) => other !== seat).map((other) => pairOf(seat, other)),
    ),
    ...resolved,
    warnings,
  };
}
