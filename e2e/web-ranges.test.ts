// The Ranges page, the ready-made ranges in an editor, and a bet's value.
import { expect, test } from 'vitest';
import { atBothWidths, expectText, fill, inBrowser, open } from './app.js';
import { violations } from './axe.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });

atBothWidths('Ranges on a $width', ({ screen }) => {
  test('main flow: what is ticked goes on to the turn, and to Equity', async () => {
    const page = await open('#/ranges?range=JJ+,AK,AQs,98s&hero=KsQs&board=Kh7h2c6s&v=1', screen);
    await button(page, 'Flop').click();
    await expectText(page, 'holds 31 combos');
    const draw = page.getByRole('checkbox', { name: 'Flush draw', exact: true });
    await draw.scrollIntoViewIfNeeded();
    const place = await draw.boundingBox();
    await draw.check();
    await expectText(page, 'keeps 2 of 31');
    expect(await draw.boundingBox()).toEqual(place);
    await button(page, 'Ways to keep: Pocket pair below top pair').click();
    await page.getByRole('menuitem', { name: 'Keep this and better' }).click();
    await expectText(page, 'On the flop the range keeps 26 of 31');

    await button(page, 'Turn').click();
    await expectText(page, 'holds 26 combos');
    await button(page, 'Ways to keep: Top pair').click();
    await page.getByRole('menuitem', { name: 'Keep this and better' }).click();
    await page.getByRole('checkbox', { name: 'Flush and straight draw' }).check();
    await expectText(page, 'keeps 16 of 26 combos, or 61.5%. K♠ Q♠ has 11.8% equity');
    await page.getByRole('tab', { name: 'Blockers' }).click();
    await expectText(page, 'Top pair 12 4 33.3%', '[role=tabpanel]');
    await button(page, 'River').click();
    await expectText(page, 'deal the river');
    await button(page, 'Undo').click();

    await page.getByRole('link', { name: 'Open in Equity' }).click();
    await expectText(page, '11.8%', '.equity-players');
  });
});

inBrowser('on a desk', () => {
  test('an editor offers the solved ranges and orders, and the page says where they are from', async () => {
    const page = await open('#/ranges?range=10%25&v=1');
    await page.getByRole('button', { name: /^Their range: / }).click();
    const text = page.getByLabel('Hand or range');
    await page.getByLabel('Order of hands').selectOption('To shove');
    expect(await text.inputValue()).toBe('shove10%');
    await button(page, 'Solved').click();
    await page.getByLabel('Who is first in').selectOption('CO');
    expect(await text.inputValue()).toBe('shove10%');
    await page.getByLabel('Ready-made range').selectOption('Shoves');
    expect(await text.inputValue()).toBe('co-shove-15bb');
    await expectText(page, '"co-shove-15bb" is from Ficha\'s own push/fold solver', '.warnings');
    expect(await violations(page)).toEqual([]);
  });

  test('a bet is weighed against giving up, and against checking', async () => {
    const page = await open('#/pot-odds/bet?pot=100&bet=50&v=1');
    await expectText(page, '33% folds are needed');
    await button(page, '100%').click();
    await fill(page, 'Equity when called', '20');
    await fill(page, 'They fold', '30');
    await expectText(page, 'Check The bet gains 2.00 on average. Checking it down gains 20.00.');
    await fill(page, 'They fold', '50');
    await expectText(page, 'Bet The bet gains 30.00 on average.');
  });
});
