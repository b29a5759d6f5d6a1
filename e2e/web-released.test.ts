// Links and saved data of every released version still open. These examples are never edited.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectFigure, expectText, go, inBrowser, open } from './app.js';

const stored = (name) => readFileSync(`e2e/released/${name}.json`, 'utf8');

inBrowser('version 1', () => {
  test('links', async () => {
    const page = await open('#/help');
    for (const [link, figure] of Object.entries(JSON.parse(stored('links-1')))) {
      await go(page, link);
      // A link to a page of files holds no input, and shows whatever the example is.
      if (!/^#\/(results|review)\?/.test(link)) await expectFigure(page, figure);
      expect(await page.locator('[role=alert], .fault').allInnerTexts(), link).toEqual([]);
    }
  });

  test('saved ranges and prizes', async () => {
    const page = await open('#/icm?stacks=5000%0A3000%0A2000&prizes=500%0A300%0A200&v=1');
    await page.evaluate((text) => localStorage.setItem('ficha.saved', text), stored('saved-1'));
    await page.reload();
    await page.locator('[data-setting=Prizes]').click();
    await page.getByLabel('Saved on this device').selectOption('Domingo');
    await expectText(page, '400.00', '.player-list');
    await page.getByLabel('Saved on this device').selectOption('Sit-and-go');
    await expectText(page, '44.3', '.player-list');
    await page.getByRole('button', { name: 'Done' }).click();

    await page.getByRole('link', { name: 'Equity' }).click();
    await page.getByRole('button', { name: /^Player 2: / }).click();
    await page.getByRole('button', { name: 'Range', exact: true }).click();
    await page.getByLabel('Saved on this device').selectOption('Botão');
    await expectText(page, '164 combos', '.range-editor');
  });
});
