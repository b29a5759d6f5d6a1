// The door checks of the push/fold solver.
import { checkList, checkOptions, checkText, checkWhole } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { inputError as optionError } from '../../base/problems.js';
import { CLASS_COMBOS, CLASSES } from '../../cards/combos.js';
import { parseRange } from '../../cards/range.js';
import { inputError as tableError } from '../allin/problems.js';
import { post } from '../table/posting.js';
import { checkStacks } from '../table/stacks.js';
import {
  BLIND_OPTIONS,
  checkForcedBets,
  checkTableOrChips,
  MAX_SEATS,
  TABLE_OPTIONS,
  type ResolvedTable,
  type Table,
} from '../table/table.js';
import { moneyAtStake, type Deal } from './future.js';
import { inputError, warning } from './problems.js';
import { allInByPosting, growTree, MAX_ALL_IN, MAX_POSTED_ALL_IN, type Tree } from './tree.js';
import type { PushFoldOptions, RangeLock } from './types.js';

export interface PushFoldSpot extends Deal {
  names: string[];
  resolved?: ResolvedTable;
  tree: Tree;
  locks: Map<number, number[]>;
  fgs: number;
  iterations: number;
  warnings: Warning[];
}

const OPTIONS = [
  ...TABLE_OPTIONS,
  ...BLIND_OPTIONS.filter((name) => name !== 'posted'),
  ...(['locks', 'fgs', 'iterations'] as const),
];
export const USUAL_ITERATIONS = 2000;
const MAX_ITERATIONS = 100_000;
/** In big blinds. Deeper stacks do better with smaller raises. */
export const DEEPEST_STACK = 20;
/** Each outcome of each hand that is solved is valued over the whole field. */
const MAX_STACKS_VALUED = 30_000_000;

const deepestFgs = (seats: number): number => (seats <= 3 ? 3 : seats <= 6 ? 2 : 1);

function checkSeating(
  options: PushFoldOptions,
): Omit<Table, 'resolved'> & { resolved?: ResolvedTable } {
  const stacks = checkStacks(options.stacks);
  if (stacks.length > MAX_SEATS) {
    throw tableError('table-too-large', {
      field: 'stacks',
      count: stacks.length,
      max: MAX_SEATS,
    });
  }
  return checkTableOrChips(options);
}

/** The frequency of each class in a locked range. */
function checkLockedRange({ seat, range }: RangeLock, warnings: Warning[]): number[] {
  if (checkText('locks', range).trim() === '') return new Array<number>(CLASSES).fill(0);
  const { weights, warnings: found } = parseRange(range, { field: 'locks' });
  warnings.push(...found);
  const byClass = CLASS_COMBOS.map((combos) => combos.map((combo) => weights[combo]));
  if (byClass.some((combos) => combos.some((weight) => weight !== combos[0]))) {
    warnings.push(warning('lock-suits-averaged', { seat }));
  }
  // Rounded, so that six combos at 0.57 average to just that.
  return byClass.map((combos) =>
    Number((combos.reduce((a, b) => a + b) / combos.length).toPrecision(12)),
  );
}

function checkLocks(
  locks: readonly RangeLock[],
  tree: Tree,
  warnings: Warning[],
): PushFoldSpot['locks'] {
  const field = 'locks';
  const checkSeat = (seat: number): number => {
    if (checkWhole(field, seat) >= 1 && seat <= tree.seats) return seat;
    throw tableError('seat-unknown', { field, token: `${seat}`, seats: tree.seats });
  };
  const byDecision: PushFoldSpot['locks'] = new Map();
  for (const lock of checkList(field, locks)) {
    checkOptions(lock, ['seat', 'facing', 'range'], field);
    const seat = checkSeat(lock.seat);
    const facing = checkList(field, lock.facing ?? []).map(checkSeat);
    facing.sort((a, b) => a - b);
    const decision = tree.decisions.find(
      (decision) =>
        decision.seat === seat - 1 &&
        decision.facing.map((other) => other + 1).join() === facing.join(),
    );
    if (!decision) throw inputError('decision-unknown', { field, seat, facing });
    if (byDecision.has(decision.index)) throw inputError('lock-repeated', { field, seat, facing });
    byDecision.set(decision.index, checkLockedRange(lock, warnings));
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

function checkFieldSize({ tree, payouts, fgs }: PushFoldSpot): void {
  const max = Math.floor(MAX_STACKS_VALUED / tree.outcomes.length ** (fgs + 1));
  if (payouts.others.length === 0 || tree.seats + payouts.others.length <= max) return;
  if (fgs > 0)
    throw inputError('fgs-field-too-large', { field: 'fgs', max: Math.max(max, tree.seats) });
  throw inputError('pushfold-field-too-large', { seats: tree.seats, max });
}

function doubtsAbout(spot: PushFoldSpot): Warning[] {
  const { posting, payouts, level, tree } = spot;
  const doubts: Warning[] = [];
  // The largest stack can never lose more than the second largest has.
  const depth = posting.stacks.toSorted((a, b) => b - a)[1] / level.blinds[1];
  if (depth > DEEPEST_STACK) doubts.push(warning('stacks-deep', { depth, max: DEEPEST_STACK }));
  if (tree.decisions.length === 0) doubts.push(warning('no-decisions', {}));
  if (payouts.prizes && moneyAtStake(spot) === 0) doubts.push(warning('nothing-at-stake', {}));
  if (tree.mostHands > MAX_ALL_IN) doubts.push(warning('showdown-crowded', {}));
  return doubts;
}

export function checkSpot(options: PushFoldOptions): PushFoldSpot {
  checkOptions(options, OPTIONS);
  const { stacks, names, payouts, resolved, warnings } = checkSeating(options);
  const blinds = checkList('blinds', options.blinds);
  const forced = checkForcedBets(options, stacks.length);
  const posting = post(stacks, forced);
  const count = allInByPosting(posting).length;
  if (count > MAX_POSTED_ALL_IN) {
    throw inputError('posted-all-in-too-many', { count, max: MAX_POSTED_ALL_IN });
  }
  const { bbAnte = 0, anteFirst = false, iterations = USUAL_ITERATIONS, locks = [] } = options;
  const tree = growTree(posting);
  const spot: PushFoldSpot = {
    posting,
    payouts,
    level: { blinds, ante: forced.antes[0], bbAnte, anteFirst },
    names,
    resolved,
    tree,
    locks: checkLocks(locks, tree, warnings),
    fgs: checkFgs(options, stacks.length),
    iterations: checkWhole('iterations', iterations, { min: 1, max: MAX_ITERATIONS }),
    warnings,
  };
  checkFieldSize(spot);
  warnings.push(...doubtsAbout(spot));
  return spot;
}
