import { describe, expect, test } from 'vitest';
import { bubbleFactors, callOrFold, equity, explain, FichaError } from '../../index.js';
import { behindChances } from './behind/chances.js';
import { cardChances } from './call-cards.js';
import { decideCall } from './call.js';
import cases from '../cases/call.json' with { type: 'json' };

const THREE = { stacks: [5000, 3000, 2000], prizes: [500, 300, 200], hero: 2, villain: 1 };
const SATELLITE = { stacks: [4000, 4000, 1000, 1000], prizes: [1, 1, 1], hero: 2, villain: 1 };
const SIDE_POTS = {
  stacks: [1000, 5000, 10000],
  prizes: [500, 300, 200],
  hero: 3,
  villain: [1, 2],
};

const codes = ({ warnings }) => warnings.map(({ code }) => code);

test.each(cases)('the worked case with stacks $stacks', ({ expected, ...options }) => {
  const { best, valueAfter, ...figures } = expected;
  const result = callOrFold(options);
  expect(result.best).toBe(best);
  for (const [name, value] of Object.entries(figures)) expect(result[name]).toBeCloseTo(value, 9);
  for (const outcome of result.outcomes) {
    expect(outcome.value).toBeCloseTo(valueAfter[outcome.result], 9);
    expect(result.valueAfter[outcome.result]).toBe(outcome.value);
  }
});

describe('the equity needed', () => {
  test.each([
    [THREE, 0.6071],
    [{ ...THREE, hero: 1, villain: 2 }, 0.539],
    [{ ...THREE, stacks: [9, 9, 9, 9], prizes: [50, 30, 20] }, 0.6522],
    [SATELLITE, 0.9444],
  ])('in %j', (options, needed) => {
    const result = callOrFold(options);
    expect(result.requiredEquity).toBeCloseTo(needed, 4);
    expect(result).toMatchObject({ call: null, best: null, chipRequiredEquity: 0.5 });
  });

  test.each([{ prizes: [1000] }, { stacks: [5000, 3000], prizes: [500, 300] }])(
    'is that of chips with %j',
    (change) => {
      const result = callOrFold({ ...THREE, blinds: [100, 200], ante: 25, ...change });
      expect(result.requiredEquity).toBeCloseTo(result.chipRequiredEquity, 12);
      expect(result.riskPremium).toBe(0);
    },
  );

  test('is none when every prize is the same and locked', () => {
    expect(callOrFold({ ...THREE, prizes: [7, 7, 7] })).toMatchObject({
      best: 'break-even',
      requiredEquity: null,
      riskPremium: null,
    });
  });

  test('breaks even at the threshold, whatever the rounding', () => {
    expect(callOrFold({ ...THREE, win: 17 / 28 }).best).toBe('break-even');
  });
});

describe('outcomes', () => {
  test('only the effective stack moves, and busting in the money keeps that prize', () => {
    expect(callOrFold({ ...THREE, win: 0.5, tie: 0.25 }).outcomes).toMatchObject([
      { result: 'win', chance: 0.5, stacks: [2000, 6000, 2000] },
      { result: 'tie', chance: 0.25, stacks: [5000, 3000, 2000] },
      { result: 'lose', chance: 0.25, stacks: [8000, 0, 2000], busted: [2], value: 200 },
    ]);
  });

  test('a tie is not half a win', () => {
    const [tied, flipped] = [{ win: 0, tie: 1 }, { win: 0.5 }].map((chances) =>
      callOrFold({ ...THREE, ...chances }),
    );
    expect(tied.equity).toBe(flipped.equity);
    expect([tied.best, flipped.best]).toEqual(['break-even', 'fold']);
  });

  test('a fold loses the blind and the ante', () => {
    const result = callOrFold({ ...THREE, hero: 3, blinds: [100, 200], bbAnte: 200 });
    expect(result.foldOutcomes).toMatchObject([{ chance: 1, stacks: [5500, 2900, 1600] }]);
    expect(result.toCall).toBe(1600);
  });

  test('a blind that covers the all-in stays in', () => {
    const result = callOrFold({ ...THREE, stacks: [150, 3000, 2000], hero: 3, blinds: [100, 200] });
    expect(result).toMatchObject({ toCall: 0, best: 'call' });
    expect(codes(result)).toEqual(['call-free']);
  });

  test('of two who bust at once, the larger stack places higher', () => {
    const valueOfBusting = (hero, villain) =>
      callOrFold({ ...SIDE_POTS, hero, villain }).outcomes.find(({ busted }) => busted.length === 2)
        .value;
    expect([valueOfBusting(1, [2, 3]), valueOfBusting(2, [1, 3])]).toEqual([200, 300]);
  });

  test('against several, the win needed breaks even', () => {
    const options = { ...SIDE_POTS, hero: 2, villain: [1, 3] };
    const result = callOrFold({ ...options, win: callOrFold(options).requiredWin });
    expect(result.best).toBe('break-even');
    expect(codes(result)).toEqual(['opponents-assumed-equal']);
  });

  test('typed chances against several come back as typed', () => {
    const result = callOrFold({ ...SIDE_POTS, win: 0.4, tie: 0.1 });
    expect([result.win, result.tie].map((chance) => chance.toFixed(9))).toEqual([
      '0.400000000',
      '0.100000000',
    ]);
  });
});

describe('from cards', () => {
  test('aces fold in a satellite, against any two cards', () => {
    const { expected, win, tie, ...satellite } = cases[2];
    for (const options of [satellite, SATELLITE]) {
      const result = callOrFold({ ...options, hand: 'AA', range: 'random' });
      expect(result).toMatchObject({ best: expected.best, callingShare: 0, callingRange: '' });
      expect(result.win).toBeCloseTo(win, 3);
      expect(result.tie).toBeCloseTo(tie, 2);
    }
  });

  test.each([
    ['AhKh', 'QcQs'],
    ['JhJs', 'TT+'],
    ['AKs', 'AA:0.3,KhKs,22+'],
    ['AKo', 'AhAs'],
  ])('%s against %s has the chances that equity gives', (hand, range) => {
    const [expected] = equity({ players: [hand, range] }).players;
    const result = callOrFold({ ...THREE, hand, range });
    expect(result.win).toBeCloseTo(expected.win, 12);
    expect(result.tie).toBeCloseTo(expected.tie, 12);
  });

  test("the grid agrees with each hand's own call, whatever the hero holds", () => {
    const { hands, callingRange } = callOrFold({ ...THREE, hand: 'AsAh', range: 'JJ+,AK' });
    for (const hand of ['AA', 'KK', 'AKs', '72o']) {
      const { call, fold } = callOrFold({ ...THREE, hand, range: 'JJ+,AK' });
      expect(hands[hand].gain).toBeCloseTo(call - fold, 9);
    }
    expect(callingRange).toBe('KK+');
  });

  test('known hands against each other are exact, side pot included', () => {
    const players = ['KsKh', 'AdAc', 'QdQc'];
    const result = callOrFold({ ...SIDE_POTS, hand: players[0], range: players.slice(1) });
    expect(result.method).toBe('exact');
    expect(result.equity).toBeCloseTo(equity({ players }).players[0].equity, 12);
    const side = equity({ players: ['KsKh', 'QdQc'], dead: 'AdAc' }).players[0].equity;
    expect(result.chips.call).toBeCloseTo(5000 + 3000 * result.equity + 8000 * side, 6);
  });

  test('narrow ranges are exact, with each hand counted by its weight', () => {
    const call = (...range) => callOrFold({ ...SIDE_POTS, hand: 'KsKh', range }).call;
    expect(call('AdAc,7h2c:0.5', 'QdQc')).toBeCloseTo(
      (2 * call('AdAc', 'QdQc') + call('7h2c', 'QdQc')) / 3,
      9,
    );
    const players = ['AKs', 'QQ+,AK:0.3', 'JJ,87s'];
    const result = callOrFold({ ...SIDE_POTS, hand: players[0], range: players.slice(1) });
    const { win, tie } = equity({ players, method: 'exact' }).players[0];
    expect(result).toMatchObject({
      method: 'exact',
      win: expect.closeTo(win, 12),
      tie: expect.closeTo(tie, 12),
    });
  });

  test('a simulation lands within its margin of the exact value, and repeats', () => {
    const options = { ...SIDE_POTS, hand: 'KsKh', range: 'random', trials: 100_000 };
    const result = callOrFold(options);
    const [main, side] = [
      { players: ['KsKh', 'random', 'random'], trials: 500_000 },
      { players: ['KsKh', 'random'] },
    ].map((spot) => equity(spot).players[0].equity);
    expect(result.method).toBe('simulation');
    expect(result.margin).toBeLessThan(0.7);
    // Three standard errors of a result that spreads over 11,000 chips.
    expect(Math.abs(result.chips.call - (5000 + 3000 * main + 8000 * side))).toBeLessThan(40);
    expect(callOrFold(options)).toEqual(result);
    expect(callOrFold({ ...options, seed: 2 }).call).not.toBe(result.call);
  });

  test('against several ranges and with no hand, every class is simulated', () => {
    const { hands, best } = callOrFold({ ...SIDE_POTS, range: ['AsAh', 'random'], trials: 1e5 });
    expect(best).toBeNull();
    expect(hands.KK.equity).toBeCloseTo(0.17, 1);
    expect(hands.KK.gain).toBeGreaterThan(hands['72o'].gain + 2 * hands.KK.margin);
  });
});

describe('bounties', () => {
  const options = { ...THREE, hero: 1, villain: 3, bounties: [40, 60, 100] };
  const plain = callOrFold({ ...options, bounties: undefined });

  test.each([
    [undefined, 100 + 0.7 * 100],
    [0.5, 50 + 0.7 * 150],
  ])('with a progressive share of %s, a knockout adds %d', (progressive, added) => {
    const result = callOrFold({ ...options, progressive });
    expect(result.valueAfter.win - plain.valueAfter.win).toBeCloseTo(added, 9);
    expect(result.valueAfter.lose - plain.valueAfter.lose).toBeCloseTo(0.3 * 200, 9);
    expect(result.requiredEquityWithoutBounties).toBe(plain.requiredEquity);
    expect(result.requiredEquity).toBeLessThan(plain.requiredEquity);
  });

  test('the conversion is all chips over all money', () => {
    const { seats } = callOrFold({ ...options, progressive: 0.5 }).bounties;
    expect(seats[2].chips).toBeCloseTo((50 * 10000) / 1200, 9);
  });

  test('the champion collects their own bounty', () => {
    const headsUp = { stacks: [600, 400], prizes: [50, 30], bounties: [8, 4], progressive: 0.5 };
    expect(callOrFold({ ...headsUp, hero: 1, villain: 2 }).valueAfter.win).toBe(62);
  });

  test('a mystery bounty is the mean envelope', () => {
    const mystery = callOrFold({ ...options, bounties: undefined, mystery: [250, 25, 25] });
    expect(mystery.valueAfter).toEqual(callOrFold({ ...options, bounties: 100 }).valueAfter);
  });

  test('other tables add their bounties to the pool', () => {
    const field = { ...options, others: [100, 100], averageBounty: 30 };
    expect(callOrFold(field).bounties.pool).toBe(260);
  });
});

describe('other tables', () => {
  test('count as they would at the table', () => {
    const apart = callOrFold({ ...THREE, others: [700, 9000] });
    const together = callOrFold({ ...THREE, stacks: [...THREE.stacks, 700, 9000] });
    expect(apart.valueAfter).toEqual(together.valueAfter);
  });

  test('are drawn up with the chips and the spread asked for', () => {
    const field = { ...THREE, playersLeft: 11, averageStack: 2000 };
    expect(callOrFold(field).otherTables).toMatchObject({ players: 8, chips: 12000, spread: 0.7 });
    expect(callOrFold({ ...field, spread: 0 }).requiredEquity).toBeCloseTo(
      callOrFold({ ...THREE, others: new Array(8).fill(1500) }).requiredEquity,
      9,
    );
  });

  test('of equal stacks give the closed form, with 1,000 left', () => {
    const field = { stacks: [9, 9], hero: 1, villain: 2, playersLeft: 1000, averageStack: 9 };
    const result = callOrFold({ ...field, spread: 0, prizes: new Array(900).fill(1) });
    // Twice the chips miss a seat only by being among the last 99 of 999 to be picked.
    let missed = 1;
    for (let rivals = 998; rivals > 98; rivals--) missed *= rivals / (rivals + 2);
    expect(result.requiredEquity).toBeCloseTo(0.9 / (1 - missed), 9);
  });

  test('are suggested when there are more prizes than players', () => {
    const result = callOrFold({ ...THREE, behind: 'fold', prizes: [500, 300, 200, 100] });
    expect([result.fold, ...codes(result)]).toEqual([expect.closeTo(327.5), 'prizes-out-of-play']);
  });
});

describe('bubble factors', () => {
  test('agree with the call for every pair', () => {
    const table = { stacks: [5000, 3000, 2500, 1500], prizes: [50, 30, 20], bounties: 5 };
    const { pairs } = bubbleFactors(table);
    expect(pairs).toHaveLength(12);
    for (const { seat, against, bubbleFactor, riskPremium } of pairs) {
      const call = callOrFold({ ...table, hero: seat, villain: against });
      expect(riskPremium).toBeCloseTo(call.riskPremium, 12);
      expect(bubbleFactor / (1 + bubbleFactor)).toBeCloseTo(call.requiredEquity, 12);
    }
  });

  test('are 1 when the winner takes all, and none when nothing is at stake', () => {
    const factors = (prizes) =>
      bubbleFactors({ stacks: [5, 3, 2], prizes }).pairs.map(({ bubbleFactor }) => bubbleFactor);
    expect(factors([9])).toEqual(new Array(6).fill(expect.closeTo(1, 12)));
    expect(factors([3, 3, 3])).toEqual(new Array(6).fill(null));
  });

  test('are for one table', () => {
    expect(() => bubbleFactors({ stacks: new Array(11).fill(1), prizes: [1] })).toThrow(/others/);
  });
});

test.each([
  [{ win: 0.7, tie: 0.4 }, 'chances-above-one'],
  [{ villain: 2 }, 'seat-repeated'],
  [{ villain: [1, 1] }, 'seat-repeated'],
  [{ villain: 4 }, 'seat-unknown'],
  [{ hero: 0 }, 'seat-unknown'],
  [{ villain: [] }, 'option-missing'],
  [{ villain: [1, 2, 3, 4, 5, 6] }, 'opponents-too-many'],
  [{ stacks: [100] }, 'table-too-small'],
  [{ blinds: [200, 100] }, 'blinds-reversed'],
  [{ blinds: [0, 0] }, 'out-of-range'],
  [{ blinds: [100] }, 'blinds-unreadable'],
  [{ blinds: [1, 2], posted: [0, 1, 2] }, 'options-conflict'],
  [{ blinds: [1000, 2000] }, 'seat-cannot-fold'],
  [{ stacks: [50, 3000, 2000], blinds: [50, 100] }, 'seat-cannot-fold'],
  [{ ante: [1, 1] }, 'seats-miscounted'],
  [{ tie: 0.1 }, 'option-needs'],
  [{ hand: 'AA' }, 'option-needs'],
  [{ win: 0.5, range: 'AA' }, 'options-conflict'],
  [{ hand: 'AhKh', range: 'AhAs' }, 'card-repeated'],
  [{ range: ['AA', 'KK'] }, 'ranges-miscounted'],
  [{ villain: [1, 3], hand: 'AA', range: 'AA' }, 'no-legal-deal'],
  [{ playersLeft: 50 }, 'option-needs'],
  [{ playersLeft: 3, averageStack: 5000 }, 'players-left-too-few'],
  [{ playersLeft: 5, averageStack: 2000 }, 'average-stack-too-low'],
  [{ progressive: 0.5 }, 'option-needs'],
  [
    { stacks: [9, 9, 9, 9, 9], villain: [1, 3, 4, 5], playersLeft: 40_000, averageStack: 9 },
    'call-too-large',
  ],
  [{ villain: [1, 3], range: 'random', trials: 1e9 }, 'simulation-too-large'],
  [{ mystery: [100] }, 'envelopes-too-few'],
])('%j is refused as %s', (change, code) => {
  let error;
  try {
    callOrFold({ ...THREE, ...change });
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(FichaError);
  expect(error.code).toBe(code);
  expect(error.message + explain(error, 'pt-BR')).not.toMatch(/undefined|NaN/);
});

test('a long call reports rising progress, and that changes no figure', () => {
  const options = {
    stacks: [20, 14, 9, 25],
    blinds: [0.5, 1],
    hero: 3,
    villain: [1, 2],
    range: '20%',
  };
  for (const behind of ['fold', '10%']) {
    const done = [];
    const engines = { cardChances, behindChances };
    const result = decideCall({ ...options, behind }, engines, (share) => done.push(share));
    expect(result).toEqual(callOrFold({ ...options, behind }));
    expect(done.length).toBeGreaterThan(5);
    expect(done).toEqual(done.toSorted((a, b) => a - b));
    expect(done.at(-1)).toBeLessThan(1);
  }
});

test('a hand that the villains seldom leave free still gets its trials in the grid', () => {
  const table = { stacks: [10, 10, 10], blinds: [0.5, 1], hero: 3, villain: [1, 2] };
  const range = ['AA,KK:0.02', 'AA,QQ:0.02'];
  const { AA } = callOrFold({ ...table, range }).hands;
  const exact = callOrFold({ ...table, range, hand: 'AA' });
  expect(exact.method).toBe('exact');
  expect(AA.margin).toBeLessThan(0.25);
  expect(Math.abs(AA.gain - (exact.call - exact.fold))).toBeLessThan(2 * AA.margin);
});
