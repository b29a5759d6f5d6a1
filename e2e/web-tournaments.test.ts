import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { atBothWidths, DESK, expectText, fill, inBrowser, open, settled } from './app.js';

const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const choose = (page: Page, label: string, value: string) =>
  page.getByLabel(label, { exact: true }).selectOption(value);
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const chooseFile = (page: Page, text: string) =>
  field(page, 'Or a file').setInputFiles({
    name: 'table.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  });
const THREE = 'stacks=5000%0A3000%0A2000&prizes=500%0A300%0A200';

atBothWidths('tournament pages at $width width', ({ screen }) => {
  test('ICM values the stacks, and hands its table to the other pages', async () => {
    const page = await open('#/icm', screen);
    await expectText(page, '383.93');
    await expectText(page, 'C 20.0% 28.6% 51.4%', '.heat');
    await expectText(page, '288.57 +88.57', '.icm-values');

    await fill(page, 'Stack of player 1', '4k');
    await click(page, 'Add a player');
    await page.keyboard.type('1000');
    await expectText(page, '336.03');
    await page.getByRole('link', { name: 'Deal', exact: true }).click();
    await expectText(page, 'D (1,000 chips): 133.22', '.lines');
  });

  test('a five-way deal in reais is typed, copied and reopened in English', async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await open('#/deal', { ...screen, locale: 'pt-BR', permissions });
    const columns = {
      'Nome do jogador 1': ['Ana', 'Bia', 'Caio', 'Duda', 'Edu'],
      'Stack do jogador 1': ['4.200.000', '2,65M', '1900000', '850 mil', '400k'],
      'Prêmio 1': ['48.000', '33.000', '23.000', '16.500', '12.000,00'],
    };
    await click(page, 'Limpar: Prêmios');
    for (const [first, texts] of Object.entries(columns)) {
      await field(page, first).focus();
      await page.keyboard.type(texts.join('\n'));
    }
    await fill(page, 'Fica em jogo', '5.000');
    await choose(page, 'Moeda', 'BRL');
    await expectText(page, 'R$ 33.840,21 para Ana');
    await click(page, 'Save and chop');
    await expectText(page, 'R$ 40.350,00');
    await click(page, 'Copiar');
    const copied = await page.evaluate<string>('navigator.clipboard.readText()');
    expect(copied.replace(/\s+/g, ' ')).toContain(
      'Edu (400.000 fichas): R$ 14.700,00 Fica para o campeão: R$ 5.000,00 Total: R$ 132.500,00',
    );
    await expectText(await open(page.url(), screen), 'R$ 40,350.00 to Ana');
  });

  test('a 55% favourite folds, and the bubble factor says why', async () => {
    const page = await open(`#/call/chances?${THREE}&hero=2&villain=1&win=55%25&v=1`, screen);
    await expectText(page, 'Fold you need 60.7% and have 55.0%');
    await expectText(page, 'worth 327.50, against 315.50');
    await fill(page, 'You win', '65');
    await expectText(page, 'Call you need 60.7%');
    await page.getByRole('link', { name: 'Bubble factors' }).click();
    await expectText(page, 'SB 1.55', '.heat');
  });

  test('cards give a verdict and the hands that can call', async () => {
    const page = await open('#/call', screen);
    await expectText(page, 'Fold you need 66.2%');
    await expectText(page, 'TT+,AQs+,AKo', '.lines');
    await fill(page, 'Your hand', 'KK');
    await expectText(page, 'Call you need 66.2%');
    await choose(page, 'Kind of prizes', 'satellite');
    await fill(page, 'Seats to win', '3');
    await fill(page, 'Your hand', 'QQ');
    await expectText(page, 'Fold you need 80.8%');
  });

  test('Push/fold solves heads-up, and solves again against a locked range', async () => {
    const page = await open('#/pushfold/table?stacks=10bb%0A10bb&chips=1&v=1', screen);
    await expectText(page, 'SB pushes 58.3% of hands');
    await expectText(page, 'Exploitability: <0.0001 bb', '.solution');
    await click(page, 'BB 10 bb');
    await expectText(page, 'BB calls SB with 37.4% of hands');
    await click(page, 'Lock and edit');
    await page.keyboard.type('AA');
    await expectText(page, '0.5% of hands (locked)');
    await click(page, 'SB 10 bb');
    await expectText(page, 'SB pushes 100.0% of hands');
    await click(page, 'Unlock: BB calls SB with');
    await expectText(page, 'SB pushes 58.3% of hands');
    await page.getByRole('link', { name: 'Heads-up chart' }).click();
    await expectText(page, 'the big blind calls with 37.4%');
  });
});

inBrowser('Push/fold', () => {
  test('shows ranges while the solver is still at work', async () => {
    const page = await open('#/pushfold');
    const stacks = [31, 12, 45, 22, 8, 27, 50, 19, 36, 14].map((stack) => stack * 100);
    const interim = await page.evaluate<string>(`new Promise((done) => {
      new MutationObserver(() => {
        const busy = document.querySelector('[aria-busy=true]:has(.solution td)');
        if (busy) done(busy.textContent);
      }).observe(document.body, { childList: true, subtree: true });
      location.hash = '#/pushfold/table?stacks=${stacks.join('%0A')}&carry=1&v=1';
    })`);
    expect(interim).toContain('of hands push, so far');
    await settled(page);
    await expectText(page, 'of hands push UTG pushes');
  });

  test('hands the spot and the range of the push to Call or fold', async () => {
    const page = await open('#/pushfold');
    await click(page, 'BB 7.5 bb');
    await click(page, 'SB call 5%');
    await expectText(page, 'BB calls SB with 5.0% of hands');
    await page.getByRole('link', { name: 'Open in Call or fold' }).click();
    // The small blind pushes any two cards.
    await expectText(page, '77+,AQs+', '.lines');
    await expectText(page, 'Needed, with these prizes 66.22%', '.details');
  });

  test('future hands are played on both pages', async () => {
    const page = await open('#/pushfold');
    await page.getByText('More options').click();
    await choose(page, 'Future hands (FGS)', '1');
    await expectText(page, 'FGS value', '.details');
    // Two hands in all, counting the one that is solved.
    const value = await page.locator('.compact tbody td:nth-child(5)').first().innerText();
    const table = 'stacks=2500%0A1500%0A5000%0A3000&prizes=500%0A300%0A200&blinds=200/400';
    await expectText(await open(`#/icm?${table}&fgs=2&v=1`), `236.94 ${value}`, '.details');
  });
});

inBrowser('the table of stacks and prizes', () => {
  test('a paste that cannot be read names its line and changes nothing', async () => {
    const page = await open('#/icm');
    await click(page, 'Paste: Players');
    await fill(page, 'Paste the players', 'Ana 40\nBia 3x');
    await expectText(page, 'Line 2: "Bia 3x"', '.paste');
    expect(await field(page, 'Stack of player 1').inputValue()).toBe('5,000');

    await fill(page, 'Paste the players', '<b>Ana</b> 40\nBia 30\n\nPrizes\n1st 50%\n2nd-3rd 25%');
    await expectText(page, '2 players and 3 prizes', '.paste');
    await click(page, 'Done');
    await fill(page, 'Prize pool', '700');
    await expectText(page, '275.00 for <b>Ana</b>');
    await expect.poll(() => page.url()).toContain('percents=50%0A2x25&structure=percent&pool=700');
  });

  test('a file asks which column to read, and one of HRC gives the prizes', async () => {
    const page = await open('#/icm');
    await click(page, 'Paste: Players');
    await chooseFile(page, 'Ana;7;6000\nBia;9;2000');
    await expectText(page, 'Which column holds the stacks?', '.paste');
    await fill(page, 'Column of stacks', '3');
    await expectText(page, '450.00 for Ana');
    await chooseFile(
      page,
      JSON.stringify({ structures: [{ name: 'Final', prizes: { 1: 900, 2: 100 } }] }),
    );
    await expectText(page, '700.00 for Ana');
  });

  test('cells pasted into a row fill the table, and the button moves with their bounties', async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await open(`#/call/bubble?${THREE}&bounties=10;20;30&v=1`, {
      ...DESK,
      permissions,
    });
    await page.evaluate(`navigator.clipboard.writeText('Ana\\t700\\nBia\\t200\\nCaio\\t100')`);
    await field(page, 'Name of player 1').press('ControlOrMeta+v');
    await expectText(page, '3 players', '.paste');
    await click(page, 'Move the button');
    await expectText(page, 'BB Ana', '.heat');
    await expectText(page, 'Ana 10.00', '.details');
  });

  test('the row at fault is marked, and Clear can be undone', async () => {
    const page = await open('#/icm');
    const marked = () => page.locator('[aria-invalid]').getAttribute('aria-label');
    await fill(page, 'Prize 3', '400');
    await expectText(page, 'Place 3 pays 400', '.inputs');
    expect(await marked()).toBe('Prize 3');
    await fill(page, 'Prize 3', '200');
    await fill(page, 'Stack of player 2', '3o00');
    await expectText(page, '"3o00" is not a number', '.inputs');
    expect(await marked()).toBe('Stack of player 2');
    await fill(page, 'Stack of player 2', '3000');
    await click(page, 'Clear: Players');
    await expectText(page, 'The stacks are missing');
    await click(page, 'Undo: Players');
    await expectText(page, '383.93');
  });

  test('tiers are saved under a name and opened again', async () => {
    const page = await open('#/icm');
    await fill(page, 'Places that win prize 2', '2');
    await click(page, 'Remove prize 3');
    await expectText(page, '400.00');
    await page.getByText('More options').click();
    await click(page, 'Save as…');
    await fill(page, 'Name', 'Friday');
    await click(page, 'Save');
    await choose(page, 'Kind of prizes', 'winner-takes-all');
    await expectText(page, '50.00 for A');
    await choose(page, 'Saved on this device', '0');
    await expectText(page, '400.00');
  });

  test('every player of 10,000 can be reached, changed and saved', async () => {
    const page = await open('#/icm');
    await click(page, 'Paste: Players');
    await chooseFile(
      page,
      Array.from({ length: 10_000 }, (_, at) => `Ana_${at + 1};${20_000 - at}`).join('\n'),
    );
    await expectText(page, 'Ana_1 leads');
    await page.locator('.players .long, .icm-values .long').evaluateAll((frames) => {
      for (const frame of frames) frame.scrollTop = frame.scrollHeight;
    });
    await fill(page, 'Stack of player 10000', '1M');
    await expectText(page, 'Ana_10000 1,000,000', '.icm-values');
    const saving = page.waitForEvent('download');
    await page.locator('.icm-values').getByRole('button', { name: 'CSV' }).click();
    const lines = (await readFile(await (await saving).path(), 'utf8')).trim().split('\n');
    expect(lines).toHaveLength(10_002);
  });

  test("Equity's chances open in Call or fold", async () => {
    const page = await open('#/equity');
    await page.locator('.actions').getByRole('link', { name: 'Call or fold' }).click();
    await settled(page);
    await expectText(page, 'Fold you need 66.2% and have 46.2%');
  });
});
