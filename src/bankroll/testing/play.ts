// Slow, obvious simulations that share no code with the engines.
import { Random } from '../../base/random.js';

export type Draw = () => number;

export function normals(seed: number): Draw {
  const random = new Random(seed, 99);
  return () =>
    Math.sqrt(-2 * Math.log(random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
}

/** The prize of one entry, for a player whose paid places are equally likely. */
export function prizeDraws(seed: number, prizes: number[], cost: number, roi: number): Draw {
  const random = new Random(seed, 98);
  const cashRate = (cost * (1 + roi) * prizes.length) / prizes.reduce((a, b) => a + b);
  return () => (random.fraction() < cashRate ? prizes[random.below(prizes.length)] : 0);
}

/** How often something happens in so many tries. */
export function frequency(tries: number, happens: () => boolean): number {
  let count = 0;
  for (let at = 0; at < tries; at++) if (happens()) count++;
  return count / tries;
}

/** Four standard errors of a frequency. */
export const tolerance = (chance: number, tries: number): number =>
  4 * Math.sqrt((chance * (1 - chance)) / tries);

/**
 * Whether a Brownian bankroll touches zero within so many steps. Between two steps above zero, it
 * dips to zero with the chance that a Brownian bridge has.
 */
export function brownianRuin(
  bankroll: number,
  { mean, sd, steps }: { mean: number; sd: number; steps: number },
  normal: Draw,
  random: Random,
): boolean {
  for (let step = 0, money = bankroll; step < steps; step++) {
    const next = money + mean + sd * normal();
    if (next <= 0 || random.fraction() < Math.exp((-2 * money * next) / sd ** 2)) return true;
    money = next;
  }
  return false;
}

/** Whether a player becomes unable to pay an entry before reaching a safe bankroll. */
export function goesBroke(bankroll: number, cost: number, safe: number, profit: Draw): boolean {
  let money = bankroll;
  while (money >= cost && money < safe) money += profit();
  return money < cost;
}

/** The deepest fall from a peak in so many steps, and the most steps in a row below one. */
export function swingsOf(steps: number, profit: Draw): { depth: number; length: number } {
  let [fall, below, depth, length] = [0, 0, 0, 0];
  for (let step = 0; step < steps; step++) {
    fall = Math.max(0, fall - profit());
    below = fall > 0 ? below + 1 : 0;
    depth = Math.max(depth, fall);
    length = Math.max(length, below);
  }
  return { depth, length };
}

/** Throws unless every number in a result is finite, and every risk or chance a probability. */
export function expectSound(value: unknown, name = ''): void {
  if (typeof value === 'number') {
    const probability = /risk|chance/i.test(name);
    if (!Number.isFinite(value) || (probability && (value < 0 || value > 1))) {
      throw new Error(`${name} is ${value}`);
    }
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, item] of Object.entries(value))
      expectSound(item, key === 'value' ? name : key);
  }
}
