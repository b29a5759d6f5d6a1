import { expect, test } from 'vitest';
import { Random } from '../base/random.js';
import { choose, deckOf, slowHand } from '../cards/testing/slow-hands.js';
import { drawOuts } from '../index.js';

test.each([
  ['AhKh', 'Qh7h2c', { flush: 9, pair: 6 }],
  ['5d4c', 'Kh7s6c', { straight: 8 }],
  ['9h8h', '7h6hKc', { 'straight-flush': 2, flush: 7, straight: 6 }],
  ['8c8d', 'Kh7s2c', { 'three-of-a-kind': 2 }],
  ['7c7d', 'Kh7s2c', { 'four-of-a-kind': 1, 'full-house': 6 }],
  ['7c7d', 'Kh7s2c9d', { 'four-of-a-kind': 1, 'full-house': 9 }],
  ['AcKd', 'Kh7s2c', { 'three-of-a-kind': 2, 'two-pair': 3 }],
  ['KcQd', 'Kh7s7c', { 'full-house': 2 }],
  ['4c3d', 'Kh7s7c', {}],
  // The fifth heart, a five and a ten all play for everyone.
  ['2c2d', '6h7h8h9h', { 'three-of-a-kind': 1 }],
  ['Jc2d', '6h7s8h9d', { straight: 4, pair: 3 }],
])('%s on %s', (hand, board, counts) => {
  const { draws } = drawOuts({ hand, board });
  expect(Object.fromEntries(draws.map(({ category, cards }) => [category, cards.length]))).toEqual(
    counts,
  );
});

test('dead cards are neither outs nor unseen, and low pairs are set apart', () => {
  expect(drawOuts({ hand: '5h4h', board: 'KhJh9c', dead: 'Ah2c' })).toMatchObject({
    outs: 8,
    unseen: 45,
    weakPairs: ['5s', '5d', '5c', '4s', '4d', '4c'],
  });
});

test.each([
  ['holdem', 2],
  ['shortdeck', 2],
  ['omaha', 4],
] as const)('%s agrees with dealing every card', (game, size) => {
  const deck = deckOf({ game });
  // A score is the category's level, then five ranks in base 15.
  const level = (hand: { score: number }): number => Math.floor(hand.score / 15 ** 5);
  const random = new Random(7);
  let seen = 0;
  for (let deal = 0; deal < 40; deal++) {
    const left = deckOf({ game });
    const cards = deck.flatMap(() => left.splice(random.below(left.length), 1));
    const hole = cards.splice(0, size);
    const board = cards.splice(0, 3 + (deal % 2));
    const result = drawOuts({ game, hand: hole.join(''), board: board.join('') });
    const now = slowHand(hole, board, { game });

    for (const card of cards) {
      const after = slowHand(hole, [...board, card], { game });
      const shared = size === 2 && board.length === 4 && slowHand([], [...board, card], { game });
      const improves = level(after) > level(now) && (!shared || after.score > shared.score);
      const draw = result.draws.find((each) => each.cards.includes(card));
      if (draw) expect([improves, draw.category]).toEqual([true, after.category]);
      // Only a pair, or a card that pairs the board, may improve the hand and go uncounted.
      else if (improves && !result.weakPairs.includes(card))
        expect(board.map(([rank]) => rank)).toContain(card[0]);
    }

    const outs = result.draws.flatMap((draw) => draw.cards);
    const runouts = choose(cards, 5 - board.length);
    const hits = runouts.filter((runout) => runout.some((card) => outs.includes(card)));
    expect(result.byRiver).toBeCloseTo(hits.length / runouts.length, 12);
    seen += outs.length;
  }
  expect(seen).toBeGreaterThan(100);
});

test.each([
  [{ hand: 'AhKh', board: '' }, '3 to 4 cards'],
  [{ hand: 'AhKh', board: 'Qh7h2c3s4s' }, '3 to 4 cards'],
  [{ hand: 'AKs', board: 'Qh7h2c' }, 'your own cards'],
  [{ hand: 'AhKh', board: 'Ah7h2c' }, 'given twice'],
])('%j is refused', (options, message) => expect(() => drawOuts(options)).toThrow(message));
