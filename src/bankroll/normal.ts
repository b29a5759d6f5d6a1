import jStat from 'jstat';

/** Standard errors on each side of a 95% interval. */
export const Z_95 = 1.959963984540054;
/** From here on, one minus the distribution function has too few digits left. */
const FAR_TAIL = 4;

export const normalQuantile = (chance: number): number => jStat.normal.inv(chance, 0, 1);

/**
 * exp((b² - a²) / 2) times the chance that a standard normal exceeds b: the second term of every
 * ruin formula. Far out, one factor overflows as the other vanishes, so there the product is taken
 * as the density at a times Mills's ratio at b, from its continued fraction.
 */
export function tiltedTail(a: number, b: number): number {
  if (b < FAR_TAIL) return Math.exp(((b - a) * (b + a)) / 2) * jStat.normal.cdf(-b, 0, 1);
  let denominator = b;
  for (let term = 40; term > 0; term--) denominator = b + term / denominator;
  return Math.exp((-a * a) / 2) / Math.sqrt(2 * Math.PI) / denominator;
}

/** The chance that a standard normal exceeds z. */
export const normalTail = (z: number): number => tiltedTail(z, z);
