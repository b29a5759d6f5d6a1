// Runs of equal prizes, as in "10-18:21.60" and "3x500". Mystery envelopes are written so too.
import { parseQuantity, type Quantity } from '../../base/amounts.js';
import { inputError } from '../problems.js';

/** A run of places that pay the same. Without `from`, it follows the tier before it. */
export interface Tier {
  from?: number;
  count: number;
  prize: Quantity;
  /** What was typed, and on which line of a table. */
  token: string;
  line?: number;
}

const PLACES_TIER = /^(\d+)(?:[-–](\d+))?[:=] ?(.*)$/;
const COUNT_TIER = /^(\d{1,3}[.,]\d{3}|\d+) ?[x×*] ?(.*)$/i;

/** A tier's places, and its prize still as text. Undefined for a text that names no places. */
export function splitTier(
  token: string,
): { from?: number; count: number; prize: string } | undefined {
  const [, from, to = from, prize] = PLACES_TIER.exec(token) ?? [];
  if (from) return { from: Number(from), count: Number(to) - Number(from) + 1, prize };
  const counted = COUNT_TIER.exec(token);
  return counted ? { count: Number(counted[1].replace(/\D/, '')), prize: counted[2] } : undefined;
}

export function parseTier(token: string, field = 'prizes'): Tier {
  const tier = splitTier(token);
  if (!tier && /^\d+[-–]\d/.test(token)) throw inputError('prize-tier-unreadable', { token });
  return { count: 1, ...tier, prize: parseQuantity(tier?.prize ?? token, field), token };
}

/** The runs of places that pay the same. */
export function groupPrizes(
  prizes: readonly number[],
): { from: number; count: number; prize: number }[] {
  const runs: ReturnType<typeof groupPrizes> = [];
  prizes.forEach((prize, at) => {
    if (prize === prizes[at - 1]) runs[runs.length - 1].count++;
    else runs.push({ from: at + 1, count: 1, prize });
  });
  return runs;
}
