import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { review } from '../../../import.js';
import { readAll } from '../testing/read-all.js';
import { figures } from './testing/figures.js';

const DEAL = 'd dh p1 ????, d dh p2 ????, d dh p3 AhAd';
const CHECKED = 'p1 cc, p2 cc, d db Kd4s2c, p1 cc, p2 cc, d db 9c, p1 cc, p2 cc, d db 7h';
const SHOWN = `${CHECKED}, p1 cc, p2 cc, p1 sm QsQc, p2 sm JsJc, p3 sm -`;
const actions = (list) => JSON.stringify(`${DEAL}, ${list}`.split(', '));
const phh = (fields = {}) =>
  Object.entries({
    variant: "'NT'",
    antes: '[0, 0, 0]',
    blinds_or_straddles: '[1, 2, 0]',
    starting_stacks: '[200, 200, 200]',
    actions: actions('p3 cbr 6, p1 f, p2 f'),
    ...fields,
  })
    .map(([key, value]) => `${key} = ${value}\n`)
    .join('');
const nets = (...amounts) =>
  Object.fromEntries(amounts.map((amount, at) => [`p${at + 1}`, 100 * amount]));
const SHORT_ANTE = {
  antes: '[5, 5, 5]',
  starting_stacks: '[200, 200, 2]',
  actions: actions(SHOWN),
};
const SHORT = { starting_stacks: '[200, 200, 2]' };

test.each([
  ['unknown stacks', { starting_stacks: '[inf, inf, inf]' }, nets(-1, -2, 3)],
  [
    'unknown stacks before and after',
    { starting_stacks: '[inf, 200, 200]', finishing_stacks: '[inf, 198, 203]' },
    nets(-1, -2, 3),
  ],
  ['empty names', { players: "['', '', '']" }, nets(-1, -2, 3)],
  ["a writer's own fields", { _notes: '{ actions = """a\nb""" }' }, nets(-1, -2, 3)],
  ['a number too long for a double', { hand: '12345678901234567890' }, nets(-1, -2, 3)],
  ['a short ante, which wins all the antes', SHORT_ANTE, nets(-3, -7, 10)],
  ['a short ante, trimmed', { ...SHORT_ANTE, ante_trimming_status: true }, nets(3, -7, 4)],
  ['winnings after rake', { winnings: '[0, 0, 4.5]' }, nets(-1, -2, 2.5)],
  ['winnings with the uncalled bet', { winnings: '[0, 0, 9]' }, nets(-1, -2, 3)],
  [
    'a walk with no small blind',
    { blinds_or_straddles: '[0, 2, 0]', actions: actions('p3 f, p1 f') },
    nets(0, 0, 0),
  ],
  [
    'a flop dealt a card at a time, and a hand kept hidden',
    {
      ...SHORT,
      actions: actions(`p3 cc, ${SHOWN.replace('4s', ', d db 4s, d db ').replace('JsJc', '??Jc')}`),
    },
    nets(-2, -2, 4),
  ],
  ['a hand that stops before the flop', { actions: actions('p3 cbr 6') }, 'cut-off'],
  [
    'a hand that stops on the river',
    {
      ...SHORT,
      actions: actions(`p3 cc, ${CHECKED}`).replace('????', 'QsQc').replace('????', 'JsJc'),
    },
    'cut-off',
  ],
  [
    'other cards shown than were dealt',
    { ...SHORT, actions: actions(`p3 cc, ${SHOWN.replace('-', 'AsAc')}`) },
    'impossible-cards',
  ],
  ['fractions of a cent', { blinds_or_straddles: '[0.006, 0.012, 0]' }, 'unreadable'],
  ['broken TOML', { antes: '[0 0 0]' }, 'unreadable'],
])('%s', async (_, fields, expected) => expect(await figures(phh(fields))).toEqual([expected]));

test('fields come in any order, under any table, and words may be spaced', async () => {
  const hand = `hand = 7\ntime = 19:30:00\nyear = 2026\n${phh().replace('dh p3', 'dh  p3')}`;
  const { hands } = await readAll(`["first hand"]\n# A note\n${hand}\n[hands.2]\n${hand}`);
  const read = { id: '7', time: Date.UTC(2026, 0, 1, 19, 30), hero: { name: 'p3' } };
  expect(hands).toMatchObject([read, read]);
});

test('a post to come in is no blind', async () => {
  const { hands } = await readAll(phh({ blinds_or_straddles: '[1, 2, -2]' }));
  expect(hands[0]).toMatchObject({ big: { name: 'p2' }, buttonBlind: false });
});

test('hands are repeats only if all that they say is the same', async () => {
  const more = [{}, { time: '19:00:00' }, { time: '21:30:00' }, { table: 2 }, { author: "'Bia'" }];
  expect(await review({ files: more.map(phh) })).toMatchObject({ hands: 4, duplicates: 1 });
});

test('each currency is kept apart', async () => {
  const stated = [{ currency: "'JPY'" }, { currency: "'AUD'" }, { currency_symbol: "'€'" }, {}];
  const { cash } = await review({ files: stated.map(phh) });
  expect(cash.map(({ currency }) => currency)).toEqual(['JPY', 'AUD', 'EUR', null]);
});

test('an all-in against an unknown stack has finite figures', async () => {
  const all = 'p3 cbr 50, p1 f, p2 cc, p2 sm JsJc, d db Kd4s2c, d db 9c, d db 7h';
  const text = phh({ starting_stacks: '[inf, inf, 50]', actions: actions(all) });
  const [{ net, table }] = (await review({ files: [text] })).allIns;
  expect([net, table.stacks]).toEqual([51, [50, 52, 52]]);
});

test("another site's player may be named like a field", async () => {
  const text = readFileSync('docs/examples/hands/cash.txt', 'utf8').replaceAll(
    'b2e1',
    'time=money',
  );
  expect((await readAll(text)).skipped).toEqual([]);
});

test('a showdown for money with no winnings stated is known to lack its rake', async () => {
  const caveats = async (more) => (await readAll(phh({ ...SHORT_ANTE, ...more }))).hands[0].caveats;
  expect(await caveats({ currency: "'USD'" })).toEqual(['rake-assumed-none']);
  expect(await caveats({ currency: "'USD'", winnings: '[4, 0, 11]' })).toBeUndefined();
});
