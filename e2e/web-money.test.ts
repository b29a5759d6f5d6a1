import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { DATE, REAIS, workbook } from '../src/import/results/testing/workbook.js';
import { atBothWidths, DESK, expectText, fill, inBrowser, open, settled } from './app.js';

const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const choose = (page, ...files) => page.locator('input[type=file]').first().setInputFiles(files);
const select = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
const click = (page, name) => page.getByText(name, { exact: true }).click();
const valueOf = (page, label) => page.getByLabel(label, { exact: true }).inputValue();

async function follow(page, name, from = '.details') {
  await page.locator(from).getByRole('link', { name }).click();
  await page.waitForURL(/#\/(?!results|review)/);
  await settled(page);
}

atBothWidths('the money pages on a $width', ({ screen }) => {
  test('Bankroll sizes a cash game and a sit-and-go', async () => {
    const page = await open('#/bankroll', screen);
    await expectText(page, '36 buy-ins');
    await fill(page, 'Win rate', '6');
    await fill(page, 'Standard deviation', '90');
    await fill(page, 'Big blind', '0.02/0.05');
    await fill(page, 'Risk you accept', '5');
    await expectText(page, 'Keep 25 buy-ins (125.00)');
    await click(page, 'The chart as a table');
    await expectText(page, '29.50 41.72%', '.chart table');

    expect(await page.locator('.details table:visible').count()).toBe(2);
    await page.locator('summary', { hasText: 'The minimum at other risks' }).click();
    await expectText(page, '5% 20.2 101.11', '.fold[open]');

    await click(page, 'Tournament');
    await fill(page, 'ROI', '15');
    await fill(page, 'Standard deviation', '1.8');
    await fill(page, 'Risk you accept', '1');
    await expectText(page, 'Keep 60 buy-ins (660.00)');
  });

  test('a ladder gains and loses stakes, and an empty one is not passed over', async () => {
    const page = await open('#/bankroll/ladder', screen);
    await expectText(page, 'big blind 0.1 needs 100.00 more');
    await page.getByRole('button', { name: 'Remove row 3' }).click();
    await expectText(page, 'big blind 0.25 needs 1,025.00 more');
    await click(page, 'Add a stake');
    await page.keyboard.press('Backspace');
    await expectText(page, 'Big blind is missing');
    await fill(page, 'Big blind 4', '0,10');
    await fill(page, 'Win rate 4', '5');
    await expectText(page, 'big blind 0.1 needs 100.00 more');
  });

  test('Variance gives the chance of a loss, and sells one event of a schedule', async () => {
    const page = await open('#/variance/cash?winRate=2.5&sd=100&hands=100k&v=1', screen);
    await expectText(page, 'you win 2,500 bb on average, and the chance of a loss is 21.5%');
    await expectText(page, 'between -3,698 bb and +8,698 bb', '.details');

    await click(page, 'Weekly schedule');
    await fill(page, 'Weeks', '10');
    await expectText(page, 'you win 990.00');
    await click(page, 'More options');
    await fill(page, 'Action sold 2', '50');
    await expectText(page, 'you win 907.50');
  });

  test('Results carries a win rate and its deviation into Bankroll', async () => {
    const page = await open('#/results', screen);
    await expectText(page, 'You won 396.90 USD in 12 sessions (+5.40 bb/100)');
    await expectText(page, 'Rows left out', '.details');
    await follow(page, 'Use in Bankroll');
    await expectText(page, 'Keep 18 buy-ins (450.00)');
    expect(await valueOf(page, 'Standard deviation')).toBe('73.32');
  });

  test('Hand review sorts the all-ins, and opens one in Equity', async () => {
    const page = await open('#/review', screen);
    await expectText(page, 'You won 2.42 USD in 4 hands');
    const list = 'section[aria-label^="Cash all-ins"]';
    await page.locator(list).getByRole('button', { name: 'Sort by Equity' }).click();
    await expectText(page, '84.1% 49.0% 47.7%', `${list} td:nth-child(3)`);
    await page.locator(list).getByRole('button', { name: 'A♣K♣' }).click();
    await follow(page, 'Equity', list);
    await expectText(page, '47.7');
  });
});

inBrowser('a file of results', () => {
  test('asks for the columns and the date order that it cannot tell', async () => {
    const page = await open('#/results', DESK);
    await choose(page, file('mine.csv', 'Date;Saldo;Outro\n03/04/2026;10;1\n04/03/2026;-4;2'));
    await expectText(page, 'Say which they are with Columns.');
    await select(page, 'Column Saldo', 'net');
    await expectText(page, 'Say which with Date order.');
    await select(page, 'Date order', 'dmy');
    await expectText(page, 'You won 6.00 in 2 sessions');
    await select(page, 'Column Outro', 'net');
    await expectText(page, 'You won 3.00 in 2 sessions');
    expect(await valueOf(page, 'Column Saldo')).toBe('');

    // The settings were for a file that a reload does not keep.
    await page.waitForURL(/net%3D3/);
    await page.reload();
    await expectText(page, 'Example You won 396.90 USD');
    await expectText(page, 'Choose your files again', '[role=alert]');
    await choose(page, file('mine.csv', 'Date;Profit\n2026-04-03;10'));
    await expectText(page, 'profit You won 10.00');
    expect(await page.locator('[role=alert]').count()).toBe(0);
  });

  test('may be a workbook, whose sheets are chosen', async () => {
    const sheet = (profit) => [
      ['Data', 'Lucro'],
      [DATE(46_000), REAIS(profit)],
    ];
    const page = await open('#/results', { ...DESK, locale: 'pt-BR' });
    await choose(page, file('poker.xlsx', workbook({ Jan: sheet(1200.5), Fev: sheet(-200) })));
    await expectText(page, 'Várias abas têm resultados');
    await page.getByLabel('Jan').check();
    await expectText(page, '+R$ 1.200,50');
    await page.getByLabel('Fev').check();
    await expectText(page, '+R$ 1.000,50');
  });

  test('of tournaments carries its ROI into Bankroll', async () => {
    const page = await open('#/results', DESK);
    await choose(page, file('events.csv', 'Buy-in,Prize\n10,0\n10,0\n10,0\n10,48'));
    await expectText(page, 'ROI +20.0%');
    await follow(page, 'Use in Bankroll');
    expect(await valueOf(page, 'ROI')).toBe('20');
    expect(await valueOf(page, 'Standard deviation')).toBe('2.4');
  });
});

inBrowser('hand histories', () => {
  const cash = readFileSync('docs/examples/hands/cash.txt', 'utf8');
  /** The example's four hands, so many times over, under new numbers. */
  const copies = (from, count) =>
    Array.from({ length: count }, (_, at) => cash.replaceAll('#RC', `#RC${from + at}`)).join(
      '\n\n',
    );

  test('come from files of one name and from zips, and carry into Bankroll', async () => {
    const page = await open('#/review', DESK);
    await choose(page, file('hands.txt', copies(100, 1)), file('hands.txt', copies(101, 1)));
    await expectText(page, 'You won 4.84 USD in 8 hands');
    await choose(page, file('more.zip', zipSync({ 'hands.txt': strToU8(copies(100, 250)) })));
    await expectText(page, 'You won 605.00 USD in 1,000 hands');
    await expectText(page, 'Repeats left out: 8', '.details');
    await follow(page, 'Use in Bankroll');
    expect(await valueOf(page, 'Win rate')).toBe('605');
    expect(await valueOf(page, 'Big blind')).toBe('0.1');
  });

  test('lead to the next stakes, and are not read again on the way back', async () => {
    const page = await open('#/review', DESK);
    await choose(page, file('hands.txt', copies(100, 250)));
    await expectText(page, 'all-in luck: -$1,44');
    await follow(page, 'The next stakes');
    await expectText(page, 'Start at big blind 0.1');
    expect(await valueOf(page, 'Big blind 2')).toBe('0.25');
    expect(await valueOf(page, 'Win rate 3')).toBe('605');

    // From here the worker answers nothing.
    await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
    await page.goBack();
    await expectText(page, 'You won 605.00 USD in 1,000 hands');
    await choose(page, file('more.txt', copies(400, 1)));
    await page.waitForSelector('.answer progress:indeterminate');
  });

  test('may be pasted, and stay out of the address', async () => {
    const page = await open('#/review', DESK);
    await fill(page, 'Or paste a hand', 'Hello');
    await expectText(page, 'No hand could be read', '.inputs');
    await fill(page, 'Or paste a hand', cash.split('\n\n\n')[0]);
    await expectText(page, 'You lost 10.00 USD in 1 hand');
    await page.waitForURL(/#\/review\?paths=own&v=1$/);
  });

  test('have their decisions judged, and open in the tournament pages', async () => {
    const page = await open('#/review?judge=1&prizes=40.50%0A24.30%0A16.20&v=1', DESK);
    const list = 'section[aria-label="Push/fold decisions"]';
    await expectText(page, 'A♥T♦ call fold', list);
    await follow(page, 'Push/fold', list);
    await expectText(page, 'Bia (BB) calls Ana');

    await page.goBack();
    await follow(page, 'Call or fold', 'section[aria-label^="Tournament all-ins"]');
    await expectText(page, 'and have 60.2');
    expect(await valueOf(page, 'Prize 1')).toBe('40.50');
  });
});
