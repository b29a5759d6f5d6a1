// Real hand histories, which are not part of the project. These tests need them in a folder beside it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readHands, review } from '../../import.js';
import { netOf } from '../../import/hands/hand.js';
import { readAll } from '../../import/hands/testing/read-all.js';
import { faultsOf } from './testing/replays.js';

const ROOT = '../shared/hand-histories';
const present = existsSync(ROOT);
if (!present) console.warn(`Skipping the tests on real hand histories: ${ROOT} is absent.`);

const fileAt = (path) => ({ name: path, bytes: readFileSync(`${ROOT}/${path}`) });
const filesIn = (folder) =>
  readdirSync(`${ROOT}/${folder}`).map((name) => fileAt(`${folder}/${name}`));
const figuresOf = (result) =>
  JSON.stringify(result, (key, value) =>
    ['file', 'line', 'warnings'].includes(key) ? undefined : value,
  );

// By folder: the hands that balance, and the files in which one does not.
const FOLDERS = [
  ['888poker', 35, {}],
  ['ggpoker', 420, {}],
  ['ipoker', 13, {}],
  ['ohh', 4, {}],
  ['partypoker', 46, {}],
  ['phh', 6, {}],
  ['pokerstars', 555, { CancelledHand: 'cancelled' }],
  ['pokerstars-pt', 401, {}],
  ['pokerstars-summaries', 0, {}],
  // Half a chip more is paid out than was bet.
  ['winamax', 33, { 'Ticket-MTT': 'unbalanced' }],
  ['wpn-acr', 23, {}],
];

describe.skipIf(!present)('real hand histories', () => {
  test.each(FOLDERS)('%s: %i hands balance', async (folder, count, faults) => {
    const { hands, duplicates, skipped } = await review({ files: filesIn(folder) });
    expect(hands + duplicates).toBe(count);
    expect(skipped).toEqual(
      Object.entries(faults).map(([name, reason]) => ({
        file: expect.stringContaining(name),
        line: 1,
        reason,
      })),
    );
  });

  test('the GGPoker zip agrees with an independent tally', async () => {
    const { hands, skipped, cash } = await review({ files: [fileAt('ggpoker-bulk.zip')] });
    expect([hands, skipped, cash[0].net]).toEqual([11_683, [], 11.92]);
    expect(cash[0].winRate).toBeCloseTo(1.25, 2);
    expect(cash[0].sd).toBeCloseTo(89.8, 1);
    expect(cash[0].stats).toMatchObject({
      vpip: { count: 2905, chances: 11_339 },
      pfr: { count: 1834, chances: 11_339 },
      raiseFirstIn: { count: 1390, chances: 6206 },
      foldToThreeBet: { count: 117, chances: 321 },
      cbet: { count: 301, chances: 628 },
      wentToShowdown: { count: 573, chances: 1931 },
    });
  });

  test('every replay ends at the stacks that its result implies', async () => {
    const files = [fileAt('ggpoker-bulk.zip'), ...FOLDERS.flatMap(([folder]) => filesIn(folder))];
    const faults = [];
    let count = 0;
    for await (const hand of readHands({ files })) {
      count++;
      faults.push(...faultsOf(hand).map((fault) => `${hand.file} ${hand.id}: ${fault}`));
    }
    expect([count > 12_000, faults]).toEqual([true, []]);
  });

  test('one tournament in two languages gives the same figures, and counts once', async () => {
    const files = [
      'pokerstars/gap--torneio_ingles.txt',
      'pokerstars-pt/gap--torneio_portugues.txt',
    ].map(fileAt);
    const [english, portuguese] = await Promise.all(files.map((file) => review({ files: [file] })));
    expect(figuresOf(portuguese)).toBe(figuresOf(english));
    expect(english.warnings).toEqual([]);
    expect(english.tournaments).toMatchObject([
      { entries: 2, finishes: [199, 3], cost: 2.2, net: 21.09 },
    ]);
    expect(await review({ files })).toMatchObject({
      hands: 400,
      duplicates: 400,
      tournaments: english.tournaments,
    });
  });

  test("in a tournament, each stack is the last hand's plus its result", async () => {
    const breaks = [];
    let checked = 0;
    for (const { name, bytes } of FOLDERS.flatMap(([folder]) => filesIn(folder))) {
      const hands = (await readAll(bytes)).hands.filter(({ tournament }) => tournament);
      // These two hold hands picked from here and there.
      if (/cukier|hhp--tourney/.test(name)) continue;
      if (hands[0]?.time > hands.at(-1)?.time) hands.reverse();
      hands.slice(1).forEach((hand, at) => {
        // Between busting and entering again, the hero sees no hands.
        if (hands[at].hero?.place) return;
        for (const player of hand.players) {
          const before = hands[at].players.find(({ name }) => name === player.name);
          const left = before ? before.stack + netOf(before) : 0;
          if (left > 0) checked++;
          if (left > 0 && left !== player.stack)
            breaks.push([hand.id, (player.stack - left) / 100]);
        }
      });
    }
    // Two rebuys at 888poker, and a small blind lost between two of its tables in a hand not saved.
    expect(breaks).toEqual([
      ['775396534', 1000],
      ['775397497', 1000],
      ['616553879', -10],
    ]);
    expect(checked).toBeGreaterThan(6000);
  });

  test.each(FOLDERS)('%s: CRLF copies give the same results', async (folder) => {
    const files = filesIn(folder);
    const copies = files.map(({ name, bytes }) => {
      const wide = bytes[0] === 0xff;
      const encoding = wide ? 'utf16le' : 'latin1';
      return {
        name,
        bytes: Buffer.from(bytes.toString(encoding).replace(/\r?\n/g, '\r\n'), encoding),
      };
    });
    expect(await review({ files: copies })).toEqual(await review({ files }));
  });
});
