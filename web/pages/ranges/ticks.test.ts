import { expect, test } from 'vitest';
import { HOLDEM } from '../../../src/cards/game.js';
import { ticksIn, withTicks } from './ticks.js';

test.each([
  ['', ['set'], 1, 'set'],
  ['overpair+ gutshot', ['top-pair'], 1, 'top-pair+ gutshot'],
  ['trips+', ['straight'], 0, 'flush+ set trips'],
  ['nothing&gutshot,set:50%', ['flush-draw'], 0.25, 'set:0.5 flush-draw:0.25 nothing&gutshot'],
  ['set', ['set'], 0, ''],
])('"%s" with %j at %d is "%s"', (text, kinds, weight, expected) =>
  expect(withTicks(ticksIn(text, HOLDEM), kinds, weight, HOLDEM)).toBe(expected),
);

test('a slip has no ticks, so that a tap cannot erase it', () =>
  expect(ticksIn('top-pear', HOLDEM)).toBeUndefined());
