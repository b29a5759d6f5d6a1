// The ranges that are locked at a decision.
import { rangeText } from '../../../src/calculators/preflop/strategy.js';
import { COMBOS } from '../../../src/cards/combos.js';
import { formatRange, parseRange } from '../../../src/cards/range.js';
import type { PreflopDecision } from '../../../src/tournament/preflop/types.js';
import type { Decision, LineLock, Tournament } from '../../tournament/model.js';
import { isSameDecision, unlessFaulty } from '../../tournament/tree/walk.js';

/** The solved ranges. The most passive action has none, and so takes the hands left over. */
export const solvedLocks = (at: Decision, { actions, hands }: PreflopDecision): LineLock[] =>
  actions.slice(1).map((action, place) => ({
    at,
    action,
    range: rangeText((hand) => hands[hand].frequencies[place + 1]),
  }));

/** Takes from each range what those before it have. One that cannot be read is left to the engine. */
export function withoutOverlap(locks: LineLock[]): LineLock[] {
  const left = new Float64Array(COMBOS).fill(1);
  return locks.map((lock) => {
    const weights = unlessFaulty(() => parseRange(lock.range, { field: 'locks' }).weights);
    if (!weights) return lock;
    const kept = weights.map((weight, combo) => Math.min(weight, left[combo]));
    kept.forEach((weight, combo) => (left[combo] = Number((left[combo] - weight).toFixed(9))));
    const isWhole = kept.every((weight, combo) => weight === weights[combo]);
    return isWhole ? lock : { ...lock, range: formatRange(kept) };
  });
}

/** All the table's locks, with these in place of a decision's. */
export const replacedAt = ({ tree }: Tournament, at: Decision, locks: LineLock[]): LineLock[] => [
  ...tree.locks.filter((lock) => !isSameDecision(lock.at, at)),
  ...locks,
];
