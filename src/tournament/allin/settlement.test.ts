import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../prizes/prizes.js';
import { blindsBySeat, post } from '../table/posting.js';
import { closeBetting, settle } from './settlement.js';
import { bountiesPaid, valueSeats } from './valuation.js';

/** A strength of 0 folds. */
function play(stacks, strengths, bets = {}) {
  const none = stacks.map(() => 0);
  const posting = post(stacks, { live: none, antes: none, ...bets });
  const inHand = [...stacks.keys()].filter((seat) => strengths[seat] > 0);
  return settle(closeBetting(posting, inHand), strengths);
}

describe('antes', () => {
  const bets = { live: [0, 50, 100], antes: [0, 0, 100] };

  test('a short big blind pays the blind first, and can win it from each caller', () => {
    expect(play([1000, 1000, 120], [1, 0, 2], bets).stacks).toEqual([900, 950, 270]);
  });

  test('with the ante first, only what is left is matched', () => {
    const anteFirst = { ...bets, anteFirst: true };
    expect(play([1000, 1000, 120], [1, 0, 2], anteFirst).stacks).toEqual([1010, 950, 160]);
    expect(play([1000, 1000, 60], [1, 0, 2], anteFirst).stacks).toEqual([1050, 950, 60]);
  });

  test('whoever paid the big-blind ante cannot bust an equal stack', () => {
    expect(play([1000, 500, 1000], [1, 0, 2], bets).stacks).toEqual([100, 450, 1950]);
  });

  test('a short all-in wins a whole big-blind ante, but only its own share of the others', () => {
    expect(play([10, 1000, 1000], [2, 0, 1], bets).stacks[0]).toBe(130);
    expect(play([10, 1000, 1000], [2, 0, 1], { ...bets, antes: [25, 25, 25] }).stacks[0]).toBe(30);
  });

  test('decimal stacks bust cleanly', () => {
    const { knockouts } = play([1.2, 2.2], [1, 2], { live: [0.5, 1], antes: [0, 1] });
    expect(knockouts).toMatchObject([{ seat: 0 }]);
    const other = play([2.2, 3.3], [1, 2], { live: [0.5, 1], antes: [0, 1.1] });
    expect(other.knockouts).toMatchObject([{ seat: 0 }]);
  });
});

describe('pots', () => {
  test('the odd chip goes to the first seat left of the button', () => {
    const bets = { live: [0, 0, 25, 50] };
    expect(play([100, 100, 100, 100], [1, 0, 0, 1], bets).stacks).toEqual([112, 100, 75, 113]);
    expect(play([100, 100, 100, 100], [1, 1, 0, 0], bets).stacks).toEqual([138, 137, 75, 50]);
    expect(play([100, 100], [1, 1], { antes: [0, 5] }).stacks).toEqual([102, 98]);
  });

  test('a bounty goes to the winner of the pot with the last chips, not to the best hand', () => {
    const { stacks, knockouts } = play([10000, 5000, 1000], [13, 12, 14]);
    expect(stacks).toEqual([13000, 0, 3000]);
    expect(knockouts).toMatchObject([{ seat: 1, by: [0] }]);
  });

  test('a split pot splits the bounty', () => {
    const bounties = { heads: [0, 0, 80], progressive: 0.5, pool: 80 };
    expect(bountiesPaid(play([900, 900, 100], [2, 2, 1]), bounties)).toEqual([20, 20, 0]);
  });

  test('equal stacks that bust together share their prizes', () => {
    const payouts = { prizes: [50, 30, 14, 6], others: [] };
    const values = valueSeats(play([900, 100, 100, 50], [2, 1, 1, 1]), payouts);
    expect([...values]).toEqual([50, 22, 22, 6]);
  });

  test('a hand that was not all in is settled from its stakes', () => {
    const posting = post([500, 500, 40], { live: [0, 5, 10], antes: [0, 0, 0] });
    const betting = closeBetting(posting, [0, 2], [300, 100, 40]);
    expect(settle(betting, [1, 0, 2]).stacks).toEqual([520, 400, 120]);
  });
});

const hands = fc
  .record({
    seats: fc.array(
      fc.record({
        stack: fc.oneof(fc.integer({ min: 1, max: 300 }), fc.constantFrom(20, 100)),
        strength: fc.nat(3),
        head: fc.nat(50),
      }),
      { minLength: 2, maxLength: 7 },
    ),
    small: fc.nat(20),
    ante: fc.constantFrom(0, 3, 25),
    bbAnte: fc.constantFrom(0, 7, 40),
    anteFirst: fc.boolean(),
    unit: fc.constantFrom(1, 0.1),
    progressive: fc.constantFrom(0, 0.5, 1),
    prizes: fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 1, maxLength: 8 }),
  })
  .filter(({ seats }) => seats.some(({ strength }) => strength > 0))
  .map(({ seats, small, ante, bbAnte, anteFirst, unit, progressive, prizes }) => {
    const heads = seats.map(({ head }) => head);
    return {
      stacks: seats.map(({ stack }) => stack * unit),
      strengths: seats.map(({ strength }) => strength),
      bets: {
        live: blindsBySeat(seats.length, small * unit, 2 * small * unit),
        antes: blindsBySeat(seats.length, 0, bbAnte).map((extra) => (ante + extra) * unit),
        anteFirst,
      },
      prizes: prizes.sort((a, b) => b - a).slice(0, seats.length),
      bounties: { heads, progressive, pool: sum(heads) },
    };
  });

const RUNS = { seed: 4, numRuns: 2000 };

test('chips and money are conserved in every branch', () => {
  fc.assert(
    fc.property(hands, ({ stacks, strengths, bets, prizes, bounties }) => {
      const settlement = play(stacks, strengths, bets);
      expect(sum(settlement.stacks)).toBeCloseTo(sum(stacks), 9);
      expect(settlement.stacks.filter((stack) => stack !== 0 && stack < 1e-6)).toEqual([]);
      const values = valueSeats(settlement, { prizes, others: [], bounties });
      expect(sum([...values])).toBeCloseTo(sum(prizes) + bounties.pool, 9);
    }),
    RUNS,
  );
});

test('pots pay what handing out the stakes one chip at a time pays', () => {
  const whole = hands.filter(({ stacks, bets }) =>
    [...stacks, ...bets.live, ...bets.antes].every(Number.isInteger),
  );
  fc.assert(
    fc.property(whole, ({ stacks, strengths, bets }) => {
      const posting = { ...post(stacks, bets), chip: 0 };
      const inHand = [...stacks.keys()].filter((seat) => strengths[seat] > 0);
      const stakes = stacks.map(
        (_, seat) => (strengths[seat] ? posting.allIn : posting.staked)[seat],
      );
      const expected = stacks.slice();
      const pay = (from, chips, nth) => {
        const able = inHand.filter((seat) => stakes[seat] >= nth);
        const best = able.filter((seat) =>
          able.every((other) => strengths[other] <= strengths[seat]),
        );
        for (const seat of best) expected[seat] += chips / best.length;
        if (best.length > 0) expected[from] -= chips;
      };
      stakes.forEach((stake, seat) => {
        pay(seat, posting.dead[seat], 0);
        for (let nth = 1; nth <= stake; nth++) pay(seat, 1, nth);
      });
      expect(settle(closeBetting(posting, inHand), strengths).stacks).toEqual(
        expected.map((stack) => expect.closeTo(stack, 8)),
      );
    }),
    { ...RUNS, numRuns: 500 },
  );
});
