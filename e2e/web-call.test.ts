import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { atBothWidths, expectText, fill, inBrowser, open, settled } from './app.js';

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
