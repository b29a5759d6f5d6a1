import { describe, expect, test } from 'vitest';
import { choose, deckOf, slowHand } from '../cards/testing/slow-hands.js';
import { outs } from '../index.js';

const near = (value) => expect.closeTo(value, 4);

describe('from a count', () => {
  test('nine outs and fifteen', () => {
    expect(outs({ outs: 9 })).toMatchObject({
      nextCard: near(0.1915),
      onRiver: near(0.1957),
      byRiver: near(0.3497),
      unseen: 47,
      oddsAgainst: { nextCard: near(38 / 9) },
      rule: { nextCard: 0.18, byRiver: 0.36 },
      ruleError: { byRiver: near(0.0103) },
    });
    expect(outs({ outs: 15 }).byRiver).toEqual(near(0.5412));
    expect(outs({ outs: 9, street: 'turn' })).toMatchObject({
      nextCard: 9 / 46,
      byRiver: 9 / 46,
      rule: { byRiver: 0.18 },
    });
  });

  test('none and all', () => {
    expect(outs({ outs: 0 })).toMatchObject({
      nextCard: 0,
      byRiver: 0,
      oddsAgainst: { nextCard: null, byRiver: null },
    });
    for (const count of [46, 47])
      expect(outs({ outs: count })).toMatchObject({ byRiver: 1, onRiver: 1, rule: { byRiver: 1 } });
  });

  test('the game sets the unseen cards', () => {
    expect(['omaha', 'shortdeck'].map((game) => outs({ outs: 9, game }).unseen)).toEqual([45, 31]);
  });

  test('no count gives the table', () => {
    expect(outs().table.map((row) => row.outs)).toEqual(
      Array.from({ length: 21 }, (_, at) => at + 1),
    );
  });

  test.each([
    [-1, 'at least 0'],
    [8.5, 'whole number'],
    [48, 'at most 47'],
  ])('%d is refused', (count, message) => {
    expect(() => outs({ outs: count })).toThrow(message);
  });
});

describe('from cards', () => {
  test('a card that helps twice counts once', () => {
    expect(outs({ hand: '9h8h', vs: 'AsAd', board: '7h6h2cKs' })).toMatchObject({
      outs: 15,
      nextCard: 15 / 44,
      equity: 15 / 44,
    });
  });

  test('cards that fill the opponent up are no outs', () => {
    expect(outs({ hand: 'AhKh', vs: 'QsQd', board: 'Qh7h2c3s' })).toMatchObject({
      cards: ['Jh', 'Th', '9h', '8h', '6h', '5h', '4h'],
      falseOuts: ['As', 'Ad', 'Ac', 'Ks', 'Kd', 'Kc', '3h', '2h'],
    });
    expect(outs({ hand: 'AhKh', vs: 'QsQd', board: 'Qh7h2c3s', dead: '4h5h' })).toMatchObject({
      outs: 5,
      unseen: 42,
    });
  });

  test('ties are listed apart', () => {
    expect(outs({ hand: 'Ah2c', vs: 'AsKd', board: 'Ad9c9h5s' })).toMatchObject({
      outs: 0,
      tyingCards: ['Ac', '9s', '9d'],
    });
  });

  test('on the flop the equity counts redraws, which the outs miss', () => {
    const result = outs({ hand: 'AhKh', vs: '7s7d', board: '7h2h9c' });
    expect(result).toMatchObject({ outs: 8, unseen: 45, byRiver: near(0.3273), equity: 244 / 990 });
  });

  test('with nothing to draw to there is no count', () => {
    expect(outs({ hand: '7s7d', vs: 'AhKh', board: '7h2h9c' })).toMatchObject({
      status: 'ahead',
      outs: null,
      dangerCards: { length: 8 },
    });
    expect(outs({ hand: 'AhKh', vs: 'QsQd' })).toMatchObject({
      street: 'preflop',
      outs: null,
      equity: near(0.4621),
    });
    expect(outs({ hand: 'AhKh', vs: 'QsQd', board: '2c3c4d9s9d' })).toMatchObject({
      street: 'river',
      outs: null,
      status: 'behind',
    });
  });

  test('against a range, an out beats most of it', () => {
    // An ace leaves 6 combos of QQ beaten, and 1 of AA not. A king leaves 6 of QQ against 3 of AA.
    const result = outs({ hand: 'AhKd', vs: 'AA,QQ', board: '9c7s2d3h' });
    expect(result).toMatchObject({ outs: 6, discountedOuts: near(3 * (6 / 7) + 3 * (6 / 9)) });
  });

  test('against a random Omaha hand, the standing is that of every hand it can be', () => {
    const [hand, board] = ['As2s9d9c', 'Ks7s3hJd'].map((text) => text.match(/../g));
    const rest = deckOf({}).filter((card) => !hand.includes(card) && !board.includes(card));
    const live = rest.filter((_, at) => at % 4 === 1);
    const own = slowHand(hand, board, { game: 'omaha' }).score;
    const beaten = choose(live, 4).map(
      (cards) => slowHand(cards, board, { game: 'omaha' }).score < own,
    );
    const dead = rest.filter((card) => !live.includes(card)).join('');
    const result = outs({
      hand: hand.join(''),
      vs: 'random',
      board: board.join(''),
      dead,
      game: 'omaha',
    });
    expect(result.standing.beats).toBe(beaten.filter(Boolean).length / beaten.length);
  });

  test.each([
    [{ hand: 'AhKh', board: '7h2h9c' }, 'vs is missing'],
    [{ hand: 'AKs', vs: 'QQ', board: '7h2h9c' }, 'your own cards'],
    [{ outs: 9, board: '7h2h9c' }, 'do not go together'],
  ])('%j is refused', (options, message) => expect(() => outs(options)).toThrow(message));
});
