import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../api/tournament.js';
import { DEAL_METHODS } from './deal.js';
import { sum } from '../prizes/prizes.js';

const CASES = JSON.parse(readFileSync(new URL('../cases/deal.json', import.meta.url), 'utf8'));
const prizes = [500, 300, 200];
const cents = (amount) => Math.round(amount * 100);
const flags = ({ warnings }) =>
  warnings.map(({ code, details }) => [code, details.method, details.names]);

test.each(CASES)('known deal %#', ({ unrounded, ...options }) => {
  const { deals } = deal(options);
  for (const method of DEAL_METHODS) {
    const gaps = unrounded[method].map((amount, seat) => Math.abs(amount - deals[method][seat]));
    expect(Math.max(...gaps)).toBeLessThan(0.01);
  }
});

test('of equal stacks, the first gets the odd cent', () => {
  const { deals } = deal({ stacks: [7, 7, 7], prizes: [50, 30, 20] });
  for (const method of DEAL_METHODS) expect(deals[method]).toEqual([33.34, 33.33, 33.33]);
});

test('flags more than first prize and less than the guaranteed one', () => {
  const result = deal({ stacks: [9000, 500, 500], prizes });
  expect(result.deals).toMatchObject({
    icm: [479.48, 260.26, 260.26],
    chipChop: [900, 50, 50],
    saveAndChop: [560, 220, 220],
  });
  expect(result.differences.chipChop).toEqual([420.52, -210.26, -210.26]);
  expect(flags(result)).toEqual([
    ['deal-above-first', 'chipChop', ['A']],
    ['deal-below-guaranteed', 'chipChop', ['B', 'C']],
    ['deal-above-first', 'saveAndChop', ['A']],
  ]);
});

test('what is left to play for counts toward more than first prize', () => {
  const options = { stacks: [5100, 2800, 2100], prizes, leave: 50 };
  expect(deal(options).deals.chipChop[0]).toBe(484.5);
  expect(flags(deal(options))[0]).toEqual(['deal-above-first', 'chipChop', ['A']]);
});

test('heads-up, ICM is save and chop', () => {
  const { deals } = deal({ stacks: [6000, 4000], prizes: [500, 300] });
  expect([deals.icm, deals.saveAndChop]).toEqual([
    [420, 380],
    [420, 380],
  ]);
});

test('on the bubble nothing is guaranteed', () => {
  const result = deal({ stacks: [4000, 3000, 2000, 1000], prizes });
  expect(result).toMatchObject({ guaranteed: 0, warnings: [] });
});

test('all of first less second can be left, whatever the float noise', () => {
  expect(deal({ stacks: [9, 1], prizes: [0.3, 0.1], leave: 0.2 }).deals.icm).toEqual([0.1, 0.1]);
});

test('says who gets what the unit does not divide', () => {
  const result = deal({ stacks: [5000, 3000, 2000], prizes: [530, 300, 200.5], round: 100 });
  expect(result.deals.icm).toEqual([400, 330.5, 300]);
  expect(result.remainder).toMatchObject({ amount: 30.5, seats: { icm: 2 } });
});

test('players of the same name keep their own rows', () => {
  const { players, deals } = deal({ stacks: [6, 4], prizes: [100], names: ['Ana', 'Ana'] });
  expect([players.length, deals.icm]).toEqual([2, [60, 40]]);
});

test('every deal sums to the money shared, within a unit of the exact amounts', () => {
  const stacks = fc.array(fc.integer({ min: 1, max: 1e7 }), { minLength: 2, maxLength: 10 });
  const inCents = fc.array(fc.integer({ min: 20_000, max: 1e9 }), { minLength: 1, maxLength: 10 });
  const units = fc.constantFrom(0.01, 0.05, 1, 5, 100);
  fc.assert(
    fc.property(stacks, inCents, units, (chips, amounts, round) => {
      const [first, second = 0] = amounts.sort((a, b) => b - a);
      const leave = Math.floor((first - second) / 2);
      const options = {
        stacks: chips,
        prizes: amounts.map((amount) => amount / 100),
        leave: leave / 100,
      };
      const [result, fine] = [deal({ ...options, round }), deal(options)];
      for (const method of DEAL_METHODS) {
        const paid = result.deals[method];
        expect(sum(paid.map(cents))).toBe(sum(amounts.slice(0, chips.length)) - leave);
        paid.forEach((amount, seat) => {
          const odd = result.remainder?.seats[method] === seat + 1 ? result.remainder.amount : 0;
          expect(cents(amount - odd) % cents(round)).toBe(0);
          expect(Math.abs(amount - fine.deals[method][seat])).toBeLessThan(round + 0.011);
        });
      }
    }),
    { numRuns: 300 },
  );
});

test.each([
  [{ leave: 200.01 }, 'leave-too-large'],
  [{ leave: -1 }, 'out-of-range'],
  [{ prizes: [100], leave: 100 }, 'leave-everything'],
  [{ round: 0 }, 'out-of-range'],
  [{ round: 2000 }, 'round-too-large'],
  [{ prizes: [1e15] }, 'out-of-range'],
  [{ stacks: [5000] }, 'deal-needs-two'],
])('refuses %j', (options, code) => {
  const call = () => deal({ stacks: [5, 3, 2], prizes, ...options });
  expect(call).toThrow(expect.objectContaining({ code }));
});
