// What holds for the app as a whole: every page, links, saved data and working offline.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { DESK, expectText, fill, inBrowser, open, PHONE, settled } from './app.js';
import { violations } from './axe.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const hrefs = (page, selector) =>
  page.locator(selector).evaluateAll((links) => links.map((link) => link.href));

/** Visits each page of the navigation, and each of its modes. */
async function everywhere(page, check) {
  for (const first of await hrefs(page, '.navigation li a')) {
    const queue = [first];
    for (const address of queue) {
      await page.goto(address);
      await page.waitForSelector(
        `.navigation a[aria-current=page][href="${new URL(first).hash}"]`,
        {
          state: 'attached',
        },
      );
      await settled(page);
      if (address === first) queue.push(...(await hrefs(page, 'nav.segments a')).slice(1));
      await check(new URL(address).hash);
    }
  }
}

inBrowser('every page', () => {
  test.each([
    ['light', 'en-US', DESK],
    ['dark', 'pt-BR', DESK],
    ['light', 'pt-BR', PHONE],
    ['dark', 'en-US', PHONE],
  ])(
    '%s, %s, %j: answers, fits and passes axe',
    { timeout: 400_000 },
    async (colorScheme, locale, screen) => {
      const page = await open('', { ...screen, colorScheme, locale });
      await everywhere(page, async (address) => {
        await page
          .locator('details')
          .evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
        for (const opener of (await page.locator('.square[aria-expanded]').all()).slice(0, 2))
          await opener.click();
        await page.waitForFunction(() => document.getAnimations().length === 0);
        expect
          .soft({
            address,
            violations: await violations(page),
            faults: await page.locator('.fault').allInnerTexts(),
            width: await page.evaluate(() => document.documentElement.scrollWidth),
          })
          .toEqual({ address, violations: [], faults: [], width: screen.viewport.width });
        if (address === '#/manual') return;
        expect
          .soft(await page.locator('main').innerText())
          .not.toMatch(/NaN|undefined|Infinity|--[a-z]/);
      });
    },
  );
});

inBrowser('links', () => {
  test('48.000 typed in Portuguese opens the same in English, and survives a reload', async () => {
    const page = await open('#/pot-odds', { ...PHONE, locale: 'pt-BR' });
    await fill(page, 'Pote, com a aposta', '48.000');
    await fill(page, 'Para pagar', '12.000');
    await fill(page, 'Sua equity', '19,5');
    await expectText(page, 'precisa de 20,00% e tem 19,50%');
    await page.waitForURL(/19,5/);
    await expectText(await open(page.url()), 'you need 20.00% and have 19.50%');
    await button(page, 'English').click();
    await page.reload();
    await expectText(page, 'you need 20.00% and have 19.50%');
  });

  test.each([
    ['#/pot-odds?pot=48000&call=12', 'damaged'],
    ['#/pot-odds?pot=48000&cal=12&v=1', 'damaged'],
    ['#/pot-odd?pot=48000&v=1', 'damaged'],
    ['#/pot-odds?pot=48000&v=2', 'newer'],
  ])('%s gives a message and is left in the address', async (address, word) => {
    const page = await open(address);
    await expectText(page, word, '[role=alert]');
    expect(new URL(page.url()).hash).toBe(address);
  });

  test('what a link holds stays text', async () => {
    const page = await open('#/equity?players=%3Cb%3Ebold%3C/b%3E%0AAA&v=1');
    await expectText(page, '"<b>bold</b>"');
  });
});

inBrowser('saved data', () => {
  const importFile = (page, text) =>
    page
      .getByLabel('Import')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });

  test('a range is saved, exported, and imported on another device', async () => {
    const page = await open('#/equity?players=AhKh%0ATT+,AK&v=1');
    await button(page, 'Paint a range: Player 2').click();
    await button(page, 'Save as…').click();
    await page.keyboard.type('<i>Tight</i>\n');
    await page.getByRole('link', { name: 'Saved' }).click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Export').click(),
    ]);
    const exported = readFileSync(await download.path(), 'utf8');

    const other = await open('#/saved');
    await importFile(other, exported);
    await expectText(other, '<i>Tight</i> TT+,AK', '.saved-item');
    await importFile(other, exported.slice(0, -20));
    await expectText(other, 'Nothing was changed', '.notice');
    await other.getByRole('link', { name: 'Equity' }).click();
    await button(other, 'Paint a range: Player 2').click();
    await other.getByLabel('Saved on this device').selectOption('<i>Tight</i>');
    await expectText(other, 'against TT+,AK');
  });

  test('stored data that cannot be read is not written over', async () => {
    const page = await open('#/equity');
    await page.evaluate(() => localStorage.setItem('ficha.saved', '{"format":"ficha-sa'));
    await button(page, 'Paint a range: Player 2').click();
    await button(page, 'Save as…').click();
    await page.keyboard.type('Queens\n');
    await expectText(page, 'cannot be read', '[role=alert]');
    expect(await page.evaluate(() => localStorage.getItem('ficha.saved'))).toBe(
      '{"format":"ficha-sa',
    );
  });
});

inBrowser('offline', () => {
  test('after one visit under a sub-path, every page works with the server gone', async () => {
    const files = sirv('dist/web');
    const server = createServer((request, response) => {
      const inside = request.url.startsWith('/poker/ficha/');
      request.url = inside ? request.url.slice('/poker/ficha'.length) : '/missing';
      files(request, response);
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const url = `http://127.0.0.1:${server.address().port}/poker/ficha/`;
    const page = await open(url, { ...PHONE, serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const manifest = await (await fetch(`${url}manifest.webmanifest`)).json();
    expect(manifest).toMatchObject({ display: 'standalone', start_url: './' });

    server.close();
    server.closeAllConnections();
    await page.context().setOffline(true);
    await page.reload();
    await fill(page, 'Player 2', 'random');
    await expectText(page, '67.04%');
    await everywhere(page, async (address) => {
      const faults = await page.locator('.fault, [role=alert]').allInnerTexts();
      expect({ address, faults }).toEqual({ address, faults: [] });
    });
  });
});
