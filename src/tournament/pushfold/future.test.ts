import { expect, test } from 'vitest';
import { icm, pushFold, pushFoldChart } from '../../index.js';

const blinds = [0.5, 1];
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const valuesOf = (options) => pushFold({ blinds, ...options }).players.map(({ value }) => value);
const folds = (seats) => seats.map((seat) => ({ seat, range: '' }));

test('a future hand is dealt with the button moved on', () => {
  const table = { prizes: [50, 30, 20], ante: 0.1, bbAnte: 0.5 };
  const walked = valuesOf({ ...table, stacks: [4, 9, 7, 12], fgs: 1, locks: folds([1, 2, 3]) });
  const [second, third, fourth, first] = valuesOf({ ...table, stacks: [8.9, 6.4, 12.8, 3.9] });
  [first, second, third, fourth].forEach((value, seat) =>
    expect(walked[seat]).toBeCloseTo(value, 1),
  );
});

test('two hands ahead is one hand ahead of the next', () => {
  const prizes = [65, 35];
  const walked = valuesOf({ prizes, stacks: [4, 9, 7], fgs: 2, locks: folds([1, 2]) });
  const [second, third, first] = valuesOf({ prizes, stacks: [8.5, 7.5, 4], fgs: 1 });
  [first, second, third].forEach((value, seat) => expect(walked[seat]).toBeCloseTo(value, 1));
});

test('a short stack about to post the big blind pushes more than ICM alone would have it', () => {
  const table = { stacks: [3, 12, 12, 12], blinds, prizes: [50, 30, 20] };
  const [plain, ahead] = [0, 1].map((fgs) => pushFold({ ...table, fgs }).decisions[0].share);
  expect(ahead).toBeGreaterThan(plain + 0.03);
});

test('prizes and progressive bounties are all paid out, however far ahead', () => {
  const bounties = [10, 25, 5];
  const table = { stacks: [2, 6, 4], prizes: [50, 30, 20], bounties, progressive: 0.5 };
  for (const fgs of [1, 2]) expect(total(valuesOf({ ...table, fgs }))).toBeCloseTo(140, 8);
});

test('icm gives the values after one hand beside its own', () => {
  const table = { stacks: [10, 10, 10], prizes: [50, 30, 20] };
  const { players } = icm({ ...table, blinds, fgs: 1 });
  expect(players.map(({ value }) => value)).toEqual(icm(table).players.map(({ value }) => value));
  expect(players.map(({ fgsValue }) => fgsValue)).toEqual(valuesOf(table));
  expect(players[0].fgsValue).toBeGreaterThan(players[2].fgsValue);
});

test.each([
  ['option-needs', { blinds }],
  ['option-missing', { fgs: 1 }],
  ['fgs-needs-one-table', { fgs: 1, blinds, stacks: Array(11).fill(10) }],
  ['fgs-too-deep', { fgs: 3, blinds, stacks: Array(6).fill(10) }],
])('icm refuses with %s', (code, change) => {
  const run = () => icm({ stacks: [10, 10, 10], prizes: [65, 35], ...change });
  expect(run).toThrow(expect.objectContaining({ code }));
});

test('the chart keeps the gaps in the stacks that a hand pushes with', () => {
  const { hands, depths, exploitability } = pushFoldChart();
  expect(hands.AA).toEqual({ push: [{ from: 1, to: 20 }], call: [{ from: 1, to: 20 }] });
  const pushes = (stack) => hands['63s'].push.some(({ from, to }) => from <= stack && stack <= to);
  expect([2, 3.5, 6.5, 10].map(pushes)).toEqual([true, false, true, false]);
  const [push, call] = pushFold({ stacks: [7, 7], blinds }).decisions;
  const atSeven = depths.find(({ stack }) => stack === 7);
  expect(atSeven.push).toBeCloseTo(push.share, 3);
  expect(atSeven.call).toBeCloseTo(call.share, 3);
  expect(exploitability).toBeLessThan(1e-4);
});

test('the chart takes antes in the unit of its blinds', () => {
  const inChips = pushFoldChart({ blinds: [50, 100], ante: 25, upTo: 6 });
  expect(inChips.hands).toEqual(pushFoldChart({ ante: 0.25, upTo: 6 }).hands);
  expect(inChips.depths.at(-1).push).toBeGreaterThan(pushFoldChart({ upTo: 6 }).depths.at(-1).push);
});
