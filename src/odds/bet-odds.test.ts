import fc from 'fast-check';
import { expect, test } from 'vitest';
import { betOdds, potOdds } from '../index.js';

const close = (value) => expect.closeTo(value, 9);

test('half the pot', () => {
  expect(betOdds({ pot: 100, bet: 50 })).toMatchObject({
    breakEvenFold: close(1 / 3),
    minimumDefence: close(2 / 3),
    bluffShare: 0.25,
  });
  expect(betOdds({ pot: 100, bet: 50 })).not.toHaveProperty('value');
  expect(betOdds({ pot: 100, bet: 50, fold: 0.4 }).value).toBeCloseTo(10);
  expect(betOdds({ pot: 0.2, bet: 0.1, fold: 1 / 3 }).value).toBe(0);
});

test('a semi-bluff needs fewer folds, and more of them to beat a check', () => {
  expect(betOdds({ pot: 100, bet: 100, equity: 0.2, fold: 0.3 })).toMatchObject({
    calledValue: close(-40),
    breakEvenFold: close(2 / 7),
    pureBluffFold: 0.5,
    value: close(2),
    checkValue: 20,
    foldToBeatCheck: close(3 / 7),
  });
  expect(betOdds({ pot: 100, bet: 50, equity: 0.35 }).breakEvenFold).toBe(0);
  expect(betOdds({ pot: 100, bet: 50, equity: 1 }).foldToBeatCheck).toBe(0);
});

test('every figure agrees with the three ways that the hand can end', () => {
  const amount = fc.integer({ min: 1, max: 1000 });
  const chance = fc.nat(100).map((points) => points / 100);
  fc.assert(
    fc.property(amount, amount, chance, chance, (pot, bet, equity, fold) => {
      const played = (folds, wins = equity, size = bet) =>
        folds * pot + (1 - folds) * wins * (pot + size) - (1 - folds) * (1 - wins) * size;
      const result = betOdds({ pot, bet, equity, fold });
      expect(result.value).toBeCloseTo(played(fold), 8);
      expect(played(result.breakEvenFold)).toBeCloseTo(Math.max(0, played(0)), 8);
      expect(played(result.foldToBeatCheck)).toBeCloseTo(Math.max(equity * pot, played(0)), 8);
      expect(played(1 - result.minimumDefence, 0)).toBeCloseTo(0, 8);
      expect(potOdds({ pot: pot + bet, call: bet, equity: result.bluffShare }).value).toBe(0);
      for (const { size, values } of result.sizes)
        expect(values[1]).toBeCloseTo(played(result.folds[1], equity, size * pot), 8);
    }),
  );
});

test.each([
  [{ pot: 0, bet: 5 }, 'pot'],
  [{ pot: 10, bet: -5 }, 'bet'],
  [{ pot: 10 }, 'bet'],
  [{ pot: 10, bet: 5, fold: 40 }, 'fold'],
  [{ pot: 10, bet: 5, equity: NaN }, 'equity'],
  [{ pot: 10, bet: 5, call: 5 }, 'call'],
])('%j is refused for its %s', (options, field) =>
  expect(() => betOdds(options)).toThrow(
    expect.objectContaining({ details: expect.objectContaining({ field }) }),
  ),
);
