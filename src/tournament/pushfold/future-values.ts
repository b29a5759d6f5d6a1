// The `fgs` option of `icm`: stack values after some hands of push/fold, starting with this one.
import type { Warning } from '../../base/error.js';
import { MAX_SEATS } from '../table/table.js';
import { inputError, warning, type PushFoldProblems } from './problems.js';
import { solvePushFold } from './pushfold.js';
import { checkSpot } from './spot.js';
import type { PushFoldOptions, PushFoldResult } from './types.js';

type FutureOptions = Pick<
  PushFoldOptions,
  'stacks' | 'prizes' | 'fgs' | 'ante' | 'bbAnte' | 'anteFirst'
> & { blinds?: readonly number[] };

/**
 * The hand about to be dealt, which is the first of the future ones. The stacks and prizes have been
 * checked, and `fgs` is at least 1.
 */
export function firstHand(options: FutureOptions): PushFoldOptions {
  const { stacks, prizes, fgs, blinds, ante, bbAnte, anteFirst } = options;
  if (stacks.length < 2 || stacks.length > MAX_SEATS) {
    throw inputError('fgs-needs-one-table', { field: 'fgs', count: stacks.length, max: MAX_SEATS });
  }
  const hand = { stacks, prizes, fgs, blinds: blinds as number[], ante, bbAnte, anteFirst };
  return { ...hand, fgs: checkSpot(hand).fgs - 1 };
}

export interface FutureValues {
  values: number[];
  warnings: Warning[];
}

export const valuesAfter = ({ players, warnings }: PushFoldResult): FutureValues => ({
  values: players.map(({ value }) => value),
  warnings: warnings.map((found) =>
    found.code === 'stacks-deep'
      ? warning('fgs-stacks-deep', found.details as PushFoldProblems['stacks-deep'])
      : found,
  ),
});

export const futureValues = (options: FutureOptions): FutureValues =>
  valuesAfter(solvePushFold(firstHand(options)));
