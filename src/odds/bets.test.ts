import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choose, deckOf } from '../cards/testing/slow-hands.js';
import { equity } from './equity.js';
import { slowBets } from './testing/slow-bets.js';

const total = (values) => [...values].reduce((a, b) => a + b, 0);
const meanOf = (outcomes) => total(outcomes.map(({ money, chance }) => money * chance));

function outcomesOf(weights) {
  return [...weights]
    .map(([money, weight]) => ({ money: Number(money), chance: weight / total(weights.values()) }))
    .sort((a, b) => a.money - b.money);
}

function expectSpread(spread, weights) {
  if (weights.size === 0) return expect(spread).toBeUndefined();
  const outcomes = outcomesOf(weights);
  const close = ({ money, chance }) => ({
    money: expect.closeTo(money, 5),
    chance: expect.closeTo(chance, 10),
    margin: 0,
  });
  const mean = meanOf(outcomes);
  const variance = total(outcomes.map(({ money, chance }) => chance * (money - mean) ** 2));
  expect(spread).toEqual({
    outcomes: outcomes.map(close),
    sd: expect.closeTo(Math.sqrt(variance), 4),
    sdMargin: 0,
  });
}

/** Each seat is a known hand (1), a range of so many hands, or random (0). `spare` cards are left over. */
function allIns({ rules, size, seats, boardSize, spare }) {
  const length = boardSize + size * seats.length + spare;
  const leaning = deckOf(rules).filter((card) => /[hs]|[AK9]/.test(card));
  const source = leaning.length >= length ? leaning : deckOf(rules);
  return fc.shuffledSubarray(source, { minLength: length, maxLength: length }).chain((cards) => {
    const [board, deck] = [cards.slice(0, boardSize), cards.slice(boardSize)];
    const own = seats.map((_, at) => deck.slice(size * at, size * (at + 1)));
    const free = deck.filter(
      (card) => !seats.some((count, at) => count === 1 && own[at].includes(card)),
    );
    const rangeAt = (count, at) => {
      if (count === 1) return fc.constant([{ cards: own[at], weight: 1 }]);
      if (count === 0)
        return fc.constant(choose(free, size).map((cards) => ({ cards, weight: 1 })));
      const hand = fc.shuffledSubarray(free, { minLength: size, maxLength: size });
      const more = fc.array(hand, { minLength: count - 1, maxLength: count - 1 });
      return more.map((hands) =>
        [...new Set([own[at], ...hands].map((cards) => cards.toSorted().join(' ')))].map(
          (text, place) => ({
            cards: text.split(' '),
            weight: place % 2 ? 0.25 : 1,
          }),
        ),
      );
    };
    return fc.record({
      ranges: fc.tuple(...seats.map(rangeAt)),
      bets: fc.tuple(...seats.map(() => fc.constantFrom(1, 3, 4, 7))),
      pot: fc.constantFrom(0, 5),
      board: fc.constant(board),
      deck: fc.constant(deck),
      rules: fc.constant(rules),
    });
  });
}

function optionsOf({ ranges, board, deck, bets, pot, rules }, seats) {
  const written = ({ cards, weight }) => cards.join('') + (weight < 1 ? `:${weight}` : '');
  return {
    players: ranges.map((range, at) => (seats[at] === 0 ? 'random' : range.map(written).join())),
    board: board.join(''),
    dead: deckOf(rules)
      .filter((card) => !board.includes(card) && !deck.includes(card))
      .join(''),
    ...{ ...rules, bets, pot },
  };
}

const [HOLDEM, HI_LO] = [{ game: 'holdem' }, { game: 'omaha-hilo' }];

test.each([
  { rules: HOLDEM, size: 2, seats: [1, 1, 1], boardSize: 0, spare: 10, runs: 2 },
  { rules: HOLDEM, size: 2, seats: [1, 1, 1, 1, 1, 1], boardSize: 3, spare: 6 },
  { rules: HOLDEM, size: 2, seats: [3, 2, 3], boardSize: 0, spare: 6 },
  { rules: HOLDEM, size: 2, seats: [5, 5, 5], boardSize: 3, spare: 4 },
  { rules: HOLDEM, size: 2, seats: [8, 1, 8], boardSize: 4, spare: 3 },
  { rules: HOLDEM, size: 2, seats: [9, 9, 9], boardSize: 5, spare: 1 },
  { rules: HOLDEM, size: 2, seats: [3, 0, 1, 3], boardSize: 4, spare: 2 },
  {
    rules: { game: 'shortdeck', tripsBeatStraight: true },
    size: 2,
    seats: [3, 1, 3],
    boardSize: 3,
    spare: 4,
  },
  { rules: { game: 'omaha' }, size: 6, seats: [1, 1, 1], boardSize: 4, spare: 4 },
  { rules: HI_LO, size: 4, seats: [1, 1, 1, 1], boardSize: 3, spare: 5 },
  { rules: HI_LO, size: 4, seats: [1, 0, 1], boardSize: 4, spare: 2 },
  { rules: HI_LO, size: 4, seats: [4, 1, 6], boardSize: 3, spare: 5 },
  { rules: { game: 'omaha' }, size: 4, seats: [3, 5, 3], boardSize: 4, spare: 6 },
])('$rules.game, seats $seats, $boardSize on the board: as brute force', (kind) => {
  fc.assert(
    fc.property(allIns(kind), (allIn) => {
      const result = equity({ ...optionsOf(allIn, kind.seats), method: 'exact', trials: 1 });
      const { once, twice } = slowBets(allIn);
      result.players.forEach((player, at) => {
        expect([player.money, player.moneyMargin]).toEqual([
          expect.closeTo(meanOf(outcomesOf(once[at])), 5),
          0,
        ]);
        if (result.runs?.method !== 'exact') return;
        expectSpread(player.once, once[at]);
        expectSpread(player.twice, twice[at]);
      });
    }),
    { numRuns: kind.runs ?? 6 },
  );
});

test("a side pot is played with the shorter player's cards out of the deck", () => {
  const spot = { board: 'Jh7h2c3s', bets: [500, 2000, 5000], pot: 200 };
  const { pots, players } = equity({ players: ['9h8h', 'AhKh', 'QsQd'], ...spot });
  // Of 42 cards, 7 hearts, 3 aces and 3 kings win the side pot for ace-king.
  expect(pots[1]).toMatchObject({ amount: 3000, seats: [2, 3] });
  expect(pots[1].equities[1]).toBeCloseTo(13 / 42, 12);
  expect(players[2]).toMatchObject({
    returned: 3000,
    cashOut: expect.closeTo(players[2].money - 3000, 8),
  });
});

test('over all pairs of preflop boards, running it twice keeps the mean and lowers the spread', () => {
  const [{ money, once, twice }] = equity({ players: ['AhKh', 'QsQd'], bets: [100, 100] }).players;
  expect(meanOf(once.outcomes)).toBeCloseTo(money, 9);
  expect(meanOf(twice.outcomes)).toBeCloseTo(money, 9);
  // Independent boards would divide it by √2. Boards from one deck do a little better.
  expect(twice.sd).toBeLessThan(once.sd / Math.SQRT2);
});

test('simulated margins cover the truth about 95% of the time', () => {
  const spot = {
    players: ['AK', 'TT,AQs', 'KJs,99'],
    board: 'Kh9h4c2s',
    bets: [10, 40, 60],
    pot: 5,
  };
  const truth = equity({ ...spot, method: 'exact' }).players[1];
  const figures = ({ money, moneyMargin, twice }) => [
    [money, moneyMargin],
    [twice.outcomes[0].chance, twice.outcomes[0].margin],
    [twice.sd, twice.sdMargin],
  ];
  const covered = [0, 0, 0];
  for (let seed = 1; seed <= 100; seed++) {
    const { players } = equity({ ...spot, method: 'simulation', trials: 2000, seed });
    figures(players[1]).forEach(([figure, margin], at) => {
      covered[at] += Number(Math.abs(figure - figures(truth)[at][0]) <= margin);
    });
  }
  for (const count of covered) expect(count).toSatisfy((times) => times >= 90 && times < 100);
});

test.each([
  [{ bets: [100] }, 'bets-miscounted'],
  [{ bets: [100, 0] }, 'bets-unmatched'],
  [{ bets: [100, -1] }, 'out-of-range'],
  [{ bets: 100 }, 'wrong-type'],
  [{ pot: 100 }, 'option-needs'],
])('%j is refused', (money, code) => {
  expect(() => equity({ players: ['AhKh', 'QsQd'], ...money })).toThrow(code);
});
