// Showdowns among many hands, and against narrow ranges, beside the equity engine.
import { expect, test } from 'vitest';
import { CLASS_COMBOS } from '../../cards/combos.js';
import { parseRange } from '../../cards/range.js';
import { equity, pushFold } from '../../index.js';
import { againstRange } from '../../odds/preflop.js';
import { MULTIWAY_FITS } from '../generated/multiway.js';
import { CLASS_NAMES } from './spot.js';

const dealt = (hand, ranges) =>
  equity({ players: [hand, ...ranges], method: 'simulation', trials: 150_000 }).players[0].equity;

/** The big blind's hands when every seat before it is all in for 10 bb with a locked range. */
function lastToAct(ranges) {
  const locks = ranges.map((range, at) => ({
    seat: at + 1,
    facing: [...Array(at).keys()].map((seat) => seat + 1),
    range,
  }));
  const { decisions } = pushFold({
    stacks: Array(ranges.length + 1).fill(10),
    blinds: [0.5, 1],
    locks,
  });
  return decisions.find(({ facing }) => facing.length === ranges.length).hands;
}

test.each([
  [
    ['AK', 'AK'],
    ['KQs', '22', 'KK'],
  ],
  [
    ['KK', '22-66'],
    ['AKo', 'T9s'],
  ],
  [
    ['QQ+,AK', 'AJ+', '76s,87s,98s'],
    ['AKs', 'JJ', '54s'],
  ],
  [
    ['30%', 'random', '15%', '8%'],
    ['AA', 'A5o', '76s'],
  ],
])('against %j, all cards are counted', (ranges, names) => {
  const hands = lastToAct(ranges);
  for (const hand of names) {
    const share = (hands[hand].gain + 9) / (10 * (ranges.length + 1));
    expect(Math.abs(share - dealt(hand, ranges)), hand).toBeLessThan(0.008);
  }
});

test.each([[['35%', '12%']], [['60%', '20%', '8%']], [['random', '40%', '25%', '10%']]])(
  'the quick model is near the engine against %j',
  (ranges) => {
    const [slopes, intercepts] = MULTIWAY_FITS[ranges.length - 1];
    for (const name of ['AA', '77', 'AKo', 'A4s', 'T9s', '72o']) {
      const hand = CLASS_NAMES.indexOf(name);
      const [combo] = CLASS_COMBOS[hand];
      const odds = ranges.reduce((sum, range) => {
        const { win, tie, total } = againstRange(
          [combo],
          parseRange(range, { field: 'range' }).weights,
        );
        return sum + total[combo] / (win[combo] + tie[combo] / 2) - 1;
      }, 0);
      const model = 1 / (1 + slopes[hand] * odds + intercepts[hand]);
      expect(Math.abs(model - dealt(name, ranges)), name).toBeLessThan(0.015);
    }
  },
);
