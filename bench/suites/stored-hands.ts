// My hands in Chromium, with half a million hands on disk. The import leaves them for the cases after it.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { BROWSER_PATH, serveApp } from '../../e2e/browser.js';
import { madeUpHands } from '../../src/review/hands/testing/histories.js';
import { median, type Case, type Timing } from '../case.js';

const [FILES, HANDS_A_FILE] = [100, 5000];
const PROFILE = join(tmpdir(), 'ficha-bench-hands');
/** What a browser stores belongs to an address, port and all. */
const PORT = 41_780;
const ANSWERED = '.verdict[aria-busy=false]';

async function withPage(use: (page: Page, url: string) => Promise<Timing>): Promise<Timing> {
  const server = await serveApp(undefined, PORT);
  const browser = await chromium.launchPersistentContext(PROFILE, {
    executablePath: BROWSER_PATH,
    locale: 'en-US',
    serviceWorkers: 'block',
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(300_000);
    await page.goto(`${server.url}#/review`);
    await page.waitForSelector(ANSWERED);
    return await use(page, server.url);
  } finally {
    server.stop();
    await browser.close();
  }
}

/** Of the largest of the browser's processes, on Linux. */
async function peakMegabytes(page: Page): Promise<number | undefined> {
  const devtools = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await devtools?.send('SystemInfo.getProcessInfo')) ?? {};
  const peaks = processInfo
    .map(({ id }) => `/proc/${id}/status`)
    .filter(existsSync)
    .map((path) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(path, 'utf8'))?.[1]) / 1024);
  return peaks.length > 0 ? Math.max(...peaks) : undefined;
}

async function importAll(): Promise<Timing> {
  rmSync(PROFILE, { recursive: true, force: true });
  const folder = mkdtempSync(join(tmpdir(), 'ficha-'));
  const paths = Array.from({ length: FILES }, (_, at) => join(folder, `hands-${at}.txt`));
  paths.forEach((path, at) =>
    writeFileSync(path, madeUpHands(HANDS_A_FILE, at * HANDS_A_FILE).text),
  );
  return withPage(async (page) => {
    await page.getByRole('button', { name: 'Add hands' }).click();
    const start = performance.now();
    await page.getByLabel('Choose or drop files and zips').setInputFiles(paths);
    await page.waitForSelector('.adding [role=status]');
    const ms = performance.now() - start;
    await page.waitForSelector(`${ANSWERED}:has-text("500,000")`);
    return { ms, values: [], megabytes: await peakMegabytes(page) };
  }).finally(() => rmSync(folder, { recursive: true }));
}

/** From a click until the frame in which the page is no longer busy, and shows `part`. */
const TIME_CLICK = `(target, part) => new Promise((done) => {
  const start = performance.now();
  target.click();
  const check = () => requestAnimationFrame(() => setTimeout(() =>
    document.querySelector(part) && !document.querySelector('.verdict[aria-busy=true]')
      ? done(performance.now() - start)
      : check()));
  check();
})`;

const timeClick = (page: Page, target: string, at: number, part: string): Promise<number> =>
  page.evaluate(
    `(${TIME_CLICK})(document.querySelectorAll(${JSON.stringify(target)})[${at}], '${part}')`,
  );

/** The median of five. */
function stored(
  name: string,
  targetMs: number,
  measure: (page: Page, at: number) => Promise<number>,
): Case {
  return {
    name: `Stored hands: ${name}`,
    elsewhere: true,
    targetMs,
    async measure() {
      if (!existsSync(PROFILE)) await importAll();
      return withPage(async (page) => {
        const times: number[] = [];
        for (let at = 0; at < 5; at++) times.push(await measure(page, at));
        return { ms: median(times), values: [], megabytes: await peakMegabytes(page) };
      });
    },
  };
}

export const cases: Case[] = [
  { name: 'Stored hands: import 500,000', elsewhere: true, targetMs: 25_000, measure: importAll },
  stored('the page opens', 1000, async (page) => {
    await page.reload({ waitUntil: 'commit' });
    await page.waitForSelector(ANSWERED);
    return page.evaluate('performance.now()');
  }),
  stored('a filter that keeps them all', 200, async (page, at) => {
    if (at === 0) await page.click('[data-setting=Dates]');
    const start = await page.evaluate<number>('performance.now()');
    await page.getByLabel('From', { exact: true }).fill(`2025-01-0${at + 1}`);
    await page.waitForSelector(ANSWERED);
    return (await page.evaluate<number>('performance.now()')) - start;
  }),
  stored('a filter by position', 200, async (page, at) => {
    if (at === 0) await page.click('[data-setting=Filter]');
    return timeClick(page, '[aria-label=Position] button', at, '.verdict');
  }),
  stored('a hand opens', 100, async (page, at) => {
    await page.getByRole('tab', { name: 'All-ins' }).click();
    await page.waitForSelector('.hand-list a');
    const ms = await timeClick(page, '.hand-list a', at, '.replayer');
    await page.goBack();
    return ms;
  }),
];
