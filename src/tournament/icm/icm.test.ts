import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { icm } from '../../api/tournament.js';
import { Random } from '../../base/random.js';
import { fewPaidIcm } from './few-paid.js';
import { fieldIcm } from './field.js';
import { tableIcm } from './table.js';
import { icmValues } from './values.js';
import { sum } from '../prizes/prizes.js';

const casesOf = (name) =>
  JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), 'utf8'));
const expand = (groups) => groups.flatMap(([count, amount]) => Array(count).fill(amount));
const valuesOf = (stacks, prizes) => icm({ stacks, prizes }).players.map(({ value }) => value);
const inputError = (code) => expect.objectContaining({ code });

function expectClose(actual, expected, tolerance = 1e-10) {
  expect(actual.length).toBe(expected.length);
  const errors = Array.from(expected, (value: number, at) => Math.abs(actual[at] / value - 1));
  expect(errors.reduce((a, b) => Math.max(a, b))).toBeLessThan(tolerance);
}

/** The definition: the winner is drawn by chips, and the others play on for the other prizes. */
function byOrders(stacks, prizes) {
  const values = stacks.map(() => 0);
  if (prizes.length === 0) return values;
  stacks.forEach((stack, winner) => {
    const rest = byOrders(stacks.toSpliced(winner, 1), prizes.slice(1));
    rest.toSpliced(winner, 0, prizes[0]).forEach((value, seat) => {
      values[seat] += (value * stack) / sum(stacks);
    });
  });
  return values;
}

/** The definition for two sizes of stack, where only the number placed of each matters. */
function byTwoSizes([few, fewStack], [many, manyStack], prizes) {
  let chances = [1];
  let [fewMoney, manyMoney] = [0, 0];
  prizes.forEach((prize, place) => {
    const next = Array(few + 2).fill(0);
    chances.forEach((chance, placed) => {
      if (chance < 1e-80) return;
      const [a, b] = [(few - placed) * fewStack, (many - place + placed) * manyStack];
      next[placed + 1] += (chance * a) / (a + b);
      next[placed] += (chance * b) / (a + b);
      fewMoney += (prize * chance * a) / (a + b);
      manyMoney += (prize * chance * b) / (a + b);
    });
    chances = next;
  });
  return expand([
    [few, fewMoney / few],
    [many, manyMoney / many],
  ]);
}

const anyStack = fc.oneof(
  fc.integer({ min: 1, max: 200_000 }),
  fc.integer({ min: -90, max: 140 }).map((tenths) => 10 ** (tenths / 10)),
);
const SHAPES = [() => 1, (place) => place ** -0.85, (place) => place ** -6];
const prizesOf = (paid, shape) => Array.from({ length: paid }, (_, at) => shape(at + 1));
const anyPrizes = (most) =>
  fc
    .tuple(fc.integer({ min: 1, max: most }), fc.constantFrom(...SHAPES))
    .map(([paid, shape]) => prizesOf(paid, shape));

function logNormal(players, sigma) {
  const random = new Random(players);
  const normal = () =>
    Math.sqrt(-2 * Math.log(random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
  return Array.from({ length: players }, () => 5e4 * Math.exp(sigma * normal()));
}

describe('the engines', () => {
  test.each(casesOf('icm'))('known table %#', ({ stacks, prizes, values }) => {
    expectClose(valuesOf(stacks, prizes), values);
    expectClose(fieldIcm(stacks, prizes), values);
  });

  test.each(casesOf('icm-large'))('known field %#', ({ stackGroups, prizeTiers, values }) => {
    const expected = expand(stackGroups.map(([count], at) => [count, values[at]]));
    expectClose(valuesOf(expand(stackGroups), expand(prizeTiers)), expected);
  });

  test('the recursion over sets agrees with the definition', () => {
    fc.assert(
      fc.property(
        fc.array(anyStack, { minLength: 1, maxLength: 6 }),
        anyPrizes(7),
        (stacks, prizes) => expectClose(tableIcm(stacks, prizes), byOrders(stacks, prizes), 1e-13),
      ),
    );
  });

  test.each([fieldIcm, fewPaidIcm])('%o agrees with the recursion over sets', (engine) => {
    const table = fc.array(anyStack, { minLength: 1, maxLength: 14, size: 'max' });
    fc.assert(
      fc.property(table, anyPrizes(15), (stacks, prizes) =>
        expectClose(engine(stacks, prizes), tableIcm(stacks, prizes), 1e-11),
      ),
    );
  });

  test('counting every ring agrees with the spectrum, up to the limits of the kernel', () => {
    const field = fc.array(anyStack, { minLength: 15, maxLength: 400, size: 'max' });
    const examples = [[logNormal(400, 0.8), prizesOf(60, SHAPES[1])]];
    fc.assert(
      fc.property(field, anyPrizes(60), (stacks, prizes) =>
        expectClose(fewPaidIcm(stacks, prizes), fieldIcm(stacks, prizes), 2e-11),
      ),
      { examples, numRuns: 40 },
    );
  });

  test('fields of two sizes of stack agree with the definition, however many places pay', () => {
    const group = (max) => fc.tuple(fc.integer({ min: 1, max }), anyStack);
    const [pick, shapes] = [fc.nat(4), fc.constantFrom(...SHAPES)];
    fc.assert(
      fc.property(group(300), group(1200), pick, shapes, (few, many, choice, shape) => {
        const players = few[0] + many[0];
        const paid = [Math.ceil(players / 7), few[0], many[0], players - 1, players][choice];
        const prizes = prizesOf(paid, shape);
        expectClose(icmValues(expand([few, many]), prizes), byTwoSizes(few, many, prizes), 2e-11);
      }),
      { numRuns: 40 },
    );
  });

  test('one chip among 100,000 players who all but one get a seat', () => {
    const [few, many] = [
      [1, 1],
      [99_999, 65_535],
    ];
    const prizes = Array(99_999).fill(1);
    expectClose(icmValues(expand([few, many]), prizes), byTwoSizes(few, many, prizes));
  });

  test('100,000 distinct stacks share exactly the pool, and more chips are worth more', () => {
    const stacks = logNormal(100_000, 0.8).sort((a, b) => b - a);
    const prizes = prizesOf(15_000, SHAPES[1]);
    const values = Array.from(icmValues(stacks, prizes));
    expectClose([sum(values)], [sum(prizes)], 1e-12);
    expect(values.every((value, at) => at === 0 || value <= values[at - 1])).toBe(true);
  });

  test.each([
    [9, 1],
    [33, 1],
    [100, 4],
    [600, 0.4],
  ])('the finish chances of %i players add up, and give their values', (count, sigma) => {
    const prizes = prizesOf(count >> 1, SHAPES[1]);
    const { players } = icm({ stacks: logNormal(count, sigma), prizes, finish: true });
    const ones = Array(count).fill(1);
    const each = (read) => players.map(read);
    expectClose(
      each(({ finish }) => sum(finish)),
      ones,
    );
    expectClose(
      each((_, place) => sum(each(({ finish }) => finish[place]))),
      ones,
    );
    expectClose(
      each(({ finish }) => finish[0]),
      each(({ chipShare }) => chipShare),
    );
    expectClose(
      each(({ finish }) => sum(prizes.map((prize, place) => prize * finish[place]))),
      each(({ value }) => value),
    );
  });
});

describe('icm', () => {
  test('gives the whole table', () => {
    const result = icm({
      stacks: [5000, 3000, 2000],
      prizes: [500, 300, 200],
      names: ['Ana', '', 'Ana'],
    });
    expect(result).toMatchObject({ pool: 1000, chips: 10_000, payJump: { place: 2, amount: 100 } });
    expect(result.players.map(({ name }) => name)).toEqual(['Ana', 'B', 'Ana']);
    expect(result.players[0]).toMatchObject({
      chipShare: 0.5,
      chipValue: 500,
      difference: expect.closeTo(-116.07, 2),
      finish: [0.5, 0.339, 0.161].map((chance) => expect.closeTo(chance, 3)),
    });
  });

  test('values sum to the prizes in play, ignore scale, and are equal for equal stacks', () => {
    const field = fc.array(fc.integer({ min: 1, max: 1e6 }), {
      minLength: 1,
      maxLength: 40,
      size: 'max',
    });
    fc.assert(
      fc.property(field, anyPrizes(45), (some, prizes) => {
        const stacks = [...some, some[0]];
        const values = valuesOf(stacks, prizes);
        expectClose([sum(values)], [sum(prizes.slice(0, stacks.length))]);
        expectClose(
          valuesOf(
            stacks.map((stack) => stack * 0.37),
            prizes,
          ),
          values,
        );
        expect(values.at(-1)).toBe(values[0]);
        expect(Math.max(...values)).toBeLessThanOrEqual(prizes[0]);
      }),
      { numRuns: 40 },
    );
  });

  test('a prize below the last player is already paid, with a note', () => {
    const result = icm({ stacks: [6000, 4000], prizes: [500, 300, 200] });
    expectClose(
      result.players.map(({ value }) => value),
      [420, 380],
    );
    expect(result.warnings).toEqual([
      { code: 'prizes-out-of-play', details: { first: 3, last: 3 } },
    ]);
  });

  test('one prize goes by chips, and one player gets first prize', () => {
    expectClose(valuesOf([5, 3, 2], [100]), [50, 30, 20]);
    expect(valuesOf([7], [500, 300])).toEqual([500]);
  });

  test('flags those for whom the next pay jump is over a tenth of their value', () => {
    const flags = (stacks, prizes) => icm({ stacks, prizes }).players.map((p) => p.payJumpMatters);
    expect(flags([9000, 500, 500], [500, 230, 200])).toEqual([false, true, true]);
    expect(flags([9000, 500, 500], [100, 100, 100])).toEqual([false, false, false]);
    expect(flags([6000, 4000], [500, 300])).toEqual([false, false]);
    expect(flags(Array(151).fill(1), Array(150).fill(1))).not.toContain(false);
    expect(flags(Array(1000).fill(1), Array(150).fill(1))).not.toContain(true);
  });

  test('gives finish chances unasked up to 100 players', () => {
    const finishOf = (count) =>
      icm({ stacks: Array(count).fill(1), prizes: [1] }).players[0].finish;
    expect(finishOf(100)).toHaveLength(100);
    expect(finishOf(101)).toBeUndefined();
  });

  test.each([
    [{ stacks: [5000, 5000, 0] }, 'stack-without-chips'],
    [{ stacks: [-1, 5] }, 'stack-without-chips'],
    [{ stacks: [] }, 'option-missing'],
    [{ stacks: [NaN, 1] }, 'wrong-type'],
    [{ stacks: [1e16, 1] }, 'out-of-range'],
    [{ stacks: Array(100_001).fill(1) }, 'list-too-long'],
    [{ stacks: Array(1001).fill(1), finish: true }, 'finish-too-large'],
    [{ prizes: [] }, 'prizes-none'],
    [{ prizes: [0, 0] }, 'prizes-none'],
    [{ prizes: [200, 300] }, 'prizes-rising'],
    [{ names: ['Ana'] }, 'names-miscounted'],
    [{ payouts: [1] }, 'option-unknown'],
  ])('refusal %#', (options, code) => {
    expect(() => icm({ stacks: [2, 1], prizes: [2, 1], ...options })).toThrow(inputError(code));
  });
});
