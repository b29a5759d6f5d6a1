import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLocale, LANGUAGES } from '../../src/i18n/locale.js';
import { AMOUNT, CHIPS, CHIPS_LIST, FRACTION, withoutPercentSign } from './amount.js';
import { PRIZE } from './prizes.js';

const [en, pt] = LANGUAGES.map((language) => createLocale(language));
const styles = fc.record({ locale: fc.constantFrom(undefined, en, pt), grouped: fc.boolean() });
const numbers = fc
  .tuple(fc.integer({ min: 0, max: 2e6 }), fc.integer({ min: -8, max: 8 }))
  .map(([digits, shift]) => Number(`${digits}e${shift}`));

test('whatever a field shows reads back as the same value, in either language', () => {
  fc.assert(
    fc.property(numbers, styles, (value, style) => {
      for (const chips of [value, { bb: value }]) {
        expect(CHIPS.read(CHIPS.write(chips, style))).toEqual(chips);
        expect(CHIPS_LIST.read(CHIPS_LIST.write([chips], style))).toEqual([chips]);
      }
      for (const prize of [{ percent: value }, { money: value, currency: 'BRL' }])
        expect(PRIZE.read(PRIZE.write(prize, style))).toEqual(prize);
      const { read, write } = withoutPercentSign(FRACTION);
      expect(read(write(value, style))).toBe(value);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['4,2M', '4,200,000', '4.200.000'],
  ['5,000', '5,000', '5.000'],
  ['53.1250', '53.1250', '53,1250'],
  ['250000000', '250M', '250M'],
  ['3o00', '3o00', '3o00'],
])('%s is shown at rest as %s and %s', (typed, ...shown) => {
  expect(
    [en, pt].map((locale) => AMOUNT.write(AMOUNT.read(typed), { locale, grouped: true })),
  ).toEqual(shown);
});
