import { expect, test } from 'vitest';
import { cellsBetween } from './stroke.js';

test('a jump along a row takes every cell of it, even near the edge of the row', () => {
  for (const y of [0.03, 0.5, 0.97])
    expect(cellsBetween([1.5, y], [5.5, y])).toEqual([1, 2, 3, 4, 5]);
});

test('a drag down the pairs takes no neighbour', () => {
  expect(cellsBetween([0.55, 0.45], [3.6, 3.45])).toEqual([0, 14, 28, 42]);
});

test('a drag off the side does not wrap to the next row', () => {
  expect(cellsBetween([11.5, 1.5], [16, 1.5])).toEqual([24, 25]);
});
