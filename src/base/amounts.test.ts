import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createLocale, LANGUAGES } from '../i18n/locale.js';
import { parseAmount, parseFraction, parseRate } from './amounts.js';
import { currencyWarnings, splitAmounts, splitPerSeat } from './lists.js';

describe('amounts', () => {
  test.each(
    Object.entries({
      '5.000': 5000,
      '5,000': 5000,
      '1.234,56': 1234.56,
      '1,234.56': 1234.56,
      '1.000.000': 1e6,
      '1,000,000': 1e6,
      '1,5': 1.5,
      '1.5': 1.5,
      '0,125': 0.125,
      '0.125': 0.125,
      '.5': 0.5,
      '1 430': 1430,
      '1\u00a0430': 1430,
      '1\u202f430': 1430,
      "1'000": 1000,
      'R$\u00a01.234,50': 1234.5,
      'US$ 5': 5,
      '£5': 5,
      '5,50 €': 5.5,
      '5k': 5000,
      '1,5k': 1500,
      '1.2M': 1.2e6,
      '4,2M': 4.2e6,
      '1.250M': 1.25e6,
      '1,5 mil': 1500,
      '1,5 mi': 1.5e6,
      '$211.8k': 211800,
      '−£116,07': -116.07,
      '-$40': -40,
      '$-40': -40,
      '($12.50)': -12.5,
      '+27.50': 27.5,
      '1e12': 1e12,
      '-0': 0,
    }),
  )('%s is %d', (text, value) => expect(parseAmount(text, 'pot')).toBe(value));

  test.each([
    '12abc',
    '1.2.3',
    '1,23,4',
    '0x10',
    'NaN',
    'Infinity',
    '1e999',
    '',
    ' ',
    '--5',
    '-$-5',
    '1 43',
  ])('"%s" is refused', (text) =>
    expect(() => parseAmount(text, 'pot')).toThrow('number-unreadable'),
  );

  test('a unit or an unclear multiplier is never dropped', () => {
    expect(() => parseAmount('25bb', 'stacks')).toThrow('unit-unexpected');
    expect(() => parseAmount('25%', 'stacks')).toThrow('unit-unexpected');
    expect(() => parseAmount('1,250k', 'stacks')).toThrow('number-ambiguous');
  });

  test('rates have no thousands marks', () => {
    expect(['2,500', '2.500', '2.5bb', '2,5 bb/100'].map((text) => parseRate(text, 'sd'))).toEqual([
      2.5, 2.5, 2.5, 2.5,
    ]);
  });

  test('a fraction is a percentage or below 1', () => {
    expect(['15%', '0.15', '0,15', '15 %'].map((text) => parseFraction(text, 'roi'))).toEqual([
      0.15, 0.15, 0.15, 0.15,
    ]);
    expect(() => parseFraction('1', 'risk')).toThrow('percent-sign-missing');
    expect(() => parseFraction('-15', 'roi')).toThrow('percent-sign-missing');
  });

  test.each(LANGUAGES)('what Ficha prints in %s reads back the same', (language) => {
    const { number, brief, signed } = createLocale(language);
    fc.assert(
      fc.property(fc.integer(), (cents) => {
        for (const format of [number, brief, signed]) {
          expect(parseAmount(format(cents / 100, 2), 'pot')).toBe(cents / 100);
        }
      }),
    );
  });
});

describe('lists', () => {
  const read = (...args) => splitAmounts(args, 'stacks').map((item) => parseAmount(item, 'stacks'));

  test.each(
    Object.entries({
      '5000,3000,2000': [5000, 3000, 2000],
      '500,300,200': [500, 300, 200],
      '70,30': [70, 30],
      '50/30/20': [50, 30, 20],
      '1,5 mil reais 300 reais': [1500, 300],
      '383,93; 327,50': [383.93, 327.5],
      '5,000, 3,000': [5000, 3000],
      '500 300 200': [500, 300, 200],
      '1.234,50': [1234.5],
      '1,234.50': [1234.5],
      '100,000': [100000],
      '5.000,3.000': [5000, 3000],
      '1.500,900': [1500, 900],
      'R$ 500 R$ 300,50': [500, 300.5],
      '1,5 mil 2 mil': [1500, 2000],
      '5 € 3 €': [5, 3],
      '0,0,200,400': [0, 0, 200, 400],
      '5000,5000,0': [5000, 5000, 0],
      '0,5': [0.5],
      '5k,3k': [5000, 3000],
      '1\u00a0430 2\u00a0000': [1430, 2000],
    }),
  )('%s', (text, values) => expect(read(text)).toEqual(values));

  test('several arguments are never split further', () => {
    expect(read('1,500', '900')).toEqual([1500, 900]);
    expect(read('383,93;', '327,50')).toEqual([383.93, 327.5]);
  });

  test.each(['5,000,3,000', '5000,3000, 2000', '4,2M,2,6M', '5 000 3 000'])(
    '%s is ambiguous, with quotes or without',
    (text) => {
      expect(() => read(text)).toThrow('list-ambiguous');
      expect(() => read(...text.split(' '))).toThrow('list-ambiguous');
    },
  );

  test('an empty item is not zero', () => {
    expect(() => read('500,,200')).toThrow('number-unreadable');
  });

  test.each([
    ['1,250', 3, ['1,250'], 0],
    ['12,50', 9, ['12,50'], 0],
    ['R$ 12,50', 3, ['R$ 12,50'], 0],
    ['0,5', 2, ['0,5'], 0],
    ['1,000', 2, ['1,000'], 0],
    ['1,250', 2, ['1,250'], 1],
    ['50,100', 2, ['50', '100'], 1],
    ['100,200', 3, ['100', '200'], 0],
    ['10,20,30', 3, ['10', '20', '30'], 0],
  ])(
    '%s for %d seats is one amount or one each, and says so in doubt',
    (token, seats, items, doubts) => {
      const read = splitPerSeat([token], 'ante', seats);
      expect([read.items, read.warnings.length]).toEqual([items, doubts]);
    },
  );

  test('mixed currencies warn, and two names of one do not', () => {
    expect(currencyWarnings(['$5', 'R$ 5'], 'prizes')).toMatchObject([
      { code: 'currencies-mixed' },
    ]);
    expect(currencyWarnings(['$5', 'US$ 5', '5'], 'prizes')).toEqual([]);
  });
});
