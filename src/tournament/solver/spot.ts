// What `pushfold` and `preflop` have in common at the door, and in their results.
import { checkList, checkText, checkWhole } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { CLASS_COMBOS, CLASSES, formatClass } from '../../cards/combos.js';
import { parseRange } from '../../cards/range.js';
import { inputError as tableError } from '../allin/problems.js';
import { sum } from '../prizes/prizes.js';
import { warning } from '../pushfold/problems.js';
import type { PushFoldOptions, PushFoldPlayer } from '../pushfold/types.js';
import { post } from '../table/posting.js';
import { checkStacks } from '../table/stacks.js';
import {
  BLIND_OPTIONS,
  checkForcedBets,
  checkTableOrChips,
  TABLE_OPTIONS,
  type ResolvedTable,
} from '../table/table.js';
import { moneyAtStake, startOf, type Deal } from './deal.js';
import type { Problem, Solution } from './problem.js';

export type DealOptions = Omit<PushFoldOptions, 'locks' | 'fgs'>;
export const DEAL_OPTIONS = [
  ...TABLE_OPTIONS,
  ...BLIND_OPTIONS.filter((name) => name !== 'posted'),
];
export const CLASS_NAMES = Array.from({ length: CLASSES }, (_, hand) => formatClass(hand));
export const USUAL_ITERATIONS = 2000;
/** More seats than this all in by posting suggest stacks in another unit than the blinds. */
const USUAL_POSTED_ALL_IN = 3;
const MAX_ITERATIONS = 100_000;

export interface CheckedDeal extends Deal {
  names: string[];
  resolved?: ResolvedTable;
  iterations: number;
  warnings: Warning[];
}

export function checkDeal(options: DealOptions, maxSeats: number): CheckedDeal {
  const count = checkStacks(options.stacks).length;
  if (count > maxSeats)
    throw tableError('table-too-large', { field: 'stacks', count, max: maxSeats });
  const { stacks, names, payouts, resolved, warnings } = checkTableOrChips(options);
  const blinds = checkList('blinds', options.blinds);
  const forced = checkForcedBets(options, stacks.length);
  const { bbAnte = 0, anteFirst = false, iterations = USUAL_ITERATIONS } = options;
  return {
    posting: post(stacks, forced),
    payouts,
    level: { blinds, ante: Math.min(...forced.antes), bbAnte, anteFirst },
    names,
    resolved,
    iterations: checkWhole('iterations', iterations, { min: 1, max: MAX_ITERATIONS }),
    warnings,
  };
}

/** In big blinds. The largest stack can never lose more than the second largest has. */
export const depthOf = ({ posting, level }: Deal): number =>
  posting.stacks.toSorted((a, b) => b - a)[1] / level.blinds[1];

export function doubtsAbout(deal: Deal): Warning[] {
  const doubts: Warning[] = [];
  const { staked, allIn } = deal.posting;
  const count = staked.filter((stake, seat) => stake >= allIn[seat]).length;
  if (startOf(deal).seat < 0) doubts.push(warning('no-decisions', {}));
  else if (count > USUAL_POSTED_ALL_IN) doubts.push(warning('posted-all-in-many', { count }));
  if (deal.payouts.prizes && moneyAtStake(deal) === 0) doubts.push(warning('nothing-at-stake', {}));
  return doubts;
}

/** The frequency of each class in a range that is locked for a seat, counted from 1. */
export function checkLockedRange(range: string, seat: number, warnings: Warning[]): number[] {
  if (checkText('locks', range).trim() === '') return new Array<number>(CLASSES).fill(0);
  const { weights, warnings: found } = parseRange(range, { field: 'locks' });
  warnings.push(...found);
  const byClass = CLASS_COMBOS.map((combos) => combos.map((combo) => weights[combo]));
  if (byClass.some((combos) => combos.some((weight) => weight !== combos[0]))) {
    warnings.push(warning('lock-suits-averaged', { seat }));
  }
  // Rounded, so that six combos at 0.57 average to just that.
  return byClass.map((combos) => Number((sum(combos) / combos.length).toPrecision(12)));
}

/** What a result's values are counted in: big blinds, or the unit of the prizes. */
export const unitOf = ({ payouts, level }: Deal): number => (payouts.prizes ? 1 : level.blinds[1]);

export function playersOf(
  deal: CheckedDeal,
  { endings }: Problem,
  { values }: Solution,
): PushFoldPlayer[] {
  const { stacks, staked, allIn, dead } = deal.posting;
  return stacks.map((stack, seat) => ({
    name: deal.names[seat],
    stack,
    posted: staked[seat] < allIn[seat] ? staked[seat] + dead[seat] : stack,
    valueBefore: endings.before[seat] / unitOf(deal),
    value: values[seat] / unitOf(deal),
  }));
}
