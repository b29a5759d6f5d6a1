import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { callOrFold, equity, explain, pushFold } from '../../index.js';
import cases from '../cases/pushfold.json' with { type: 'json' };
import { pushFoldJob } from './pushfold.js';

const blinds = [0.5, 1];
const prizes = [50, 30, 20];

const decision = (result, seat, ...facing) =>
  result.decisions.find((found) => found.seat === seat && `${found.facing}` === `${facing}`);
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const combosOf = (name) => (name.length === 2 ? 6 : name[2] === 's' ? 4 : 12);

function refusalOf(options) {
  try {
    pushFold(options);
  } catch (error) {
    expect(error.message + explain(error, 'pt-BR')).not.toMatch(/undefined|NaN/);
    return error.code;
  }
  return undefined;
}

describe('published equilibria', () => {
  test.each(cases.headsUp)('heads-up with $stacks', (known) => {
    const result = pushFold({ stacks: known.stacks, blinds: known.blinds });
    expect(Math.abs(100 * decision(result, 1).share - known.pushPercent)).toBeLessThan(0.5);
    expect(Math.abs(100 * decision(result, 2, 1).share - known.callPercent)).toBeLessThan(0.5);
    expect(result.players[0].value - known.stacks[0]).toBeCloseTo(known.smallBlindValueBb, 4);
    expect(result.exploitability).toBeLessThan(1e-4);
  });

  test.each(cases.threeHanded)('three-handed: $source', ({ stacks, blinds, prizes, percent }) => {
    const result = pushFold({ stacks, blinds, prizes });
    const seats = {
      btn_jam: [1],
      sb_call_btn: [2, 1],
      sb_jam: [2],
      bb_call_btn: [3, 1],
      bb_call_sb: [3, 2],
      bb_overcall: [3, 1, 2],
    };
    for (const [name, share] of Object.entries(percent)) {
      expect(Math.abs(100 * decision(result, ...seats[name]).share - share), name).toBeLessThan(2);
    }
  });
});

describe('blinds and antes', () => {
  test('at 1 bb the big blind has no decision, and the small blind needs 25%', () => {
    const result = pushFold({ stacks: [1, 1], blinds });
    expect(result.decisions.map(({ seat, share }) => [seat, share])).toEqual([[1, 1]]);
    const worst = equity({ players: ['32o', 'random'] }).players[0].equity;
    expect(result.decisions[0].hands['32o'].gain).toBeCloseTo(2 * (worst - 0.25), 5);
  });

  test('a stack within the ante is all in by posting, and wins only what it matched', () => {
    const result = pushFold({ stacks: [5, 1000, 1000], blinds: [50, 100], ante: 10 });
    expect(result.decisions.map(({ seat }) => seat)).toEqual([2, 3]);
    expect(result.players[0].posted).toBe(5);
    expect(result.players[0].value).toBeGreaterThan(0.03);
    expect(result.players[0].value).toBeLessThan(0.075);
  });

  test('a big blind that covers a push stays in for nothing', () => {
    const result = pushFold({ stacks: [0.8, 10, 10], blinds });
    expect(decision(result, 3, 1)).toBeUndefined();
    expect(decision(result, 3, 1, 2)).toBeDefined();
  });

  test('with both blinds all in by posting, a push can still be called', () => {
    const result = pushFold({ stacks: [10, 10, 0.5, 1], blinds });
    expect(decision(result, 2, 1).hands.AA.frequency).toBe(1);
    expect(decision(result, 2, 1).hands['72o'].frequency).toBe(0);
    expect(codes(result)).toEqual([]);
  });

  test('when nobody has a choice, the hand is still valued', () => {
    const result = pushFold({ stacks: [10, 20], blinds: [50, 100] });
    expect(codes(result)).toEqual(['no-decisions']);
    expect(result.players[0].value).toBeCloseTo(0.1, 6);
  });

  test('an ante from each seat is not a big-blind ante', () => {
    const table = { stacks: [1000, 1000, 1000], blinds: [50, 100] };
    const [each, big] = [pushFold({ ...table, ante: 30 }), pushFold({ ...table, bbAnte: 90 })];
    expect(each.players.map(({ posted }) => posted)).toEqual([30, 80, 130]);
    expect(big.players.map(({ posted }) => posted)).toEqual([0, 50, 190]);
    expect(big.players[2].value).toBeLessThan(each.players[2].value - 0.5);
  });
});

describe('ranges', () => {
  test('in chips, unequal stacks play as both at the smaller', () => {
    const even = pushFold({ stacks: [8, 8], blinds });
    expect(pushFold({ stacks: [8, 70], blinds }).decisions).toEqual(even.decisions);
    expect(pushFold({ stacks: [70, 8], blinds }).warnings).toEqual([]);
  });

  test('a share is of 1,326 combos, and a range can be handed to call or fold', () => {
    const table = { stacks: [10, 10], blinds, prizes: [65, 35] };
    const result = pushFold(table);
    const { hands, share, range } = decision(result, 1);
    const combos = Object.entries(hands).map(([name, hand]) => combosOf(name) * hand.frequency);
    expect(share).toBeCloseTo(total(combos) / 1326, 10);
    const call = callOrFold({ ...table, hero: 2, villain: 1, range });
    for (const [name, { gain }] of Object.entries(decision(result, 2, 1).hands)) {
      expect(gain).toBeCloseTo(call.hands[name].gain, 4);
    }
  });

  test('a hand that mixes gains next to nothing', () => {
    const { decisions } = pushFold({ stacks: [10, 10], blinds });
    const hands = decisions.flatMap((found) => Object.values(found.hands));
    const mixed = hands.filter(({ frequency }) => frequency > 0 && frequency < 1);
    expect(mixed.length).toBeGreaterThan(0);
    for (const { gain } of mixed) expect(Math.abs(gain)).toBeLessThan(0.01);
  });

  test('the answer is the same each time, whatever was solved between or reported on the way', () => {
    const spot = { stacks: [12, 8, 15, 5, 20, 10], blinds, prizes };
    const first = pushFold(spot);
    pushFold({ stacks: [3, 0.4, 9, 1, 7, 7, 7], blinds });
    const reports = [];
    expect(pushFoldJob(spot).run(0, (progress) => reports.push(progress))).toEqual(first);
    expect(Object.keys(reports[0].estimate)).toEqual(Object.keys(first));
    expect(reports[0].estimate.exploitability).toBeGreaterThan(first.exploitability);
  });

  test('under ICM an all-in costs both players, and the one who watches gains', () => {
    const locks = [
      { seat: 1, range: '' },
      { seat: 2, range: 'random' },
      { seat: 3, facing: [2], range: 'random' },
    ];
    const { players } = pushFold({ stacks: [10, 10, 10], blinds, prizes, locks });
    expect(players[0].value).toBeGreaterThan(players[0].valueBefore + 3);
    for (const seat of [1, 2])
      expect(players[seat].value).toBeLessThan(players[seat].valueBefore - 1);
  });

  test('on a satellite bubble, even aces fold to a push', () => {
    const result = pushFold({ stacks: [1.5, 15, 15, 14], blinds, prizes: [1, 1, 1] });
    expect(decision(result, 3).share).toBe(1);
    expect(decision(result, 4, 3)).toMatchObject({ share: 0, range: '' });
  });

  test('any table converges, and its values add up to what there is to win', () => {
    const stack = fc.integer({ min: 12, max: 2000 });
    const table = fc.record({
      stacks: fc.array(stack, { minLength: 2, maxLength: 6 }),
      prizes: fc.constantFrom(undefined, [65, 35], [1]),
      bbAnte: fc.constantFrom(0, 100),
      ante: fc.constantFrom(0, 10),
    });
    const holds = (options) => {
      const { converged, players, decisions } = pushFold({ ...options, blinds: [50, 100] });
      expect(converged).toBe(true);
      const [before, after] = ['valueBefore', 'value'].map((key) => players.map((one) => one[key]));
      expect(total(after)).toBeCloseTo(total(before), 9);
      expect(Math.min(...after)).toBeGreaterThanOrEqual(0);
      const gains = decisions.flatMap(({ hands }) => Object.values(hands).map(({ gain }) => gain));
      expect(gains.every(Number.isFinite)).toBe(true);
    };
    fc.assert(fc.property(table, holds), { numRuns: 40 });
  });
});

describe('locks', () => {
  test('a big blind that calls too little is pushed on with any two', () => {
    const locks = [{ seat: 2, facing: [1], range: 'TT+,AK' }];
    const result = pushFold({ stacks: [10, 10], blinds, locks });
    expect(decision(result, 1).share).toBe(1);
    expect(decision(result, 2, 1)).toMatchObject({ locked: true, range: 'TT+,AK' });
    expect(decision(result, 2, 1).hands.A2o.gain).toBeGreaterThan(1);
    expect(result.exploitability).toBeLessThan(1e-4);
  });

  test('suits are averaged, with a warning', () => {
    const result = pushFold({ stacks: [10, 10], blinds, locks: [{ seat: 1, range: 'AhKh' }] });
    expect(decision(result, 1).hands.AKs.frequency).toBe(0.25);
    expect(codes(result)).toEqual(['lock-suits-averaged']);
  });

  test('two seats that hold only aces leave a third hand finite gains', () => {
    const locks = [
      { seat: 1, range: 'AA' },
      { seat: 2, facing: [1], range: 'AA' },
    ];
    const { hands } = decision(pushFold({ stacks: [10, 10, 10], blinds, locks }), 3, 1, 2);
    for (const { gain } of Object.values(hands)) expect(Math.abs(gain)).toBeLessThanOrEqual(21.01);
    expect(hands.KK.frequency).toBe(0);
  });
});

describe('doubts and bad input', () => {
  const table = { stacks: [10, 10, 10], blinds };

  test.each([
    ['stacks-deep', { stacks: [40, 10, 25] }],
    ['stacks-deep', { stacks: [1500, 1500] }],
    ['posted-all-in-many', { stacks: [5, 5, 5, 5, 900, 900], blinds: [50, 100], ante: 10 }],
    ['nothing-at-stake', { prizes: [1, 1, 1] }],
    ['not-converged', { iterations: 2 }],
  ])('answers, and warns %s', (code, change) => {
    const result = pushFold({ ...table, ...change });
    expect(codes(result)).toEqual([code]);
    expect(result.converged).toBe(code !== 'not-converged');
    expect(explain(result.warnings[0], 'pt-BR')).not.toMatch(/undefined|NaN/);
  });

  const lock = { seat: 1, range: 'AA' };
  test.each([
    ['out-of-range', { blinds: [0, 0] }],
    ['blinds-reversed', { blinds: [2, 1] }],
    ['option-missing', { blinds: undefined }],
    ['table-too-small', { stacks: [10] }],
    ['table-too-large', { stacks: Array(11).fill(10) }],
    ['option-needs', { bounties: 5 }],
    ['option-needs', { fgs: 1 }],
    ['fgs-too-deep', { prizes, fgs: 4 }],
    ['fgs-antes-differ', { prizes, fgs: 1, ante: [0, 0, 1] }],
    ['seat-unknown', { locks: [{ ...lock, seat: 4 }] }],
    ['decision-unknown', { locks: [{ ...lock, facing: [2] }] }],
    ['decision-unknown', { locks: [{ ...lock, seat: 3 }] }],
    ['lock-repeated', { locks: [lock, lock] }],
    ['range-unreadable', { locks: [{ ...lock, range: 'AX+?' }] }],
  ])('refuses with %s', (code, change) => {
    expect(refusalOf({ ...table, ...change })).toBe(code);
  });
});
