import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLocale, LANGUAGES } from '../../src/i18n/locale.js';
import { parsePrizes } from '../../src/tournament/prizes/prizes.js';
import { parseStacks } from '../../src/tournament/table/stacks.js';
import { askTable, filledFrom, positionOf, seatNumber, seatToken } from './table.js';

const amounts = fc.array(
  fc
    .tuple(fc.integer({ min: 1, max: 2e6 }), fc.nat(4))
    .map(([digits, shift]) => digits / 10 ** shift),
  { minLength: 2, maxLength: 8 },
);

test.each(LANGUAGES)('a table that is filled in reads back the same, in %s', (language) => {
  fc.assert(
    fc.property(amounts, fc.nat(3), (stacks, repeats) => {
      const paid = stacks.toSorted((a, b) => b - a).slice(1);
      const prizes = [...paid, ...Array(repeats).fill(paid.at(-1))];
      const asked = askTable(filledFrom({ stacks, prizes, warnings: [] }, createLocale(language)));
      expect(parseStacks([asked.stacks ?? ''])).toEqual(stacks);
      expect(parsePrizes([asked.prizes ?? '']).prizes.filter(Boolean)).toEqual(prizes);
    }),
    { seed: 1 },
  );
});

test('one prize with cents is not taken for two', () => {
  expect(parsePrizes([askTable({ prizes: '500,50\n\n' }).prizes ?? '']).prizes).toEqual([500.5, 0]);
});

test('empty prizes are refused, unless the game is for chips', () => {
  expect(() => parsePrizes([askTable({ prizes: '\n' }).prizes ?? ''])).toThrow(
    expect.objectContaining({ code: 'prizes-none' }),
  );
  expect(askTable({ chips: '1' }).prizes).toBeUndefined();
});

test('an empty row is no player, unless it has a name or seats matter', () => {
  expect(askTable({ stacks: '5\n\n3' })).toMatchObject({ stacks: '5;3;', names: 'A\nC' });
  expect(askTable({ stacks: '5\n\n3', names: '\nBia' }).stacks).toBe('5;;3;');
  expect(askTable({ stacks: '5\n\n3' }, true)).toMatchObject({
    stacks: '5;;3;',
    names: 'BTN\nSB\nBB',
  });
});

test('every seat has a position of its own, and a token that leads back to it', () => {
  for (let count = 2; count <= 12; count++) {
    const seats = Array.from({ length: count }, (_, at) => at + 1);
    expect(new Set(seats.map((seat) => positionOf(seat - 1, count))).size).toBe(count);
    expect(seats.map((seat) => Number(seatNumber(seatToken(seat, count), count)))).toEqual(seats);
  }
});
