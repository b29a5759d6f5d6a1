import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { prizeTable } from '../../api/tournament.js';
import { parsePrizes, sum } from './prizes.js';
import { apportion } from '../deals/rounding.js';
import { parseStacks } from '../table/stacks.js';

const codes = ({ warnings }) => warnings.map(({ code }) => code);
const inputError = (code) => expect.objectContaining({ code });

describe('typed prizes', () => {
  test.each([
    [['500,300,200'], [500, 300, 200]],
    [
      ['1,500', '900'],
      [1500, 900],
    ],
    [['383,93; 327,50'], [383.93, 327.5]],
    [['5,000, 3,000'], [5000, 3000]],
    [
      ['R$', '1.234,50', 'R$', '900'],
      [1234.5, 900],
    ],
    [
      ['100', '2-3:21.60'],
      [100, 21.6, 21.6],
    ],
    [
      ['2x1000', '350'],
      [1000, 1000, 350],
    ],
  ])('%j', (args, prizes) => {
    expect(parsePrizes(args)).toEqual({ prizes, warnings: [] });
  });

  test('percentages are of the pool, and should add up to it', () => {
    expect(parsePrizes(['65%', '35%'], 90)).toEqual({ prizes: [58.5, 31.5], warnings: [] });
    expect(codes(parsePrizes(['50%', '30%'], 90))).toEqual(['prize-percent-total']);
    expect(codes(parsePrizes(['65%', '35%']))).toEqual(['prizes-in-percent']);
  });

  test.each([
    [['1,500'], 'prizes-rising'],
    [['500', '3-4:100'], 'prize-places-broken'],
    [['1-3'], 'prize-tier-unreadable'],
    [['50%', '300'], 'prizes-need-pool'],
    [['12abc'], 'number-unreadable'],
    [['999999999x1'], 'list-too-long'],
  ])('refuses %j', (args, code) => {
    expect(() => parsePrizes(args)).toThrow(inputError(code));
  });
});

test('typed stacks mix big blinds with chips only if the big blind is known', () => {
  expect(parseStacks(['25bb', '1,5bb'])).toEqual([25, 1.5]);
  expect(parseStacks(['25bb 3k'], 200)).toEqual([5000, 3000]);
  expect(() => parseStacks(['25bb 3k'])).toThrow(inputError('stack-units-mixed'));
});

describe('structures', () => {
  test('the common ones share the pool', () => {
    expect(prizeTable({ structure: '50-30-20', pool: 90 })).toEqual({
      prizes: [45, 27, 18],
      pool: 90,
      warnings: [],
    });
    expect(prizeTable({ structure: 'double-or-nothing', field: 6, pool: 60 }).prizes).toEqual([
      20, 20, 20,
    ]);
    expect(() => prizeTable({ structure: 'typical' })).toThrow(inputError('option-missing'));
  });

  test('a typical one falls, sums to the pool, pays more than the entry, and says what it is', () => {
    const fields = fc.oneof(fc.integer({ min: 2, max: 200 }), fc.integer({ min: 2, max: 100_000 }));
    fc.assert(
      fc.property(fields, (field) => {
        const table = prizeTable({ field, pool: field * 11 });
        expect(sum(table.prizes)).toBeCloseTo(field * 11, 6);
        expect(table.prizes.every((prize, at) => at === 0 || prize <= table.prizes[at - 1])).toBe(
          true,
        );
        expect(table.prizes.at(-1)).toBeGreaterThan(11);
        expect(codes(table)).toEqual(['prizes-typical']);
      }),
      { numRuns: 30 },
    );
  });
});

test('apportion gives spare units to the largest remainders, and then to the earliest', () => {
  expect(apportion([1, 1, 1], 10)).toEqual([4, 3, 3]);
  expect(apportion([14, 27, 59], 10)).toEqual([1, 3, 6]);
});

test.each([
  [['500; 300; 2 × 53.1250'], [500, 300, 53.125, 53.125]],
  [
    ['500;', '2', '×', '1,5'],
    [500, 1.5, 1.5],
  ],
  [['900; 1.000 × 20'], [900, ...Array(1000).fill(20)]],
])('prizes as reports print them read back: %j', (words, prizes) => {
  expect(parsePrizes(words).prizes).toEqual(prizes);
});

test.each([
  ['500x2', ['prize-tier-reversed']],
  ['500; 200 x 3', ['prize-tier-reversed']],
  ['2x500', []],
  ['50; 20; 200x3', []],
  ['200x$3', []],
])('a tier that may be back to front is doubted: %s', (typed, codes) => {
  expect(parsePrizes([typed]).warnings.map(({ code }) => code)).toEqual(codes);
});
