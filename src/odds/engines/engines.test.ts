// Each exact engine against brute force, on random spots. Many dead cards keep brute force quick
// and make shared cards, ties and flushes common.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choose, deckOf } from '../../cards/testing/slow-hands.js';
import { equity } from '../equity.js';
import { bruteForce } from '../testing/brute-force.js';

const SHORT_TRIPS = { game: 'shortdeck', tripsBeatStraight: true };

/** A deck of so many cards, which half the time lean to two suits. */
function smallDeck(rules, size) {
  const whole = deckOf(rules);
  const leaning = whole.filter((card) => /[hs]|[AK9]/.test(card));
  return fc.oneof(
    ...[whole, leaning]
      .filter(({ length }) => length >= size)
      .map((cards) => fc.shuffledSubarray(cards, { minLength: size, maxLength: size })),
  );
}

function expectBruteForce(players, ranges, deck, boardSize, rules) {
  const board = deck.slice(0, boardSize);
  const dead = deckOf(rules).filter((card) => !deck.includes(card));
  const byHand = !rules.game.startsWith('omaha') && players.some((text) => text.includes(':'));
  const run = () =>
    equity({
      players,
      board: board.join(''),
      dead: dead.join(''),
      ...rules,
      method: 'exact',
      categories: true,
      byHand,
    });
  const sums = bruteForce(ranges, board, dead, rules);
  if (!sums.has('deals')) return expect(run).toThrow('no-legal-deal');

  const result = run();
  const chance = (name, of = 'weight') => expect.closeTo((sums.get(name) ?? 0) / sums.get(of), 10);
  expect(result.deals).toBe(sums.get('deals'));
  result.players.forEach(({ equity, win, tie, hiLo, categories, hands }, player) => {
    for (const [name, value] of Object.entries({ equity, win, tie, ...hiLo, ...categories })) {
      expect({ name, value }).toEqual({ name, value: chance(`${player} ${name}`) });
    }
    if (!byHand) return;
    const combos = Object.assign({}, ...Object.values(hands).map((hand) => hand.combos));
    const dealt = ranges[player]
      .map(({ cards }) => cards.join(''))
      .filter((combo) => sums.has(`${player} ${combo}`));
    expect(Object.keys(combos).sort()).toEqual(dealt.sort());
    for (const combo of dealt) {
      const name = `${player} ${combo}`;
      expect(combos[combo]).toEqual({
        equity: chance(`${name} equity`, name),
        frequency: chance(name),
        margin: 0,
      });
    }
  });
}

test.each([
  [{ game: 'holdem' }, 2, 2],
  [{ game: 'holdem' }, 2, 10],
  [{ game: 'shortdeck' }, 2, 3],
  [SHORT_TRIPS, 2, 2],
  [{ game: 'omaha' }, 4, 3],
  [{ game: 'omaha' }, 6, 2],
  [{ game: 'omaha-hilo' }, 4, 4],
  [{ game: 'omaha-hilo' }, 5, 2],
])('%j: %d known cards each, %d players', (rules, size, count) => {
  fc.assert(
    fc.property(
      smallDeck(rules, size * count + 9),
      fc.constantFrom(0, 0, 3, 4, 5),
      (deck, boardSize) => {
        const hands = Array.from({ length: count }, (_, player) =>
          deck.slice(9 + size * player, 9 + size * (player + 1)),
        );
        const players = hands.map((cards) => cards.join(''));
        expectBruteForce(
          players,
          hands.map((cards) => [{ cards, weight: 1 }]),
          deck,
          boardSize,
          rules,
        );
      },
    ),
    { numRuns: 15 },
  );
});

test.each([
  [{ game: 'holdem' }, 2, [3, 4, 5], 20, 40],
  [{ game: 'holdem' }, 3, [3, 4, 5], 15, 12],
  [SHORT_TRIPS, 2, [3, 4, 5], 18, 30],
  [{ game: 'shortdeck' }, 3, [3, 4], 15, 10],
  [{ game: 'holdem' }, 2, [0], 11, 6],
  [{ game: 'shortdeck' }, 3, [0], 12, 4],
  [{ game: 'holdem' }, 4, [3, 4, 5], 16, 7],
])('%j: %d weighted ranges on boards of %j', (rules, count, boardSizes, deckSize, maxLength) => {
  const range = fc.array(fc.tuple(fc.nat(), fc.constantFrom(1, 1, 0.5, 0.3, 0.01)), {
    minLength: 1,
    maxLength,
    size: 'max',
  });
  fc.assert(
    fc.property(
      smallDeck(rules, deckSize),
      fc.constantFrom(...boardSizes),
      fc.array(range, { minLength: count, maxLength: count }),
      (deck, boardSize, picks) => {
        const highFirst = deckOf(rules)
          .reverse()
          .filter((card) => deck.slice(boardSize).includes(card));
        const combos = choose(highFirst, 2);
        const ranges = picks.map((picked) =>
          [...new Map(picked.map(([at, weight]) => [at % combos.length, weight]))].map(
            ([at, weight]) => ({ cards: combos[at], weight }),
          ),
        );
        const players = ranges.map((held) =>
          held.map(({ cards, weight }) => `${cards.join('')}:${weight}`).join(),
        );
        expectBruteForce(players, ranges, deck, boardSize, rules);
      },
    ),
    { numRuns: 25 },
  );
});

test.each([
  ['omaha', 4, 1],
  ['omaha', 5, 1],
  ['omaha', 6, 1],
  ['omaha-hilo', 4, 1],
  ['omaha-hilo', 4, 2],
])('%s with %d cards: %d known against random', (game, size, count) => {
  fc.assert(
    fc.property(
      smallDeck({ game }, size * (count + 1) + 7),
      fc.constantFrom(3, 4, 5),
      (deck, boardSize) => {
        const hands = Array.from({ length: count }, (_, player) =>
          deck.slice(5 + size * player, 5 + size * (player + 1)),
        );
        const rest = deck.slice(boardSize).filter((card) => !hands.flat().includes(card));
        const ranges = [choose(rest, size), ...hands.map((cards) => [cards])].map((held) =>
          held.map((cards) => ({ cards, weight: 1 })),
        );
        expectBruteForce(
          ['random', ...hands.map((cards) => cards.join(''))],
          ranges,
          deck,
          boardSize,
          { game },
        );
      },
    ),
    { numRuns: 8 },
  );
});
