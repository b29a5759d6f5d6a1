import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { atBothWidths, expectText, fill, inBrowser, open, PHONE, settled } from './app.js';

const FINAL =
  'stacks=100k%0A150k%0A300k%0A250k%0A400k%0A280k&prizes=10000%0A7200%0A5200%0A3700%0A2700%0A1900&blinds=5000/10000&bbAnte=10000&currency=USD';
const SEVENS = `#/call/cards?${FINAL}&hero=2&villain=1&range=25%25&hand=77&trials=100k`;

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).last().click();
const figureIn = async (page: Page, pattern: RegExp): Promise<number> =>
  Number(pattern.exec(await page.locator('.verdict').innerText())?.[1]);

atBothWidths('the players still to act, on a $width', ({ screen }) => {
  test('fold in a link that does not say, and are counted from their chip', async () => {
    const page = await open(`${SEVENS}&v=1`, screen);
    await expectText(page, 'Calling gains $80.07. Still to act, and taken to fold: 4 players.');
    await page.getByRole('button', { name: 'Behind: they fold' }).click();
    await press(page, 'Equilibrium');
    await expectText(page, 'Counts 4 players behind. If they folded: +$80.07.');
    await settled(page);
    expect(Math.abs((await figureIn(page, /loses \$([\d.]+) \(±/)) - 70)).toBeLessThan(15);

    await press(page, 'Ranges');
    expect(await page.getByLabel('CO calls with').inputValue()).toMatch(/^(TT|JJ|QQ)\+/);
    for (const seat of ['CO', 'BTN', 'SB']) await fill(page, `${seat} calls with`, '');
    await fill(page, 'BB calls with', 'AA');
    await press(page, 'Done');
    await expectText(page, 'Call Calling gains');
    await expect.poll(() => page.url()).toContain('AA');
    await page.reload();
    await page.getByRole('tab', { name: 'Behind' }).click();
    await expectText(page, 'SB: fold BB: AA', '[role=tabpanel]');
  });
});

inBrowser('Call or fold', () => {
  test('agrees with Push/fold, by its link', async () => {
    const table =
      'stacks=42000%0A18000%0A30000%0A12000%0A25000%0A33000&blinds=1000/2000&bbAnte=2000&prizes=3000%0A2000%0A1400%0A1000%0A750%0A550';
    const page = await open(`#/pushfold/table?${table}&seat=sb&facing=btn&v=1`);
    const solved = await figureIn(page, /([\d.]+)%/);
    expect(await page.locator('main').innerText()).not.toContain('can differ');
    await page.getByRole('link', { name: 'Open in Call or fold' }).click();
    await expectText(page, 'Counts BB behind.');
    await expectText(page, '% simulated', '.call-grid h2');
    const heading = await page.locator('.call-grid h2').innerText();
    expect(Math.abs(Number(/([\d.]+)%/.exec(heading)?.[1]) - solved)).toBeLessThan(1.5);
  });

  test('says that they fold where a raise leaves no equilibrium', async () => {
    const raised = 'hero=4&villain=3&range=25%25&hand=77&posted=;20k;;;;;';
    const page = await open(`#/call/cards?${FINAL}&${raised}&behind=equilibrium&v=1`, {
      locale: 'pt-BR',
    });
    await expectText(page, 'Supõe fold de quem falta falar: 3 jogadores.');
    await page.getByRole('button', { name: 'Atrás: dão fold' }).click();
    await expectText(page, 'sem outras apostas', '[role=dialog]');
  });
});

inBrowser('what Call or fold says of its table', () => {
  const BUBBLE = 'stacks=2500%0A1500%0A5000%0A3000&blinds=200/400&prizes=500%0A300%0A200';

  test('on arrival, why Push/fold can answer otherwise', async () => {
    const page = await open(`#/pushfold/table?${BUBBLE}&fgs=1&seat=bb&facing=sb&v=1`);
    await page.getByRole('link', { name: 'Open in Call or fold' }).click();
    await expectText(
      page,
      'also counts future hands and the cards of those who folded',
      '.warnings',
    );
  });

  test('the cards in force on a phone, and whose stack is wrong', async () => {
    const page = await open(
      `#/call/cards?${BUBBLE}&hero=bb&villain=sb&range=TT%2B,AQs%2B,AKo&hand=AhQd&v=1`,
      PHONE,
    );
    await expectText(page, 'A♥Q♦ against 3.8%');
    await page.locator('[data-seat=CO]').tap();
    await fill(page, 'Stack', '15o0');
    await expectText(page, 'Stacks (CO): "15o0" is not a number');
  });

  test('the names of players in bubble factors, until the table is cleared', async () => {
    const page = await open(`#/call/bubble?${BUBBLE}&names=Ana%0ABia%0ACai%0ADan&v=1`);
    await expectText(page, 'to call Cai');
    await expectText(page, 'Ana Bia Cai Dan', '.pressure thead');
    await press(page, 'More');
    await page.getByRole('menuitem', { name: 'Clear everything' }).click();
    await expectText(page, 'Enter the stack of');
  });

  test('a seat at the right opens clear of the scrollbar', async () => {
    const page = await open(`#/pushfold/table?${BUBBLE}&v=1`);
    await page.locator('.place[data-side=right] .seat').first().click();
    const right = await page
      .locator('.popover')
      .evaluate((box) => box.getBoundingClientRect().right);
    expect(right).toBeLessThanOrEqual(await page.evaluate('document.body.clientWidth'));
  });

  test('a long calculation is marked as busy in the frame of its edit', async () => {
    const page = await open(`${SEVENS}&behind=equilibrium&v=1`);
    await page.locator('[data-seat=CO]').click();
    await page.getByLabel('Stack', { exact: true }).focus();
    const mark = await page.evaluate(`(async () => {
      document.execCommand('insertText', false, '310000');
      await Promise.resolve();
      return getComputedStyle(document.querySelector('.verdict'), '::after').height;
    })()`);
    expect(mark).toBe('3px');
  });

  test('saved prizes bring their currency, and keep their cents', async () => {
    const page = await open('#/icm?stacks=5%0A3%0A2&prizes=2750.5%0A1000&currency=EUR&v=1');
    await page.locator('[data-setting=Prizes]').click();
    expect(await page.getByLabel('Prize 1', { exact: true }).inputValue()).toBe('2,750.50');
    await press(page, 'Save as…');
    await fill(page, 'Name', 'Sunday');
    await press(page, 'Save');
    await page.getByLabel('Currency').selectOption('BRL');
    await page.getByLabel('Saved on this device').selectOption({ label: 'Sunday' });
    await expectText(page, '€2,750.50', '[data-setting=Prizes]');
  });
});
