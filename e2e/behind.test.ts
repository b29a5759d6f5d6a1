import { describe, expect, test } from 'vitest';
import { callOrFold, pushFold } from '../dist/index.js';
import { HANDS, play } from '../src/tournament/pushfold/testing/dealer.js';

const trials = 100_000;
const FINAL = {
  stacks: [100e3, 150e3, 300e3, 250e3, 400e3, 280e3],
  blinds: [5000, 10_000],
  bbAnte: 10_000,
  prizes: [10_000, 7200, 5200, 3700, 2700, 1900],
};
const SEVENS = { ...FINAL, hero: 2, villain: 1, hand: '77', range: '25%' };
const BUBBLE = { stacks: [10, 6, 13, 12], blinds: [0.5, 1], ante: 0.1, prizes: [50, 30, 20] };
const KNOCKOUT = { ...BUBBLE, bounties: [10, 20, 30, 10], progressive: 0.5 };

const gainOf = ({ call, fold }) => call - fold;
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const total = (items, figure) => items.reduce((sum, item) => sum + figure(item), 0);

describe('sevens with four players behind', () => {
  const result = callOrFold({ ...SEVENS, behind: 'equilibrium' });

  test('gain about 80 if all fold, and lose about 70', () => {
    expect(result.behind.ifAllFold.gain).toBeCloseTo(80.07, 2);
    expect(Math.abs(gainOf(result) + 70)).toBeLessThan(7);
    expect([result.best, result.warnings]).toEqual(['fold', []]);
  });

  test('every figure agrees with the others', () => {
    const { outcomes, foldOutcomes, call, fold, win, tie, valueAfter, hands, behind } = result;
    for (const [ends, value] of [
      [outcomes, call],
      [foldOutcomes, fold],
    ]) {
      expect(total(ends, ({ chance }) => chance)).toBeCloseTo(1, 9);
      expect(total(ends, (end) => end.chance * end.value)).toBeCloseTo(value, 6);
      for (const { stacks } of ends) expect(total(stacks, Number)).toBe(1_480_000);
    }
    const lose = 1 - win - tie;
    expect(win * valueAfter.win + tie * valueAfter.tie + lose * valueAfter.lose).toBeCloseTo(
      call,
      6,
    );
    const short = result.equity - result.requiredEquityWithTies;
    expect(short * (valueAfter.win - valueAfter.lose)).toBeCloseTo(call - fold, 6);
    expect(hands['77'].gain).toBeCloseTo(call - fold, 6);
    expect(hands['77'].margin / result.margin).toBeCloseTo(1, 1);
    for (const { seat, afterCall } of behind.seats) {
      const comesIn = total(outcomes, ({ chance, callers }) => chance * callers.includes(seat));
      expect(afterCall.chance).toBeCloseTo(comesIn, 9);
    }
  });

  test('without the option they fold, with a warning that `fold` drops', () => {
    const [unsaid, folding] = [callOrFold(SEVENS), callOrFold({ ...SEVENS, behind: 'fold' })];
    expect(codesOf(unsaid)).toEqual(['behind-assumed-fold']);
    expect({ ...unsaid, warnings: [] }).toEqual(folding);
    expect(gainOf(folding)).toBe(result.behind.ifAllFold.gain);
  });
});

test('the small blind calls the button as push/fold says, after three folds', () => {
  const table = {
    stacks: [42_000, 18_000, 30_000, 12_000, 25_000, 33_000],
    blinds: [1000, 2000],
    bbAnte: 2000,
    prizes: [3000, 2000, 1400, 1000, 750, 550],
  };
  const { decisions } = pushFold(table);
  const [push, call] = ['4', '4,5'].map((line) =>
    decisions.find(({ seat, facing }) => [...facing, seat].join() === line),
  );
  const result = callOrFold({
    ...table,
    hero: 5,
    villain: 4,
    range: push.range,
    behind: 'equilibrium',
  });
  expect(Math.abs(result.callingShare - call.share)).toBeLessThan(0.015);
  const gap = total(HANDS, (hand) => Math.abs(result.hands[hand].gain - call.hands[hand].gain));
  expect(gap / HANDS.length).toBeLessThan(2);
  expect(result).toMatchObject({ call: null, best: null });
  expect(result).not.toHaveProperty('requiredEquity');
});

describe('against a dealer that shares no code', () => {
  /** The 169 gains differ by no more than chance. Ours share their deals, and so their luck. */
  function expectAgreement({ hands }, dealt) {
    const misses = HANDS.map((hand, at) => {
      const variance = dealt[at].error ** 2 + (hands[hand].margin / 1.96) ** 2;
      return (hands[hand].gain - dealt[at].value) ** 2 / variance;
    });
    expect(total(misses, Number)).toBeLessThan(169 + 4 * Math.sqrt(2 * 169));
  }

  test.each([
    ['two behind', BUBBLE, 2, 1],
    ['bounties, after a fold', KNOCKOUT, 3, 2],
  ])('the equilibrium: %s', (_name, table, hero, villain) => {
    const range = '60%';
    const { decisions } = pushFold({ ...table, locks: [{ seat: villain, range }] });
    const at = decisions.findIndex(
      ({ seat, facing }) => seat === hero && facing.join() === `${villain}`,
    );
    const result = callOrFold({ ...table, hero, villain, range, behind: 'equilibrium', trials });
    expectAgreement(result, play(table, decisions, 200_000, 1).gains[at]);
  });

  test('a range for each, with side pots and bounties', () => {
    const playing = (frequencyOf) =>
      Object.fromEntries(HANDS.map((hand) => [hand, { frequency: frequencyOf(hand) }]));
    const aces = playing((hand) => Number(hand[0] === 'A'));
    const pairs = playing((hand) => Number(hand.length === 2) / 2);
    const strategies = [
      { seat: 2, facing: [1], hands: playing(() => 0.5) },
      { seat: 1, facing: [], hands: playing(() => 1) },
      ...[[1], [1, 2]].flatMap((facing) => [
        { seat: 3, facing, hands: aces },
        { seat: 4, facing, hands: pairs },
        { seat: 4, facing: [...facing, 3], hands: pairs },
      ]),
    ];
    const behind = ['AA,A2+', '22+:0.5'];
    const result = callOrFold({
      ...KNOCKOUT,
      hero: 2,
      villain: 1,
      range: 'random',
      behind,
      trials,
    });
    expectAgreement(result, play(KNOCKOUT, strategies, 200_000, 2).gains[0]);
  });
});

describe('given ranges', () => {
  const spot = { ...KNOCKOUT, hero: 3, trials };

  test.each([
    ['exact suits', { villain: 1, hand: 'KhQh', range: 'Ah2h' }],
    ['two villains', { villain: [1, 2], hand: 'TT', range: ['AcKd', '30%'] }],
    ['a hand that is a range', { villain: 1, hand: '22+,AT+', range: 'QQ+,AK' }],
    [
      'chips',
      {
        villain: 1,
        hand: 'AJs',
        range: '20%',
        prizes: undefined,
        bounties: undefined,
        progressive: undefined,
      },
    ],
    [
      'a raise',
      { villain: 2, hand: 'AJs', range: '20%', blinds: undefined, posted: [0, 2.5, 0.5, 1] },
    ],
  ])(
    'a player who always calls is one more villain, and one who never does is none: %s',
    (_name, cards) => {
      const [villain, range] = [[cards.villain, 4].flat(), [cards.range, 'random'].flat()];
      for (const [behind, same] of [
        ['random', { villain, range }],
        ['', { behind: 'fold' }],
      ]) {
        const result = callOrFold({ ...spot, ...cards, behind, allHands: false });
        const expected = callOrFold({ ...spot, ...cards, ...same });
        const margin = Math.hypot(result.margin, expected.margin ?? 0);
        expect(Math.abs(gainOf(result) - gainOf(expected))).toBeLessThan(1.7 * margin);
        expect(Math.abs(result.fold - expected.fold)).toBeLessThan(margin);
      }
    },
  );

  test('the grid counts each suit as the hand does', () => {
    const cards = { ...spot, villain: 1, range: 'Ah2h,KsKd,7h6h', behind: 'AsQs,88+' };
    for (const hand of ['AKo', 'KQs', 'KK', '65s', '72o']) {
      const result = callOrFold({ ...cards, hand });
      expect(result.hands[hand].gain).toBeCloseTo(gainOf(result), 8);
      expect(result.hands[hand].equity).toBeCloseTo(result.equity, 9);
    }
  });

  test('the grid holds when the ways to end are too many to keep', () => {
    const stacks = [9, 8, 7, 6, 5, 4, 3, 10];
    const result = callOrFold({
      stacks,
      hero: 2,
      villain: 1,
      hand: 'AQs',
      range: '30%',
      behind: '50%',
      trials,
    });
    expect(result.outcomes.length).toBeGreaterThan(2000);
    expect(result.hands.AQs.gain).toBeCloseTo(gainOf(result), 8);
  });

  test('a hand that holds their cards keeps them out', () => {
    const result = callOrFold({ ...spot, villain: 1, hand: 'AhAd', range: 'AsKs', behind: 'AA' });
    expect(result.behind.seats[0].afterCall).toMatchObject({ range: 'AA', chance: 0 });
  });
});

describe('who is still to act', () => {
  const table = { stacks: [50, 50, 50, 50, 50], win: 0.5 };
  const blinds = [1, 2];

  test.each([
    [{ blinds, hero: 5, villain: 1 }, undefined],
    [{ blinds, hero: 3, villain: 1 }, [4, 5]],
    [{ blinds, hero: 1, villain: 3 }, undefined],
    [{ blinds, hero: 3, villain: [1, 5], stacks: [50, 50, 50, 50, 2] }, [4]],
    [{ posted: [4, 4, 0, 1, 2], hero: 1, villain: 5 }, [2]],
    [{ posted: [2, 0, 0, 1, 2], hero: 4, villain: 3 }, [5, 1]],
  ])('with %j it is %j', (options, seats) => {
    const result = callOrFold({ ...table, ...options });
    expect(result.behind?.seats.map(({ seat }) => seat)).toEqual(seats);
    expect(codesOf(result).includes('behind-assumed-fold')).toBe(seats !== undefined);
  });

  test('with nobody, the answer stays exact', () => {
    const spot = { ...BUBBLE, hero: 4, villain: 1, hand: 'AKs', range: '30%' };
    expect(callOrFold({ ...spot, behind: 'equilibrium' })).toEqual(callOrFold(spot));
    expect(codesOf(callOrFold({ ...spot, behind: 'TT+' }))).toEqual(['behind-nobody']);
  });
});

describe('the equilibrium', () => {
  const spot = {
    ...BUBBLE,
    hero: 2,
    villain: 1,
    hand: 'AKs',
    range: '30%',
    trials,
    allHands: false,
  };
  const solved = (options) => callOrFold({ ...spot, behind: 'equilibrium', ...options });

  test('takes blinds that are posted seat by seat', () => {
    expect(solved({ blinds: undefined, posted: [0, 0, 0.5, 1] })).toEqual(solved({}));
  });

  test('is solved around a villain who is all in by posting', () => {
    const stacks = [10, 6, 13, 0.8];
    const result = solved({ stacks, villain: [4, 1], range: ['random', '30%'] });
    const { decisions } = pushFold({ ...BUBBLE, stacks, locks: [{ seat: 1, range: '30%' }] });
    const { range } = decisions.find(({ seat, facing }) => seat === 3 && facing.join() === '1');
    expect(result.behind.seats).toMatchObject([{ seat: 3, afterFold: { range } }]);
  });

  test('warns of stacks deep enough to call and then fold', () => {
    expect(codesOf(solved({ stacks: [5, 60, 70, 12] }))).toEqual(['behind-deep']);
  });

  test.each([
    ['behind-needs-cards', { hand: undefined, range: undefined, win: 0.6 }],
    ['behind-needs-blinds', { blinds: undefined }],
    ['behind-needs-blinds', { blinds: undefined, posted: [2, 0, 0.5, 1] }],
    ['behind-mixed', { behind: ['equilibrium', 'TT+'] }],
    ['behind-miscounted', { behind: ['AA', 'KK', 'QQ'] }],
    ['table-too-large', { stacks: Array(11).fill(10) }],
    ['seat-cannot-fold', { stacks: [10, 6, 13, 0.8] }],
    ['simulation-too-large', { trials: 1e9 }],
  ])('is refused with %s', (code, options) => {
    expect(() => solved(options)).toThrow(expect.objectContaining({ code }));
  });
});
