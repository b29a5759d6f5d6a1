// The door checks of the push/fold solver.
import { checkList, checkOptions, checkWhole } from '../../base/checks.js';
import { inputError as optionError } from '../../base/problems.js';
import { inputError as tableError } from '../allin/problems.js';
import { startOf } from '../solver/deal.js';
import {
  checkDeal,
  checkLockedRange,
  DEAL_OPTIONS,
  depthOf,
  doubtsAbout,
  type CheckedDeal,
} from '../solver/spot.js';
import { MAX_SEATS } from '../table/table.js';
import { inputError, warning } from './problems.js';
import { hasDecision } from './rules.js';
import type { PushFoldOptions, RangeLock } from './types.js';

export interface PushFoldSpot extends CheckedDeal {
  /** By `decisionKey`. */
  locks: Map<number, number[]>;
  fgs: number;
}

/** In big blinds. Deeper stacks do better with smaller raises. */
export const DEEPEST_STACK = 20;

const deepestFgs = (seats: number): number => (seats <= 3 ? 3 : seats <= 6 ? 2 : 1);

function checkLocks(locks: readonly RangeLock[], deal: CheckedDeal): PushFoldSpot['locks'] {
  const [field, seats] = ['locks', deal.names.length];
  const checkSeat = (seat: number): number => {
    if (checkWhole(field, seat) >= 1 && seat <= seats) return seat;
    throw tableError('seat-unknown', { field, token: `${seat}`, seats });
  };
  const byDecision: PushFoldSpot['locks'] = new Map();
  for (const lock of checkList(field, locks)) {
    checkOptions(lock, ['seat', 'facing', 'range'], field);
    const seat = checkSeat(lock.seat);
    const facing = checkList(field, lock.facing ?? []).map(checkSeat);
    facing.sort((a, b) => a - b);
    const entered = facing.reduce((bits, other) => bits | (1 << (other - 1)), 0);
    if (new Set(facing).size < facing.length || !hasDecision(startOf(deal), seat - 1, entered)) {
      throw inputError('decision-unknown', { field, seat, facing });
    }
    const key = entered | (1 << (seat - 1));
    if (byDecision.has(key)) throw inputError('lock-repeated', { field, seat, facing });
    byDecision.set(key, checkLockedRange(lock.range, seat, deal.warnings));
  }
  return byDecision;
}

function checkFgs({ fgs = 0, prizes, ante }: PushFoldOptions, seats: number): number {
  const field = 'fgs';
  if (checkWhole(field, fgs, { min: 0 }) === 0) return 0;
  if (prizes === undefined) throw optionError('option-needs', { field, other: 'prizes' });
  if (fgs > deepestFgs(seats))
    throw inputError('fgs-too-deep', { field, seats, max: deepestFgs(seats) });
  if (typeof ante === 'object' && new Set(ante).size > 1)
    throw inputError('fgs-antes-differ', { field });
  return fgs;
}

export function checkSpot(options: PushFoldOptions): PushFoldSpot {
  checkOptions(options, [...DEAL_OPTIONS, 'locks', 'fgs', 'iterations']);
  const deal = checkDeal(options, MAX_SEATS);
  const locks = checkLocks(options.locks ?? [], deal);
  const depth = depthOf(deal);
  if (depth > DEEPEST_STACK)
    deal.warnings.push(warning('stacks-deep', { depth, max: DEEPEST_STACK }));
  deal.warnings.push(...doubtsAbout(deal));
  return { ...deal, locks, fgs: checkFgs(options, deal.names.length) };
}
