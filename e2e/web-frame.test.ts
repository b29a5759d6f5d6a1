// The app on small screens, on paper, and when part of it breaks.
import { expect, test } from 'vitest';
import { DESK, expectText, fill, inBrowser, open, PHONE, settled } from './app.js';

const DEAL =
  '#/deal?stacks=34%0A26%0A19&names=Maria%20Aparecida%20dos%20Santos%0A%3Cb%3E&prizes=248000%0A233000%0A223000&currency=BRL&v=1';
const button = (page, name) => page.getByRole('button', { name, exact: true });

inBrowser('on a phone', () => {
  test.each([DEAL, '#/outs', '#/bankroll/mix', '#/icm'])('the tables of %s fit', async (link) => {
    const page = await open(link, { ...PHONE, locale: 'pt-BR' });
    const hidden = await page
      .locator('.scroller')
      .evaluateAll((frames) => frames.map((frame) => frame.scrollWidth - frame.clientWidth));
    expect(Math.max(...hidden)).toBe(0);
  });

  test('the answer leads to its details, and a deal copies as lines for a chat', async () => {
    const page = await open(DEAL, { ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });
    await button(page, 'Go to the details').tap();
    const { y } = await page.locator('.calculator > .details').boundingBox();
    const { height } = await page.locator('.answer').boundingBox();
    expect(Math.abs(y - height - 12)).toBeLessThan(2);
    await button(page, 'Copy as text').tap();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(/^<b> \(26 chips\): R\$\s234,/m);
    expect(copied).not.toContain('Save and chop  ');
  });

  test.each([
    ['with the keyboard up', { width: 360, height: 330 }],
    ['on its side', { width: 844, height: 340 }],
  ])('%s, most of the screen is left for typing', async (_, viewport) => {
    const page = await open(DEAL, { ...PHONE, viewport });
    for (const stack of ['20', 'x']) {
      await fill(page, 'Stack of player 3', stack);
      await settled(page);
      const answer = await page.locator('.answer').boundingBox();
      const bar = await page.locator('.navigation').boundingBox();
      expect(Math.min(bar.y, viewport.height) - answer.height).toBeGreaterThan(230);
    }
  });
});

inBrowser('on paper', () => {
  test.each(['en-US', 'pt-BR'])('the tables to memorise take one sheet in %s', async (locale) => {
    const page = await open('#/tables', { ...DESK, locale });
    const margin = { top: '2cm', right: '2cm', bottom: '2cm', left: '2cm' };
    for (const format of ['A4', 'Letter']) {
      const pdf = await page.pdf({ format, margin });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
  });
});

inBrowser('a fault in drawing', () => {
  /** Takes a field out of the next result that comes from the worker. */
  const spoil = (page, field) =>
    page.evaluate((name) => {
      const { parse } = JSON;
      JSON.parse = (text) => {
        const reply = parse(text);
        if (!reply.result) return reply;
        JSON.parse = parse;
        return { result: { ...reply.result, [name]: null } };
      };
    }, field);

  test('the answer keeps the form, and passes with the next answer', async () => {
    const page = await open('#/rank');
    await spoil(page, 'unused');
    await fill(page, 'Your cards', 'AhAd');
    await expectText(page, 'The calculation failed');
    await fill(page, 'Your cards', 'KhKs');
    await expectText(page, 'Kings full');
  });

  test('the page keeps the navigation, and offers a new start', async () => {
    const page = await open('#/rank');
    await page.evaluate(() => (Array.prototype.toReversed = null));
    await fill(page, 'Your cards', 'AhAd');
    await expectText(page, 'Outs', '.navigation');
    await button(page, 'Start the page again').click();
    await expectText(page, 'Full house');
  });
});
