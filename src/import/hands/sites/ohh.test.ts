import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { review } from '../../../import.js';
import { readAll } from '../testing/read-all.js';
import { figures } from './testing/figures.js';

function changed(change) {
  const { ohh } = JSON.parse(readFileSync('src/import/hands/fixtures/open.ohh', 'utf8'));
  change(ohh);
  return JSON.stringify({ ohh });
}
const NETS = { Bia: -500, Rui: 450 };

test('a walk with no small blind pays nobody', async () => {
  const text = changed((ohh) => {
    const actions = [
      { player_id: 1, action: 'Post BB', amount: 2 },
      { player_id: 0, action: 'Fold' },
    ];
    ohh.rounds = [{ street: 'Preflop', actions }];
    ohh.pots = [{ amount: 0, rake: 0, player_wins: [{ player_id: 1, win_amount: 0 }] }];
  });
  expect(await figures(text)).toEqual([{ Bia: 0, Rui: 0 }]);
});

test.each([
  ['a pot that nobody won', (ohh) => (ohh.pots = []), 'cut-off'],
  ['a rake that only the pot shows', (ohh) => delete ohh.pots[0].rake, NETS],
  [
    'an uncalled bet in the pot',
    (ohh) => Object.assign(ohh.pots[0], { amount: 16.1, rake: null }),
    NETS,
  ],
  ['a rake that is wrong', (ohh) => (ohh.pots[0].rake = 0), 'unbalanced'],
  ['a bonus', (ohh) => (ohh.pots[0].player_wins[0].bonus_amount = 3), { ...NETS, Rui: 750 }],
  ['ids as text', (ohh) => ohh.players.forEach((player) => (player.id += '')), NETS],
  ['a fraction of a cent', (ohh) => (ohh.rounds[1].actions[0].amount = 6.104), 'unreadable'],
  [
    'actions out of their order',
    ({ rounds: [{ actions }] }) => {
      actions.forEach((action, at) => (action.action_number = at));
      actions.reverse();
      actions.unshift({ action_number: 9, player_id: 1, action: 'Added Chips', amount: 50 });
    },
    NETS,
  ],
])('%s', async (_, change, expected) => {
  expect(await figures(changed(change))).toEqual([expected]);
});

test.each([
  ['AUD', 'AUD'],
  ['sek', 'SEK'],
  ['BTC', 'BTC'],
  ['Play', undefined],
])('the currency %s', async (code, currency) => {
  const { hands } = await readAll(changed((ohh) => (ohh.currency = code)));
  expect(hands[0].currency).toBe(currency);
});

test.each(['2026-04-03T11:00:00-03:00', '2026-04-03T14:00:00'])('the time %s', async (time) => {
  const { hands } = await readAll(changed((ohh) => (ohh.start_date_utc = time)));
  expect(hands[0].time).toBe(Date.UTC(2026, 3, 3, 14));
});

test("a club's tables may each count their hands from one", async () => {
  const files = ['A', 'B', 'A'].map((table) => changed((ohh) => (ohh.table_name = table)));
  expect(await review({ files })).toMatchObject({ hands: 2, duplicates: 1 });
});
