// Prizes as players type them: amounts, percentages of a pool, and tiers of places.
import { parseAmount, readQuantity } from '../../base/amounts.js';
import { checkList, checkNumber } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { currencyWarnings, splitAmounts } from '../../base/lists.js';
import { inputError as optionError } from '../../base/problems.js';
import { MAX_AMOUNT, MAX_ENTRANTS } from '../limits.js';
import { inputError, warning } from '../problems.js';
import { parseTier, splitTier, type Tier } from './tiers.js';

export interface Prizes {
  /** What each place pays, from first down. */
  prizes: number[];
  warnings: Warning[];
}

/** Printed percentages are rounded, so their sum may miss 100 by this many points. */
const PERCENT_SLACK = 0.005;
/** A tier with this many times more places than each of them pays looks back to front. */
const REVERSED_RATIO = 5;

/** With Kahan's correction, so that thousands of prizes in cents still add up to whole cents. */
export function sum(values: readonly number[]): number {
  let total = 0;
  let lost = 0;
  for (const value of values) {
    const next = total + (value - lost);
    lost = next - total - (value - lost);
    total = next;
  }
  return total;
}

function firstRise(prizes: readonly number[]): { place: number; prize: number; above: number } {
  const at = prizes.findIndex((prize, index) => index > 0 && prize > prizes[index - 1]);
  return { place: at + 1, prize: prizes[at], above: prizes[at - 1] };
}

/** Prizes from first place down: none negative, none above the one before it, and not all zero. */
export function checkPrizes(prizes: readonly number[] | undefined): number[] {
  const list = checkList('prizes', prizes);
  if (list.length > MAX_ENTRANTS)
    throw inputError('list-too-long', { field: 'prizes', max: MAX_ENTRANTS });
  const bounds = { min: 0, max: MAX_AMOUNT };
  for (const prize of list) checkNumber('prizes', prize, bounds);
  const rise = firstRise(list);
  if (rise.place > 0) throw inputError('prizes-rising', rise);
  if (!(list[0] > 0)) throw inputError('prizes-none', {});
  return list;
}

/** The places that `players` can still finish in and be paid. Lower ones have gone to others. */
export function prizesInPlay(prizes: readonly number[], players: number): Prizes {
  const paid = prizes.filter((prize) => prize > 0);
  const gone = { first: players + 1, last: paid.length };
  return {
    prizes: paid.slice(0, players),
    warnings: paid.length > players ? [warning('prizes-out-of-play', gone)] : [],
  };
}

export function checkPool(pool: unknown): number {
  return checkNumber('pool', pool, { above: 0, max: MAX_AMOUNT });
}

/** One prize for each place, not yet checked. Percentages are of `pool`, or else of 100. */
export function expandTiers(tiers: readonly Tier[], pool?: number): Prizes {
  if (pool !== undefined) checkPool(pool);
  const shares = tiers.filter(({ prize }) => prize.unit === '%');
  const prizes: number[] = [];
  for (const { from, count, prize, token, line } of tiers) {
    const expected = prizes.length + 1;
    if (prize.unit === 'bb') {
      throw optionError('unit-unexpected', { field: 'prizes', token, unit: 'bb' });
    }
    if (count < 1) throw inputError('prize-tier-unreadable', { token });
    if ((from ?? expected) !== expected) {
      throw inputError('prize-places-broken', { token, expected, ...(line && { line }) });
    }
    if (prizes.length + count > MAX_ENTRANTS) {
      throw inputError('list-too-long', { field: 'prizes', max: MAX_ENTRANTS });
    }
    if (!prize.unit && prize.value !== 0 && shares.length > 0 && pool === undefined) {
      throw inputError('prizes-need-pool', { token: shares[0].token });
    }
    const amount = prize.unit
      ? Number(((prize.value * (pool ?? 100)) / 100).toPrecision(15))
      : prize.value;
    for (let place = 0; place < count; place++) prizes.push(amount);
  }

  const warnings = currencyWarnings(
    tiers.map(({ prize }) => prize),
    'prizes',
  );
  // "500x2" is 500 places that pay 2, but it may have been meant the other way round.
  const doubted = tiers.find(({ from, count, prize }, at) => {
    const above = tiers[at - 1]?.prize.value ?? Infinity;
    const couldBeCount = Number.isInteger(prize.value) && !prize.unit && !prize.currency;
    return (
      !from &&
      couldBeCount &&
      prize.value > 0 &&
      count >= REVERSED_RATIO * prize.value &&
      count <= above
    );
  });
  if (doubted) {
    const { token, count, prize } = doubted;
    warnings.push(warning('prize-tier-reversed', { token, count, prize: prize.value }));
  }
  if (shares.length > 0) {
    const total = sum(prizes) / (pool ?? 100);
    if (pool === undefined) warnings.push(warning('prizes-in-percent', {}));
    if (Math.abs(total - 1) * 100 > PERCENT_SLACK) {
      warnings.push(warning('prize-percent-total', { total }));
    }
  }
  return { prizes, warnings };
}

/** Typed prizes: "500,300,200", "50% 30% 20%" of a pool, or tiers like "10-18:21.60" and "10x1000". */
export function parsePrizes(args: readonly string[], pool?: number): Prizes {
  const tiers = splitAmounts(args, 'prizes').map((token) => parseTier(token));
  const { prizes, warnings } = expandTiers(tiers, pool);
  const rise = firstRise(prizes);
  // In "1,500" the comma was taken as a separator, and may have been part of one number.
  const joined = args.length === 1 ? readQuantity(splitTier(args[0])?.prize ?? args[0]) : undefined;
  if (rise.place > 0 && joined && args[0].includes(',') && !/[; ]/.test(args[0].trim())) {
    throw inputError('prizes-rising', { ...rise, token: args[0], joined: joined.value });
  }
  return { prizes: checkPrizes(prizes), warnings };
}

/** Mystery envelopes, in any order: "3x500" is three of 500. */
export function parseEnvelopes(items: readonly string[], field: string): number[] {
  const envelopes: number[] = [];
  for (const token of items) {
    const { count, prize } = splitTier(token) ?? { count: 1, prize: token };
    if (count < 1) throw optionError('number-unreadable', { field, token });
    if (envelopes.length + count > MAX_ENTRANTS) {
      throw inputError('list-too-long', { field, max: MAX_ENTRANTS });
    }
    const money = parseAmount(prize, field);
    for (let left = count; left > 0; left--) envelopes.push(money);
  }
  return envelopes;
}
