const DOUBLINGS = 80;
const TOLERANCE = 1e-13;

/**
 * Where a rising function of a positive number crosses zero: Infinity if it stays below, and 0 if
 * it stays above. The guess is doubled or halved to a bracket, which the Illinois method closes.
 */
export function positiveRoot(rising: (x: number) => number, guess: number): number {
  let [low, high] = [guess, guess];
  let atLow = rising(guess);
  let atHigh = atLow;
  for (let step = 0; atHigh < 0 || atLow >= 0; step++) {
    if (step === DOUBLINGS) return atHigh < 0 ? Infinity : 0;
    if (atHigh < 0) [low, atLow, high, atHigh] = [high, atHigh, 2 * high, rising(2 * high)];
    else [high, atHigh, low, atLow] = [low, atLow, low / 2, rising(low / 2)];
  }

  for (let lastSide = 0; high - low > TOLERANCE * high;) {
    const secant = low - (atLow * (high - low)) / (atHigh - atLow);
    const x = secant > low && secant < high ? secant : (low + high) / 2;
    const value = rising(x);
    if (value === 0) return x;
    if (value < 0) [low, atLow, atHigh] = [x, value, lastSide < 0 ? atHigh / 2 : atHigh];
    else [high, atHigh, atLow] = [x, value, lastSide > 0 ? atLow / 2 : atLow];
    lastSide = Math.sign(value);
  }
  return high;
}
