import jStat from 'jstat';
import { expect, test } from 'vitest';
import { describeRange, equity } from '../api/odds.js';
import { Random } from '../base/random.js';
import { formatCard } from './card.js';
import { checkGame, namedHandSize } from './game.js';
import { handIndex } from './omaha-hands.js';
import { omahaOrder } from './omaha-order.js';

function someHands(count, handSize) {
  const [random, deck] = [new Random(handSize), Uint8Array.from(Array(52).keys())];
  return Array.from({ length: count }, () => {
    random.shuffle(deck, 52, handSize);
    return [...deck.subarray(0, handSize)];
  });
}

test.each(['omaha', 'omaha-hilo'])("the table of %s holds the engine's equities", (game) => {
  const { scores } = omahaOrder(checkGame({ game }), 4);
  for (const hand of someHands(12, 4)) {
    const players = [hand.map(formatCard).join(''), 'random'];
    const [own] = equity({ players, game, trials: 30_000 }).players;
    expect(Math.abs(scores[handIndex(hand)] / 5000 - own.equity)).toBeLessThan(2 * own.margin);
  }
});

test.each(['plo5', 'plo5-hilo', 'plo6', 'plo6-hilo'])(
  "the scores of %s follow the engine's equities",
  (game) => {
    const handSize = namedHandSize({ game });
    const { scores } = omahaOrder(checkGame({ game }), handSize);
    const hands = someHands(25, handSize);
    const equities = hands.map((hand) => {
      const players = [hand.map(formatCard).join(''), 'random'];
      return equity({ players, game, trials: 10_000 }).players[0].equity;
    });
    const scored = hands.map((hand) => scores[handIndex(hand)]);
    expect(jStat.corrcoeff(scored, equities)).toBeGreaterThan(0.97);
  },
);

test.each(['plo', 'plo8', 'plo5'])(
  'percentages cut all %s hands into parts of their size',
  (game) => {
    const parts = ['5%', '5%-20%', '20%-100%'].map((range) => describeRange({ range, game }));
    expect(parts.map(({ share }) => share)).toEqual(
      [0.05, 0.15, 0.8].map((share) => expect.closeTo(share, 2.6)),
    );
    expect(parts.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 12);
    expect(parts[0].ordering).toBe(
      game === 'plo5' ? 'estimated-equity-against-random' : 'equity-against-random',
    );
  },
);

test('hi-lo has an order of its own', () => {
  const inTop = (hand, game) =>
    describeRange({ range: `${hand},15%`, game }).combos ===
    describeRange({ range: '15%', game }).combos;
  expect(['plo', 'plo8'].map((game) => inTop('As2s3h4h', game))).toEqual([false, true]);
  expect(['plo', 'plo8'].map((game) => inTop('KsQsJhTh', game))).toEqual([true, false]);
});
