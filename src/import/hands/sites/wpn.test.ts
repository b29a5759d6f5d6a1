import { expect, test } from 'vitest';
import { readAll } from '../testing/read-all.js';
import { figures, fixture } from './testing/figures.js';

const OLD = fixture('wpn-old-jackpot-drop.txt');
const first = async (text) => (await readAll(text)).hands[0];

test('one big blind of a dead post is live', async () => {
  expect(await figures(fixture('wpn-posts-dead.txt'))).toMatchObject([{ lontra: 66, paca: -35 }]);
});

test('a winner may show with no showdown', async () => {
  expect(await figures(fixture('wpn-show-without-showdown.txt'))).toMatchObject([{ lontra: 35 }]);
});

test('the draw for the button names no hero', async () => {
  expect((await first(fixture('wpn-draw-for-button.txt'))).hero.name).toBe('lontra');
});

test('only a jackpot table takes an unstated fee', async () => {
  expect(await first(OLD)).toMatchObject({ fees: 25, currency: 'USD' });
  expect(await figures(OLD.replace('( Beast ) ', ''))).toEqual(['unbalanced']);
});

test("the table's name tells play money and tournaments from cash", async () => {
  const at = (table) => first(OLD.replace('Lanterna ( Beast )', table).replaceAll('99.75', '100'));
  expect(await at('PM Hold`em 25/50')).toMatchObject({
    currency: undefined,
    tournament: undefined,
  });
  expect(await at('')).toMatchObject({ currency: undefined, tournament: { id: 'file' } });
});

test('a latecomer has no seat and no name', async () => {
  const text = OLD.replace('Seat 2: tatu (1500).\n', '').replaceAll('tatu', '');
  expect(await figures(text)).toEqual([{ lontra: 4975, '?': -5000 }]);
});

test("the account's history page has a row for each entry", async () => {
  const amounts = ['$5.00', '$0.50', '$5.00', '$0.00', '$20.00'].flatMap((cell) => [cell, 0, 0, 0]);
  const cells = [7700011, "Hold'em", 'Lanterna', ...amounts, 'then', '2/14/2026 7:00:00 PM'];
  const row = `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
  expect((await readAll(`<a href="Sort$ID">Tourney ID</a>\n${row}`)).summaries).toMatchObject([
    { id: '7700011', buyIn: 550, rebuyCost: 500, prize: 2000, time: Date.UTC(2026, 1, 14, 19) },
  ]);
  expect(await figures(row)).toEqual(['no-header']);
});
