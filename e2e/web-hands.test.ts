// Equity, outs, pot odds and hand ranking. Taps and drags go to places measured beforehand, so
// that a page which moves under the finger fails.
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectText, fill, inBrowser, open, PHONE, settled } from './app.js';

type Point = [x: number, y: number];

const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });
const valueOf = (page: Page, label: string): Promise<string> =>
  page.getByLabel(label, { exact: true }).inputValue();

async function centre(locator: Locator): Promise<Point> {
  const box = await locator.boundingBox();
  if (!box) throw new Error('It is not on the screen');
  return [box.x + box.width / 2, box.y + box.height / 2];
}

const cell = (page: Page, hand: string): Promise<Point> =>
  centre(page.locator('.range-grid').getByText(hand, { exact: true }));

async function drag(page: Page, from: Point, ...through: Point[]): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  for (const point of through) await page.mouse.move(...point);
  await page.mouse.up();
}

async function swipe(page: Page, [x, y]: Point, [toX, toY]: Point): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  for (let step = 0; step <= 4; step++) {
    await browser.send('Input.dispatchTouchEvent', {
      type: step === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [{ x: x + ((toX - x) * step) / 4, y: y + ((toY - y) * step) / 4 }],
    });
  }
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

inBrowser('the pages of hands', () => {
  test('main flow: equity from typed hands to a showdown that says why', async () => {
    const page = await open('#/equity?players=AhKh%0AQsQd&v=1');
    await expectText(page, '46.2%', '.player');
    await fill(page, 'Board', 'Jh7h');
    await expectText(page, 'Finish the flop');
    await fill(page, 'Board', 'Jh7h2c');
    await expectText(page, 'Flush draw, two overcards 54.4%', '.player');
    await expectText(page, 'Q♥ 77', '.next-cards');
    await fill(page, 'Player 2', 'AsQd');
    await fill(page, 'Board', 'Ad7c2c9d4s');
    await expectText(page, 'A♥ K♥ wins: pair of aces. The kicker decides: king beats queen.');
  });

  test('a link opens its tab, and a double click removes one player', async () => {
    const page = await open('#/equity?players=AhKh%0AQQ%0A9c9d%0A8c8d&board=Jh7h2c&hits=1&v=1');
    await expectText(page, 'Overpair 6 combos 100.0%', '[role=tabpanel]');
    await page.mouse.dblclick(...(await centre(button(page, 'Remove player 2'))));
    expect(await page.locator('.player').count()).toBe(3);
    await button(page, 'Undo').click();
    expect(await valueOf(page, 'Player 2')).toBe('QQ');
  });

  test('a quick stroke paints its whole row, and is undone as one', async () => {
    const page = await open('#/equity?players=AhKh%0AQQ&v=1');
    await button(page, 'Player 2: QQ').click();
    const [first, middle, last] = [
      await cell(page, 'AKs'),
      await cell(page, 'A9s'),
      await cell(page, 'A2s'),
    ];
    await button(page, 'Clear').click();
    await expectText(page, 'Give player 2');
    await drag(page, first, middle, last);
    expect(await valueOf(page, 'Hand or range')).toBe('A2s+');
    await page.keyboard.press('Control+z');
    expect(await valueOf(page, 'Hand or range')).toBe('');

    await page.mouse.click(...first);
    await button(page, 'Suits').click();
    await page.mouse.click(...first);
    await button(page, 'A of spades, K of spades').click();
    expect(await valueOf(page, 'Hand or range')).toBe('AhKh,AdKd,AcKc');
  });

  test('no tap wipes a range with a slip, and cards do not erase a range', async () => {
    const page = await open('#/equity?players=AhKh%0AQQ&v=1');
    await button(page, 'Player 2: QQ').click();
    const [aces, slider] = [await cell(page, 'AA'), await centre(page.getByLabel('Best hands'))];
    await fill(page, 'Hand or range', '77+,AXX');
    await page.mouse.click(...aces);
    await page.mouse.click(...slider);
    await button(page, 'Cards').click();
    await page.mouse.click(...(await centre(button(page, '9'))));
    await page.mouse.click(...(await centre(page.locator('.suits > [data-suit=c]'))));
    expect(await valueOf(page, 'Hand or range')).toBe('77+,AXX');

    await fill(page, 'Hand or range', '77+');
    for (const name of ['9', '9 of clubs', '9 of spades']) await button(page, name).click();
    expect(await valueOf(page, 'Hand or range')).toBe('9c9s');
    await button(page, 'Range').click();
    expect(await valueOf(page, 'Hand or range')).toBe('77+');
  });

  test('on a phone the picker holds still, and a full board loses no card', async () => {
    const page = await open('#/equity?players=AsKs%0A9c9d&v=1', PHONE);
    await button(page, 'Board: no cards').tap();
    const keys = new Map<string, Point>();
    for (const rank of 'Q7234') keys.set(rank, await centre(button(page, rank)));
    for (const suit of 'hc')
      keys.set(suit, await centre(page.locator(`.suits > [data-suit=${suit}]`)));
    for (const key of 'Qh7h2c3c4c4h') await page.touchscreen.tap(...(keys.get(key) ?? [0, 0]));
    expect(await valueOf(page, 'Cards')).toBe('Qh7h2c3c4c');
    await button(page, /^Card 4/).tap();
    await button(page, '4 of hearts').tap();
    expect(await valueOf(page, 'Cards')).toBe('Qh7h2c4h4c');
  });

  test('an upright swipe does not paint, and a sideways one does', async () => {
    const page = await open('#/equity?players=AhKh%0AQQ&v=1', PHONE);
    await button(page, 'Player 2: QQ').tap();
    const [low, high] = [await cell(page, 'A4o'), await cell(page, 'AJo')];
    const [left, right] = [await cell(page, 'KQs'), await cell(page, 'K8s')];
    await swipe(page, low, high);
    await swipe(page, left, right);
    await expect.poll(() => valueOf(page, 'Hand or range')).toBe('QQ,K8s+');
  });

  test('outs need no opponent, and Pot odds gets the same draw and nothing else', async () => {
    const page = await open('#/pot-odds?pot=150&call=50&equity=60%25&implied=900&v=1');
    await expectText(page, 'with the later winnings');
    await page.evaluate("location.hash = '#/outs/cards?hand=5h4h&board=KhJh9c&dead=2c3c4c&v=1'");
    await expectText(page, '9 outs');
    await expectText(page, '9 / 44 = 20.45%', 'main');
    await page.getByRole('main').getByRole('link', { name: 'Pot odds' }).click();
    await expectText(page, 'Enter the pot and the bet.');
    await fill(page, 'Pot', '100');
    await fill(page, 'Bet', '50');
    await expectText(page, 'Fold Calling loses 9.09');
    await expectText(page, '20.45% × (150 + 50)', 'main');
    await fill(page, 'Your stack', '60');
    await expectText(page, 'All in It sees both cards and gains 21.63.');
  });

  test('pot odds shows how it read each amount, and keeps both equity and outs', async () => {
    const page = await open('#/pot-odds?pot=10000&call=3000&equity=35%25&v=1');
    await expectText(page, 'You pay 3,000 to win 10,000', '.pot-price');
    await button(page, 'Outs').click();
    await fill(page, 'Your outs', '9');
    await expectText(page, 'Fold');
    await page.reload();
    await settled(page);
    await expectText(page, 'Fold');
    await button(page, 'Equity').click();
    await expectText(page, 'Call Calling gains 1,550');
    await fill(page, 'Pot', '1.125');
    await fill(page, 'To call', '0.375');
    await expectText(page, '= 1 125', '.amounts');
    await expectText(page, '"1.125" was read as 1125', '.warnings');
  });

  test("hand ranking marks its rung, and does not leave a low's cards over", async () => {
    const page = await open('#/rank?cards=As2sKdKh&board=3s4d8dKcQh&game=omaha-hilo&v=1', PHONE);
    await expectText(page, 'Three of a kind', '.rank-ladder [aria-current]');
    expect(await page.locator('.playing h2').allInnerTexts()).toEqual(['Best five', 'Low']);
  });
});

inBrowser('side pots', () => {
  test('a bet goes with its player, and the pots follow', async () => {
    const page = await open('#/equity?players=7c7d%0AAhKh%0AQsQd&board=Jh7h2c&v=1');
    await page.getByRole('tab', { name: 'Pots' }).click();
    for (const [at, bet] of ['500', '2k', '2.500'].entries())
      await page.getByLabel(`Bet ${at + 1}`).fill(bet);
    await expectText(page, 'Amount 1,500 3,000', '.pots');
    await button(page, /^Remove player 1/).click();
    await expectText(page, 'Amount 4,000', '.pots');
    expect(await page.getByLabel('Bet 2').inputValue()).toBe('2.500');
  });
});
