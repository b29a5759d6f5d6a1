import { expect, test } from 'vitest';
import { readHours, readKind, readMoney } from './cells.js';
import { readDate } from './dates.js';
import { readStakes } from './stakes.js';

test.each([
  ['R$ 1.240,00', 1240, 'BRL'],
  ['($12.50)', -12.5, 'USD'],
  ['$ (12.50)', -12.5, 'USD'],
  ['−£116,07', -116.07, 'GBP'],
  ['40,00-', -40, undefined],
  ['R$ -', 0, undefined],
  ['Freeroll', 0, undefined],
  ['$10+$1', 11, 'USD'],
  ['R$ 10,00 + R$ 1,00', 11, 'BRL'],
  ['+25', 25, undefined],
  ['１１９.１４', 119.14, undefined],
  ['1.2E+03', 1200, undefined],
  ['CHF 1’200.50', 1200.5, 'CHF'],
  ['300 SEK', 300, 'SEK'],
])('the amount %s', (cell, value, currency) => {
  const money = readMoney(cell);
  expect([money?.value, money?.currency]).toEqual([value, currency]);
});

test.each(['12abc', '30%', '25bb', '1º', '#REF!', '1e99', '$10+€1', 'ITM 12'])(
  '%s is no amount',
  (cell) => {
    expect(readMoney(cell)).toBeUndefined();
  },
);

test.each([
  ['$0,02/$0,05', 0.05],
  ['R$ 5 / R$ 10', 10],
  ['.25/.50', 0.5],
  ['1-3 NLH', 3],
  ['2/5/10', 5],
  ['PLO5 5/10', 10],
  ['NL25', 0.25],
  ['200NL', 2],
  ['$0.05 NL (6 max)', 0.05],
  ['$1\u00a0NL', 1],
  ['5c/10c', 0.1],
  ['5/10¢', 0.1],
  ['50c/$1', 1],
  ['25/50 cents', 0.5],
  ['10c NL', 0.1],
  ['C$1/C$2', 2],
  ['1,000/2,000', 2000],
  ['NL200 (1/2)', 2],
  ['NL25/NL50', undefined],
  ['1/2 and 2/5', undefined],
  ['PLO6', undefined],
  ['NLH 6-max', undefined],
  ['2026-01-02T00:00:00', undefined],
  ['02/jan', undefined],
  ['01/02/2026', undefined],
])('the big blind of %s', (cell, bigBlind) => {
  expect(readStakes(cell)?.bigBlind).toBe(bigBlind);
});

test.each(['7:30', '07:30:00', '7,5', '7h30', '7h 30m', '7.5 hours', '450 min', '450m'])(
  '%s is 7.5 hours',
  (cell) => {
    expect(readHours(cell)).toBe(7.5);
  },
);

test('full-width digits are hours as the usual ones are', () => {
  expect(['４', '７：３０'].map((cell) => readHours(cell))).toEqual([4, 7.5]);
});

test('kinds of play', () => {
  expect(['Cash Game', 'ring', 'Torneio', 'Sit & Go', 'Satélite', 'Holdem'].map(readKind)).toEqual([
    'cash',
    'cash',
    'tournament',
    'tournament',
    'tournament',
    undefined,
  ]);
});

test.each([
  '2026-04-03',
  '2026/4/3',
  '20260403',
  '03/04/2026',
  '3.4.26',
  '03-04-2026',
  '46115',
  '3 Apr 2026',
  'April 3rd, 2026',
  '03/abr/26',
  'sexta-feira, 3 de abril de 2026',
  'Friday, April 3, 2026',
])('%s is the third of April', (cell) => {
  expect(readDate(cell, 'dmy')).toBe(Date.UTC(2026, 3, 3));
});

test.each([
  '2026-04-03 21:05',
  '2026-04-03T21:05:00.000Z',
  '2026-04-03T21:05:00-03:00',
  '4/3/26 9:05 PM',
  '2026/04/03 21:05:00 ET',
  '3 abr 2026 às 21h05',
])('%s keeps its own clock', (cell) => {
  expect(readDate(cell, 'mdy')).toBe(Date.UTC(2026, 3, 3, 21, 5));
});

test.each(['Fri, Apr 3rd 2026 9pm', '3 Apr 2026 9 P.M.', '03/04/2026 21h', '03/04/2026 21:00h'])(
  '%s is on the hour',
  (cell) => {
    expect(readDate(cell, 'dmy')).toBe(Date.UTC(2026, 3, 3, 21));
  },
);

test.each(['31/02/2026', '03/13/2026', '03/04', 'soon', '12', '21:05'])('%s is no date', (cell) => {
  expect(readDate(cell, 'dmy')).toBeUndefined();
});
