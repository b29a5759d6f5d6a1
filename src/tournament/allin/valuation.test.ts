import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../prizes/prizes.js';
import { post } from '../table/posting.js';
import { closeBetting, settle } from './settlement.js';
import { difference, seatValuer, valueSeats } from './valuation.js';

const stack = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: 1000, max: 100_000 }) },
  { weight: 1, arbitrary: fc.integer({ min: -90, max: 150 }).map((power) => 10 ** (power / 10)) },
);

/** A strength of 0 folds, but the first seat always plays. */
const settlements = fc
  .array(fc.tuple(stack, fc.nat(3)), { minLength: 2, maxLength: 10, size: 'max' })
  .map((seats) => {
    const none = seats.map(() => 0);
    const posting = post(
      seats.map(([chips]) => chips),
      { live: none, antes: none },
    );
    const strengths = seats.map(([, strength]) => strength);
    const inHand = [...seats.keys()].filter((seat) => seat === 0 || strengths[seat] > 0);
    return settle(closeBetting(posting, inHand), strengths);
  });

const SHAPES = {
  steep: (place) => 1000 / (place + 1),
  satellite: () => 100,
  steps: (place) => 1000 / 2 ** Math.floor(Math.log2(place + 1)),
};

/** Stacks that spread evenly in their logarithm, over a factor of `ratio`. */
const fieldOf = (players, smallest, ratio) =>
  Array.from({ length: players }, (_, at) => smallest * ratio ** ((at * 0.618034) % 1));

function agrees(fields, numRuns) {
  const property = fc.property(
    fc.array(settlements, { minLength: 1, maxLength: 3 }),
    fields,
    fc.constantFrom(...Object.values(SHAPES)),
    fc.oneof(fc.integer({ min: 1, max: 100 }), fc.constant(100)),
    fc.nat(10),
    fc.boolean(),
    (hands, others, shape, percentPaid, morePaid, knockout) => {
      const paid = Math.max(1, Math.floor((others.length * percentPaid) / 100) + morePaid);
      const prizes = Array.from({ length: paid }, (_, place) => shape(place));
      const heads = Array.from({ length: 10 }, (_, seat) => 5 + seat);
      const bounties = knockout ? { heads, progressive: 0.5, pool: 500 } : undefined;
      const payouts = { prizes, others, bounties };
      const valuer = seatValuer(payouts);
      for (const settlement of hands) {
        const values = valuer(settlement);
        valueSeats(settlement, payouts).forEach((value, seat) => {
          expect(Math.abs(values[seat] - value)).toBeLessThan(2e-11 * prizes[0]);
        });
      }
    },
  );
  fc.assert(property, { numRuns });
}

describe('the valuer of many settlements', () => {
  test('agrees with the plain valuation at a final table', () => {
    agrees(fc.constant([]), 500);
  });

  test('agrees with it beside a few other tables', () => {
    agrees(fc.array(stack, { minLength: 1, maxLength: 40, size: 'max' }), 100);
  });

  test('agrees with it in large fields', () => {
    const fields = fc
      .tuple(
        fc.constantFrom(150, 700, 4000),
        fc.constantFrom(10, 5000, 1e6),
        fc.constantFrom(1, 20, 1e4),
      )
      .map((shape) => fieldOf(...shape));
    agrees(fields, 30);
  });

  test('counts chips where there are no prizes', () => {
    expect([...seatValuer({ others: [] })({ stacks: [3, 0, 5], knockouts: [] })]).toEqual([
      3, 0, 5,
    ]);
  });

  test.each([0, 3, 500])('finds nothing at stake for a safe seat, with %i others', (players) => {
    const others = fieldOf(players, 1000, 20);
    const valuer = seatValuer({ others, prizes: Array(players + 5).fill(109) });
    const [before, after] = [4e6, 3e6].map(
      (chips) => valuer({ stacks: [chips, 7e6 - chips, 9, 8, 7, 6, 5, 4, 3, 2], knockouts: [] })[0],
    );
    expect(difference(before, after)).toBe(0);
    expect(difference(before, 109)).toBe(0);
  });

  test('shares out the whole pool at a final table', () => {
    const prizes = [50, 30, 20];
    const stacks = [1, 2, 3, 4, 5, 6, 7, 8, 9, 1e6];
    expect(sum([...seatValuer({ others: [], prizes })({ stacks, knockouts: [] })])).toBeCloseTo(
      100,
      10,
    );
  });

  test('reads a field once, however many valuers share it', () => {
    let reads = 0;
    const others = new Proxy(fieldOf(50, 1000, 20), {
      get: (target, key) => ((reads += key === '0' ? 1 : 0), target[key]),
    });
    const prizes = [50, 30, 20];
    seatValuer({ others, prizes })({ stacks: [3000, 4000], knockouts: [] });
    const first = reads;
    const bounties = { heads: [1, 1], progressive: 0, pool: 52 };
    seatValuer({ others, prizes, bounties })({ stacks: [2000, 5000], knockouts: [] });
    expect(reads).toBe(first);
  });
});
