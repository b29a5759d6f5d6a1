import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../base/random.js';
import { parseRange } from '../../cards/range.js';
import { deckOf } from '../../cards/testing/slow-hands.js';
import { equity } from '../equity.js';
import { FreeComboSampler, ListSampler, RedrawSampler } from './combo-samplers.js';

const SEEDS = 300;

test.each([
  [{ players: ['AK,22', 'AA,QQ:0.3', 'A2s+'] }, 16_001],
  [{ players: ['AhKh', 'random'], board: 'Qh7h2c' }, 500],
  [{ players: ['JhTh', 'AK,77', '9s9c'] }, 64_000],
  [{ players: ['KQs', 'random'], board: 'Qh7h8c9d', game: 'shortdeck' }, 40_000],
  [{ players: ['AK', 'AA,QQ'], board: 'Kh7d2c9s3h' }, 2000],
  [{ players: ['JJ+', 'JJ+', 'QQ+', 'KK+,22:0.01', 'AK,QJs', 'JJ+'], board: '9h8h2c' }, 8000],
  [{ players: ['As2s3dKh', 'random'], board: '6s7dJh', game: 'omaha-hilo' }, 6000],
])('the margin covers the exact value about 19 times in 20: %j', (spot, trials) => {
  const exact = equity({ ...spot, method: 'exact' }).players[0].equity;
  const runs = Array.from(
    { length: SEEDS },
    (_, seed) => equity({ ...spot, method: 'simulation', trials, seed }).players[0],
  );
  const covered = runs.filter((run) => Math.abs(run.equity - exact) <= run.margin).length / SEEDS;
  expect(covered).toBeGreaterThan(0.915);
  expect(covered).toBeLessThan(0.985);
  const mean = runs.reduce((sum, run) => sum + run.equity, 0) / SEEDS;
  expect(Math.abs(mean - exact)).toBeLessThan((2 * runs[0].margin) / Math.sqrt(SEEDS));
});

test('each sampler gives a deal the product of its weights', () => {
  const weights = (text) => parseRange(text, { field: 'range' }).weights;
  const combo = (text) => weights(text).indexOf(1);
  const ranges = [weights('AsKs,QhQd:0.5'), weights('AsAd,2c2d:0.25')];
  const legal = [
    ['AsKs', '2c2d'],
    ['QhQd', 'AsAd'],
    ['QhQd', '2c2d'],
  ].map((deal) => deal.map(combo));
  for (const sampler of [
    new RedrawSampler(ranges),
    new FreeComboSampler(ranges),
    new ListSampler(ranges, legal),
  ]) {
    const random = new Random(1);
    const combos = new Int32Array(2);
    const sums = [0, 0, 0];
    for (let tries = 0; tries < 200_000; tries++) {
      const weight = sampler.deal(random, combos);
      if (weight) sums[legal.findIndex((deal) => deal.join() === combos.join())] += weight;
    }
    const total = sums[0] + sums[1] + sums[2];
    expect(sums.map((sum) => sum / total)).toEqual(
      [2 / 7, 4 / 7, 1 / 7].map((chance) => expect.closeTo(chance, 2)),
    );
  }
});

test('a seed fixes the answer, and the trials are as many as were asked for', () => {
  const run = (seed) =>
    equity({ players: ['AA', 'random', 'random', 'random'], trials: 100_003, seed });
  expect(run(7)).toEqual(run(7));
  expect(run(7)).toMatchObject({ method: 'simulation', trials: 100_003, seed: 7 });
  expect(run(7).players[0].equity).not.toBe(run(8).players[0].equity);
});

test('no wins in a sample is not drawing dead', () => {
  const { players } = equity({
    players: ['AsKs', '2h2d'],
    board: 'QsJsTs',
    method: 'simulation',
    trials: 1000,
  });
  expect(players[1]).toMatchObject({ equity: 0, margin: 0.003 });
});

test('ranges that fill their cards exactly still finish', () => {
  const { players } = equity({ players: Array(10).fill('TT+'), trials: 50_000 });
  for (const player of players)
    expect(Math.abs(player.equity - 0.1)).toBeLessThan(2 * player.margin);
});

test('sampled breakdowns come close to the exact ones', () => {
  const spot = {
    players: ['QQ+,AKs', '76s,22'],
    board: 'Kh7h2c3s',
    byHand: true,
    categories: true,
    nextCards: true,
  };
  const [exact, sampled] = [
    equity(spot),
    equity({ ...spot, method: 'simulation', trials: 200_000 }),
  ];
  for (const [name, hand] of Object.entries(sampled.players[0].hands)) {
    expect(Math.abs(hand.equity - exact.players[0].hands[name].equity)).toBeLessThan(
      2 * hand.margin,
    );
  }
  for (const [name, chance] of Object.entries(sampled.players[1].categories)) {
    expect(chance).toBeCloseTo(exact.players[1].categories[name], 2);
  }
  sampled.nextCards.forEach(({ equities, margins }, at) => {
    expect(Math.abs(equities[0] - exact.nextCards[at].equities[0])).toBeLessThan(2 * margins[0]);
  });
});

test.each([
  { players: ['AK,22:0.3', 'random', 'JhTh', '15%'] },
  { players: ['random', 'QQ+,76s:0.1', 'random'], board: 'Kh7h2h', dead: '3c' },
  { players: ['AA', 'KQs', 'random', 'T9'], board: '6s7s8sJd', game: 'shortdeck' },
  { players: Array(10).fill('random') },
])('the kernel agrees with the plain simulator: %j', (spot) => {
  const options = { ...spot, method: 'simulation', trials: 70_003 };
  const plain = equity({ ...options, categories: true }).players;
  equity(options).players.forEach((player, at) => {
    const margin = Math.hypot(player.margin, plain[at].margin);
    for (const figure of ['equity', 'win', 'tie'])
      expect(Math.abs(player[figure] - plain[at][figure])).toBeLessThan(2 * margin);
  });
});

test.each(['holdem', 'shortdeck'])('%s: with one board left, the kernel is exact', (game) => {
  const deck = deckOf({ game });
  const leaning = deck.filter((card) => /[hs]|[AK9]/.test(card));
  const dealt = (cards) => fc.shuffledSubarray(cards, { minLength: 23, maxLength: 23 });
  fc.assert(
    fc.property(
      fc.oneof(dealt(deck), dealt(leaning)),
      fc.integer({ min: 2, max: 9 }),
      fc.constantFrom(0, 3, 4),
      (cards, count, boardSize) => {
        const used = cards.slice(0, 5 + 2 * count);
        const spot = {
          game,
          players: Array.from({ length: count }, (_, at) => used[5 + 2 * at] + used[6 + 2 * at]),
          board: used.slice(0, boardSize).join(''),
          dead: deck.filter((card) => !used.includes(card)).join(''),
        };
        expect(equity({ ...spot, method: 'simulation', trials: 32_005 }).players).toMatchObject(
          equity(spot).players.map(({ equity, win }) => ({
            equity: expect.closeTo(equity, 10),
            win,
          })),
        );
      },
    ),
    { numRuns: 150 },
  );
});
