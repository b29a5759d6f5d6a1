// Sessions and My hands, from the user's own files.
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DATE, REAIS, workbook } from '../src/import/results/testing/workbook.js';
import { DESK, expectText, fill, inBrowser, open, PHONE, settled } from './app.js';

const CASH = readFileSync('docs/examples/hands/cash.txt', 'utf8');
const SIT_AND_GO = readFileSync('docs/examples/hands/sit-and-go.txt', 'utf8');
const PANEL = '[role=tabpanel]';

const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const press = (page: Page, name) => page.getByRole('button', { name, exact: true }).click();
const openTab = (page: Page, name) => page.getByRole('tab', { name }).click();
const select = (page: Page, label, value) =>
  page.getByLabel(label, { exact: true }).selectOption(value);
const addResults = (page: Page, chosen) => page.setInputFiles('input[type=file]', chosen);

async function addHands(page: Page, ...files) {
  await press(page, 'Add hands');
  await page.getByLabel('Choose or drop files and zips').setInputFiles(files);
}

async function paste(page: Page, text) {
  await press(page, 'Add hands');
  await fill(page, 'Or paste a hand', text);
  await press(page, 'Add the pasted hands');
}

async function follow(page: Page, name) {
  await page.locator('main').getByRole('link', { name }).first().click();
  await page.waitForSelector('.play-source', { state: 'detached' });
  await settled(page);
}

/** Four hands, so many times over, under new numbers. */
const copies = (from, count) =>
  Array.from({ length: count }, (_, at) => CASH.replaceAll('#RC', `#RC${from + at}`)).join('\n\n');

inBrowser('Sessions', () => {
  test('asks in place for what it cannot tell, and says that a reload lost the file', async () => {
    const page = await open('#/results');
    await expectText(page, '+$396.90 in 42 sessions');
    await expectText(page, 'Example');
    await addResults(page, file('mine.csv', 'Date;Saldo;Outro\n03/04/2026;10;1\n04/03/2026;-4;2'));
    await select(page, 'Column Saldo', 'net');
    expect(await page.locator('.tiles').count()).toBe(0);
    await select(page, 'Date order', 'dmy');
    await expectText(page, '+6.00 in 2 sessions');
    await select(page, 'Column Outro', 'net');
    await expectText(page, '+3.00 in 2 sessions');
    await expectText(page, 'Day first', '.chips');
    await press(page, 'Undo');
    await expectText(page, '+6.00');

    await page.reload();
    await expectText(page, '+$396.90');
    await expectText(page, 'Your files are gone', '[role=alert]');
    await addResults(page, file('mine.csv', 'Date;Profit\n2026-04-03;10\n2026-04-04;oops'));
    await expectText(page, '+10.00 in 1 session');
    expect(await page.locator('[role=alert]').count()).toBe(0);
    const top = async (part) => (await page.locator(part).first().boundingBox())?.y ?? NaN;
    expect(await top('.warnings')).toBeLessThan(await top('.tiles'));
  });

  test('takes the chosen sheets of a workbook, on a phone in Portuguese', async () => {
    const sheet = (profit) => [
      ['Data', 'Lucro'],
      [DATE(46_000), REAIS(profit)],
    ];
    const page = await open('#/results', { ...PHONE, locale: 'pt-BR' });
    await addResults(page, file('poker.xlsx', workbook({ Jan: sheet(1200.5), Fev: sheet(-200) })));
    await expectText(page, 'Várias abas têm resultados');
    const second = await page.getByLabel('Fev').boundingBox();
    await page.getByLabel('Jan').check();
    await expectText(page, '+R$ 1.200,50');
    await page.touchscreen.tap(Number(second?.x) + 10, Number(second?.y) + 10);
    await expectText(page, '+R$ 1.000,50');
  });

  test('keeps currencies apart until they have a rate', async () => {
    const page = await open('#/results');
    await addResults(page, file('two.csv', 'Date,Profit\n2026-04-03,$10\n2026-04-04,R$20'));
    await press(page, 'Cash, USD');
    await expectText(page, '+$10.00');
    await press(page, 'Currency');
    await page.getByRole('combobox', { name: 'Currency' }).selectOption('BRL');
    await fill(page, '1 USD is worth', '5');
    await expectText(page, '+R$ 70.00 in 2 sessions');
    await expectText(page, 'USD = 5', '.chips');
  });

  test('totals both kinds of play, and speaks of the one in view', async () => {
    const cash = Array.from({ length: 40 }, (_, at) => `Cash,$100,$${[300, 0][at % 2]}`);
    const events = Array.from({ length: 100 }, (_, at) => `MTT,$10,$${[50, 0][at % 2]}`);
    const page = await open('#/results');
    await addResults(
      page,
      file('both.csv', ['Type,Buy-in,Cash out', ...cash, ...events].join('\n')),
    );
    await expectText(page, '+$2,000.00 in 40 sessions. With tournaments: +$3,500.00');
    expect(await page.locator('main').innerText()).not.toContain('luck outweighs');
    await press(page, 'Tournaments');
    await expectText(page, 'With under 500 tournaments, luck', '.warnings');
    await expectText(page, 'Too soon needs 500 tournaments', '.tiles');
    await openTab(page, 'Bankroll');
    await expectText(page, '$', PANEL);
    expect(await page.locator(PANEL).innerText()).not.toContain('USD');
  });

  test('leads from hours with no hands to the same bankroll', async () => {
    const rows = Array.from({ length: 40 }, (_, at) => `1/2,5,$${[420, -300, 150, -90][at % 4]}`);
    const page = await open('#/results');
    await addResults(page, file('live.csv', ['Stakes,Hours,Profit', ...rows].join('\n')));
    await expectText(page, 'Per hour +$9.00', '.tiles');
    const needed = await page.locator('.tile strong').last().innerText();
    await follow(page, 'if this rate is real');
    await expectText(page, needed);
  });
});

inBrowser('My hands', () => {
  test('main flow: files and a zip add up, and Back from Equity keeps the place', async () => {
    const page = await open('#/review');
    await expectText(page, 'in 3,000 hands');
    await addHands(page, file('hands.txt', copies(100, 1)), file('hands.txt', copies(101, 1)));
    await expectText(page, '+$4.84 in 8 hands');
    expect(await page.locator('main').innerText()).not.toMatch(/\+605/);
    await addHands(page, file('more.zip', zipSync({ 'hands.txt': strToU8(copies(100, 20)) })));
    await expectText(page, '+$48.40 in 80 hands');
    await expectText(page, 'repeats left out: 8', '.play-source');

    await openTab(page, 'All-ins');
    await press(page, 'Sort by Equity');
    const scroller = page.locator('.hand-list .scroller');
    expect(await scroller.evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
    await scroller.evaluate((frame) => frame.scrollTo(0, frame.scrollHeight));
    await page.getByRole('cell', { name: '47.7%' }).last().click();
    await page.getByRole('link', { name: 'Equity' }).last().scrollIntoViewIfNeeded();
    await settled(page);
    const place = async () => [
      await page.locator('.chosen-hand').innerText(),
      await page.locator('th [aria-pressed=true]').getAttribute('aria-label'),
      await scroller.evaluate((frame) => frame.scrollTop),
      await page.evaluate('scrollY'),
    ];
    const before = await place();
    await follow(page, 'Equity');
    await expectText(page, '47.7', 'main');
    await page.goBack();
    await expect.poll(place).toEqual(before);
  });

  test('a paste stays out of the address, and side pots say what Equity will show', async () => {
    const page = await open('#/review?encoding=windows-1251&v=1', PHONE);
    await paste(page, 'Hello');
    await expectText(page, 'No hand could be read');
    await paste(page, CASH.split('\n\n\n')[1].replaceAll('c3d2', 'João'));
    await expectText(page, 'in 1 hand');
    await page.waitForURL(/#\/review\?paths=own&encoding=windows-1251&v=1$/);
    await openTab(page, 'All-ins');
    await page.locator('.hand-list tbody button').tap();
    await expectText(page, 'João', '[role=dialog]');
    const note = await page.getByText('That counts side pots').innerText();
    const [, main] = /against everyone: (\d+\.\d)%/.exec(note) ?? [];
    await page.getByRole('dialog').getByRole('link', { name: 'Equity' }).click();
    await expectText(page, main, 'main:not(:has(.play-source))');
  });

  test('keeps its figures in view while push/fold is checked', async () => {
    const page = await open('#/review?prizes=40.50%0A24.30%0A16.20&v=1');
    await addHands(page, file('game.txt', SIT_AND_GO), file('cash.txt', CASH));
    await expectText(page, '+$2.42');
    await openTab(page, 'Push/fold mistakes');
    await page.evaluate(`new MutationObserver(() => {
      window.wasHidden ||= document.querySelector('.stale, .verdict:not(:has(.figure))') !== null;
    }).observe(document.body, { attributes: true, childList: true, subtree: true })`);
    await page.getByLabel('Check my push/fold play').check();
    await expectText(page, 'Mistakes: 2 of 4 judged', PANEL);
    expect(await page.evaluate('window.wasHidden')).toBe(false);
  });

  test('lists the spots judged and not, and Push/fold shows the same range', async () => {
    const page = await open('#/review?judge=1&prizes=40.50%0A24.30%0A16.20&v=1', DESK);
    await addHands(page, file('game.txt', SIT_AND_GO));
    await openTab(page, 'Push/fold mistakes');
    await expectText(page, 'Mistakes: 2 of 4 judged', PANEL);
    await expectText(page, 'Your call cost $', '.chosen-hand');
    const [, range] = /calls (\d+)%/.exec(await page.locator('.chosen-hand').innerText()) ?? [];
    await follow(page, 'Push/fold');
    const shown = /([\d.]+)%/.exec(await page.locator('.verdict').innerText());
    expect(Math.round(Number(shown?.[1]))).toBe(Number(range));

    await page.goBack();
    await openTab(page, 'All-ins');
    const [, equity] = /had (\d+)/.exec(await page.locator('.chosen-hand').innerText()) ?? [];
    await follow(page, 'Call or fold');
    await expectText(page, '40.50', '.chips');
    expect(await page.locator('.verdict').innerText()).toMatch(/^(Call|Fold)/);
    await expectText(page, equity, 'main');

    await page.goBack();
    await openTab(page, 'Push/fold mistakes');
    await press(page, 'Up to 15 bb, the last 100');
    await fill(page, 'Most decisions', '1');
    await expectText(page, 'Not judged (3)', PANEL);
    await expectText(page, 'Over the limit', PANEL);
    await expectText(page, '“Most decisions” raises', `${PANEL} .warnings`);
  });
});
