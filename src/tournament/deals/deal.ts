import { checkNumber, checkOptions } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { icmValues } from '../icm/values.js';
import { checkPrizes, prizesInPlay, sum } from '../prizes/prizes.js';
import { inputError, warning } from '../problems.js';
import { apportion, decimalsOf } from './rounding.js';
import { checkNames, checkStacks } from '../table/stacks.js';

export const DEAL_METHODS = ['icm', 'chipChop', 'saveAndChop', 'even'] as const;
export type DealMethod = (typeof DEAL_METHODS)[number];

export interface DealOptions {
  stacks: readonly number[];
  /** What each place pays, from first down. */
  prizes: readonly number[];
  names?: readonly string[];
  /** Money left for the winner. It comes off first prize. */
  leave?: number;
  /** Amounts are multiples of this: 0.01 by default. */
  round?: number;
}

export interface DealResult {
  players: { name: string; stack: number }[];
  /** The prizes still to be won, and their sum. */
  prizes: number[];
  pool: number;
  leave: number;
  /** The pool less `leave`. Every deal sums to this. */
  shared: number;
  /** What the next player to bust would get with no deal. */
  guaranteed: number;
  round: number;
  /** The decimal places that show every amount in full. */
  decimals: number;
  /** What each player is paid now. */
  deals: Record<DealMethod, number[]>;
  /** What each player gains against the ICM deal. */
  differences: Record<DealMethod, number[]>;
  /** What `round` does not divide, and the seat, from 1, whose amount includes it. */
  remainder: { amount: number; seats: Record<DealMethod, number> } | null;
  warnings: Warning[];
}

const MAX_DEAL_PLAYERS = 1000;
/** Up to so many units of rounding, floats tell every remainder apart. */
const MAX_UNITS = 1e13;

function byMethod<Value>(make: (method: DealMethod) => Value): Record<DealMethod, Value> {
  const entries = DEAL_METHODS.map((method) => [method, make(method)]);
  return Object.fromEntries(entries) as Record<DealMethod, Value>;
}

function checkLeave(typed: unknown, [first, second = 0]: readonly number[]): number {
  const leave = checkNumber('leave', typed, { min: 0 });
  const max = Number((first - second).toFixed(Math.max(decimalsOf(first), decimalsOf(second))));
  if (leave > max) throw inputError('leave-too-large', { leave, max });
  if (leave === first) throw inputError('leave-everything', {});
  return leave;
}

/** Each deal before rounding. `prizes` are those that are shared. */
function exactDeals(stacks: number[], prizes: number[]): Record<DealMethod, number[]> {
  const [pool, chips] = [sum(prizes), sum(stacks)];
  const saved = prizes[stacks.length - 1] ?? 0;
  const rest = Math.max(0, pool - saved * stacks.length);
  return {
    icm: Array.from(icmValues(stacks, prizes)),
    chipChop: stacks.map((stack) => (pool * stack) / chips),
    saveAndChop: stacks.map((stack) => saved + (rest * stack) / chips),
    even: stacks.map(() => pool / stacks.length),
  };
}

/**
 * Whole numbers that sum to `total`, all multiples of `unit` but for the one at `seat`: what the
 * unit does not divide goes to the player whom rounding has cost the most.
 */
function roundDeal(exact: number[], total: number, unit: number): { paid: number[]; seat: number } {
  const odd = total % unit;
  const paid = apportion(exact, (total - odd) / unit).map((units) => units * unit);
  const scale = total / sum(exact);
  const lost = exact.map((amount, seat) => amount * scale - paid[seat]);
  const seat = lost.indexOf(Math.max(...lost));
  paid[seat] += odd;
  return { paid, seat };
}

export function deal(options: DealOptions): DealResult {
  checkOptions(options, ['stacks', 'prizes', 'names', 'leave', 'round']);
  const stacks = checkStacks(options.stacks);
  if (stacks.length < 2) throw inputError('deal-needs-two', {});
  if (stacks.length > MAX_DEAL_PLAYERS) {
    throw inputError('list-too-long', { field: 'stacks', max: MAX_DEAL_PLAYERS });
  }
  const names = checkNames(options.names, stacks.length);
  const { prizes, warnings } = prizesInPlay(checkPrizes(options.prizes), stacks.length);
  const leave = checkLeave(options.leave ?? 0, prizes);
  const sharedPrizes = [prizes[0] - leave, ...prizes.slice(1)];
  const pool = sum(prizes);
  const finest = Math.max(1e-8, 10 ** Math.ceil(Math.log10(pool / MAX_UNITS)));
  const round = checkNumber('round', options.round ?? 0.01, { min: Number(finest.toPrecision(1)) });

  // From here on, money is counted in whole numbers of its last decimal place.
  const decimals = Math.max(...[round, pool, leave].map(decimalsOf));
  const whole = (amount: number): number => Math.round(amount * 10 ** decimals);
  const money = (count: number): number => count / 10 ** decimals;
  const total = whole(pool) - whole(leave);
  if (whole(round) > total) throw inputError('round-too-large', { round, shared: money(total) });
  const exact = exactDeals(stacks, sharedPrizes);
  const rounded = byMethod((method) => roundDeal(exact[method], total, whole(round)));

  const guaranteed = prizes[stacks.length - 1] ?? 0;
  for (const method of DEAL_METHODS) {
    const who = (test: (paid: number) => boolean): string[] =>
      names.filter((_, seat) => test(rounded[method].paid[seat]));
    const above = who((paid) => paid + whole(leave) > whole(prizes[0]));
    const below = who((paid) => paid < whole(guaranteed));
    if (above.length > 0) {
      warnings.push(warning('deal-above-first', { method, names: above, prize: prizes[0], leave }));
    }
    if (below.length > 0) {
      warnings.push(warning('deal-below-guaranteed', { method, names: below, prize: guaranteed }));
    }
  }

  const odd = total % whole(round);
  return {
    players: stacks.map((stack, seat) => ({ name: names[seat], stack })),
    prizes,
    pool: money(whole(pool)),
    leave,
    shared: money(total),
    guaranteed,
    round,
    decimals,
    deals: byMethod((method) => rounded[method].paid.map(money)),
    differences: byMethod((method) =>
      rounded[method].paid.map((paid, seat) => money(paid - rounded.icm.paid[seat])),
    ),
    remainder:
      odd > 0
        ? { amount: money(odd), seats: byMethod((method) => rounded[method].seat + 1) }
        : null,
    warnings,
  };
}
