import { expect, test } from 'vitest';
import { createLocale } from '../../../src/i18n/locale.js';
import { blankDraft, draftOf, entryOf } from './draft.js';

const [EN, PT] = [createLocale('en'), createLocale('pt-BR')];
const typed = (kind, fields) =>
  entryOf({ ...blankDraft(kind, 'BRL', EN), date: '2026-03-14', ...fields }, EN);

test.each([
  [
    'cash',
    { buyIn: '200', rebuys: '100', cashOut: 'R$ 1.240,50' },
    { net: 940.5, buyIn: 200, cost: 300 },
  ],
  [
    'cash',
    { profit: '-0,3', hours: '3:30', hands: '1.200' },
    { net: -0.3, cost: undefined, hours: 3.5, hands: 1200 },
  ],
  ['cash', { buyIn: '200', profit: '-500' }, { net: -500, cost: 500 }],
  ['cash', { profit: '5', stakes: '$0.10/$0.25' }, { bigBlind: 0.25, blindsCurrency: 'USD' }],
  ['tournament', { buyIn: '10+1', stakes: 'left over' }, { net: -11, cost: 11 }],
  [
    'withdrawal',
    { amount: '300', cashOut: 'left over' },
    { net: -300, time: Date.UTC(2026, 2, 14) },
  ],
])('%s %o', (kind, fields, entry) => {
  expect(typed(kind, fields)).toMatchObject({ kind, currency: 'BRL', ...entry });
});

test.each([
  ['cash', { buyIn: '200' }, 'cashOut'],
  ['cash', { cashOut: '200' }, 'buyIn'],
  ['cash', { buyIn: '200', cashOut: '€50' }, 'cashOut'],
  ['cash', { buyIn: '-200', cashOut: '50' }, 'buyIn'],
  ['cash', { profit: '5', stakes: '25' }, 'stakes'],
  ['cash', { profit: '5', hours: 'long' }, 'hours'],
  ['cash', { profit: '5', date: '0026-03-14' }, 'date'],
  ['tournament', { profit: '50' }, 'buyIn'],
  ['deposit', { amount: '0' }, 'amount'],
])('%s %o has a fault in %s', (kind, fields, field) => {
  expect(() => typed(kind, fields)).toThrow(expect.objectContaining({ field }));
});

test.each([EN, PT])('an edit changes only what was touched, in $language', (locale) => {
  const before = {
    kind: 'cash',
    time: Date.UTC(2026, 2, 14, 21, 30),
    currency: 'USD',
    net: 1234.567,
    buyIn: 200,
    cost: 150,
    bigBlind: 0.25,
    hours: 4 / 3,
    hands: 100 / 3,
    notes: ' as written ',
  };
  const edited = (fields) => entryOf({ ...draftOf(before, locale), ...fields }, locale, before);
  expect(edited({ venue: 'Aria' })).toEqual({ ...before, venue: 'Aria' });
  expect(edited({ rebuys: '100', currency: 'EUR' })).toMatchObject({
    net: 1134.567,
    bigBlind: 0.25,
  });
});

test('a stake that rooms name in dollars is not taken for reais, nor a day to come for played', () => {
  expect(() => typed('cash', { profit: '60', stakes: 'NL50' })).toThrow('write $0.25/$0.50');
  expect(typed('cash', { profit: '60', stakes: '0.25/0.50' })).toMatchObject({ bigBlind: 0.5 });
  expect(() => typed('cash', { profit: '60', date: '2162-12-31' })).toThrow('not come yet');
});
