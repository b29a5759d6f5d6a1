/** Shares this close count as equal, so that float noise never decides who gets a cent. */
const GRAIN = 1e7;

/**
 * Whole numbers in proportion to `weights` that sum to `units`, by largest remainder. Of equal
 * remainders, the earlier one is served first.
 */
export function apportion(weights: readonly number[], units: number): number[] {
  const total = weights.reduce((a, b) => a + b, 0);
  const exact = weights.map((weight) => (total > 0 ? (weight / total) * units : 0));
  const shares = exact.map(Math.floor);
  const remainders = exact.map((share, at) => Math.round((share - shares[at]) * GRAIN));
  const spare = units - shares.reduce((a, b) => a + b, 0);
  const queue = [...weights.keys()].sort((a, b) => remainders[b] - remainders[a] || a - b);
  for (const at of queue.slice(0, spare)) shares[at]++;
  return shares;
}

const MAX_DECIMALS = 8;

/** The decimal places of an amount, up to eight, without the noise that adding floats leaves. */
export function decimalsOf(amount: number): number {
  let decimals = 0;
  const isShown = (): boolean =>
    Math.abs(Number(amount.toFixed(decimals)) - amount) <= Math.abs(amount) * 1e-14;
  while (decimals < MAX_DECIMALS && !isShown()) decimals++;
  return decimals;
}
