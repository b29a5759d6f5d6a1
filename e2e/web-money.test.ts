import { expect, test } from 'vitest';
import { expectText, fill, inBrowser, open, PHONE, settled, typeOver } from './app.js';

const field = (page, label) => page.getByLabel(label, { exact: true });
const valueOf = (page, label) => field(page, label).inputValue();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function follow(page, name, heading) {
  await settled(page);
  await page.getByRole('link', { name }).click();
  await expectText(page, heading, 'h1');
  await settled(page);
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

inBrowser('Bankroll', () => {
  test('main flow: a cash plan, and its swings with rakeback and withdrawals', async () => {
    const page = await open('#/bankroll');
    await expectText(page, '36 buy-ins Keep $360');
    await fill(page, 'Your bankroll', '25 buy-ins');
    await expectText(page, '2.0% with 25 buy-ins', '.money-figures');
    await press(page, 'Rakeback');
    await typeOver(page.getByRole('textbox', { name: 'Rakeback' }), '25');
    await fill(page, 'Rake paid', '4');
    await press(page, 'Done');
    await press(page, 'Withdrawals');
    await fill(page, 'Monthly withdrawal', '100');
    await fill(page, 'Monthly volume', '20k');
    await press(page, 'Done');
    // 5 + 1 - 5 bb/100 leaves exp(-2 x 2500 / 80²).
    await expectText(page, '45.8% with', '.money-figures');

    await follow(page, 'See the swings', 'Variance');
    await expectText(page, '45.8% for ever', '.money-figures');
    await expectText(page, 'Rakeback 25% of 4 bb/100 Withdraw 100 every 20k hands', '.chips');
    await follow(page, 'Plan the bankroll', 'Bankroll');
    await expectText(page, '45.8% with', '.money-figures');
  });

  test('a deviation, a typical game and a field never erase each other', async () => {
    const page = await open('#/bankroll/tournament');
    await field(page, 'Swings from').selectOption('sd');
    await expectText(page, 'Enter your standard deviation.');
    await fill(page, 'Standard deviation', '5');
    await expectText(page, '225 buy-ins');
    await field(page, 'Swings from').selectOption('preset');
    await expectText(page, '30 buy-ins');
    await page.reload();
    await field(page, 'Swings from').selectOption('field');
    await expectText(page, '211 buy-ins');
    await field(page, 'Swings from').selectOption('sd');
    expect(await valueOf(page, 'Standard deviation')).toBe('5');
    await follow(page, 'See the swings', 'Variance');
    await expectText(page, 'Your deviation is not used', '.differences');
  });

  test('a tournament has the same risk in Variance', async () => {
    const game = 'buyIn=10+1&roi=20%25&field=180&bankroll=1500';
    const page = await open(
      `#/bankroll/tournament?${game}&rakeback=30%25&withdrawal=300&volume=200&v=1`,
    );
    const risk = await page.locator('.money-figures .amount').first().innerText();
    await follow(page, 'See the swings', 'Variance');
    await expectText(page, `+1,000 median`, '.money-figures');
    await expectText(page, `${risk} for ever`, '.money-figures');
    expect(await page.locator('.differences').count()).toBe(0);
  });

  test('a ladder keeps both kinds of play, and each answer in its row', async () => {
    const page = await open('#/bankroll/ladder');
    await expectText(page, 'NL5 is your stake. NL10 needs $100 more.');
    await fill(page, 'Big blind 1', 'NL50');
    await fill(page, 'Standard deviation 1', '100');
    await expectText(page, '$1,150 23 buy-ins Not yet', '.stake-rows li:first-child');
    await press(page, 'Tournaments');
    await fill(page, 'ROI 1', '30');
    await press(page, 'Cash games');
    await page.reload();
    await expectText(page, '$1,150 23 buy-ins', '.stake-rows li:first-child');
    await press(page, 'Tournaments');
    expect(await valueOf(page, 'ROI 1')).toBe('30');
  });

  test('a double click removes one stake, and an empty stake is asked for', async () => {
    const page = await open('#/bankroll/ladder');
    const { x, y } = await centreOf(page.getByRole('button', { name: 'Remove row 2' }));
    await page.mouse.dblclick(x, y);
    await expectText(page, 'NL2 is your stake. NL10 needs');
    await press(page, 'Undo');
    await expectText(page, 'NL5 is your stake');
    await press(page, 'Add a stake');
    await page.keyboard.press('Backspace');
    await expectText(page, 'Big blind is missing');
  });

  test('says what differs from a record, and a fault moves nothing', async () => {
    const record = 'buyIn=11&roi=20%25&sd=5&from=record&was=162';
    const page = await open(`#/bankroll/tournament?${record}&v=1`, PHONE);
    await expectText(page, 'Your own finishes gave 162 buy-ins', '.differences');
    const { x, y } = await centreOf(field(page, 'Your bankroll'));
    await fill(page, 'Buy-in', '10+x');
    await expectText(page, 'is not a stake');
    expect(await field(page, 'Buy-in').getAttribute('aria-invalid')).toBe('true');
    await page.touchscreen.tap(x, y);
    await page.keyboard.type('900');
    expect(await valueOf(page, 'Your bankroll')).toBe('900');
  });

  test('takes live play by the hour, in reais', async () => {
    const live = 'per=hour&winRate=18&sd=200&bigBlind=1/2&currency=BRL';
    const page = await open(`#/bankroll/cash?${live}&v=1`, { ...PHONE, locale: 'pt-BR' });
    await expectText(page, '20 buy-ins R$ 4.000 deixa');
    await expectText(page, 'Por hora', '.chips');
  });
});

inBrowser('Variance', () => {
  test('draws futures over their bands, and reads them under the pointer', async () => {
    const page = await open('#/variance/cash?winRate=2.5&sd=100&hands=100k&futures=7&v=1');
    await expectText(page, '21.5% chance of a loss. 19 in 20 end between −3,698 bb and +8,698 bb');
    await expect.poll(() => page.locator('.chart g[stroke-opacity] path').count()).toBe(7);
    const { x, y, width } = await page.locator('.chart').boundingBox();
    await page.mouse.move(x + width - 5, y + 100);
    await expectText(page, '100,000 hands Average +2,500 bb', '.chart-tip');
  });

  test('what is sold stays with its event', async () => {
    const page = await open('#/variance/schedule');
    await fill(page, 'Weeks', '10');
    await expectText(page, '+$990', '.money-figures');
    await press(page, 'Action sold');
    await fill(page, 'Action sold 2', '50');
    await press(page, 'Done');
    await press(page, 'Remove row 1');
    await expectText(page, '+$82.50', '.money-figures');
    await follow(page, 'Plan the bankroll', 'Bankroll');
    await expectText(page, 'leaves out the action that you sell', '.differences');
  });
});
