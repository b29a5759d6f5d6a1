import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { preflop } from '../dist/index.js';
import { atBothWidths, expectText, fill, inBrowser, open, settled, typeOver } from './app.js';
import { violations } from './axe.js';

const THREE = '#/preflop?stacks=20bb%0A20bb%0A20bb&chips=1';

const HAND = `PokerStars Hand #7: Tournament #9, $1+$0.10 USD Hold'em No Limit - Level IV (50/100) - 2024/03/01 20:00:00 ET
Table '9 1' 9-max Seat #2 is the button
Seat 1: Ana (2000 in chips)
Seat 2: Bia (1800 in chips)
Seat 3: Téo (40 in chips)
Seat 4: Rui (2200 in chips)
Téo: posts small blind 40 and is all-in
Rui: posts big blind 100
*** HOLE CARDS ***
Dealt to Rui [Kh Qh]
Ana: raises 130 to 230
Bia: folds
Rui: folds
Uncalled bet (130) returned to Ana
*** FLOP *** [2c 7d 9s]
*** TURN *** [2c 7d 9s] [3h]
*** RIVER *** [2c 7d 9s 3h] [Jd]
*** SHOW DOWN ***
Ana collected 240 from pot
*** SUMMARY ***
Total pot 240 | Rake 0`;

const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole('button', { name, exact: true }).last().click();
const choose = (page: Page, name: string): Promise<void> =>
  page.locator('.choices > button', { hasText: name }).click();
const step = (page: Page, at: number): Promise<void> =>
  page.locator('.line > button').nth(at).click();
const expectAddress = (page: Page, part: string): Promise<void> =>
  expect.poll(() => decodeURIComponent(page.url())).toContain(part);

/** Counts the questions that the page puts to its worker from now on. */
async function countQuestions(page: Page): Promise<() => Promise<number>> {
  await page.evaluate(`{
    const { postMessage } = Worker.prototype;
    window.questions = 0;
    Worker.prototype.postMessage = function (order) {
      if (order.name) questions++;
      postMessage.call(this, order);
    };
  }`);
  return () => page.evaluate('questions');
}

inBrowser('Preflop', () => {
  test('main flow: walk a line in the result held, and open a hand', async () => {
    const page = await open(`${THREE}&v=1`);
    const questions = await countQuestions(page);
    await choose(page, 'Raise 2');
    await choose(page, 'Fold');
    await press(page, /^72o/);
    await expectText(page, "Fold with 72o. BB, facing BTN's raise to 2 bb.");
    await expectText(page, 'Pot 3.5 bb', '.seat-table');

    const { decisions } = preflop({ stacks: [20, 20, 20], blinds: [0.5, 1] });
    const { shares, hands } = decisions.find(({ line }) => line === 'R2 F');
    await expectText(page, `Call ${(100 * shares[1]).toFixed(1)}%`, '.choices');
    const { values } = hands['72o'];
    const loss = (values.at(-1) - values[0]).toFixed(2);
    await expectText(page, `All in 0% ${loss} bb`, '.hand-values');

    await step(page, 0);
    await expectText(page, 'BTN, first in');
    await expectAddress(page, 'line=R2 F&step=0');
    expect(await questions()).toBe(0);
  });

  test('each rare decision is asked for, once', async () => {
    const page = await open(`${THREE}&lineLocks=A%3DAA&v=1`);
    const questions = await countQuestions(page);
    await choose(page, 'All in');
    await settled(page);
    await choose(page, 'Call');
    await expectText(page, "Fold with AQo. BB, facing BTN's all-in and SB's call.");
    await step(page, 1);
    await step(page, 2);
    await settled(page);
    expect(await questions()).toBe(2);
  });

  test('the line follows a new size of the open', async () => {
    const page = await open(`${THREE}&line=R2%20F&v=1`);
    await page.click('[data-setting=Raises]');
    await page.getByLabel('Open', { exact: true }).pressSequentially('2,5');
    await press(page, 'Done');
    await expectText(page, "facing BTN's raise to 2.5 bb");
    await expectAddress(page, 'line=R2.5 F&open=2.5');
  });

  test("a pasted hand opens at the hero's decision, with the real size", async () => {
    const page = await open(`${THREE}&prizes=65%0A35&v=1`);
    await press(page, 'Paste');
    await fill(page, 'Text to read', HAND);
    await press(page, 'Replace the table');
    await expectText(page, "Rui (BB), facing Ana (CO)'s raise to 2.3 bb.");
    await expectText(page, 'KQs', '.opened-hand');
    await expectText(page, 'The line puts its own action in the tree', '.warnings');
    await expectAddress(page, 'line=R2.3 F&');
  });

  test('a lock that no longer fits says so', async () => {
    const page = await open(`${THREE}&lineLocks=R2%3DQQ%2B&v=1`);
    await page.click('[data-seat=BTN]');
    await fill(page, 'Stack', '2bb');
    await press(page, 'Done');
    await expectText(page, 'A lock does not fit this table, and is not in force: BTN', '.warnings');
    await expectText(page, 'Locked ranges: 1 (1 not in this hand)', '.chips');
  });

  test('a table of ten is refused', async () => {
    const page = await open(`#/preflop?stacks=${Array(10).fill('9bb').join('%0A')}&chips=1&v=1`);
    await expectText(page, 'at most nine seats');
  });

  test('links to Push/fold and back carry the table and the decision', async () => {
    const page = await open(`${THREE}&line=A%20F&v=1`);
    await page.getByRole('link', { name: 'All-ins only, in Push/fold' }).click();
    await expectText(page, 'BB calls BTN');
    await step(page, 1);
    await page.getByRole('link', { name: 'With raises, in Preflop' }).click();
    await expectText(page, "SB, facing BTN's all-in");
    await expectAddress(page, 'stacks=20bb\n20bb\n20bb');
  });

  test('Push/fold walks to a fifth all-in, and locks it', async () => {
    const stacks = Array(5).fill('3bb').join('%0A');
    const page = await open(`#/pushfold/table?stacks=${stacks}&chips=1&v=1`);
    for (const action of ['HJ: All in', 'CO: Call', 'BTN: Call', 'SB: Call'])
      await press(page, action);
    await press(page, 'Lock and edit');
    await typeOver(page.locator('.hand-editor').getByRole('textbox').first(), 'AA');
    await press(page, 'Done');
    await expectText(page, '0.5% of hands: BB calls HJ, CO, BTN and SB, as locked.');
  });
});

atBothWidths('Preflop on a $width', ({ screen }) => {
  test('edits and locks show, last through a reload, and can be undone', async () => {
    const page = await open('#/preflop?stacks=20bb%0A20bb&chips=1&line=R2&v=1', screen);
    await press(page, 'Actions');
    await fill(page, 'Another raise, to', '4,5');
    await press(page, 'Add');
    await page.getByLabel('Raise to 6 bb').uncheck();
    expect(await violations(page)).toEqual([]);
    await press(page, 'Done');
    await expectAddress(page, 'actions=R2=F,C,R4.5,A');
    await settled(page);

    const solved = await page.locator('.choices').innerText();
    await press(page, 'Lock and edit');
    await expectText(page, 'as locked');
    await settled(page);
    const callShare = (text: string): number => Number(/Call\s+([\d.]+)/.exec(text)[1]);
    expect(callShare(await page.locator('.choices').innerText())).toBeCloseTo(
      callShare(solved),
      -0.5,
    );
    expect(await violations(page)).toEqual([]);
    await typeOver(page.locator('.hand-editor').getByRole('textbox', { name: 'All in' }), 'random');
    await press(page, 'Done');
    await expectText(page, 'All in 100.0%', '.choices');
    await expectAddress(page, 'R2:A=random');

    await page.reload();
    await expectText(page, 'Edited actions: 1 Locked ranges: 1', '.chips');
    await page.click('[data-setting="Locked ranges"]');
    await press(page, /^Unlock: BB/);
    await expect.poll(() => page.url()).not.toContain('lineLocks');
    await press(page, 'Undo');
    await expectText(page, 'All in with AQo, as locked.');
  });
});
