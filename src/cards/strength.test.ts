import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scorer } from '../odds/engines/scorer.js';
import { handStrengths } from './best-hand.js';
import { deckWithout, readWord } from './card.js';
import { CATEGORIES, checkGame, HOLDEM } from './game.js';
import { categoryOf, strengthOf } from './strength.js';
import { deckOf, slowHand } from './testing/slow-hands.js';

function census(game, counts) {
  const categories = CATEGORIES.map(() => 0);
  counts.forEach((count, strength) => {
    if (count) categories[CATEGORIES.indexOf(categoryOf(game, strength))] += count;
  });
  return { categories, distinct: counts.filter(Boolean).length };
}

function everyFive(game, visit) {
  const deck = deckWithout(game, []);
  const cards = [0, 0, 0, 0, 0];
  const pick = (size, from) => {
    if (size === 5) return visit(cards);
    for (let at = from; at < deck.length; at++) {
      cards[size] = deck[at];
      pick(size + 1, at + 1);
    }
  };
  pick(0, 0);
}

function fiveCardCensus(game) {
  const counts = new Int32Array(1 << 16);
  everyFive(game, (cards) => counts[strengthOf(game, cards)]++);
  return census(game, counts);
}

test('every five-card hand', () => {
  expect(fiveCardCensus(HOLDEM)).toEqual({
    categories: [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40],
    distinct: 7462,
  });
});

test.each([false, true])(
  'every short-deck five-card hand, trips over straights %s',
  (tripsBeatStraight) => {
    expect(fiveCardCensus(checkGame({ game: 'shortdeck', tripsBeatStraight }))).toEqual({
      categories: [122400, 193536, 36288, 16128, 6120, 480, 1728, 288, 24],
      distinct: 1404,
    });
  },
);

test('every seven-card hand, through the tables that the engines use', () => {
  const scorer = new Scorer(HOLDEM, 1326, 2);
  for (let high = 1, hand = 0; high < 52; high++) {
    for (let low = 0; low < high; low++) scorer.setHand(hand++, Uint8Array.of(high, low), 0);
  }
  const counts = new Int32Array(1 << 16);
  const board = new Uint8Array(5);
  everyFive(HOLDEM, (cards) => {
    board.set(cards);
    scorer.setBoard(board, 5);
    // The hole cards are the two lowest of the seven, so each hand comes once.
    for (let hand = (cards[0] * (cards[0] - 1)) / 2 - 1; hand >= 0; hand--)
      counts[scorer.high(hand)]++;
  });
  expect(census(HOLDEM, counts)).toEqual({
    categories: [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584],
    distinct: 4824,
  });
});

test.each([
  [{ game: 'holdem' }, 2],
  [{ game: 'shortdeck' }, 2],
  [{ game: 'shortdeck', tripsBeatStraight: true }, 2],
  [{ game: 'omaha' }, 6],
  [{ game: 'omaha-hilo' }, 4],
])('%j orders hands as the slow evaluator does', (rules, size) => {
  const game = checkGame(rules);
  const length = 2 * size + 5;
  fc.assert(
    fc.property(
      fc.shuffledSubarray(deckOf(rules), { minLength: length, maxLength: length }),
      fc.integer({ min: 3, max: 5 }),
      (cards, dealt) => {
        const board = cards.slice(-dealt);
        const hands = [cards.slice(0, size), cards.slice(size, 2 * size)];
        const slow = hands.map((hand) => slowHand(hand, board, rules));
        const fast = hands.map((hand) =>
          handStrengths(game, readWord(hand.join('')), readWord(board.join(''))),
        );
        expect(categoryOf(game, fast[0][0])).toBe(slow[0].category);
        expect(Math.sign(fast[0][0] - fast[1][0])).toBe(Math.sign(slow[0].score - slow[1].score));
        expect(Math.sign(fast[0][1] - fast[1][1])).toBe(Math.sign(slow[0].low - slow[1].low));
      },
    ),
    { numRuns: 600 },
  );
});
