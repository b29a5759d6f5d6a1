import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { review } from '../../../import.js';
import { readAll } from '../testing/read-all.js';
import { figures } from './testing/figures.js';

const CASH = readFileSync('src/import/hands/fixtures/ipoker.xml', 'utf8');
const NETS = { 'B&B': 54, Rui: -60 };
const seat = (name, number, more = 'chips="£20" win="£0"') =>
  `<player seat="${number}" name="${name}" ${more}/></players>`;

test.each([
  ['an empty seat', CASH.replace('</players>', seat('', 9, 'chips="0" win="0"'))],
  ['single quotes', CASH.replaceAll('"', "'")],
  ['a comment', CASH.replace('<round', '<!-- <action type="5" sum="9"/> --><round')],
  ['another attribute first', CASH.replace('<game ', '<game  kind="1" ')],
  ['a game left open', CASH.replace(/<\/game>[^]*/, '')],
])('%s', async (_, xml) => expect(await figures(xml)).toEqual([NETS]));

test.each([
  ['cut-off', CASH.replace(/<round no="2">[^]*/, '')],
  ['unreadable', CASH.replace('type="4" sum="£0"', 'type="44" sum="£0,05"')],
  ['unreadable', CASH.replace('dealer="0"', 'cashout="1"')],
])('%s', async (reason, xml) => expect(await figures(xml)).toEqual([reason]));

test('of both blinds in one sum, the small one is dead', async () => {
  const xml = CASH.replace('</players>', seat('Lia', 9))
    .replace('</round>', '<action no="2.5" player="Lia" type="2" sum="£0,30"/></round>')
    .replace('<action no="4"', '<action no="2.6" player="Lia" type="0" sum="£0"/>$&')
    .replace('£1,14', '£1,44');
  const [{ players }] = (await readAll(xml)).hands;
  expect(players[0]).toMatchObject({ name: 'Lia', staked: 20, dead: 10 });
});

test.each([
  ['RSD', '<tablecurrency>RSD</tablecurrency>'],
  ['GBP', '<currency>EUR</currency>'],
])("the table's currency is %s", async (currency, element) => {
  const { hands } = await readAll(CASH.replace(/<tablecurrency>.*/, element));
  expect(hands[0].currency).toBe(currency);
});

describe('a tournament', () => {
  const reviewed = async (name, entry, total, win = '€60') => {
    const head = `<tournamentname>${name}</tournamentname><place>6</place><currency>CAD</currency>
      <buyin>${entry}</buyin><totalbuyin>${total}</totalbuyin><win>${win}</win>`;
    const xml = CASH.replace('<nickname>', `${head}$&`).replace('£1,14', '£1,20');
    return (await review({ files: [xml] })).tournaments[0];
  };

  test.each([
    ['a rebuy in its total', ['Night R/A', '€10+€1', '€21'], { buyIn: 11, cost: 21, net: 39 }],
    ['no total', ['Night', '€10+€1', ''], { cost: 11, net: 49 }],
    ['rebuys and no total', ['Night R/A', '€10+€1', ''], { cost: null, net: null }],
    ['a price in points', ['Night', 'Pts 200+Pts 0', '€10'], { buyIn: 10, net: 50 }],
    ["the account's dollar", ['Night', '$10', '$10', '$60'], { currency: 'CAD', net: 50 }],
    ['a prize in another currency', ['Night', '£10', '£10'], { currency: 'GBP', net: null }],
  ])('with %s', async (_, head, expected) => {
    expect(await reviewed(...head)).toMatchObject(expected);
  });
});
