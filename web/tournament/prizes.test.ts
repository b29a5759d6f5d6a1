import { expect, test } from 'vitest';
import { createLocale } from '../../src/i18n/locale.js';
import type { Inputs } from '../app/address.js';
import { formatStructure, prizesFromInputs, withStructure } from './prizes-link.js';
import { paidBy } from './prizes.js';
import { amountsOf } from './units.js';

const OTHER = prizesFromInputs({
  prizes: '9\n8',
  percents: '70\n30',
  pool: '77',
  field: '50',
  seats: '9',
  seatValue: '3',
});

test.each<[Inputs, string, string]>([
  [{ prizes: '600\n2x200', pool: '5' }, '600; 2x200', '$1.50'],
  [{ structure: 'percent', percents: '65\n35', pool: '900' }, '65%; 35%; pool=900', '$1.50'],
  [{ structure: 'percent', percents: '65\n35' }, '65%; 35%', '1.50%'],
  [{ prizes: '60%\n100', pool: '500' }, '60%; 100; pool=500', '$1.50'],
  [{ structure: 'satellite', seats: '3' }, 'structure=satellite; seats=3', '1.50\u00a0seats'],
  [
    { structure: 'satellite', seats: '3', seatValue: '530' },
    'structure=satellite; seats=3; seatValue=530',
    '$1.50',
  ],
  [{ structure: 'typical', field: '180' }, 'structure=typical; field=180', '1.50%'],
])('%j is saved as "%s", opens the same over other prizes, and shows %s', (inputs, text, shown) => {
  const prizes = prizesFromInputs(inputs);
  expect(formatStructure(prizes)).toBe(text);
  const opened = withStructure(OTHER, text);
  expect(paidBy(opened)).toEqual(paidBy(prizes));
  expect(amountsOf({ prizes: opened, currency: 'USD' }, createLocale('en')).show(1.5)).toBe(shown);
});

test('opening a structure leaves the other forms as they were', () => {
  expect(withStructure(OTHER, 'structure=satellite; seats=3')).toMatchObject({
    amounts: OTHER.amounts,
    percents: OTHER.percents,
    pool: 77,
  });
});

test('prizes in two currencies are doubted', () => {
  expect(paidBy(prizesFromInputs({ prizes: '$500\n€300' })).warnings).toMatchObject([
    { code: 'currencies-mixed' },
  ]);
});
