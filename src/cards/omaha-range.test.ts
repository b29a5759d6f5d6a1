import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeRange, equity, outs, rankHand } from '../api/odds.js';
import { formatCard, readWord } from './card.js';
import { checkGame } from './game.js';
import { parseOmahaRange } from './omaha-range.js';
import { deckOf } from './testing/slow-hands.js';
import { slowRange, slowText, someTerms } from './testing/slow-omaha-range.js';

const described = (range, game = 'plo') => describeRange({ range, game });

test.each([4, 5, 6])('a range of %i cards lists the hands that a plain test finds', (handSize) => {
  const game = checkGame({ game: 'omaha' });
  const few = deckOf({}).filter((card) => 'AKQ982'.includes(card[0]));
  const cases = fc
    .shuffledSubarray(few, { minLength: 12, maxLength: 12 })
    .chain((deck) => fc.tuple(fc.constant(deck), someTerms(deck)));
  fc.assert(
    fc.property(cases, ([deck, terms]) => {
      fc.pre(terms.every((term) => slowRange([term], deck, handSize).length > 0));
      const deal = { game, handSize, deck: readWord(deck.join('')) };
      const list = (text) => {
        const parsed = parseOmahaRange(text, { field: 'range' }, deal);
        const { cards, runs } = parsed.list();
        const hands = runs.flatMap(({ weight, from, to }) =>
          Array.from({ length: to - from }, (_, at) => {
            const hand = cards.subarray(handSize * (from + at), handSize * (from + at + 1));
            return `${[...hand].map(formatCard).sort()} ${weight}`;
          }),
        );
        return { text: parsed.text, hands: hands.sort() };
      };
      const listed = list(slowText(terms));
      const expected = slowRange(terms, deck, handSize);
      expect(listed.hands).toEqual(
        expected.map(({ cards, weight }) => `${cards.toSorted()} ${weight}`).sort(),
      );
      expect(list(listed.text)).toEqual(listed);
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['aaXX', 'AA'],
  ['j1098 : DS', 'JT98:ds'],
  ['A♠ K♠', 'AsKsxx'],
  ['[As Ks Qd Jd]', 'AsKsQdJd'],
  ['KKxx+; 77-99', 'KK+,99-77'],
  ['AA\r\nKK\r\n', 'AA,KK'],
  ['KK ! A:ds @50', 'KK:ds!A:0.5'],
  [':ds', 'xxxx:ds'],
  ['AKh', 'KhA'],
  ['top 15 %', '15%'],
  ['5-20%!AA', '5%-20%!AA'],
  ['99, 5%', '99, 5%'],
])('%j is understood as %s', (typed, text) => {
  expect(described(typed).range).toBe(text);
  expect(described(text)).toEqual(described(typed));
});

test.each([
  ['AKs', 'holdem-shorthand', 'AK:ds'],
  ['AKo', 'holdem-shorthand', "Hold'em shorthand"],
  ['A5s-A2s', 'holdem-shorthand', 'A5:ss'],
  ['ATs+', 'holdem-shorthand', 'AT:r'],
  ['AxAyxy', 'suit-variable', 'AA:ds'],
  ['AAKKds', 'suits-need-colon', 'AAKK:ds'],
  ['!AA', 'exclusion-alone', 'x!AA'],
  ['AAKKQ', 'term-too-long', 'plo5'],
  ['AA!A', 'term-empty', 'no hand of 4 cards'],
  ['AsKs:r', 'term-empty', 'no hand of 4 cards'],
  ['open20%', 'preset-not-for-game', "solved for Hold'em"],
  ['AsAs', 'card-repeated', 'twice'],
  ['AeKe', 'card-unreadable', 'English initials'],
  ['AA:2', 'weight-out-of-range', 'from 0 to 1'],
  ['AA:0,5', 'weight-comma', 'AA:0.5'],
  ...['AA KK', 'AA:0.5:ds', 'AA:ds:ss', 'AK+', 'KK!', '120%', '20%-5%', 'AA:'].map((token) => [
    token,
    'omaha-range-unreadable',
    'JT98:ds',
  ]),
])('%s is refused at its token', (token, code, hint) => {
  expect(() => equity({ players: ['JT98', `QQ,${token},JJ`], game: 'plo' })).toThrow(
    expect.objectContaining({
      code,
      details: expect.objectContaining({ field: 'players', seat: 2, token }),
      message: expect.stringContaining(hint),
    }),
  );
});

test('what needs a grid of two-card hands is refused by name', () => {
  const spot = { range: 'AA', board: 'Qs7s2d', game: 'plo' };
  expect(() => describeRange({ ...spot, keep: ['set'] })).toThrow('keep applies only');
  expect(() => describeRange({ ...spot, hero: 'JsTs9h8h' })).toThrow('hero applies only');
});

test('a range with no hands, or far too many wide terms, is refused', () => {
  expect(() => described('AA:0')).toThrow('holds no hand');
  expect(() => described('')).toThrow('no range was given');
  expect(() => describeRange({ range: 'AA', board: 'AsAhAd', game: 'plo' })).toThrow('block');
  expect(() => described(Array(100).fill('x').join(), 'plo6')).toThrow('too long');
});

test.each([
  ['AA:15%', 'percent-is-weight'],
  ['JT98s', 'last-card-spade'],
  ['AxKx', 'x-is-any-card'],
  ['QQ+,AA:0.5', 'weight-replaced'],
])('%s may have been meant otherwise, and gets a warning', (range, code) => {
  expect(described(range).warnings).toMatchObject([{ code }]);
});

test('a hand has as many cards as the known hands, else as the name says, else four', () => {
  const ask = (first, game) => equity({ players: [first, 'AAKK'], game, trials: 100 });
  expect(ask('JT98', 'plo')).toMatchObject({ game: 'omaha', handSize: 4 });
  expect(ask('JT98', 'PLO8')).toMatchObject({ game: 'omaha-hilo', handSize: 4 });
  expect(ask('JT98', 'plo5-hilo')).toMatchObject({ game: 'omaha-hilo', handSize: 5 });
  expect(ask('JsTs9h8h7c', 'omaha')).toMatchObject({ handSize: 5, warnings: [] });
  expect(ask('Js,Ts,9h,8h', 'plo6')).toMatchObject({
    handSize: 4,
    warnings: [{ code: 'hand-size-differs' }],
  });
  expect(ask('JsTs9h8hx', 'plo5').players[0]).toMatchObject({ hand: 'JsTs9h8hx', combos: 48 });
  expect(['plo', 'plo5', 'plo6'].map((game) => outs({ outs: 9, game }).unseen)).toEqual([
    45, 44, 43,
  ]);
  expect(rankHand({ cards: 'As2sKdKh', board: '3s4d8d', game: 'plo8' }).game).toBe('omaha-hilo');
});
