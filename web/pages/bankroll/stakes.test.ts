import { expect, test } from 'vitest';
import { rowsByBuyIn, stakesInForce, switchKind } from './stakes.js';

const examples = { cash: { bigBlind: 'NL2' }, tournament: { buyIn: '5', roi: '9%', field: '45' } };

test('each kind of play keeps its own values, and only its own are in force', () => {
  const cash = {
    bigBlind: '1\n2',
    winRate: '4',
    sd: '90',
    rake: '5',
    rakeback: '30%',
    bankroll: '7',
  };
  const events = switchKind(cash, examples);
  expect(stakesInForce(events)).toMatchObject({ ...examples.tournament, bankroll: '7' });
  for (const name of ['bigBlind', 'sd', 'rake', 'rakeback']) {
    expect(stakesInForce(events)[name]).toBeUndefined();
  }
  const back = switchKind({ ...events, swings: 'sd', sd: '4', buyIn: '22' }, examples);
  expect(stakesInForce(back)).toMatchObject({ ...cash, buyIn: undefined });
  expect(switchKind(back, examples)).toMatchObject({ swings: 'sd', sd: '4', buyIn: '22' });
});

test('rungs are ordered by the cost of a buy-in', () => {
  const stakes = [{ bigBlind: 1, buyInBb: 250 }, { bigBlind: 2 }, { bigBlind: 0.5 }];
  expect(rowsByBuyIn({ stakes })).toEqual([2, 1, 0]);
});
