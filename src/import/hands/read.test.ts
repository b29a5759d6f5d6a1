import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { fixtures, madeUpHands } from '../../review/hands/testing/histories.js';
import { potOf } from './balance.js';
import { netOf } from './hand.js';
import { RecordReader } from './records.js';
import { readAll } from './testing/read-all.js';

const FILES = fixtures();
const CASH = FILES['cash.txt'];
const reasons = ({ skipped }) => skipped.map(({ line, reason }) => [line, reason]);
const outline = ({ hands, summaries, skipped }) => ({
  hands: hands.map((hand) => [hand.id, hand.line, hand.players.map(netOf)]),
  summaries,
  skipped: reasons({ skipped }),
});

describe('each site', () => {
  // For each hand: its game, the big blind, every player's net in preflop order, and rake with fees.
  test.each([
    [
      'cash.txt',
      'USD',
      [
        ['holdem', 10, [-1000, -5, 960], 45],
        ['holdem', 10, [185, 755, -1000], 60],
        ['holdem', 10, [-20, -500, 472], 46],
        ['holdem', 10, [15, 0, -5, -10], 0],
      ],
    ],
    [
      'pokerstars-cash.txt',
      'EUR',
      [
        ['holdem', 100, [-150, -4000, -50, 410], 250],
        ['shortdeck', 100, [4800, -5000], 200],
        ['omaha-hilo', 100, [-15, -15], 30],
      ],
    ],
    [
      'pokerstars-pt.txt',
      undefined,
      [
        ['holdem', 2000, [-100_000, 100_000], 0],
        ['holdem', 20_000, [150_000, -150_000], 0],
      ],
    ],
    ['888poker.txt', 'USD', [['holdem', 100, [995, -1000, -100], 105]]],
    [
      'partypoker.txt',
      'USD',
      [
        ['holdem', 50, [-2000, 1900], 100],
        ['holdem', 50, [-150, 135], 15],
      ],
    ],
    ['winamax.txt', 'EUR', [['omaha', 100, [360, -50, -350], 40]]],
    [
      'wpn.txt',
      'USD',
      [
        ['holdem', 25, [68, -75], 7],
        ['holdem', 25, [-500, 450], 50],
      ],
    ],
    ['ipoker.xml', 'GBP', [['holdem', 20, [54, -60], 6]]],
    ['open.ohh', 'BRL', [['holdem', 200, [-500, 450], 50]]],
    [
      'two.phhs',
      'USD',
      [
        ['holdem', 200, [-10_000, 4000, 6000], 0],
        ['omaha-hilo', 200, [0, 0], 0],
      ],
    ],
  ])('%s', async (name, currency, expected) => {
    const { hands } = await readAll(FILES[name]);
    const figures = hands.map((hand) => [
      hand.game,
      hand.bigBlind,
      hand.players.map(netOf),
      hand.rake + hand.fees,
    ]);
    expect(figures).toEqual(expected);
    expect(new Set(hands.map((hand) => hand.currency))).toEqual(new Set([currency]));
  });

  test('names may hold brackets, colons, and the names of others or of seats', async () => {
    const names = async (file) => (await readAll(FILES[file])).hands[0].players.map((p) => p.name);
    expect(await names('sit-and-go.txt')).toEqual(['Caio :)', 'Ana', 'João (2)', 'Bia']);
    expect(await names('pokerstars-cash.txt')).toEqual(['Zé', 'Seat 9', 'Lu', 'Lu 2']);
    expect(await names('ipoker.xml')).toEqual(['B&B', 'Rui']);
  });

  test('XML may spell a letter by its number, and TOML may line up its signs', async () => {
    const xml = FILES['ipoker.xml'].replaceAll('Rui', 'R&#250;&#xED;');
    expect((await readAll(xml)).hands[0].players[1].name).toBe('Rúí');
    const aligned = FILES['two.phhs'].replaceAll(' = ', '    =  ');
    expect(outline(await readAll(aligned))).toEqual(outline(await readAll(FILES['two.phhs'])));
  });

  describe('Open Hand History', () => {
    const changed = async (change) => {
      const { ohh } = JSON.parse(FILES['open.ohh']);
      ohh.pots = [{ player_wins: [{ player_id: 1, win_amount: 10 }] }];
      change(ohh);
      return (await readAll(JSON.stringify({ ohh }))).hands[0];
    };
    const info = {
      tournament_number: '77',
      currency: 'EUR',
      buyin_amount: 5,
      fee_amount: 1,
      bounty_fee_amount: 4,
    };

    test.each([true, undefined])('a tournament, with its flag %s', async (tournament) => {
      const hand = await changed((ohh) =>
        Object.assign(ohh, {
          tournament,
          tournament_info: info,
          tournament_bounties: [{ player_id: 1, bounty_won: 2.5, defeated_player_id: 0 }],
          tournament_rebuys: [
            { player_id: 0, rebuy_action: 'Rebuy', amount: 5 },
            { player_id: 0, rebuy_action: 'Add-On', amount: 3 },
            { player_id: 1, rebuy_action: 'Re-Entry', amount: 10 },
          ],
        }),
      );
      expect(hand).toMatchObject({
        currency: undefined,
        tournament: { id: '77', currency: 'EUR', buyIn: 1000 },
        players: [
          { rebuys: 1, rebuyCost: 800, bountiesWon: 0 },
          { rebuys: 0, rebuyCost: 0, bountiesWon: 250 },
        ],
      });
    });

    test('a buy-in that is not stated is no freeroll', async () => {
      const hand = await changed((ohh) => (ohh.tournament_info = { tournament_number: '77' }));
      expect(hand.tournament).toEqual({ id: '77' });
    });

    test('money that the site adds to a pot is won with it', async () => {
      const hand = await changed((ohh) => {
        ohh.rounds[0].actions.unshift({ action: 'Add to Pot', amount: 20 });
        ohh.pots[0].player_wins[0].win_amount = 30;
      });
      expect(hand.players.map(netOf)).toEqual([-500, 2500]);
    });
  });

  test('a big-blind ante and a missed small blind are dead', async () => {
    const dead = async (file) => (await readAll(FILES[file])).hands[0].players.map((p) => p.dead);
    expect(await dead('pokerstars-knockout.txt')).toEqual([0, 0, 10_000]);
    expect(await dead('pokerstars-cash.txt')).toEqual([50, 0, 0, 0]);
  });
});

describe('faults', () => {
  test.each([
    ['unbalanced', 'collected $19.6', 'collected $19.61'],
    ['unbalanced', 'Total pot $20.05', 'Total pot $20.06'],
    ['unbalanced', 'b2e1 collected', 'a1f0 collected'],
    ['impossible-bet', 'b2e1: calls $0.4\n', ''],
    ['impossible-bet', 'Seat 1: Hero ($10 in', 'Seat 1: Hero ($9 in'],
    ['impossible-cards', '[9h]', '[Qs]'],
    ['unreadable', 'Hero: bets $0.4', 'Hero: bets a lot'],
    ['other-game', "Hold'em", '7 Card Stud'],
    ['cut-off', /Total pot \$20.05.*/, ''],
  ])('%s: %s', async (reason, from, to) => {
    const read = await readAll(CASH.replace(from, to));
    expect(reasons(read)).toEqual([[1, reason]]);
    expect(read.hands).toHaveLength(3);
  });

  test('a hand that lost its first line is listed, and does not spoil the one before', async () => {
    const read = await readAll(FILES['sit-and-go.txt'].replace('PokerStars Hand #2004', 'Hand'));
    expect(read.skipped.map(({ reason }) => reason)).toEqual(['no-header']);
    expect(read.hands.map(({ id }) => id)).toEqual(['2001', '2002', '2003']);
  });

  test('so is a summary', async () => {
    const read = await readAll(FILES['summaries.txt'].replace('Tournament #903', 'Event 903'));
    expect([read.summaries.length, reasons(read)]).toEqual([4, [[19, 'no-header']]]);
  });

  test.each([
    ['summaries.txt', 'Winamax Poker -', 'Winamax Poker –'],
    ['summaries.txt', '888poker Tournament', 'Other Tournament'],
    ['wpn.txt', 'Game started', 'Started'],
  ])('and a record of %s that has lost "%s"', async (name, from, to) => {
    const { skipped } = await readAll(FILES[name].replace(from, to));
    expect(skipped.map(({ reason }) => reason)).toContain('no-header');
  });

  test('where no rake is stated, a missing winner is not taken for rake', async () => {
    const read = await readAll(FILES['partypoker.txt'].replace(/Rui wins.*/, ''));
    expect(reasons(read)).toEqual([[1, 'unbalanced']]);
  });

  test('a file cut anywhere gives only the hands of the whole file, with the same results', async () => {
    for (const text of Object.values(FILES)) {
      const whole = outline(await readAll(text)).hands;
      for (let end = 1; end < text.length; end += 7) {
        const { hands } = outline(await readAll(text.slice(0, end)));
        const results = (some) => some.map(([, line, nets]) => [line, nets]);
        expect(results(hands), text.slice(0, end)).toEqual(results(whole.slice(0, hands.length)));
      }
    }
  });
});

describe('files as people have them', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['CRLF converted twice', (text) => text.replaceAll('\n', '\r\r\n')],
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['indented, with spaces after', (text) => text.replace(/^.+$/gm, '  $& ')],
    ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['UTF-16', utf16],
    ['UTF-16 with a stray last byte', (text) => Buffer.concat([utf16(text), Buffer.of(10)])],
    ['zipped', (text) => zipSync({ 'a/b.txt': strToU8(text), '__MACOSX/._b': strToU8('x') })],
    [
      'stored in a zip in a zip',
      (text) => zipSync({ 'a.zip': zipSync({ b: strToU8(text) }, { level: 0 }) }),
    ],
  ])('%s', async (_, save) => {
    for (const text of Object.values(FILES))
      expect(outline(await readAll(save(text)))).toEqual(outline(await readAll(text)));
  });

  test('files joined with nothing between them lose no hand', async () => {
    const names = [
      'cash.txt',
      'sit-and-go.txt',
      'winamax.txt',
      'pokerstars-pt.txt',
      '888poker.txt',
    ];
    const read = await readAll(names.map((name) => FILES[name].trim()).join(''));
    expect([read.hands.length, read.skipped]).toEqual([12, []]);
  });

  test('XML and JSON on one line', async () => {
    const [xml, json] = ['ipoker.xml', 'open.ohh'].map((name) => FILES[name].replace(/\n */g, ''));
    expect((await readAll(xml)).hands).toHaveLength(1);
    expect((await readAll(`[${json},${json}]`)).hands).toHaveLength(2);
  });

  test('Windows-1252 is detected, and gives a warning when another encoding is named', async () => {
    const bytes = Buffer.from(FILES['pokerstars-pt.txt'], 'latin1');
    const [detected, named] = [await readAll(bytes), await readAll(bytes, 'utf-8')];
    expect(outline(detected)).toEqual(outline(named));
    expect(named.warnings.map(({ code }) => code)).toEqual(['histories-misdecoded']);
    expect([detected.warnings, detected.hands[0].players[1].name]).toEqual([[], 'Téo']);
  });

  test('text gives the same hands and lines however it is cut into pieces', async () => {
    const text = Object.values(FILES).join('\n').replaceAll('\n', '\r\n');
    const expected = outline(await readAll(text));
    expect(expected.hands).toHaveLength(24);
    const holds = (size) => {
      const read = { hands: [], summaries: [], skipped: [] };
      const reader = new RecordReader('', {
        hand: (hand, _, line) => read.hands.push({ ...hand, line }),
        summary: (summary) => read.summaries.push(summary),
        skip: (skipped) => read.skipped.push(skipped),
      });
      for (let at = 0; at < text.length; at += size) reader.push(text.slice(at, at + size), false);
      reader.push('', true);
      expect(outline(read)).toEqual(expected);
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 900 }), holds), { numRuns: 25 });
  });

  test('every cent of a long file is accounted for', async () => {
    const { text, net } = madeUpHands(600);
    const { hands } = await readAll(zipSync({ long: strToU8(text) }));
    expect(hands.reduce((sum, { hero }) => sum + netOf(hero), 0)).toBe(net);
    for (const hand of hands)
      expect(hand.players.reduce((sum, { won }) => sum + won, hand.rake)).toBe(potOf(hand));
  });
});

describe('limits', () => {
  const zip = zipSync({ 'a.txt': strToU8(CASH), 'b.txt': strToU8(FILES['winamax.txt']) });
  /** The zip, with the size that its directory states for the first file changed. */
  function stating(size) {
    const copy = Buffer.from(zip);
    copy.writeUInt32LE(size, copy.indexOf('PK\x01\x02') + 24);
    return copy;
  }

  test('a zip that says it expands too far is refused before any of it is expanded', async () => {
    await expect(readAll(stating(3e9))).rejects.toMatchObject({ code: 'zip-too-large' });
  });

  test('a file that expands further than it says is dropped, and the rest goes on', async () => {
    const { hands, skipped } = await readAll(stating(10));
    expect(skipped).toEqual([{ file: 'file/a.txt', line: 1, reason: 'zip-unreadable' }]);
    expect(hands.map(({ site }) => site)).toEqual(['winamax']);
  });

  test('a zip cut short is listed', async () => {
    expect(reasons(await readAll(zip.subarray(0, -30)))).toEqual([[1, 'zip-unreadable']]);
  });

  test('a large file of something else is given up on', async () => {
    const read = await readAll(`${'words, words\n'.repeat(100_000)}${CASH}`);
    expect([read.hands, reasons(read)]).toEqual([[], [[1, 'not-a-history']]]);
  });
});
