import { expect, test } from 'vitest';
import { fromInputs } from '../link.js';
import { moveButton } from '../players.js';
import { liveStackAt, seatsShortOfBlind } from './seats.js';

test('a short blind bets what its ante leaves', () => {
  const table = fromInputs({ stacks: '900\n270\n800', blinds: '300/600', ante: '85' });
  expect(liveStackAt(table, 1)).toBe(185);
});

test('bets that the button has left behind are noticed', () => {
  const table = fromInputs({ stacks: '25\n15\n50\n30', blinds: '2/4', posted: '0\n0\n2\n4' });
  expect(seatsShortOfBlind(table)).toEqual([]);
  expect(seatsShortOfBlind(moveButton(table))).toEqual([3]);
  expect(seatsShortOfBlind(moveButton(moveButton(table)))).toEqual([2, 3]);
});
