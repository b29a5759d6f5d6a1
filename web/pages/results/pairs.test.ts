import { expect, test } from 'vitest';
import { parsePairs, parseRates, withMeaning, withRate } from './pairs.js';

test('rates on one line keep their decimal commas', () => {
  expect(Object.fromEntries(parseRates('USD = 5,40, EUR=6'))).toEqual({ USD: '5,40', EUR: '6' });
});

test('a half-typed rate leaves the others alone, and an emptied one goes', () => {
  const typed = withRate('USD=5\nEUR=6', 'USD', '5, ');
  expect(Object.fromEntries(parseRates(typed))).toEqual({ USD: '5,', EUR: '6' });
  expect(withRate(typed, 'USD', '')).toBe('EUR=6');
});

test('a column that gets a new meaning is no longer read for its old one', () => {
  expect(withMeaning(parsePairs('date=1'), '2', ['net'], 'prize')).toBe('date=1\nnet=\nprize=2');
});
