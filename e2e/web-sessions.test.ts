// Sessions, from the user's own files.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DATE, REAIS, workbook } from '../src/import/results/testing/workbook.js';
import { expectText, fill, inBrowser, open, PHONE, settled } from './app.js';

const PANEL = '[role=tabpanel]';

const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const press = (page: Page, name) => page.getByRole('button', { name, exact: true }).click();
const openTab = (page: Page, name) => page.getByRole('tab', { name }).click();
const select = (page: Page, label, value) =>
  page.getByLabel(label, { exact: true }).selectOption(value);
const addResults = (page: Page, chosen) => page.setInputFiles('input[type=file]', chosen);

async function follow(page: Page, name) {
  await page.locator('main').getByRole('link', { name }).first().click();
  await page.waitForSelector('.play-source', { state: 'detached' });
  await settled(page);
}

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
