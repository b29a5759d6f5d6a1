// Every page, at both sizes, in both themes and languages: it answers, fits, and passes axe.
import { expect, test } from 'vitest';
import { DESK, go, inBrowser, open, PHONE, settled } from './app.js';
import { violations } from './axe.js';
import { pageModes } from './built-interface.js';

const CALCULATORS = (await pageModes()).map(({ address }) => address);
const OTHERS = ['#/tables', '#/saved', '#/help', '#/help/rank', '#/help/glossary'];

/** How far the answer and its picture reach below the first screen, and the page past its side. */
const overflow = (page) =>
  page.evaluate(() => {
    const screen =
      document.querySelector('.bottom-bar')?.getBoundingClientRect().top ?? innerHeight;
    const parts = document.querySelectorAll('.verdict, .tiles, [data-picture]');
    const bottom = Math.max(...[...parts].map((part) => part.getBoundingClientRect().bottom));
    const { scrollWidth, clientWidth } = document.documentElement;
    return {
      below: Math.max(0, Math.floor(bottom - screen)),
      beside: Math.max(0, scrollWidth - clientWidth),
    };
  });

inBrowser('every page', () => {
  test.each([
    ['light', 'en-US', 'desk', DESK],
    ['dark', 'pt-BR', 'phone', PHONE],
  ])(
    '%s, %s, %s: answers, fits and passes axe',
    async (colorScheme, locale, _, screen) => {
      const page = await open('#/help/ranks', { ...screen, colorScheme, locale });
      for (const address of [...CALCULATORS, ...OTHERS]) {
        await go(page, address);
        const pictures = await page.locator('[data-picture]').count();
        expect
          .soft({ address, pictured: pictures > 0 })
          .toEqual({ address, pictured: CALCULATORS.includes(address) });
        expect
          .soft({ address, ...(await overflow(page)), violations: await violations(page) })
          .toEqual({ address, below: 0, beside: 0, violations: [] });
        for (const tab of await page.getByRole('tab').all()) {
          await tab.click();
          await settled(page);
          expect
            .soft(await page.locator('main').innerText(), address)
            .not.toMatch(/NaN|undefined|Infinity|--[a-z]|JSON/);
        }
        expect
          .soft(await page.locator('.fault, [role=alert]').allInnerTexts(), address)
          .toEqual([]);
      }
    },
    300_000,
  );

  test.each([
    ['dark', 'pt-BR', 'desk', DESK],
    ['light', 'en-US', 'phone', PHONE],
  ])(
    '%s, %s, %s: fits too, and nothing scrolls sideways at 360 px',
    async (colorScheme, locale, _, screen) => {
      const page = await open('#/help', { ...screen, colorScheme, locale });
      for (const address of CALCULATORS) {
        await page.setViewportSize(screen.viewport);
        await go(page, address);
        expect
          .soft({ address, ...(await overflow(page)) })
          .toEqual({ address, below: 0, beside: 0 });
        await page.setViewportSize({ width: 360, height: 740 });
        await expect.poll(async () => (await overflow(page)).beside, { message: address }).toBe(0);
      }
    },
  );

  test('menus and editors pass axe on a desk', async () => {
    const page = await open('#/call/cards');
    for (const opener of ['button[aria-label=More]', '[data-setting=Prizes]', '[data-seat=SB]']) {
      await page.click(opener);
      await page.waitForSelector('.popover:not([data-entering])');
      expect.soft(await violations(page), opener).toEqual([]);
      await page.keyboard.press('Escape');
    }
  });
});
