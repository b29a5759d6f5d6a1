import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeRange, equity, outs } from '../../api/odds.js';
import { Random } from '../../base/random.js';
import { deckOf, slowHand } from '../../cards/testing/slow-hands.js';
import { slowRange, slowText, someTerms } from '../../cards/testing/slow-omaha-range.js';
import cases from '../cases/omaha-ranges.json';
import { parseSpot } from '../spot.js';
import { bruteForce } from '../testing/brute-force.js';
import { forEachDeal, OmahaSampler } from './omaha-deals.js';

const WHOLE_DECK = deckOf({});
const allBut = (deck) => WHOLE_DECK.filter((card) => !deck.includes(card)).join('');

describe('the shared cases', () => {
  test.each(Object.entries(cases.combos))('%s has %i combos', (range, combos) => {
    expect(describeRange({ range, game: 'omaha' }).combos).toBe(combos);
  });

  test.each(cases.spots)('$players on "$board"', ({ equity: expected, ...spot }) => {
    const { method, players } = equity(spot);
    expect(method).toBe(spot.board ? 'exact' : 'simulation');
    expect(Math.abs(players[0].equity - expected)).toBeLessThan(1e-9 + players[0].margin);
  });
});

test.each([
  ['plo', 4, { known: 1, ranges: 1, board: 3, spare: 4 }],
  ['plo', 4, { known: 1, ranges: 1, board: 0, spare: 5 }],
  ['plo8', 4, { known: 2, ranges: 1, board: 3, spare: 4 }],
  ['plo8', 4, { known: 1, ranges: 2, board: 4, spare: 2 }],
  ['plo', 4, { known: 0, ranges: 3, board: 5, spare: 0 }],
  ['plo5', 5, { known: 0, ranges: 2, board: 4, spare: 1 }],
  ['plo6-hilo', 6, { known: 1, ranges: 1, board: 4, spare: 3 }],
])('%s of %i cards agrees with brute force: %j', (game, handSize, sizes) => {
  const fixed = sizes.board + handSize * sizes.known;
  const length = fixed + handSize * sizes.ranges + sizes.spare;
  const leaning = WHOLE_DECK.filter((card) => /[hs]|[A234]/.test(card));
  const spots = fc
    .shuffledSubarray(leaning, { minLength: length, maxLength: length })
    .chain((deck) => {
      const terms = someTerms(deck.slice(fixed), sizes.ranges - 1);
      return fc.tuple(
        fc.constant(deck),
        fc.array(terms, { minLength: sizes.ranges, maxLength: sizes.ranges }),
      );
    });
  const check = ([deck, drawn]) => {
    const listed = (terms) => slowRange(terms, deck.slice(fixed), handSize);
    const ranges = drawn.map((terms) => terms.filter((term) => listed([term]).length > 0));
    fc.pre(ranges.every((terms) => terms.length > 0));
    const board = deck.slice(0, sizes.board);
    const known = Array.from({ length: sizes.known }, (_, at) =>
      deck.slice(sizes.board + handSize * at, sizes.board + handSize * (at + 1)),
    );
    const sums = bruteForce(
      [...ranges.map(listed), ...known.map((cards) => [{ cards, weight: 1 }])],
      board,
      WHOLE_DECK.filter((card) => !deck.includes(card)),
      { game: /8|hilo/.test(game) ? 'omaha-hilo' : 'omaha' },
    );
    const players = [...ranges.map(slowText), ...known.map((cards) => cards.join(''))];
    const run = () =>
      equity({
        players,
        board: board.join(''),
        dead: allBut(deck),
        game,
        method: 'exact',
        categories: true,
      });
    if (!sums.has('deals')) return void expect(run).toThrow('no legal deal');
    const result = run();
    expect(result.deals).toBe(sums.get('deals'));
    result.players.forEach(({ equity, win, tie, hiLo, categories }, player) => {
      for (const [name, value] of Object.entries({ equity, win, tie, ...hiLo, ...categories })) {
        const chance = (sums.get(`${player} ${name}`) ?? 0) / sums.get('weight');
        expect({ name, value }).toEqual({ name, value: expect.closeTo(chance, 10) });
      }
    });
  };
  fc.assert(fc.property(spots, check), { numRuns: 5 });
});

test.each([
  { players: ['JsTs9h8h'], board: 'Qs7s2d', game: 'plo8' },
  { players: ['JsTs9h8h'], dead: WHOLE_DECK.slice(0, 24).join(''), game: 'plo' },
  { players: ['As2s3h4h5c', 'KdKcQdQc9s'], board: '6s7s8dKh', game: 'plo8' },
])('the ranges that make up all hands add up to a random hand: %j', (spot) => {
  const against = (range) =>
    equity({ ...spot, players: [...spot.players, range], method: 'exact' });
  const won = ({ deals, players }) => deals * players[0].equity;
  const [whole, some, rest] = ['random', 'K', 'x!K'].map(against);
  expect(some.deals + rest.deals).toBe(whole.deals);
  expect((won(some) + won(rest)) / won(whole)).toBeCloseTo(1, 12);
});

test('each next card has the equity of its own board', () => {
  const spot = { players: ['JsTs9h8h', 'AsA,KK:0.5'], board: 'Qs7s2d', game: 'plo' };
  const { nextCards } = equity({ ...spot, nextCards: true });
  expect(nextCards).toHaveLength(45);
  for (const { card, equities } of nextCards.slice(0, 6)) {
    const { players } = equity({ ...spot, board: spot.board + card });
    expect(equities[0]).toBeCloseTo(players[0].equity, 12);
  }
});

test('outs stand against every hand of an Omaha range', () => {
  const [hand, board] = [
    ['Js', 'Ts', '9h', '8h'],
    ['Qs', '7s', '2d'],
  ];
  const deck = WHOLE_DECK.filter((card) => /[AKQ]|2/.test(card) && !board.includes(card));
  const terms = [{ held: ['A', 'A'], excluded: [], suits: ':ds', weight: 1 }];
  const dead = allBut([...deck, ...hand, ...board]);
  const result = outs({
    hand: hand.join(''),
    vs: 'AA:ds',
    board: board.join(''),
    dead,
    game: 'plo',
  });
  expect(result.nextCards).toHaveLength(deck.length);
  for (const { card, beats } of result.nextCards) {
    const score = (cards) => slowHand(cards, [...board, card], { game: 'omaha' }).score;
    const theirs = slowRange(
      terms,
      deck.filter((other) => other !== card),
      4,
    );
    const beaten = theirs.filter(({ cards }) => score(cards) < score(hand));
    expect(beats).toBeCloseTo(beaten.length / theirs.length, 12);
  }
});

const spotOf = (players, options) =>
  parseSpot(
    players.map((text) => ({ text, place: { field: 'players' } })),
    options,
  ).spot;

test.each([[[1, 1, 1]], [[1, 3, 7]]])(
  'with draws of %j, a deal has the product of its weights',
  (draws) => {
    const spot = spotOf(
      ['AsKsQsJs,AhKhQhJh:0.5,2c3c4c5c:0.1', 'AsAd7c7d,2c2d8c8d:0.25', 'KhKd7c6d,9s9h9d9c:0.2'],
      { game: 'plo' },
    );
    const ranges = spot.seats.map(({ omahaRange }) => omahaRange);
    const expected = new Map();
    forEachDeal(spot, ranges, (hands, weight) =>
      expected.set(`${hands.map((hand) => hand.byteOffset / 4)}`, weight),
    );
    expect(expected.size).toBe(5);
    const [sampler, random, hands] = [
      new OmahaSampler(spot, ranges, draws),
      new Random(1),
      new Int32Array(3),
    ];
    const sums = new Map();
    for (let tries = 0; tries < 200_000; tries++) {
      const weight = sampler.deal(random, hands);
      if (weight) sums.set(hands.join(), (sums.get(hands.join()) ?? 0) + weight);
    }
    const shares = (weights) => {
      const total = [...weights.values()].reduce((a, b) => a + b);
      return [...weights].sort().map(([deal, weight]) => [deal, weight / total]);
    };
    expect(shares(sums)).toEqual(
      shares(expected).map(([deal, share]) => [deal, expect.closeTo(share, 1.7)]),
    );
  },
);

const SEEDS = 200;
const CROWDED = allBut(WHOLE_DECK.filter((card) => /[AKQJT9]/.test(card)));

test.each([
  [{ players: ['AAKK,JT98:0.3', 'AKQJ:ds,2345:ds'], board: '7s6h2d', game: 'plo8' }, 4000],
  [
    { players: ['AAK:ds', 'KKQ', 'AQQ,JJTT:0.2'], board: '9s9hTd9c', dead: CROWDED, game: 'plo' },
    600,
  ],
])('the margin covers the exact value about 19 times in 20: %j', (spot, trials) => {
  const exact = equity({ ...spot, method: 'exact' }).players[0].equity;
  const runs = Array.from(
    { length: SEEDS },
    (_, seed) => equity({ ...spot, method: 'simulation', trials, seed }).players[0],
  );
  const covered = runs.filter((run) => Math.abs(run.equity - exact) <= run.margin).length / SEEDS;
  expect(covered).toBeGreaterThan(0.905);
  expect(covered).toBeLessThan(0.99);
  const mean = runs.reduce((sum, run) => sum + run.equity, 0) / SEEDS;
  expect(Math.abs(mean - exact)).toBeLessThan((2 * runs[0].margin) / Math.sqrt(SEEDS));
});

test('a full table of ranges that nearly always clash still gets an answer', () => {
  const { players } = equity({ players: Array(8).fill('30%'), game: 'plo', trials: 5000 });
  for (const player of players)
    expect(Math.abs(player.equity - 1 / 8)).toBeLessThan(2 * player.margin);
});

test.each([
  [['AA', 'AA', 'AA'], 'no-legal-deal'],
  [['AsKs', 'AsQs'], 'no-legal-deal'],
  [Array(7).fill('QQ+'), 'no-legal-deal'],
  [['AA', 'AA', 'AA,KK:0.0000001'], 'deals-too-rare'],
])('%j is refused as %s', (players, code) => {
  expect(() => equity({ players, game: 'plo' })).toThrow(expect.objectContaining({ code }));
});
