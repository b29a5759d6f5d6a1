import { expect, test } from 'vitest';
import { readAll } from '../testing/read-all.js';
import { figures, fixture } from './testing/figures.js';

const UNLISTED = fixture('party-tournament-unlisted-blinds.txt');
const ROUNDED = fixture('party-tournament-off-by-one.txt');
const cash = (lines) => `***** Hand History for Game 1 *****
$10 USD NL Texas Hold'em - Friday, April 03, 11:00:00 EDT 2026
Table Natal ( Real Money )
Seat 1 is the button
seat 1: Bia ( $10 USD )
seat 2: Player2 ( $10 USD )
seat 3: Rui ( $0 USD )
Player2 posts small blind [$0.05 USD].
${lines}
`;

test('blinds that no line posts are taken from the header', async () => {
  expect(await figures(UNLISTED)).toEqual([{ lontra: 15_000, tatu: -5000, quati: -10_000 }]);
});

test('and the small one may be dead', async () => {
  const text = UNLISTED.replace('450 chips', '400 chips').replace(
    'tatu folds\nquati folds',
    'quati folds\ntatu folds',
  );
  expect(await figures(text)).toEqual([{ lontra: 10_000, tatu: -10_000, quati: 0 }]);
});

test('heads-up, the button posts the small one', async () => {
  const text = UNLISTED.replace('tatu folds\n', '').replace('[300]', '[250]').replace('450', '400');
  expect(await figures(text)).toEqual([{ lontra: 10_000, quati: -10_000 }]);
});

test('the summary settles a bet that is a chip out, and no more', async () => {
  expect(await figures(ROUNDED)).toMatchObject([{ Hero: 35_000 }]);
  expect(await figures(ROUNDED.replaceAll('499', '450'))).toEqual(['unbalanced']);
});

test.each(['Rui', 'Lia'])('%s sits down after the seats are written', async (name) => {
  const text = cash(`${name} posts big blind [$0.10 USD].
** Dealing down cards **
Bia raises [$0.30 USD]
Player2 folds
${name} folds
Bia does not show cards.Bia wins $0.45 USD`);
  expect(await figures(text)).toEqual([{ Bia: 15, Player2: -5, [name]: -10 }]);
  expect((await readAll(text)).hands[0]).toMatchObject({ currency: 'USD', big: { name } });
});

test('at an anonymous table, a seat takes the name that acts for it', async () => {
  const text = cash(`Bia posts big blind [$0.10 USD].
** Dealing down cards **
Ivo folds
Bia wins $0.15 USD`);
  expect(await figures(text)).toEqual([{ Ivo: -5, Bia: 5 }]);
});

test('an export in this layout is of the site that it names', async () => {
  const from = (room) => readAll(UNLISTED.replace('122 *****', `122 ***** (${room})`));
  expect((await from('Poker Stars')).hands[0].site).toBe('pokerstars');
  expect((await from('Other Room')).skipped).toMatchObject([{ reason: 'no-header' }]);
});
