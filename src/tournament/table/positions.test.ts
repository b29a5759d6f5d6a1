import { expect, test } from 'vitest';
import { positionGroupOf, positionOf, seatAt } from './positions.js';

const seatsOf = (count) => Array.from({ length: count }, (_, at) => at + 1);

test.each(seatsOf(10).slice(1))(
  'at a table of %d, each position leads back to its seat',
  (count) => {
    const seats = seatsOf(count);
    expect(seats.map((seat) => seatAt(positionOf(seat, count), count))).toEqual(seats);
    for (const seat of seats) {
      const group = positionGroupOf(seat, count);
      expect(seatAt(group, count)).toBe(group === 'MP' && count > 7 ? undefined : seat);
    }
  },
);

test('nine seats', () => {
  const names = seatsOf(9).map((seat) => positionOf(seat, 9));
  expect(names.join(' ')).toBe('UTG UTG+1 UTG+2 LJ HJ CO BTN SB BB');
});

test.each([
  ['utg1', 9, 2],
  ['Cut-off', 6, 3],
  ['botão', 2, 1],
  ['lj', 5, undefined],
  ['UTG+9', 9, undefined],
  ['Ana', 9, undefined],
])('%s at a table of %d', (position, seats, seat) => {
  expect(seatAt(position, seats)).toBe(seat);
});
