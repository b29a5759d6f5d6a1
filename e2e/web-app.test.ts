// What holds for the app as a whole: links, undo, reloads, help, printing and working offline.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { formatAddress } from '../web/app/address.js';
import { GUIDES } from '../web/pages/help/guides.js';
import { TOPICS } from '../web/pages/help/topics.js';
import { DESK, expectFigure, expectText, fill, go, inBrowser, open, PHONE } from './app.js';
import { violations } from './axe.js';
import { pageModes } from './built-interface.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const menuItem = (page, name) => page.getByRole('menuitem', { name, exact: true });
const valueOf = (page, label) => page.getByLabel(label, { exact: true }).inputValue();

inBrowser('links', () => {
  test('48.000 typed in Portuguese opens the same in English', async () => {
    const page = await open('#/bankroll/cash', { ...PHONE, locale: 'pt-BR' });
    await fill(page, 'Sua banca', '48.000');
    await page.waitForURL(/48.000/);
    await button(page, 'Mais').tap();
    expect(await violations(page)).toEqual([]);
    await menuItem(page, 'English').tap();
    await expectText(page, 'with 4,800 buy-ins', 'main');
    await expectText(await open(page.url()), 'with 4,800 buy-ins', 'main');
  });

  test('a faulty one gives a message and is left in the address', async () => {
    const page = await open('#/help');
    for (const [address, word] of [
      ['#/pot-odds?pot=48000&call=12', 'damaged'],
      ['#/pot-odds?pot=48000&cal=12&v=1', 'damaged'],
      ['#/pot-odd?pot=48000&v=1', 'damaged'],
      ['#/pot-odds?pot=48000&v=2', 'newer'],
    ]) {
      await go(page, address);
      await expectText(page, word, '[role=alert]');
      expect(new URL(page.url()).hash).toBe(address);
    }
  });

  test('what one holds stays text', async () => {
    const page = await open('#/equity?players=%3Cb%3Ebold%3C/b%3E%0AAA&v=1');
    await expectText(page, '"<b>bold</b>"');
  });

  test('Copy link during a simulation copies the question being worked on', async () => {
    const page = await open('#/variance/cash', {
      ...DESK,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await fill(page, 'Hands to play', '90M');
    await button(page, 'Share').click();
    await menuItem(page, 'Copy link').click();
    await expectText(page, 'Copied', '.toast');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('hands=90M');
  });
});

inBrowser('nothing is lost', () => {
  test('main flow: by a reload just after typing, a reload on another page, or the example', async () => {
    const page = await open('#/bankroll/cash');
    await fill(page, 'Win rate', '7');
    await page.reload();
    expect(await valueOf(page, 'Win rate')).toBe('7');

    await fill(page, 'Win rate', '9');
    await page.getByRole('link', { name: 'Help', exact: true }).click();
    await page.reload();
    await page.getByRole('link', { name: 'Bankroll', exact: true }).click();
    expect(await valueOf(page, 'Win rate')).toBe('9');

    await button(page, 'More').click();
    await menuItem(page, 'Back to the example').click();
    expect(await valueOf(page, 'Win rate')).toBe('5');
    await page.keyboard.press('Control+z');
    expect(await valueOf(page, 'Win rate')).toBe('9');
  });

  test("Back keeps the table's latest edits, and a link about it keeps the deal's terms", async () => {
    const table = 'stacks=2500%0A1500%0A5000%0A3000&prizes=500%0A300%0A200';
    const page = await open(`#/deal?${table}&leave=100&v=1`);
    await go(page, `#/call/chances?${table}&blinds=200/400&hero=bb&villain=sb&win=55%25&v=1`);
    await go(page, '#/icm');
    await fill(page, 'Stack of player 1', '7000');
    await page.goBack();
    await expectText(page, 'CO 7,000', '.seat-table');
    await page.goBack();
    await expectText(page, 'They play on for 100.00');
    expect(await valueOf(page, 'Stack of player 1')).toBe('7,000');

    await page.waitForURL(/stacks=7000/);
    await go(page, '#/icm?stacks=9%0A1&prizes=10&v=1');
    await page.goBack();
    await expectText(page, 'They play on for 100.00');
    expect(await valueOf(page, 'Stack of player 1')).toBe('7,000');
  });

  test("a phone's Back closes a sheet, and keeps its changes", async () => {
    const page = await open('#/deal', PHONE);
    // No key of a desktop browser is Android's Back, which asks the newest watcher to close.
    await page.evaluate(() => {
      self.CloseWatcher = class extends CloseWatcher {
        back = (self.pressBack = () => this.requestClose());
      };
    });
    await button(page, 'Left for the winner').tap();
    await page.getByRole('textbox', { name: 'Left for the winner' }).fill('100');
    await page.evaluate('pressBack()');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await expectText(page, 'They play on for $100.00');
  });

  test('a fault in drawing keeps the navigation, and offers a new start', async () => {
    const page = await open('#/bankroll/cash');
    await page.waitForSelector('.chart svg');
    await page.evaluate(() => (Number.prototype.toFixed = null));
    await fill(page, 'Win rate', '7');
    await expectText(page, 'Outs', '.sidebar');
    await button(page, 'Start the page again').click();
    await expectText(page, '36 buy-ins');
  });
});

inBrowser('help', () => {
  test('each example gives the figure that it tells of', async () => {
    const page = await open('#/help');
    for (const { example } of [
      ...TOPICS.values(),
      ...[...GUIDES.values()].map(({ topic }) => topic),
    ]) {
      if (!example) continue;
      expect(example.text[0]).toContain(example.figure);
      await go(page, formatAddress(example.to));
      await expectFigure(page, example.figure);
    }
  });

  test('every calculator has a topic, which the old manual also leads to', async () => {
    const pages = new Set((await pageModes()).map(({ address }) => address.split('/')[1]));
    expect([...TOPICS.keys()].sort()).toEqual([...pages].sort());
    await expectText(await open('#/manual/icm'), 'What is each stack worth', 'article');
  });

  test('the first key skips the navigation', async () => {
    const page = await open('#/help');
    for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
    expect(await page.locator('main :focus').count()).toBe(1);
  });

  test.each(['en-US', 'pt-BR'])(
    'the tables to memorise print on one sheet in %s',
    async (locale) => {
      const page = await open('#/tables', { ...DESK, locale });
      const margin = { top: '2cm', right: '2cm', bottom: '2cm', left: '2cm' };
      for (const format of ['A4', 'Letter']) {
        const pdf = await page.pdf({ format, margin });
        expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
      }
    },
  );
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
    await expectText(page, '54.4%', '.equity-players');
    for (const { address } of await pageModes()) {
      await go(page, address);
      const faults = await page.locator('.fault, [role=alert]').allInnerTexts();
      expect({ address, faults }).toEqual({ address, faults: [] });
    }
  });
});
