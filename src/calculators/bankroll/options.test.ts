import { expect, test } from 'vitest';
import { Arguments } from '../arguments.js';
import * as tournaments from '../variance/tournament.js';
import * as cash from './cash.js';
import * as ladder from './ladder.js';

const typed = (texts) =>
  new Arguments(new Map(Object.entries(texts).map(([key, text]) => [key, [text]])), undefined);

test.each(['40 buy-ins', '40buyins', '40 Buy In'])('a bankroll may be %s', (bankroll) => {
  const stake = { winRate: '5', bigBlind: 'NL10', buyInBb: '250', bankroll };
  expect(cash.read(typed(stake)).bankroll).toBe(1000);
});

test('buy-ins include the fee, and need one stake', () => {
  const event = { buyIn: '10+1', roi: '10%', tournaments: '9', bankroll: '40 buy-ins' };
  expect(tournaments.read(typed({ ...event, moveDownAt: '2,5 buy-ins' }))).toMatchObject({
    bankroll: 440,
    moveDownAt: 27.5,
  });
  const several = typed({ ...event, buyIn: '10+1 20+2' });
  expect(() => tournaments.read(several)).toThrow('buy-ins-unclear');
  expect(() => ladder.read(several)).toThrow('buy-ins-unclear');
});
