// ICM, Deal and Saved, with the prizes and the paste that every tournament page shares.
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DESK, expectText, fill, inBrowser, open, PHONE, settled } from './app.js';

const THREE = 'stacks=5000%0A3000%0A2000&prizes=500%0A300%0A200';
const CLIPBOARD = { ...DESK, permissions: ['clipboard-read', 'clipboard-write'] };
const [LIST, PREVIEW] = ['.player-list', '.paste-preview'];

const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });
const click = (page: Page, name: string): Promise<void> => button(page, name).click();
const field = (page: Page, label: string): Locator => page.getByLabel(label, { exact: true });
const openPrizes = (page: Page): Promise<void> => page.locator('[data-setting=Prizes]').click();
const copied = (page: Page): Promise<string> => page.evaluate('navigator.clipboard.readText()');
const names = (page: Page): Promise<string[]> =>
  page.evaluate(`[...document.querySelectorAll('.player-name input')].map(({ value }) => value)`);
const chooseFile = (page: Page, text: string): Promise<void> =>
  page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

async function centreOf(locator: Locator): Promise<[number, number]> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

inBrowser('ICM and Deal', () => {
  test('main flow: type a table and its prizes, then make a deal of it', async () => {
    const page = await open(`#/icm?${THREE}&v=1`);
    await expectText(page, '383.93', LIST);
    await click(page, 'Add a player');
    await expect
      .poll(() => page.evaluate('document.activeElement.labels?.[0].textContent'))
      .toBe('Stack of player 4');
    await page.keyboard.type('10k');
    await fill(page, 'Name of player 4', '<b>Ana</b>');
    await expectText(page, '<b>Ana</b>, with 50.0% of the chips');
    await expectText(page, 'The next pay jump is 200, and it is one elimination away', 'main');

    await openPrizes(page);
    await fill(page, 'Prize 3', '400');
    await expectText(page, 'Place 3 pays 400', '.prizes-editor');
    expect(await field(page, 'Prize 3').getAttribute('aria-invalid')).toBe('true');
    await fill(page, 'Prize 3', '100');
    await field(page, 'Kind of prizes').selectOption('satellite');
    await expectText(page, '2.00000 seats', LIST);
    await field(page, 'Kind of prizes').selectOption('amounts');
    await click(page, 'Done');
    await page.getByRole('link', { name: 'Make a deal' }).click();
    await click(page, 'Even split');
    await expectText(page, '225.00', LIST);
    await page.reload();
    await expectText(page, '225.00', LIST);
  });

  test('on a phone 4,2M can be typed, a slip moves nothing, and a double tap removes one player', async () => {
    const page = await open(
      '#/deal?stacks=5%0A4%0A3%0A2%0A1&names=A%0AB%0AC%0AD%0AE&prizes=9%0A1&v=1',
      PHONE,
    );
    const remove = await centreOf(button(page, 'Remove player 2'));
    await field(page, 'Stack of player 1').tap();
    await page.keyboard.type('4,2');
    await button(page, 'M').tap();
    await fill(page, 'Stack of player 3', '3o00');
    await expectText(page, '"3o00" is not a number');
    expect(await field(page, 'Stack of player 1').inputValue()).toBe('4,200,000');
    expect(await page.locator('[aria-invalid]').inputValue()).toBe('3o00');
    expect(await button(page, 'Send to the table').isDisabled()).toBe(true);

    await page.mouse.dblclick(...remove);
    expect(await names(page)).toEqual(['A', 'C', 'D', 'E']);
    await click(page, 'Undo');
    expect(await names(page)).toHaveLength(5);
  });

  test('what a list cannot count is said, and the message holds facts and no advice', async () => {
    const table = 'stacks=25%0A15%0A50&prizes=500%0A300%0A200%0A100&bounties=10';
    const page = await open(`#/call/bubble?${table}&playersLeft=7&averageStack=35&v=1`, CLIPBOARD);
    for (const name of ['ICM', 'Deal']) {
      await page.getByRole('link', { name, exact: true }).click();
      await expectText(page, name, 'h1');
      await expectText(
        page,
        'has 7 left. They hold only with every stack listed. The bounties are not',
        '.notice',
      );
    }
    await click(page, 'Even split');
    await click(page, 'Rounding');
    await page.getByRole('textbox', { name: 'Rounding' }).fill('50');
    await click(page, 'Done');
    await expectText(page, 'with what rounding leaves going to the first listed');
    await click(page, 'Send to the table');
    await expect.poll(() => copied(page)).toContain('Rounded to multiples of 50');
    expect(await copied(page)).toMatch(/has 7 left[^]*place 4 counts as already paid\.$/);
  });

  test("the message has only the chosen method's warnings, and percentages are not money", async () => {
    const page = await open(
      '#/deal?stacks=90%0A5%0A5&structure=50-30-20&currency=USD&v=1',
      CLIPBOARD,
    );
    await click(page, 'Send to the table');
    await expect.poll(() => copied(page)).toContain('Total: 100.00%');
    expect(`${await copied(page)} ${await page.locator('.warnings').innerText()}`).not.toMatch(
      /\$|Chip chop/,
    );
    await click(page, 'Chip chop');
    await expectText(page, 'more than the first prize', '.warnings');
    await click(page, 'Send to the table');
    await expect.poll(() => copied(page)).toContain('more than the first prize');
  });

  test('future hands take the blinds, and the button moves with the names', async () => {
    const page = await open(`#/icm?${THREE}&names=Ana%0ABia%0ACaio&fgs=1&v=1`);
    await expectText(page, 'Enter the blinds');
    await page.locator('[data-setting=Blinds]').click();
    await fill(page, 'Small blind', '200/400');
    await click(page, 'Done');
    await expectText(page, 'FGS value', LIST);
    await click(page, 'Move the button');
    expect(await names(page)).toEqual(['Bia', 'Caio', 'Ana']);
  });
});

inBrowser('paste', () => {
  test('nothing changes before it is confirmed, and then it is one undo', async () => {
    const page = await open(`#/icm?${THREE}&v=1`, CLIPBOARD);
    await click(page, 'Paste');
    await fill(page, 'Text to read', 'Ana 40\nBia 3x');
    await expectText(page, 'Line 2: "Bia 3x"', PREVIEW);
    await fill(page, 'Text to read', 'Ana 5');
    await expectText(page, 'Players: 1', PREVIEW);
    await page.keyboard.press('Escape');
    expect(await names(page)).toHaveLength(3);

    await page.evaluate(
      `navigator.clipboard.writeText('Ana 40\\nBia 30\\nCaio 0\\n\\nPrizes\\n1st 600\\n2nd 100')`,
    );
    await field(page, 'Name of player 1').press('ControlOrMeta+v');
    await expectText(page, 'Left out for having no chips', PREVIEW);
    await click(page, 'Replace players and prizes');
    await expectText(page, '385.71', LIST);
    await click(page, 'Undo');
    await expectText(page, '383.93', LIST);
  });

  test('a file asks which column to read, and a hand history gives its seats', async () => {
    const page = await open(`#/icm?${THREE}&v=1`);
    await click(page, 'Paste');
    await chooseFile(page, 'Ana;7;6000\nBia;9;2000');
    await field(page, 'Column of stacks').selectOption('3');
    await expectText(page, 'Ana 6,000', PREVIEW);
    const hands = await readFile('src/import/hands/fixtures/pokerstars-knockout.txt', 'utf8');
    await fill(page, 'Text to read', hands);
    await expectText(page, 'BB · Bia · you, AcAd 4,000 100 7.5', PREVIEW);
    await click(page, 'Replace the table');
    expect(await names(page)).toEqual(['Rui', 'Téo', 'Bia']);
  });

  test('one of 10,000 players is found and changed, and the sort survives a reload', async () => {
    const page = await open('#/icm');
    await click(page, 'Paste');
    await chooseFile(
      page,
      Array.from({ length: 10_000 }, (_, at) => `Ana_${at + 1};${20_000 - at}`).join('\n'),
    );
    await click(page, 'Replace the players');
    await expectText(page, 'for Ana_1,');
    await click(page, 'Sort by stack');
    await fill(page, 'Find a player', 'Bia');
    await expectText(page, 'Nobody has that name', LIST);
    await fill(page, 'Find a player', 'ana_999');
    await fill(page, 'Stack of player 9991', '1M');
    await expectText(page, 'for Ana_9991,');
    expect((await names(page))[0]).toBe('Ana_999');
    await page.reload();
    await settled(page);
    expect((await names(page)).slice(0, 2)).toEqual(['Ana_9991', 'Ana_999']);
  });
});

inBrowser('Saved', () => {
  test('a released file is imported, edited, restored and exported, and a structure keeps its pool', async () => {
    const page = await open('#/saved');
    await chooseFile(page, '{');
    await expectText(page, 'That file is damaged', 'main');
    await chooseFile(page, await readFile('e2e/released/saved-1.json', 'utf8'));
    await click(page, 'Delete Domingo');
    await click(page, 'Undo: Domingo');
    await click(page, 'Delete Domingo');
    await page.keyboard.press('Control+z');
    await click(page, 'Edit Sit-and-go');
    await fill(page, 'Name', 'Friday');
    await fill(page, 'Prize pool', '900');
    await click(page, 'Save');
    const saving = page.waitForEvent('download');
    await click(page, 'Export');
    expect(JSON.parse(await readFile(await (await saving).path(), 'utf8'))).toMatchObject({
      ranges: [{ name: 'Botão', text: '22+,A2s+,KTo+,T9s:0.5' }],
      structures: [{ name: 'Domingo' }, { name: 'Friday', text: '65%; 35%; pool=900' }],
    });

    await page.evaluate(`location.hash = '#/icm?${THREE}&pool=5&v=1'`);
    await openPrizes(page);
    await field(page, 'Saved on this device').selectOption('Friday');
    await expectText(page, '900.00', LIST);
    await field(page, 'Saved on this device').selectOption('Domingo');
    await expectText(page, '400.00', LIST);
    await fill(page, 'Prize 1', '700');
    await click(page, 'Save as…');
    await fill(page, 'Name', 'Domingo');
    await click(page, 'Replace');
    expect(await page.evaluate(`localStorage.getItem('ficha.saved')`)).toContain('700; 2x200');
  });
});
