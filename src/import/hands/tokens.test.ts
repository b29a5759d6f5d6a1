import { describe, expect, test } from 'vitest';
import { centsAt, currencyIn, gameIn, timeIn } from './tokens.js';

describe('tokens', () => {
  test.each([
    ['$0.1', 10],
    ['$1,270.5 in chips', 127_050],
    ['1.250,50 $', 125_050],
    ['3.530 $', 353_000],
    ['1\u00a0123\u00a0698', 112_369_800],
    ['received $23.29.', 2329],
    ['18000, 9€ bounty', 1_800_000],
    ['20 to 400', 2000],
  ])('%s is %i cents', (text, cents) => expect(centsAt(text)).toBe(cents));

  test.each(['none', '0.12345', '9'.repeat(400)])('%s is no amount', (text) => {
    expect(() => centsAt(text)).toThrow('unreadable');
  });

  test.each([
    '2026/04/03 9:05:00 ET',
    '03 04 2026 09:05:00',
    '03-Apr-2026 09:05:00',
    '2026/04/03 - 09:05:00 (ET)',
    '2026/4/3 9:05:00 AM',
    'Friday, April 03, 09:05:00  2026',
    'Friday, April 03, 09:05:00 EDT 2026',
  ])('the date %s', (text) => expect(timeIn(text)).toBe(Date.UTC(2026, 3, 3, 9, 5)));

  test('a day that does not exist is no date', () => {
    expect(timeIn('2026/02/30 10:00:00')).toBeUndefined();
  });

  test.each([
    ['$1/$2', 'USD'],
    ['$1/$2 CAD', 'CAD'],
    ['A$1/A$2', 'AUD'],
    ['R$ 5 + R$ 1', 'BRL'],
    ['¥2/¥4', 'CNY'],
    ['¥200/¥400 JPY', 'JPY'],
    ['₩9,200+₩800', 'KRW'],
    ['฿92', 'THB'],
    ['₮0.10', 'USDT'],
    ['0,09 € + 0,01 €', 'EUR'],
    ['5/10 RON', 'RON'],
    ['EUR 0.90', 'EUR'],
    ['$5 TOP', 'USD'],
    ['sek', 'SEK'],
    ['25/50', undefined],
  ])('%s is in %s', (price, code) => expect(currencyIn(price)).toBe(code));

  test("a tournament's name does not decide its game", () => {
    expect(gameIn("Omaha Lovers' Lucky Draw Hold'em No Limit")).toBe('holdem');
    expect(() => gameIn("Split Hold'em No Limit")).toThrow('other-game');
  });
});
