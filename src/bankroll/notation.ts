// Stakes as players write them.
import { parseAmount, readQuantity } from '../base/amounts.js';
import { sum } from '../tournament/prizes/prizes.js';
import { inputError } from './problems.js';

/** "25c" as 0.25. */
const fromCents = (part: string): string => part.replace(/^\s*(\d+) ?[c¢]\s*$/i, '$1e-2');

/** The big blind of "0,02/0,05", of "NL5" or of a plain amount. */
export function parseBigBlind(token: string, field: string): number {
  const named = /^\s*(?:(?:NLH?|PLO)\s*(\d.*)|(.*\d)\s*(?:NLH?|PLO))\s*$/i.exec(token);
  const parts = (named ? (named[1] ?? named[2]) : token).split('/').map(fromCents);
  if (parts.length === 1) return parseAmount(parts[0], field) / (named ? 100 : 1);
  const [small, big] = parts.map((part) => readQuantity(part)?.value ?? NaN);
  if (parts.length > 2 || !(small > 0 && small <= big)) {
    throw inputError('stake-unreadable', { field, token });
  }
  return big;
}

/** The whole cost and the fee of "10+1". In "5+5+1", with a bounty, the fee is the smallest part. */
export function parseBuyIn(token: string, field: string): { buyIn: number; fee?: number } {
  const parts = token.split('+');
  if (parts.length === 1) return { buyIn: parseAmount(token, field) };
  const amounts = parts.map((part) => readQuantity(part)?.value ?? NaN);
  if (parts.length > 3 || !amounts.every((amount) => amount >= 0)) {
    throw inputError('stake-unreadable', { field, token });
  }
  return { buyIn: Number(sum(amounts).toPrecision(14)), fee: Math.min(...amounts.slice(1)) };
}
