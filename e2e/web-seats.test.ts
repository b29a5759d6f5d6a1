import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DESK, expectText, fill, inBrowser, open, PHONE, settled, typeOver } from './app.js';

const BUBBLE = 'stacks=2500%0A1500%0A5000%0A3000&blinds=200/400&prizes=500%0A300%0A200';
const CALL = `#/call/cards?${BUBBLE}&currency=USD&hero=bb&villain=sb&range=60%25&hand=AhQd`;
const NARROW = { ...PHONE, viewport: { width: 360, height: 780 } };

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).last().click();
const tapSeat = (page: Page, position: string): Promise<void> =>
  page.locator(`[data-seat="${position}"]`).click();
const tapChip = (page: Page, title: string): Promise<void> =>
  page.locator(`[data-setting="${title}"]`).click();
const boxesOf = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((found) =>
    found.map((each) => {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      return { left, right, top, bottom, isCut: each.scrollWidth > each.clientWidth };
    }),
  );

inBrowser('Call or fold', () => {
  test('main flow: pick a hand, edit a seat, and undo', async () => {
    const page = await open(`${CALL}&trials=100k&v=1`);
    await expectText(page, 'Fold Calling loses $5.92.');
    await press(page, 'AKo');
    await expectText(page, 'Call Calling gains');
    const [have, needed] = (await page.locator('.price b.numeric').allInnerTexts()).map(parseFloat);
    expect(have).toBeGreaterThan(needed);

    await tapSeat(page, 'SB');
    for (const range of ['KK', 'AA']) {
      await press(page, 'Pick');
      await typeOver(
        page.locator('.hand-editor').getByRole('textbox', { name: 'Their range' }),
        range,
      );
      await press(page, 'Done');
    }
    await press(page, 'Done');
    await expectText(page, 'Fold Calling loses');
    await tapSeat(page, 'BTN');
    await press(page, 'Remove this player');
    await expectText(page, '3 players', '.seat-table');
    await press(page, 'Undo');
    await expectText(page, 'BTN 1,500', '.seat-table');

    await tapSeat(page, 'CO');
    await press(page, 'All in');
    await press(page, 'Done');
    await expectText(page, 'simulated', '.call-grid h2');
    expect(await page.locator('.call-grid button[title]').count()).toBe(169);
  });

  test('taps at fixed places pick the hands that were there, and all fits a phone', async () => {
    const page = await open(`${CALL}&v=1`, PHONE);
    const cells = await boxesOf(page, '.hand-grid > button');
    for (const [at, hand] of [
      [0, 'AA'],
      [167, '32o'],
      [14, 'KK'],
    ] as const) {
      const { left, top } = cells[at];
      await page.touchscreen.tap(left + 12, top + 12);
      await expectText(page, `You ${hand}`, '[data-seat=BB]');
      await settled(page);
    }
    expect(await boxesOf(page, '.hand-grid > button')).toEqual(cells);
    expect(cells[168].bottom).toBeLessThan((await boxesOf(page, '.bottom-bar'))[0].top);
  });

  test('a bet, other tables and "200/400" erase nothing', async () => {
    const page = await open(`${CALL}&playersLeft=6&averageStack=3000&v=1`);
    await tapSeat(page, 'CO');
    await fill(page, 'Already bet', '800');
    await press(page, 'Done');
    await expectText(page, 'makes a pot of 6,800', '[role=tabpanel]');
    await tapChip(page, 'Blinds');
    await page.getByLabel('Small blind', { exact: true }).pressSequentially('300/600');
    await press(page, 'Done');
    await expectText(page, 'Blinds 300/600', '.chips');
    await expectText(page, 'Calling costs 2,400', '[role=tabpanel]');
    await tapChip(page, 'Other tables');
    await press(page, 'Each stack');
    await fill(page, 'Stacks at other tables', '900; 700; 4000');
    await expectText(page, '3 at other tables', '.chips');
    await press(page, 'From the lobby');
    await expectText(page, '6 left, average 3,000', '.chips');
  });

  test('copied text has every setting, and no figure outlives the all-in', async () => {
    const page = await open(`${CALL}&playersLeft=6&averageStack=3000&bounties=10&v=1`, {
      ...DESK,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await press(page, 'Share');
    await page.getByRole('menuitem', { name: 'Copy as text' }).click();
    await expect
      .poll(() => page.evaluate('navigator.clipboard.readText()'))
      .toContain('Blinds 200/400\nPrizes $500 / 300 / 200\n6 left, average 3,000\nKnockout');
    await tapSeat(page, 'SB');
    await press(page, 'Folds');
    await expectText(page, 'Choose who is all in.');
    expect(await page.locator('main').innerText()).not.toMatch(/To call|Your equity|Call with/);
  });

  test('the keyboard goes to a seat that is added, and stays at the table when one is removed', async () => {
    const page = await open(`${CALL}&v=1`);
    await tapSeat(page, 'SB');
    await press(page, 'Add a seat');
    await page.waitForSelector('[role=dialog][aria-label*=HJ] input:focus');
    await page.keyboard.type('7000');
    await expectText(page, 'HJ 7,000', '.seat-table');
    await press(page, 'Remove this player');
    await page.waitForSelector('[data-seat=CO]:focus');
  });

  test('roles stay with their players, and those still to act are named', async () => {
    const page = await open(`${CALL}&names=Ana%0ABia%0ACaio%0ADavi&v=1`);
    await page.getByRole('button', { name: '4 players' }).click();
    await press(page, 'Move the button');
    await expectText(page, 'taken to fold: Ana (BB).');
    await page.getByRole('button', { name: 'Remove CO' }).dblclick();
    await press(page, 'Done');
    await expectText(page, 'BTN Caio 5,000 All in 60%', '.seat-table');
    await expectText(page, 'SB Davi 3,000 You A♥Q♦', '.seat-table');
    await page.getByRole('link', { name: 'Open in Push/fold' }).click();
    await expectText(page, 'Davi (SB) calls Caio (BTN)');
    await expectText(page, 'Locked: Caio (BTN) pushes', '.chips');
  });

  test('ten seats, 100 million and their bubble factors can be read at 360 px', async () => {
    const stacks = [
      '100000000',
      '999999',
      ...Array.from({ length: 8 }, (_, at) => `${at + 11}.25M`),
    ];
    const table = `stacks=${stacks.join('%0A')}&prizes=50%0A30%0A20&bounties=12.5`;
    const bets = `posted=${stacks.map(() => '125k').join(';')}`;
    const page = await open(`#/call/chances?${table}&${bets}&hero=bb&villain=1&v=1`, NARROW);
    await expectText(page, 'UTG 100M', '.seat-table');
    const boxes = await boxesOf(page, '.seat, .markers > *, .middle > button');
    const overlaps = boxes.flatMap((a, at) =>
      boxes
        .slice(at + 1)
        .filter(
          (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        ),
    );
    expect([boxes.length, overlaps]).toEqual([22, []]);
    const cut = async (selector: string) =>
      (await boxesOf(page, selector)).filter(({ isCut }) => isCut);
    expect(await cut('.seat > b, html')).toEqual([]);
    await page.getByRole('link', { name: 'Bubble factors' }).click();
    await expectText(page, 'is the highest: ');
    expect(await cut('.heat td, .heat th, .pressure .scroller, html')).toEqual([]);
  });

  test('a link with more than ten stacks is answered, and each can be edited', async () => {
    const stacks = Array.from({ length: 14 }, (_, at) => 1000 + 100 * at).join('%0A');
    const page = await open(
      `#/call/chances?stacks=${stacks}&chips=1&hero=bb&villain=1&win=60%25&v=1`,
    );
    await expectText(page, 'Call Calling gains 200 chips.');
    await page.getByRole('button', { name: '14 players' }).click();
    await fill(page, 'Stack of #2', '2000');
    await press(page, '#2');
    await press(page, 'This is me');
    await expectText(page, '#2 2,000 You', '.seat-table');
  });
});

inBrowser('Push/fold', () => {
  test('the line is walked, and a locked range follows its player', async () => {
    const page = await open(`#/pushfold/table?${BUBBLE}&names=Ana%0ABia%0ACaio%0ADavi&v=1`);
    await expectText(page, '25.3% of hands: Ana (CO) pushes.');
    expect(await page.getByRole('link', { name: 'Open in Call or fold' }).count()).toBe(0);
    await press(page, '72o');
    await expectText(page, '72o Fold Pushing loses', '.opened-hand');
    await press(page, 'CO: Fold');
    await press(page, 'BTN: Fold');
    await press(page, 'Lock and edit');
    await page.getByRole('textbox', { name: 'Caio (SB) pushes' }).fill('AA');
    await press(page, 'Done');
    await expectText(page, '0.5% of hands: Caio (SB) pushes, as locked.');
    await press(page, 'SB: All in');
    await expectText(page, 'Davi (BB) calls Caio (SB)');
    await tapSeat(page, 'SB');
    await press(page, 'Give the button');
    await expectText(page, 'Locked: Caio (BTN) pushes', '.chips');
  });

  test('a call for chips opens in chips, and keeps the prizes', async () => {
    const page = await open(`#/pushfold/table?${BUBBLE}&chips=1&seat=sb&facing=btn&v=1`);
    await page.getByRole('link', { name: 'Open in Call or fold' }).click();
    await expectText(page, 'chips). Counts BB behind.');
    await page.getByRole('link', { name: 'Bubble factors' }).click();
    await expectText(page, '2.48');
  });

  test('ranges show while the solver is still at work', async () => {
    const page = await open(`#/pushfold/table?${BUBBLE}&v=1`);
    const stacks = [31, 12, 45, 22, 8, 27, 50, 19, 36, 14].map((stack) => stack * 100);
    const interim = await page.evaluate<string>(`new Promise((done) => {
      new MutationObserver(() => {
        const said = document.querySelector('.verdict[aria-busy=true]')?.textContent;
        if (said?.includes('UTG') && document.querySelector('.hand-grid .strong')) done(said);
      }).observe(document.body, { childList: true, subtree: true, characterData: true });
      location.hash = '#/pushfold/table?stacks=${stacks.join('%0A')}&carry=1&v=1';
    })`);
    expect(interim).toContain('UTG pushes, so far');
  });

  test('the heads-up chart is coloured for the stack that is chosen', async () => {
    const page = await open('#/pushfold/chart?blinds=200/400&upTo=10&v=1');
    await expectText(page, '58.3% of hands push at 10 bb');
    await page.getByRole('slider', { name: 'Shorter stack' }).fill('1');
    await expectText(page, '100.0% of hands push at 1 bb');
    expect(await page.locator('.hand-grid .strong').count()).toBe(2 * 169);
  });
});
