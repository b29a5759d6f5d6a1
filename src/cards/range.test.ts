import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeRange } from '../index.js';
import { CLASS_COMBOS, COMBOS, formatCombo } from './combos.js';
import { formatRange, parseRange } from './range.js';

const read = (range, more = {}) => describeRange({ range, ...more });

test.each([
  ['77', 6, '77'],
  ['22+', 78, '22+'],
  ['AK', 16, 'AK'],
  ['AKs', 4, 'AKs'],
  ['AKo', 12, 'AKo'],
  ['KTo+', 36, 'KTo+'],
  ['A2s+', 48, 'A2s+'],
  ['A5s-A2s', 16, 'A5s-A2s'],
  ['random', 1326, 'random'],
  ['A2s-A5s', 16, 'A5s-A2s'],
  ['KAs', 4, 'AKs'],
  ['aks', 4, 'AKs'],
  ['A10s', 4, 'ATs'],
  ['1010+', 30, 'TT+'],
  ['KK+,AA', 12, 'KK+'],
  ['AsKs', 1, 'AsKs'],
  ['AKs,AKo,AQs,AQo', 32, 'AQ+'],
  ['100%', 1326, 'random'],
  ['77+, A7s+, KTo+, JJ-77, AQs-ATs, 98o-65o, AK, AhKh', 172, '77+,A7s+,AKo,KTo+,98o-65o'],
  ['AA,AQs:0.75,AQo-ATo:0.5,', 27, 'AA,AQs:0.75,AQo-ATo:0.5'],
  ['AdJc: 0.175, AdJd: 1', 1.175, 'AdJd,AdJc:0.175'],
  ['QQ+, [50]AKs[/50]', 20, 'QQ+,AKs:0.5'],
  ['[50.0]JTs,KJo[/50.0]', 8, 'JTs:0.5,KJo:0.5'],
  ['[25%]AKs[/25%]', 1, 'AKs:0.25'],
  ['QQ@50', 3, 'QQ:0.5'],
  ['AQs:75%', 3, 'AQs:0.75'],
  ['TT+!AA', 24, 'KK-TT'],
  ['TT+ !AA', 24, 'KK-TT'],
  ['AA KK\nQQ; JJ', 24, 'JJ+'],
  ['AA:1,55', 12, 'AA,55'],
  ['QQ+,AA:0,76s', 16, 'KK-QQ,76s'],
])('%s holds %d combos', (text, combos, range) =>
  expect(read(text)).toMatchObject({ combos, range }),
);

test.each([
  ['AAs', 'range-unreadable'],
  ['AhAh', 'range-unreadable'],
  ['AKs-QJo', 'range-unreadable'],
  ['AKx', 'range-unreadable'],
  ['as', 'range-unreadable'],
  ['AA-AK', 'range-unreadable'],
  ['150%', 'range-unreadable'],
  ['QQ:-0.5', 'weight-out-of-range'],
  ['QQ:50', 'weight-out-of-range'],
  ['QQ@101', 'weight-out-of-range'],
  ['QQ:0,5', 'weight-comma'],
  ['AA:0,55', 'weight-comma'],
  ['12,5%', 'weight-comma'],
  ['[50]', 'weight-unclosed'],
])('%s is refused by name', (token, code) => {
  expect(() => read(`KK, ${token}, 22`)).toThrow(
    expect.objectContaining({ code, details: { field: 'range', token } }),
  );
});

test('a range with nothing in it is refused', () => {
  expect(() => read('')).toThrow('no range was given');
  for (const text of [',', 'AA:0']) expect(() => read(text)).toThrow('holds no hand');
  expect(() => read('KK', { board: 'KcKdKh' })).toThrow('nothing is left');
  expect(() => read('22+', { game: 'shortdeck' })).toThrow('not in a short deck');
  expect(() => read('QQ:0,5')).toThrow('QQ:0.5');
});

test('doubtful terms are read one way, with a warning', () => {
  expect(read('T9s+')).toMatchObject({ range: 'T9s', warnings: [{ code: 'connector-plus' }] });
  expect(read('QQ+,AA:0.5')).toMatchObject({
    range: 'KK-QQ,AA:0.5',
    warnings: [{ code: 'weight-replaced' }],
  });
});

test('a percentage names its ordering, and bands add up', () => {
  expect(read('top 15%')).toMatchObject({ combos: 200, ordering: 'equity-against-random' });
  expect(read('0.1%').range).toBe('AA');
  expect(read('5%,5%-15%').range).toBe(read('15%').range);
  expect(read('100%', { game: 'shortdeck' })).toMatchObject({ combos: 630, range: 'random' });
});

test('any range reads back from its text, and from a weight for each combo', () => {
  const weight = fc.constantFrom(0, 0, 1, 1, 1, 0.5, 0.175, 1e-7);
  const strays = fc.array(fc.tuple(fc.nat(COMBOS - 1), weight));
  fc.assert(
    fc.property(fc.array(weight, { minLength: 169, maxLength: 169 }), strays, (classes, combos) => {
      const range = new Float64Array(COMBOS);
      classes.forEach((value, handClass) =>
        CLASS_COMBOS[handClass].forEach((combo) => (range[combo] = value)),
      );
      for (const [combo, value] of combos) range[combo] = value;
      const long = Array.from(range, (value, combo) => `${formatCombo(combo)}: ${value}`).join(
        ', ',
      );
      for (const text of [formatRange(range), long])
        expect(parseRange(text, { field: 'range' }).weights).toEqual(range);
    }),
  );
});

describe('how a range hits the board', () => {
  const kinds = (hits) =>
    Object.fromEntries([...hits.made, ...hits.draws].map(({ kind, combos }) => [kind, combos]));

  test('counts combos by weight, without the blocked ones', () => {
    expect(kinds(read('KK+,QQ:0.5,AKs,AQs,K7s,87s,55', { board: 'Kh7h2c' }).hits)).toEqual({
      set: 3,
      'two-pair': 3,
      overpair: 6,
      'top-pair': 3,
      'pocket-below-top': 3,
      'second-pair': 3,
      'weak-pair': 6,
      'ace-high': 4,
      'flush-draw': 1,
      'backdoor-flush-draw': 11.5,
    });
  });

  test.each([
    ['AhKd', 'Kc7s7d', ['top-pair']],
    ['Ah7h', 'Kc7s7d', ['trips']],
    ['AhKd', '7c7s7h', ['ace-high', 'overcards']],
    ['9h8h', '7h6h2c', ['nothing', 'combo-draw', 'flush-draw', 'open-ended', 'overcards']],
    ['Ah4d', '5c3sKs', ['ace-high', 'gutshot']],
    ['Jd9h', 'Kc7sTs', ['nothing', 'open-ended']],
    ['2c2d', '9h8h7h6h', ['weak-pair']],
    ['2c3d', '9h8h7h6s5s', ['nothing']],
  ])('%s on %s', (hand, board, expected) =>
    expect(Object.keys(kinds(read(hand, { board }).hits))).toEqual(expected),
  );
});
