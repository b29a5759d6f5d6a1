import { expect, test } from 'vitest';
import { withBoard } from './model.js';

test.each([
  ['Kd8s3c', ['keepTurn', 'keepRiver']],
  ['Jh7h2c5s', ['keepRiver']],
  ['Jh7h2c9h3d', []],
  ['Jh7h2c', []],
])('after Jh7h2c9h, a board of %s clears %j', (board, cleared) => {
  const keys = Object.keys(withBoard({ board: 'Jh7h2c9h' }, board));
  expect(keys.filter((key) => key.startsWith('keep'))).toEqual(cleared);
});
