// My hands, from the user's own files.
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DESK, expectText, fill, inBrowser, open, PHONE, settled } from './app.js';

const CASH = readFileSync('docs/examples/hands/cash.txt', 'utf8');
const SIT_AND_GO = readFileSync('docs/examples/hands/sit-and-go.txt', 'utf8');
const PANEL = '[role=tabpanel]';

const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const press = (page: Page, name) => page.getByRole('button', { name, exact: true }).click();
const openTab = (page: Page, name) => page.getByRole('tab', { name }).click();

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
