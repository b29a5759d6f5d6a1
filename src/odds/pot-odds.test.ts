import { expect, test } from 'vitest';
import { potOdds } from '../index.js';

const near = (value) => expect.closeTo(value, 4);

test.each([
  [
    { pot: 10000, call: 3000 },
    { requiredEquity: near(0.2308), odds: near(10 / 3) },
  ],
  [{ pot: 200, call: 100 }, { requiredEquity: 1 / 3 }],
  [{ pot: 150, call: 50 }, { requiredEquity: 0.25 }],
  [
    { pot: 150, call: 0, equity: 0.1 },
    { requiredEquity: 0, odds: null, best: 'check' },
  ],
  [
    { pot: 600, call: 500, stack: 100 },
    { requiredEquity: 1 / 3, warnings: [{ code: 'call-capped' }] },
  ],
  [
    { pot: 150, call: 50, equity: 0.3 },
    { best: 'call', value: near(10), impliedNeeded: 0 },
  ],
  [
    { pot: 150, call: 50, equity: 0.2 },
    { best: 'fold', value: near(-10), impliedNeeded: near(50) },
  ],
  [
    { pot: 150, call: 50, equity: 0 },
    { best: 'fold', value: -50, impliedNeeded: null },
  ],
  [
    { pot: 0.7, call: 0.1 + 0.2, equity: 0.3 },
    { best: 'break-even', value: 0 },
  ],
  [
    { pot: 150, call: 50, implied: 300 },
    { requiredEquity: 0.1, directRequiredEquity: 0.25 },
  ],
  [
    { pot: 150, call: 50, implied: 300, stack: 100 },
    { implied: 50, requiredEquity: 0.2, warnings: [{ code: 'implied-capped' }] },
  ],
  [
    { pot: 150, call: 50, outs: 9 },
    { equity: 9 / 47, cardsToCome: 1, best: 'fold' },
  ],
  [
    { pot: 150, call: 50, outs: 9, allIn: true },
    { equity: near(0.3497), cardsToCome: 2, best: 'call' },
  ],
  [{ pot: 150, call: 50, outs: 9, stack: 50 }, { cardsToCome: 2 }],
  [
    { pot: 150, call: 50, outs: 9, allIn: true, street: 'turn' },
    { equity: 9 / 46, cardsToCome: 1 },
  ],
])('%j', (options, expected) => expect(potOdds(options)).toMatchObject(expected));

test.each([
  [{ pot: 0, call: 0 }, 'pot must be more than 0'],
  [{ pot: 100, call: -1 }, 'call must be at least 0'],
  [{ pot: 100, call: 10, implied: -1 }, 'implied must be at least 0'],
  [{ pot: 100, call: 500 }, "includes the opponent's bet"],
  [{ pot: 100, call: NaN }, 'finite number'],
  [{ pot: 100 }, 'call is missing'],
  [{ pot: 100, call: 10, equity: 30 }, 'at most 100%'],
  [{ pot: 100, call: 10, equity: 0.3, outs: 9 }, 'do not go together'],
])('%j is refused', (options, message) => expect(() => potOdds(options)).toThrow(message));

test('amounts and chances too small to divide by give no infinity', () => {
  expect(() => potOdds({ pot: 100, call: 5e-324 })).toThrow('at least 0.00000001');
  expect(() => potOdds({ pot: 100, call: 50, stack: 5e-324 })).toThrow('at least 0.00000001');
  expect(potOdds({ pot: 100, call: 50, equity: 5e-324 }).impliedNeeded).toBeNull();
});

test('a draw that cannot call for one card is told when its short stack can buy both', () => {
  const draw = { pot: 150, call: 50, outs: 9 };
  expect(potOdds({ ...draw, stack: 60 })).toMatchObject({
    best: 'fold',
    allInValue: near((378 / 1081) * 220 - 60),
    warnings: [{ code: 'all-in-gains', details: { behind: 10 } }],
  });
  for (const other of [{}, { stack: 200 }, { stack: 50 }, { stack: 60, street: 'turn' }])
    expect(potOdds({ ...draw, ...other })).not.toHaveProperty('allInValue');
});
