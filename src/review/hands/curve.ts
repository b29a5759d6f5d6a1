import { tidySum, turningPoints } from '../sample.js';
import { FLAGS, type HandRows } from './rows.js';

/**
 * Running winnings, in at most 1,000 points that keep the highs and lows of `net` and `adjusted`.
 * `showdown` is the part of `net` from showdowns.
 */
export type HandCurve = { hands: number; net: number; adjusted: number; showdown: number }[];

export function curveOfHands(
  { net, adjusted, bigBlind, flags }: HandRows['columns'],
  rows: Uint32Array,
  unit: 'money' | 'bb',
): HandCurve {
  const [real, expected, shown] = [0, 1, 2].map(() => new Float64Array(rows.length + 1));
  const inBlinds = unit === 'bb';
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const size = inBlinds ? bigBlind[row] : 1;
    real[at + 1] = real[at] + net[row] / size;
    expected[at + 1] = expected[at] + adjusted[row] / size;
    shown[at + 1] = shown[at] + (flags[row] & FLAGS.showdown ? net[row] / size : 0);
  }
  const amount = (sum: number): number => tidySum(inBlinds ? sum : sum / 100);
  return [...new Set([...turningPoints(real), ...turningPoints(expected)])]
    .sort((a, b) => a - b)
    .map((hands) => ({
      hands,
      net: amount(real[hands]),
      adjusted: amount(expected[hands]),
      showdown: amount(shown[hands]),
    }));
}
