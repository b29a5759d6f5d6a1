// The `fgs` option of `icm`: stack values after some hands of push/fold, starting with this one.
import type { Warning } from '../../base/error.js';
import { MAX_SEATS } from '../table/table.js';

import { inputError, warning, type PushFoldProblems } from './problems.js';
import { solveSpot } from './pushfold.js';
import { checkSpot } from './spot.js';
import type { PushFoldOptions } from './types.js';

type FutureOptions = Pick<
  PushFoldOptions,
  'stacks' | 'prizes' | 'fgs' | 'ante' | 'bbAnte' | 'anteFirst'
> & { blinds?: readonly number[] };

/** The stacks and prizes have been checked, and `fgs` is at least 1. */
export function futureValues(options: FutureOptions): { values: number[]; warnings: Warning[] } {
  const { stacks, prizes, fgs, blinds, ante, bbAnte, anteFirst } = options;
  if (stacks.length < 2 || stacks.length > MAX_SEATS) {
    throw inputError('fgs-needs-one-table', { field: 'fgs', count: stacks.length, max: MAX_SEATS });
  }
  const spot = checkSpot({
    stacks,
    prizes,
    fgs,
    blinds: blinds as number[],
    ante,
    bbAnte,
    anteFirst,
  });
  const { players, warnings } = solveSpot({ ...spot, fgs: spot.fgs - 1 });
  return {
    values: players.map(({ value }) => value),
    warnings: warnings.map((found) =>
      found.code === 'stacks-deep'
        ? warning('fgs-stacks-deep', found.details as PushFoldProblems['stacks-deep'])
        : found,
    ),
  };
}
