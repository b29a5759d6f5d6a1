import { expect, test } from 'vitest';
import { HAND_ORDER } from '../../cards/generated/hand-order.js';
import { equity } from '../../index.js';
import { CLASS_TO_FLOP, FLOP_TO_TURN, TURN_TO_RIVER } from '../generated/street-buckets.js';
import { postLevel, problemOf } from './deal.js';
import { CLASS_CHANCES } from './kernel.js';
import { PostflopGame } from './postflop-game.js';
import { PostflopKernel } from './postflop-kernel.js';
import { CLASS_NAMES } from './spot.js';
import { plainSolve, plainValue } from './testing/plain-solver.js';

const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const scaled = (row) => row.map((weight) => weight / total(row));
const move = (range, rows) =>
  rows[0].map((_, to) => total(rows.map((row, from) => scaled(row)[to] * range[from])));
const flopOf = (weightOf) =>
  move(scaled(CLASS_CHANCES.map((chance, hand) => chance * weightOf(hand))), CLASS_TO_FLOP);
const best = (classes) => flopOf((hand) => Number(HAND_ORDER.holdem.indexOf(hand) < classes));

function gameOf(kernel, stacks, stakes) {
  const level = { blinds: [0.5, 1], ante: 0, bbAnte: 0, anteFirst: false };
  const deal = { posting: postLevel(stacks, level), payouts: { others: [] }, level };
  const start = { live: 2 ** stacks.length - 1, stakes };
  return new PostflopGame(kernel, problemOf(deal, {}).endings, [...stacks.keys()], start);
}

/** What each place wins with its range, once the kernel has learnt the game. */
function solved(stacks, stakes, ranges) {
  const kernel = new PostflopKernel();
  const { root } = gameOf(kernel, stacks, stakes);
  ranges.forEach((range, place) => kernel.setRange(place, range));
  for (let visit = 1; visit <= 600; visit++) {
    for (const place of ranges.keys()) kernel.play(root, ranges.length, place, visit);
  }
  return ranges.map((range, place) =>
    total([...kernel.play(root, ranges.length, place, 0)].map((value, at) => value * range[at])),
  );
}

test('buckets followed to the river give each class its equity against the typical range', () => {
  const weightOf = (hand) => 1 - HAND_ORDER.holdem.indexOf(hand) / 169;
  const typical = CLASS_NAMES.map((name, hand) => `${name}:${weightOf(hand).toFixed(3)}`).join();
  const riverOf = (flop) => move(move(flop, FLOP_TO_TURN), TURN_TO_RIVER);
  const theirs = riverOf(flopOf(weightOf));
  for (const name of ['AA', '88', '22', 'AKs', 'A5o', 'QJo', '76s', 'J3s', '72o']) {
    const ours = riverOf(scaled(CLASS_TO_FLOP[CLASS_NAMES.indexOf(name)]));
    const wins = total(
      ours.map((chance, at) => chance * (total(theirs.slice(0, at)) + theirs[at] / 2)),
    );
    expect(
      Math.abs(wins - equity({ players: [name, typical] }).players[0].equity),
      name,
    ).toBeLessThan(0.04);
  }
});

test('the kernel finds the value that a plain solver does', () => {
  const plainKernel = {
    decision: (player, children) => ({ player, children }),
    deal: (street, child) => ({ moves: [FLOP_TO_TURN, TURN_TO_RIVER][street].map(scaled), child }),
    end: ([mean], [payoffs]) => ({
      payoff: (own, other) =>
        payoffs?.length === 2
          ? (payoffs[1] * (1 + Math.sign(own - other)) +
              payoffs[0] * (1 - Math.sign(own - other))) /
            2
          : mean,
    }),
  };
  const [stacks, stakes, ranges] = [
    [9, 9],
    [2, 2],
    [best(60), best(130)],
  ];
  const { root } = gameOf(plainKernel, stacks, stakes);
  const policy = plainSolve(root, ranges, 150);
  const [first, second] = solved(stacks, stakes, ranges);
  expect(first).toBeLessThan(plainValue(root, 0, ranges, policy, true) + 0.002);
  expect(second).toBeLessThan(plainValue(root, 1, ranges, policy, true) + 0.002);
  expect(Math.abs(first - plainValue(root, 0, ranges, policy))).toBeLessThan(0.005);
});

test('with the same range, the player in position wins', () => {
  // Heads-up, the first seat has the button.
  const [button, bigBlind] = solved([30, 30], [2, 2], [best(100), best(100)]);
  expect(button).toBeGreaterThan(0.1);
  expect(button + bigBlind).toBeCloseTo(0, 4);
});

test.each([
  [
    [20, 14, 9],
    [2, 2, 2],
  ],
  [
    [20, 14, 9, 1.5],
    [2, 2, 2, 1.5],
  ],
])('no chips are made or lost among %j', (stacks, stakes) => {
  const values = solved(
    stacks,
    stakes,
    [best(50), best(169), best(90), best(120)].slice(0, stacks.length),
  );
  // Three hands in one bucket of the river count as winning a quarter each.
  expect(Math.abs(total(values))).toBeLessThan(0.03);
  expect(values[0]).toBeGreaterThan(values[1]);
});
