import { describe, expect, test } from 'vitest';
import { review } from '../../../import.js';
import { readAll } from '../testing/read-all.js';
import { figures, fixture } from './testing/figures.js';

const CASH = fixture('bovada.txt');
const TOURNAMENT = fixture('bovada-tournament.txt');
const NETS = [
  { UTG: -35, Hero: 313, 'Small Blind': -10, 'Big Blind': -300 },
  { Dealer: 18, Hero: -20 },
];

test('cash and Zone hands, with one hero in any position', async () => {
  expect(await figures(CASH)).toEqual(NETS);
  expect((await readAll(CASH)).hands).toMatchObject([
    { site: 'bovada', game: 'holdem', currency: 'USD', rake: 32, hero: { name: 'Hero' } },
    { game: 'omaha', rake: 2, big: { name: 'Hero' }, time: Date.UTC(2026, 3, 3, 20, 1) },
  ]);
});

test('a hand of 2012, with no streets and a raise by its total alone', async () => {
  const old = CASH.replace(/\*\*\* FLOP.*Ks.*\n/, '').replaceAll(/Raises \S+ to/g, 'Raises');
  expect(await figures(old)).toEqual(NETS);
  expect((await readAll(old)).hands[0].boardAtLastBet).toBe(3);
});

test('lines that the client wrote several times count once', async () => {
  const echoed = CASH.replace(/.* : (?:Bets|Hand result) .*\n/g, '$&$&$&');
  expect(await figures(echoed)).toEqual(NETS);
});

test.each([
  ['unbalanced', 'Total Pot($6.45)', 'Total Pot($6.55)'],
  ['unbalanced', 'Total Pot($6.45)', 'Total Pot($6.45) | Rake ($0.30)'],
  ['other-game', 'HOLDEM No Limit', '7CARD Fixed Limit'],
  ['no-header', 'Ignition Hand', 'Lanterna Hand'],
])('%s: %s', async (reason, from, to) => {
  expect(await figures(CASH.replace(from, to))).toEqual([NETS[1], reason]);
});

describe('a tournament', () => {
  const named = (title, number = 880) =>
    `a/HH20260403-210000 - 1 - STT - ${title} - $10-$1 - HOLDEM - NL -Tourney No.${number}.txt`;
  const reviewed = async (name, text = TOURNAMENT) =>
    (await review({ files: [{ name, bytes: Buffer.from(text) }] })).tournaments[0];

  test('seats go by their order, and a short all-in before the deal is an ante', async () => {
    const [{ players }] = (await readAll(TOURNAMENT)).hands;
    expect(players.map(({ name, ante }) => [name, ante])).toEqual([
      ['Hero', 1000],
      ['Small Blind', 600],
      ['Big Blind', 1000],
    ]);
  });

  test("its price is in the file's name", async () => {
    expect(await reviewed(named('Lanterna - $500 Gtd'))).toMatchObject({
      name: 'Lanterna - $500 Gtd',
      currency: 'USD',
      cost: 11,
      place: 1,
      bounties: 4,
      net: 17,
    });
  });

  test('or in the hand', async () => {
    const text = TOURNAMENT.replace('\n', '\nTable Info: Buyin: $20+$2, TableType: MTT\n');
    expect(await reviewed('hands.txt', text)).toMatchObject({ cost: 22, net: 6 });
  });

  test.each([
    ['a file that was renamed', 'hands.txt', TOURNAMENT],
    ["another tournament's name", named('Lanterna', 881), TOURNAMENT],
    ['rebuys in its name', named('Lanterna (Rebuy)'), TOURNAMENT],
    ['an add-on', named('Lanterna'), TOURNAMENT.replace('Set dealer [1]', 'Addon 3000')],
    ['a ticket', named('Lanterna'), TOURNAMENT.replace('Cash [$24]', 'Tournament Ticket [$9K]')],
  ])('has no known profit with %s', async (_, name, text) => {
    expect(await reviewed(name, text)).toMatchObject({ place: 1, net: null });
  });
});
