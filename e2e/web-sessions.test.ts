// Sessions: the stored log, its imports, and that nothing in it is lost.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DATE, REAIS, workbook } from '../src/import/results/testing/workbook.js';
import { expectText, fill, inBrowser, open, PHONE, settled } from './app.js';
import { violations } from './axe.js';
import { ficha } from './command.js';

const [PANEL, DIALOG] = ['[role=tabpanel]', '[role=dialog]'];

const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const press = (page: Page, name) => page.getByRole('button', { name, exact: true }).click();
const openTab = (page: Page, name) => page.getByRole('tab', { name }).click();
const select = (page: Page, label, value) =>
  page.getByLabel(label, { exact: true }).selectOption(value);
const choose = (page: Page, chosen) => page.setInputFiles('.page-head input[type=file]', chosen);
const closed = (page: Page) => page.waitForSelector(DIALOG, { state: 'detached' });

async function importRows(page: Page, rows) {
  await choose(page, file('poker.csv', rows.join('\n')));
  await press(page, 'Import');
  await closed(page);
}

async function addProfit(page: Page, profit) {
  await press(page, 'Add session');
  await fill(page, 'Profit', profit);
  await press(page, 'Save');
}

async function secondTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await settled(tab);
  return tab;
}

const manyRows = (count) => [
  'Date,Profit',
  ...Array.from({ length: count }, (_, at) => `2026-04-03,$${at % 2 ? 3 : -1}`),
];

inBrowser('the log', () => {
  test('main flow: a session takes its defaults from the last, and edits are undone', async () => {
    const page = await open('#/results', PHONE);
    await expectText(page, '+$396.90 in 42 sessions Example');
    await press(page, 'Add session');
    for (const [label, text] of Object.entries({
      'Buy-in': '200',
      Stakes: '1/2',
      'Venue or site': 'Aria',
    }))
      await fill(page, label, text);
    await press(page, 'Save');
    await expectText(page, 'Enter the cash-out', `${DIALOG} .fault`);
    expect(await violations(page)).toEqual([]);
    await page.keyboard.type('350\n');
    await expectText(page, '+$150.00 in 1 session');

    // One tap, the cash-out, and Enter.
    await press(page, 'Add session');
    await page.waitForSelector('[name=cashOut]:focus');
    await page.keyboard.type('120\n');
    await expectText(page, '+$70.00 in 2 sessions');
    await openTab(page, 'Bankroll');
    await press(page, 'Deposit or withdrawal');
    await page.waitForSelector('[name=amount]:focus');
    await page.keyboard.type('1000\n');
    await expectText(page, 'Bankroll $1,070.00', '.tiles');
    await expectText(page, '+$70.00 in 2 sessions');

    await page.reload();
    await openTab(page, 'Log');
    await page.getByRole('button', { name: /Aria · 1\/2 −\$80/ }).click();
    await fill(page, 'Cash-out', '220');
    await press(page, 'Save');
    await expectText(page, '+$170.00');
    await page.getByRole('button', { name: /\+\$150/ }).click();
    await press(page, 'Delete');
    await expectText(page, '+$20.00 in 1 session');
    await press(page, 'Undo');
    await expectText(page, '+$170.00');
    await page.keyboard.press('Control+z');
    await expectText(page, '+$70.00');
  });

  test('keeps currencies apart until they have a rate, which the device remembers', async () => {
    const page = await open('#/results?file=own&columns=net%3D2&v=1');
    await importRows(page, ['Date,Profit', '2026-04-03,$10', '2026-04-04,R$20']);
    await press(page, 'Cash, USD');
    await expectText(page, '+$10.00');
    await press(page, 'Currency');
    await page.getByRole('combobox', { name: 'Currency' }).selectOption('BRL');
    await fill(page, '1 USD is worth', '5');
    await expectText(page, '+R$ 70.00 in 2 sessions');
    const tab = await page.context().newPage();
    await tab.goto(page.url().split('?')[0]);
    await expectText(tab, '+R$ 70.00');
    await expectText(tab, 'USD = 5', '.chips');
  });

  test('totals both kinds of play, and speaks of the one in view', async () => {
    const cash = Array.from({ length: 40 }, (_, at) => `Cash,$100,$${[300, 0][at % 2]}`);
    const events = Array.from({ length: 100 }, (_, at) => `MTT,$10,$${[50, 0][at % 2]}`);
    const page = await open('#/results');
    await importRows(page, ['Type,Buy-in,Cash out', ...cash, ...events]);
    await expectText(page, '+$2,000.00 in 40 sessions. Total with tournaments: +$3,500.00');
    expect(await page.locator('main').innerText()).not.toContain('luck outweighs');
    await press(page, 'Tournaments');
    await expectText(page, 'With under 500 tournaments, luck', '.warnings');
    await expectText(page, 'Too soon needs 500 tournaments', '.tiles');
  });

  test('leads from hours with no hands to the same bankroll', async () => {
    const rows = Array.from({ length: 40 }, (_, at) => `1/2,5,$${[420, -300, 150, -90][at % 4]}`);
    const page = await open('#/results');
    await importRows(page, ['Stakes,Hours,Profit', ...rows]);
    await expectText(page, 'Per hour +$9.00', '.tiles');
    const needed = await page.locator('.tile strong').last().innerText();
    await page.getByRole('link', { name: 'if this rate is real' }).click();
    await page.waitForSelector('.entries', { state: 'detached' });
    await expectText(page, needed);
  });
});

inBrowser('an import', () => {
  test('asks for what it cannot tell, adds only what is new, and can be removed', async () => {
    const rows = ['Date;Saldo;Outro', '03/04/2026;10;1', '04/03/2026;-4;2'];
    const page = await open('#/results');
    for (const [more, counts, sum] of [
      [[], '2 new, 0 known', '+$6.00'],
      [['04/03/2026;-4;2'], '1 new, 2 known', '−$4.00'],
    ] as const) {
      await choose(page, file(`mine${more.length}.csv`, [...rows, ...more].join('\n')));
      await select(page, 'Column Saldo', 'net');
      await select(page, 'Date order', 'dmy');
      await expectText(page, counts, DIALOG);
      await expectText(page, sum, `${DIALOG} table`);
      if (more.length > 0) expect(await violations(page)).toEqual([]);
      await press(page, 'Import');
      await closed(page);
    }
    await expectText(page, '+$2.00 in 3 sessions');
    await openTab(page, 'Imports');
    await press(page, 'Remove mine0.csv');
    await press(page, 'Remove them');
    await expectText(page, '−$4.00 in 1 session');
    await press(page, 'Undo');
    await expectText(page, '+$2.00 in 3 sessions');
  });

  test('takes the chosen sheets of a workbook, on a phone in Portuguese', async () => {
    const sheet = (profit) => [
      ['Data', 'Lucro'],
      [DATE(46_000), REAIS(profit)],
    ];
    const page = await open('#/results', { ...PHONE, locale: 'pt-BR' });
    await choose(page, file('poker.xlsx', workbook({ Jan: sheet(1200.5), Fev: sheet(-200) })));
    await expectText(page, 'Várias abas têm resultados');
    const second = await page.getByLabel('Fev').boundingBox();
    await page.getByLabel('Jan').check();
    await expectText(page, '+R$ 1.200,50', DIALOG);
    await page.touchscreen.tap(Number(second?.x) + 10, Number(second?.y) + 10);
    await expectText(page, '2 novos', DIALOG);
    await press(page, 'Importar');
    await expectText(page, '+R$ 1.000,50');
  });
});

inBrowser('nothing is lost', () => {
  test('with two tabs at once', async () => {
    const page = await open('#/results');
    const tabs = [page, await secondTab(page)];
    for (const tab of tabs) {
      await choose(tab, file('poker.csv', manyRows(400).join('\n')));
      await expectText(tab, '400 new', DIALOG);
    }
    await Promise.all(
      tabs.map((tab) =>
        tab.getByRole('button', { name: 'Import', exact: true }).dispatchEvent('click'),
      ),
    );
    for (const tab of tabs) {
      await expectText(tab, '+$400.00 in 400 sessions');
      await tab.keyboard.press('Escape');
      await tab.locator('button.entry').first().click();
    }
    await fill(tabs[0], 'Profit', '103');
    await fill(tabs[1], 'Profit', '203');
    await press(tabs[0], 'Save');
    await expectText(tabs[1], '+$500.00');
    await press(tabs[1], 'Save');
    await expectText(tabs[1], 'changed in another tab', DIALOG);
    await expectText(tabs[0], '+$500.00');
  });

  test('with a tab closed in mid-import', async () => {
    const page = await open('#/results');
    await addProfit(page, '7');
    await closed(page);
    const other = await secondTab(page);
    await choose(page, file('poker.csv', manyRows(400).join('\n')));
    // The worker stops for good with half of the rows written.
    for (const worker of page.workers()) {
      await worker.evaluate(`{
        const { add } = IDBObjectStore.prototype;
        let written = 0;
        IDBObjectStore.prototype.add = function (entry) {
          const request = add.call(this, entry);
          if (++written === 200) request.onsuccess = () => { console.log('halfway'); for (;;); };
          return request;
        };
      }`);
    }
    const halfway = page.waitForEvent('console', (message) => message.text() === 'halfway');
    await press(page, 'Import');
    await halfway;
    await page.close();
    await choose(other, file('poker.csv', manyRows(400).join('\n')));
    await expectText(other, '400 new, 0 known', DIALOG);
    await press(other, 'Import');
    await expectText(other, '+$407.00 in 401 sessions');
  });

  test('with a full quota', async () => {
    const page = await open('#/help');
    const devtools = await page.context().newCDPSession(page);
    const { origin } = new URL(page.url());
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 100_000 });
    await page.goto(`${origin}/#/results`);
    await addProfit(page, '7');
    await closed(page);
    await choose(page, file('poker.csv', manyRows(2000).join('\n')));
    await press(page, 'Import');
    await expectText(page, 'no room for more, so nothing was changed', `${DIALOG} [role=alert]`);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin });
    await expectText(page, '2,000 new, 0 known', DIALOG);
    await press(page, 'Import');
    await expectText(page, '+$2,007.00 in 2,001 sessions');
  });

  test('from version 1: its records open whole, and the command finds their figures', async () => {
    const stored = JSON.parse(readFileSync('e2e/released/sessions-1.json', 'utf8'));
    const page = await open('#/help');
    await page.evaluate(`new Promise((done) => {
      const { database, version, counters, entries } = ${JSON.stringify(stored)};
      const opening = indexedDB.open(database, version);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore('entries', { keyPath: 'id' });
        for (const entry of entries) store.add(entry);
        opening.result.createObjectStore('counters').add(counters.clock, 'clock');
      };
      opening.onsuccess = () => done(opening.result.close());
    })`);
    await page.goto(new URL('#/results?currency=BRL&rates=USD%3D5&v=1', page.url()).href);
    await expectText(page, 'Total with tournaments: +R$ 472.50');
    await expectText(page, 'Bankroll R$ 6,693.75', '.tiles');
    await expectText(page, '=SUM(A1:A9), "he said";+1 - second line', PANEL);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Save as CSV'),
    ]);
    const input = readFileSync(await download.path(), 'utf8');
    expect(input).toBe(readFileSync('e2e/released/sessions-1.csv', 'utf8'));
    const result = JSON.parse(
      ficha('results - --currency BRL --rates USD=5 --json', { input }).stdout,
    );
    expect(result).toMatchObject({
      groups: [{ net: 472.5 }],
      bankrolls: [{ balance: 6693.75 }],
      warnings: [{ code: 'results-sample-small' }],
    });
  });
});
