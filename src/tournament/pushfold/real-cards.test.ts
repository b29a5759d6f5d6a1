// The solver against a dealer that shares no code with it.
import { describe, expect, test } from 'vitest';
import { equity, pushFold } from '../../index.js';
import { HANDS, play } from './testing/dealer.js';

const DEALS = 200_000;
const blinds = [0.5, 1];
const prizes = [50, 30, 20];
const TABLES = {
  'a bubble with side pots': { stacks: [10, 6, 13, 12], blinds, ante: 0.1, prizes },
  'progressive bounties': {
    stacks: [6, 11, 3.5, 8],
    blinds,
    prizes,
    bounties: [10, 20, 30, 10],
    progressive: 0.5,
  },
  'five short stacks with bounties, who are often all in together': {
    stacks: [3.4, 1.5, 1.3, 1.9, 2.6],
    blinds,
    prizes,
    bounties: [40, 60, 50, 40, 30],
  },
};

/**
 * What each seat wins, in one run of deals, by playing the hands that did best in another. Judged on
 * the same deals, luck alone would look like a gain.
 */
function gainsFromDeviating(decisions, studied, played) {
  const bySeat = played.values.map(() => 0);
  decisions.forEach(({ seat, hands }, at) => {
    HANDS.forEach((hand, index) => {
      const { value, error, weight } = studied.gains[at][index];
      if (weight < 30 || Math.abs(value) < 2 * error) return;
      const change = Number(value > 0) - hands[hand].frequency;
      bySeat[seat - 1] += (change * played.gains[at][index].sum) / DEALS;
    });
  });
  return bySeat;
}

describe.each(Object.entries(TABLES))('%s', (_name, table) => {
  const { decisions, players } = pushFold(table);
  const pool = players.reduce((total, { value }) => total + value, 0);
  const [first, second] = [1, 2].map((seed) => play(table, decisions, DEALS, seed));

  test('each seat wins what the solver says', () => {
    players.forEach(({ value }, seat) => {
      const dealt = (first.values[seat].value + second.values[seat].value) / 2;
      expect(Math.abs(value - dealt)).toBeLessThan(2.5 * first.values[seat].error);
    });
  });

  test('the gains of all hands differ from the dealt ones by no more than chance', () => {
    decisions.forEach(({ hands }, at) => {
      const misses = HANDS.flatMap((hand, index) => {
        const { value, error, weight } = first.gains[at][index];
        return weight < 100 ? [] : [((hands[hand].gain - value) / error) ** 2];
      });
      const allowed = misses.length + 5 * Math.sqrt(2 * misses.length);
      expect(misses.reduce((a, b) => a + b, 0)).toBeLessThanOrEqual(allowed);
    });
  });

  test('no seat gains 0.01% of the pool by deviating', () => {
    expect(Math.max(...gainsFromDeviating(decisions, first, second))).toBeLessThan(1e-4 * pool);
  });
});

test('the dealer does find the gain of a seat that plays a bubble as if for chips', () => {
  const table = TABLES['a bubble with side pots'];
  const { decisions } = pushFold({ ...table, prizes: undefined });
  const [first, second] = [1, 2].map((seed) => play(table, decisions, DEALS, seed));
  expect(Math.max(...gainsFromDeviating(decisions, first, second))).toBeGreaterThan(0.1);
});

test.each([
  ['QQ+,AK', 'JJ+,AK', ['KK', 'AKo', '76s']],
  ['22+,A2+,KT+,QTs+', '77+,AJ+', ['TT', 'AQs', 'KJo', '72o']],
  ['random', '40%', ['A5o', '22', 'T9s']],
])('the three-way table agrees with the equity engine against %s and %s', (push, call, hands) => {
  const locks = [
    { seat: 1, range: push },
    { seat: 2, facing: [1], range: call },
  ];
  const { decisions } = pushFold({ stacks: [10, 10, 10], blinds, locks });
  const overcall = decisions.find(({ facing }) => facing.length === 2);
  for (const hand of hands) {
    const engine = equity({ players: [hand, push, call], method: 'simulation', trials: 300_000 });
    const share = (overcall.hands[hand].gain + 9) / 30;
    expect(Math.abs(share - engine.players[0].equity), hand).toBeLessThan(0.008);
  }
});
