import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { atBothWidths, expectText, fill, inBrowser, open, PHONE, settled } from './app.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const typed = (page, label) => page.getByLabel(label, { exact: true }).inputValue();

atBothWidths('$width', ({ screen }) => {
  test('Equity follows typed and picked cards, and carries into Pot odds', async () => {
    const page = await open('', screen);
    await expectText(page, '46.21%');
    await fill(page, 'Player 2', '7s7d');
    await button(page, 'Pick cards: Board').click();
    expect(await button(page, '7 of spades').isDisabled()).toBe(true);
    for (const card of ['7 of hearts', '2 of hearts', '9 of clubs'])
      await button(page, card).click();
    await expectText(page, '24.65%');
    expect(await page.locator('.answer').boundingBox()).toSatisfy(({ y }) => y >= 0);

    await page.locator('.actions').getByRole('link', { name: 'Pot odds' }).click();
    await expectText(page, 'Call: you need 23.08% and have 24.65%');
    await page.goBack();
    await expectText(page, 'against 7♠ 7♦');
  });

  test('a showdown names its winner', async () => {
    const page = await open('#/equity', screen);
    await fill(page, 'Board', '2c7d9sJc3h');
    await expectText(page, 'Player 2 wins', '.figure');
    await fill(page, 'Board', '5c6d7s8c9h');
    await expectText(page, 'Split pot', '.figure');
  });

  test('a bad field is marked in place, and keeps what was typed', async () => {
    const page = await open('#/equity', screen);
    await fill(page, 'Player 2', 'AhQd');
    await expectText(page, 'A♥', '.field:has([aria-invalid])');
    expect(await page.locator('[aria-invalid]').inputValue()).toBe('AhQd');
    expect(await page.locator('.answer').innerText()).not.toContain('46.21');
  });

  test('Outs, from a count and from cards', async () => {
    const page = await open('#/outs', screen);
    await expectText(page, '34.97%');
    await fill(page, 'Outs', '15');
    await expectText(page, '54.12%');
    await page.getByRole('link', { name: 'Count from cards' }).click();
    await expectText(page, '7 outs');
  });

  test('Pot odds takes an equity or outs', async () => {
    const page = await open('#/pot-odds', screen);
    await fill(page, 'Or your outs', '9');
    await expectText(page, 'Fold: you need 23.08% and have 19.15%');
    await page.getByLabel('All in: I see both cards').check();
    await expectText(page, 'Call: you need 23.08% and have 34.97%');
  });

  test('Hand ranking names the hand', async () => {
    const page = await open('#/rank', screen);
    await expectText(page, 'Kings full of sevens');
    await fill(page, 'Your cards', 'A♣ 4♣');
    await expectText(page, 'Pair of sevens');
  });

  test('the tables to memorise come from the engines', async () => {
    const page = await open('#/tables', screen);
    await expectText(page, '9 19.1% 4.2 to 1 35.0%', 'table');
    await expectText(page, 'AA KK 81.9% 0.5%', 'table');
    await expectText(page, '50% 3.0 to 1 25.0%', 'table');
  });
});

inBrowser('entering cards and ranges', () => {
  test('a hand and a range, by keyboard alone', async () => {
    const page = await open('#/equity?players=%0A&v=1');
    const press = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    const tabTo = async (target) => {
      await target.waitFor();
      for (
        let tabs = 0;
        !(await target.evaluate((self) => self === document.activeElement));
        tabs++
      ) {
        expect(tabs).toBeLessThan(40);
        await press('Tab');
      }
    };
    await tabTo(button(page, 'Pick cards: Player 1'));
    await press('Enter Tab Tab ArrowDown Space ArrowRight Space');
    await tabTo(button(page, 'Paint a range: Player 2'));
    await press('Enter');
    await tabTo(button(page, 'AA'));
    await press('Space Shift+ArrowRight ArrowDown Space');
    expect([await typed(page, 'Player 1'), await typed(page, 'Player 2')]).toEqual([
      'AhKh',
      'KK+,AKs',
    ]);
    await expectText(page, 'A♥ K♥ has 32.08% equity');
  });

  test('a drag paints, and weights, suits and the slider write the same text', async () => {
    const page = await open('#/equity?players=AhKh%0A22&v=1', PHONE);
    await button(page, 'Paint a range: Player 2').click();
    await page.getByLabel('Paint with weight').fill('50');
    await button(page, 'AKs').hover();
    await page.mouse.down();
    const { x, y } = await button(page, 'ATs').boundingBox();
    await page.mouse.move(x + 10, y + 10, { steps: 12 });
    await page.mouse.up();
    expect(await typed(page, 'Player 2')).toBe('22,ATs+:0.5');
    await button(page, 'A♠ T♠').click();
    expect(await typed(page, 'Player 2')).toBe('22,AJs+:0.5,AhTh:0.5,AdTd:0.5,AcTc:0.5');
    await page.getByLabel('Best hands').fill('15');
    await expectText(page, '200 combos', '.range-editor');
  });

  test('a long job shows its progress, and new input replaces it for good', async () => {
    const page = await open('#/equity');
    await page.goto(
      page.url().replace(/\?.*/, '?players=AA%0A15%25%0Arandom%0Arandom&trials=400M&v=1'),
    );
    await expectText(page, '≈ 62.');
    await page.getByText('More options').click();
    await fill(page, 'Trials', '1000');
    await expectText(page, '1,000 trials', '.details');
    await expect.poll(() => page.workers().length).toBe(1);
    await settled(page);
    await expectText(page, '1,000 trials', '.details');
  });

  test('a table saves as CSV', async () => {
    const page = await open('#/equity');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'CSV').click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('1,A♥ K♥,46.21%,46.02%,0.39%');
  });
});

inBrowser('a count of outs', () => {
  test('that is no number is marked as such, and not taken for a hand', async () => {
    const page = await open('#/outs');
    await fill(page, 'Outs', '9x');
    await expectText(page, 'Outs: "9x" is not a number', '.inputs');
  });
});
