import { expect, test } from 'vitest';
import { readAll } from '../testing/read-all.js';
import { figures, fixture } from './testing/figures.js';

const OLD = fixture('stars-no-uncalled-line.txt');
const CLUB = fixture('pokerbros.txt');
const first = async (text) => (await readAll(text)).hands[0];

test.each([
  ['$40', { lontra: 1850, tatu: -2000 }],
  ['$38.50', { lontra: 1850, tatu: -2000 }],
  ['$41', 'unbalanced'],
])('with no line for an uncalled bet, and a total of %s', async (total, expected) => {
  expect(await figures(OLD.replace('pot $40', `pot ${total}`))).toEqual([expected]);
});

test.each([
  ['pokerbros', (text) => text],
  ['pppoker', (text) => text.replace('PokerBros', 'PPPoker').replace('2h]', '2h] {Rake: $0}')],
  [
    'pokerstars',
    (text) => text.replace(/PokerBros(.*)/, (_, rest) => `POKERSTARS${rest.toUpperCase()}`),
  ],
  ['pokerstars', (text) => text.replace('PokerBros', 'PokerStars').replaceAll('chips', 'Chips')],
  [
    'pokernow',
    (text) =>
      text
        .replace('PokerBros', 'PokerStars')
        .replace('Lanterna', 'PNLogConverter')
        .replace('Total pot', 'Total pot:'),
  ],
])('a converter of %s', async (site, convert) => {
  expect(await figures(convert(CLUB))).toEqual([{ lontra: 68, tatu: -75 }]);
  const caveats = /bros|ppp/.test(site) ? ['club-chips'] : undefined;
  expect(await first(convert(CLUB))).toMatchObject({ site, currency: 'USD', caveats });
});

test.each(['Run It Once Poker', 'SupremaPoker', 'Full Tilt', '1WinPoker', 'Not PokerStars'])(
  '%s is no known room',
  async (room) => {
    const other = CLUB.replace('PokerBros', room);
    expect(await figures(other)).toEqual(['no-header']);
    expect(await figures(`${OLD}\n${other}`)).toEqual([{ lontra: 1850, tatu: -2000 }, 'no-header']);
  },
);

test('a mark that is no known currency is not taken for play money in silence', async () => {
  const inStakes = (stakes) => first(OLD.replace('$0.10/$0.25 USD', stakes));
  expect(await inStakes('kr0.10/kr0.25')).toMatchObject({ caveats: ['currency-unknown'] });
  expect(await inStakes('0.10/0.25')).toMatchObject({ currency: undefined, caveats: undefined });
});

test('a summary saved as an e-mail', async () => {
  const mail = `PokerStars Tournament #1, No Limit Hold'em
Buy-In: $4.50/$0.50 USD
2 players
  1: Ana (Brazil), $9.00 (100%)
  2: Bia (Brazil),=20
You finished in 2nd pl=
ace.
`;
  expect((await readAll(mail)).summaries).toMatchObject([{ place: 2, prize: 0, prizes: [900] }]);
});
