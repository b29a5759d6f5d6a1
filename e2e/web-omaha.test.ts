import { expect, test } from 'vitest';
import { expectText, fill, inBrowser, open, PHONE } from './app.js';
import { violations } from './axe.js';

inBrowser('Omaha ranges', () => {
  test('a range is built by tapping, on a phone, and no key moves meanwhile', async () => {
    const page = await open(
      '#/equity?players=JsTs9h8h%0AAsAhKsKh&board=Qd7s2d&game=plo&v=1',
      PHONE,
    );
    const button = (name) => page.getByRole('button', { name, exact: true });
    const typed = () => page.getByLabel('Hand or range').inputValue();
    await button(/^Player 2/).tap();
    await button('Range').tap();
    await expectText(page, '100.0% of all hands', '.omaha-size');
    const place = await button('A').boundingBox();
    for (const name of ['A', 'A', 'Double-suited']) await button(name).tap();
    await expectText(page, '0.32% of all hands · 864 combos', '.omaha-size');
    for (const name of ['Or another group of hands', 'K', 'K of hearts', 'K'])
      await button(name).tap();
    await page.getByLabel('Leave out').selectOption('Without an ace');
    await page.getByLabel('How often').selectOption('50% of the time');
    await expectText(
      page,
      'K♥ and another king, but not with an ace, 50% of the time',
      '.omaha-terms',
    );
    expect(await typed()).toBe('AA:ds,KhK!A:0.5');
    expect(await button('A').boundingBox()).toEqual(place);
    expect(await violations(page)).toEqual([]);

    for (const name of ['Remove group 2', 'Best hands', 'Any suits']) await button(name).tap();
    await expectText(page, '15.0% of all hands', '.omaha-size');
    await expectText(page, 'Exact');
    await button('Cards').tap();
    expect(await typed()).toBe('AsAhKsKh');
  });

  test('a slip gets its hint', async () => {
    const page = await open('#/equity?players=JsTs9h8h%0AAA&board=Qs7s2d&game=omaha&v=1');
    await fill(page, 'Player 2', 'AA,AKs');
    await expectText(page, `Player 2: "AKs" is Hold'em shorthand`);
  });
});
