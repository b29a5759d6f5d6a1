import { expect, test } from 'vitest';
import { readAll } from '../testing/read-all.js';
import { figures, fixture } from './testing/figures.js';

const MUCKED = fixture('gg-bet-and-muck.txt');

test('Bet & Muck is a bet, a raise, or once called a fold', async () => {
  expect(await figures(MUCKED)).toMatchObject([{ Hero: 64 }, { Hero: -260 }]);
  const called = MUCKED.replace(
    /cc33dd44: folds\n[^]*?\$0\.06/,
    'cc33dd44: calls $0.9\nHero: Bet & Muck folds\ncc33dd44 collected $3 from pot\nTotal pot $3.1 | Rake $0.1',
  );
  expect((await figures(called))[0]).toMatchObject({ Hero: -150, cc33dd44: 150 });
});

test.each([
  ['$50 Entry', 'You received a total of $50 Entry.', { prize: 5000, advanced: false }],
  ['0 chips', 'You received a total of 0 chips.', { prize: 0, advanced: false }],
  ['$0 Entry$7.02', 'You have advanced to Day2 with 900 chips.', { prize: 702, advanced: true }],
  ['Main Event 5 Ticket', 'You received a total of Main Event 5 Ticket.', { prize: undefined }],
])('an award of %s', async (award, ending, expected) => {
  const text = `Tournament #1, Opener, Hold'em No Limit\nBuy-in: $5\n9th : Hero, ${award}\n${ending}\n`;
  expect((await readAll(text)).summaries).toMatchObject([expected]);
});
