import { describe, expect, test } from 'vitest';
import { callOrFold } from '../../index.js';

const TABLE = { stacks: [2500, 1500, 5000, 3000], blinds: [200, 400], hero: 4, villain: 3 };
const PRIZES = [500, 300, 200];

describe('without prizes', () => {
  test('a call is worth its share of the pot, in chips', () => {
    const result = callOrFold({ ...TABLE, ante: 50, win: 0.4, tie: 0.1 });
    const [kept, pot] = [3000 - 400 - 50, 2 * 3000 + 2 * 50];
    expect(result).toMatchObject({ unit: 'chips', prizes: [], fold: kept, best: 'call' });
    expect(result.call).toBeCloseTo(0.4 * pot + (0.1 * pot) / 2, 9);
    expect(result.requiredEquity).toBeCloseTo(kept / pot, 12);
  });

  test('each of the 169 hands gains its equity of the pot, less the call', () => {
    const hands = Object.values(callOrFold({ ...TABLE, hand: 'AhQd', range: '60%' }).hands);
    expect(hands).toHaveLength(169);
    for (const { equity, gain } of hands) expect(gain).toBeCloseTo(equity * 6000 - 2600, 8);
  });

  test.each([{ bounties: 10 }, { others: [900] }])('%j is refused, and not ignored', (extra) => {
    expect(() => callOrFold({ ...TABLE, ...extra })).toThrow(/prizes/);
  });
});

test('the threshold that counts ties agrees with the verdict where the plain one does not', () => {
  const result = callOrFold({ ...TABLE, prizes: PRIZES, hand: 'AKo', range: '60%' });
  const { best, equity, tie, requiredEquity, requiredEquityWithTies: needed } = result;
  expect([best, equity > requiredEquity, equity > needed]).toEqual(['call', false, true]);
  const atThreshold = callOrFold({ ...TABLE, prizes: PRIZES, win: needed - tie / 2, tie });
  expect(atThreshold.best).toBe('break-even');
});

test('allHands adds the grid to a hand against several, and leaves its verdict alone', () => {
  const spot = { ...TABLE, villain: [2, 3], range: ['AdAc', 'QQ'], trials: 100_000 };
  const alone = callOrFold({ ...spot, hand: 'KsKh' });
  const { call, method, hands } = callOrFold({ ...spot, hand: 'KsKh', allHands: true });
  expect([alone.hands, call, method]).toEqual([undefined, alone.call, 'exact']);
  expect(Object.keys(hands)).toHaveLength(169);
  expect(Math.abs(hands.KK.gain - (call - alone.fold))).toBeLessThan(2 * hands.KK.margin);
  const weaker = callOrFold({ ...spot, range: ['2d2c', 'QQ'] });
  expect(weaker.hands.KK.equity).toBeGreaterThan(0.6);
});
