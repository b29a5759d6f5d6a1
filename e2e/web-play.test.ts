// My hands, from the user's own files.
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { review } from '../dist/import.js';
import { madeUpHands } from '../src/review/hands/testing/histories.js';
import { DESK, expectText, fill, go, inBrowser, open, PHONE, settled } from './app.js';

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

/** Four hands, so many times over, under new numbers. */
const copies = (from, count) =>
  Array.from({ length: count }, (_, at) => CASH.replaceAll('#RC', `#RC${from + at}`)).join('\n\n');

/** Enough for three batches. */
const MANY = madeUpHands(2500);
const many = () => file('many.txt', MANY.text);

async function secondTab(page: Page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await settled(other);
  return other;
}

inBrowser('My hands', () => {
  test('main flow: imports add up and last, and Back from a replay keeps the place', async () => {
    const page = await open('#/review');
    await expectText(page, 'in 3,000 hands');
    await expectText(page, 'Example');
    await addHands(page, file('hands.txt', copies(100, 1)), file('hands.txt', copies(101, 1)));
    await expectText(page, '+$4.84 in 8 hands');
    await addHands(page, file('more.zip', zipSync({ 'hands.txt': strToU8(copies(100, 20)) })));
    await expectText(page, '72 new, 8 known', '.adding');
    await page.reload();
    await expectText(page, '+$48.40 in 80 hands');

    await openTab(page, 'All-ins');
    await press(page, 'Sort by Equity');
    await settled(page);
    const scroller = page.locator('.hand-list .scroller');
    await scroller.evaluate((frame) => frame.scrollTo(0, frame.scrollHeight));
    await page.getByRole('cell', { name: '47.7%' }).last().scrollIntoViewIfNeeded();
    const place = async () => [
      await page.locator('th [aria-pressed=true]').getAttribute('aria-label'),
      await scroller.evaluate((frame) => frame.scrollTop),
    ];
    const before = await place();
    await page.getByRole('cell', { name: '47.7%' }).last().click();
    await expectText(page, '+$4.72', 'main');
    await press(page, 'Previous hand');
    await expectText(page, 'of 60', '.replay-steps');
    await press(page, 'Back to the list');
    await expect.poll(place, { timeout: 10_000 }).toEqual(before);
  });

  test('a figure leads to its hands, and Undo takes back a filter and then an import', async () => {
    const page = await open('#/review?encoding=windows-1251&v=1', PHONE);
    await paste(page, 'Hello');
    await expectText(page, 'No hand could be read', '[role=alert]');
    await paste(page, CASH.replaceAll('c3d2', 'João'));
    await expectText(page, '+$2.42 in 4 hands');
    await openTab(page, 'Positions');
    await page.locator(PANEL).getByRole('button', { name: 'BTN' }).click();
    await expectText(page, 'BTN', '.chips');
    await page.getByRole('button', { name: /^VPIP You/ }).click();
    await expectText(page, '1 hand', `${PANEL} [role=status]`);
    await press(page, 'Undo');
    await press(page, 'Undo');
    await expectText(page, '+$2.42 in 4 hands');
    await press(page, 'Undo');
    await expectText(page, 'Example');
    await openTab(page, 'Imports');
    await press(page, 'Put back pasted text');
    await expectText(page, '+$2.42 in 4 hands');
  });

  test("a replay shows a step's equities, and opens it in a calculator", async () => {
    const page = await open('#/review');
    await addHands(page, file('cash.txt', CASH));
    await expectText(page, 'in 4 hands');
    await openTab(page, 'All-ins');
    await page.getByRole('cell', { name: '47.7%' }).click();
    await expectText(page, '2026-03-14', '.replay-source');
    await press(page, 'Flop');
    await page.getByLabel('Show known cards').check({ force: true });
    await expectText(page, '91%', '.replay-table');
    await page.locator('.replay-links').getByRole('link', { name: 'Equity' }).click();
    await expectText(page, 'A♣ K♣ is the favourite. Exact, 990 deals.');
  });

  test("decisions are judged by chips, then by a tournament's prizes, which are remembered", async () => {
    const page = await open('#/review?judge=1&paths=own&v=1', DESK);
    await addHands(page, file('game.txt', SIT_AND_GO));
    await expectText(page, '4 of 4: Judged by chips', PANEL);
    await page.goto(page.url().replace('judge=1', 'judge=1&prizes=40.50%0A24.30%0A16.20'));
    await expectText(page, 'Mistakes: 2 of 4 judged. They cost $2.70.', PANEL);
    await press(page, 'Remember these prizes');
    await expectText(page, 'Remembered for 1 tournament', '.toast');
    await page.goto(page.url().replace(/\?.*/, '?tournament=900&v=1'));
    await page.reload();
    await openTab(page, 'Mistakes');
    await expectText(page, '40.50', `${PANEL} .chips`);
    await expectText(page, 'They cost $2.70.', PANEL);
    await page.getByRole('link', { name: 'Replay' }).first().click();
    await expectText(page, 'Your call cost $2.37.', '.push-fold-verdict');
  });
});

inBrowser('no hand is lost or counted twice', () => {
  test('with a tab closed in mid-import', async () => {
    const page = await open('#/review');
    await addHands(page, file('cash.txt', CASH));
    await expectText(page, 'in 4 hands');
    const other = await secondTab(page);
    // The worker stops for good in its second batch.
    for (const worker of page.workers()) {
      await worker.evaluate(`{
        const { add } = IDBObjectStore.prototype;
        let written = 0;
        IDBObjectStore.prototype.add = function (...given) {
          const request = add.apply(this, given);
          if (++written === 5) request.addEventListener('success', () => { console.log('halfway'); for (;;); });
          return request;
        };
      }`);
    }
    const halfway = page.waitForEvent('console', (message) => message.text() === 'halfway');
    await addHands(page, many());
    await halfway;
    await page.close();
    await other.reload();
    await expectText(other, 'in 4 hands');
    await addHands(other, many());
    await expectText(other, '2,500 new, 0 known', '.adding');
    await expectText(other, 'in 2,504 hands');
  });

  test('with two tabs that import at once', async () => {
    const page = await open('#/review');
    const tabs = [page, await secondTab(page)];
    await Promise.all([addHands(tabs[0], many()), addHands(tabs[1], many(), file('a.txt', CASH))]);
    let added = 0;
    for (const tab of tabs) {
      await expectText(tab, 'in 2,504 hands');
      await expectText(tab, 'known', '.adding');
      added += parseInt((await tab.locator('.adding').innerText()).replace(/Hands: |,/g, ''));
    }
    expect(added).toBe(2504);
  });

  test('with a full quota', async () => {
    const page = await open('#/help');
    const devtools = await page.context().newCDPSession(page);
    const { origin } = new URL(page.url());
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 400_000 });
    await go(page, '#/review');
    await addHands(page, file('cash.txt', CASH));
    await expectText(page, 'in 4 hands');
    await addHands(page, many());
    await expectText(page, 'no room for more, so nothing was changed', '[role=alert]');
    await page.reload();
    await expectText(page, 'in 4 hands');
    await devtools.send('Storage.overrideQuotaForOrigin', { origin });
    await addHands(page, many());
    await expectText(page, '2,500 new, 0 known', '.adding');
  });

  test("main flow: a backup, restored elsewhere or given to the command, has the app's figures", async () => {
    const page = await open('#/review');
    await addHands(page, many());
    const figure = (MANY.net / 100).toFixed(2).replace('-', '');
    await expectText(page, `${figure} in 2,500 hands`);
    await expectText(page, 'No backup', '.backup-reminder');
    await page.evaluate(`URL.createObjectURL = ((create) => (blob) => create((window.saved = blob)))(URL.createObjectURL);
      HTMLAnchorElement.prototype.click = () => {};`);
    await press(page, 'No backup');
    await press(page, 'Back up now');
    await expectText(page, 'is in your downloads', '.backup-outcome');
    await expectText(page, 'Backed up today', '.backup');
    const zip = Buffer.from(
      await page.evaluate<string>(`new Promise((done) => {
        const reader = new FileReader();
        reader.onload = () => done(reader.result.split(',')[1]);
        reader.readAsDataURL(window.saved);
      })`),
      'base64',
    );
    expect((await review({ files: [zip] })).cash[0].net).toBe(MANY.net / 100);

    const elsewhere = await open('#/review');
    await press(elsewhere, 'Backup');
    const restore = (content) =>
      elsewhere
        .locator('[role=dialog] input[type=file]')
        .setInputFiles(file('backup.zip', content));
    await restore(zip.subarray(0, -100));
    await expectText(elsewhere, 'is damaged', '.backup-outcome');
    await restore(zip);
    await expectText(elsewhere, 'Hands: 2,500 new, 0 known', '.backup-outcome');
    await expectText(elsewhere, `${figure} in 2,500 hands`);
  });
});
