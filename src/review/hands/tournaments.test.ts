import { describe, expect, test } from 'vitest';
import { review } from '../../import.js';
import { fixture } from '../../import/hands/sites/testing/figures.js';
import { fixtures } from './testing/histories.js';

const codes = ({ warnings }) => warnings.map(({ code }) => code);
const nets = ({ tournaments }) => tournaments.map(({ net }) => net);
const named = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });

test("Winamax's entries add up, and count once however often they are given", async () => {
  const text = fixture('winamax-reentry-summary.txt');
  for (const files of [[text], [text, text], text.split('\n\n').toReversed()])
    expect((await review({ files })).tournaments).toMatchObject([
      { entries: 3, cost: 15, place: 9, finishes: [250, 190, 9], bounties: 8.75, net: 11.75 },
    ]);
});

describe('a tournament of several days', () => {
  const [first, second] = fixture('gg-flight-survived.txt').split('\n\n');

  test.each([
    ['together', [second, first], [90, -60], []],
    ['the first alone', [first], [null], ['tournament-results-unknown']],
    ['the second alone', [second], [90], ['first-day-missing']],
    [
      'under two names',
      [first, second.replace('Lanterna [Day 2]', 'Big Final Day')],
      [-60, 90],
      [],
    ],
    [
      'with the price twice',
      [first, second.replace('$0', '$20')],
      [-60, 90],
      ['later-day-assumed-free'],
    ],
  ])('%s', async (_, files, expected, warnings) => {
    const result = await review({ files });
    expect([nets(result), codes(result)]).toEqual([expected, warnings]);
  });
});

describe('a prize in another currency than the buy-in', () => {
  const summary = (price, prize) =>
    `Tournament #1, USD Special, Hold'em No Limit\nBuy-in: ${price}\n1st : Hero, ${prize}\nYou received a total of ${prize}.\n`;

  test.each([
    [summary('¥110', '$50'), 'CNY', null],
    [summary('¥110', '$0'), 'CNY', -110],
    [summary('$0', '₩5,000'), 'KRW', 5000],
    [fixtures()['sit-and-go.txt'].replaceAll('$9.00+$1.00 USD', '500FPP'), 'FPP', null],
  ])('is never set against it (%#)', async (text, currency, net) => {
    const result = await review({ files: [text] });
    expect(result.tournaments).toMatchObject([{ currency, net }]);
    expect(codes(result).includes('prize-currency-differs')).toBe(net === null);
  });
});

describe('a summary that lists everyone', () => {
  const ots = (rows, pool = 3 * rows.length) =>
    JSON.stringify({
      spec_version: '1.0.0',
      network_name: 'WinningPokerNetwork',
      tournament_number: 'T#55000111',
      currency: 'USD',
      prize_pool: pool,
      player_count: rows.length,
      tournament_finishes_and_winnings: rows.map(([name, prize], at) => ({
        player_name: name,
        finish_position: at + 1,
        prize,
        ticket_value: 0,
      })),
    });
  const ROWS = [
    ['tatu', 8],
    ['lontra', 4],
    ['quati', 0],
    ['lontra', 0],
  ];
  const NAME = "TS20260214 T55000111 E2 NL Hold'em $3.00 + $0.30.ots";
  const last = named(NAME, ots(ROWS));
  const earlier = named(
    NAME,
    ots([
      ['tatu', 0],
      ['quati', 0],
      ['lontra', 0],
    ]),
  );
  const hands = fixture('wpn-draw-for-button.txt');

  test.each([
    ['the hands, read first', { files: [hands, earlier, last] }],
    ['the hands, read last', { files: [last, earlier, hands] }],
    ['the option', { files: [last], hero: 'Lontra' }],
    ['the folder', { files: [{ ...last, name: `summaries/lontra/${NAME}` }] }],
  ])('has its hero from %s', async (_, options) => {
    const result = await review(options);
    expect(result.tournaments).toMatchObject([{ entries: 2, cost: 6.6, place: 2, net: -2.6 }]);
    expect(codes(result)).toEqual([]);
  });

  test.each([
    [[last], null, 'hero-not-listed'],
    [[hands, named('renamed.ots', ots(ROWS))], null, 'tournament-results-unknown'],
    [[hands, named(NAME, ots(ROWS, 6))], -2.6, 'extras-unstated'],
  ])('says what it lacks (%#)', async (files, net, code) => {
    const result = await review({ files });
    expect(nets(result)).toEqual([net]);
    expect(codes(result)).toContain(code);
  });

  test("PokerTracker's, with rebuys and uncounted bounties", async () => {
    const text = `PokerTracker 4 Tournament Summary
Site: PokerStars
Tournament #: 5
Buyin: $4.00
Bounty: $1.00
Fee: $0.50
Rebuy: $4.00
Place: 1, Player: tatu, Won: $20.00, Rebuys: 2,
`;
    const result = await review({ files: [text], hero: 'tatu' });
    expect([nets(result), codes(result)]).toEqual([[6.5], ['bounties-unstated']]);
  });
});
