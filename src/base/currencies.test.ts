import { expect, test } from 'vitest';
import { readQuantity } from './amounts.js';
import { currencySign, findCurrency, markFits, readCurrency } from './currencies.js';
import { currencyWarnings, splitList } from './lists.js';

test.each([
  ['A$50', 50, 'AUD'],
  ['CA$ 30', 30, 'CAD'],
  ['$5 CAD', 5, 'CAD'],
  ['₩50,000', 50000, 'KRW'],
  ['500 KRW', 500, 'KRW'],
  ['5k MXN', 5000, 'MXN'],
  ['₹1,50,000', 150000, 'INR'],
  ['-฿120', -120, 'THB'],
  ['₮0.25', 0.25, 'USDT'],
  ['USDT 12,50', 12.5, 'USDT'],
  ['1 200,50 zł', 1200.5, 'PLN'],
  ['2 milhões de reais', 2e6, 'BRL'],
  ['1,5kk', 1.5e6, undefined],
  ['1.500e3', 1500, undefined],
  ['1,234E+06', 1234000, undefined],
])('%s is %d %s', (text, value, currency) => {
  const read = readQuantity(text);
  expect([read.value, read.currency]).toEqual([value, currency]);
});

test.each(['Bob 500', '500 all', '€5 USD', '$5%', 'XYZ 5', '5 kr'])('%s is no amount', (text) => {
  expect(readQuantity(text)).toBeUndefined();
});

test('every currency is read back from the sign that is printed for it', () => {
  const codes = Intl.supportedValuesOf('currency').filter(readCurrency);
  expect(codes.length).toBeGreaterThan(150);
  for (const code of [...codes, 'USDT']) {
    expect(readQuantity(`${currencySign(code)} 1.234,50`)).toMatchObject({ currency: code });
  }
});

test.each([
  ['Buy-in (R$)', 'BRL'],
  ['Profit in SEK', 'SEK'],
  ['NL$50', 'USD'],
  ['HK$ net', 'HKD'],
  ['ALL games, real money, BTN', undefined],
])('the currency in "%s" is %s', (text, code) => {
  expect(findCurrency(text)).toBe(code);
});

test('a dollar sign fits any dollar, and no euro', () => {
  expect(['USD', 'CAD', 'EUR'].map((code) => markFits('$', code))).toEqual([true, true, false]);
});

test('two signs of one currency are no mix, and two unusual currencies are', () => {
  expect(currencyWarnings(['C$50', 'CA$30'], 'prizes')).toEqual([]);
  expect(currencyWarnings(['SEK 50', '30 NOK'], 'prizes')).toMatchObject([
    { details: { currencies: ['SEK', 'NOK'] } },
  ]);
});

test('a mark stays with its number in a list', () => {
  expect(splitList(['500 SEK 300 SEK'], 'prizes')).toEqual(['500 SEK', '300 SEK']);
  expect(splitList(['₩ 500 ₩ 300'], 'prizes')).toEqual(['₩ 500', '₩ 300']);
  expect(splitList(['500 reais 300 200'], 'prizes')).toEqual(['500 reais', '300', '200']);
});
