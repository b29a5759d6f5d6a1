// What the browser tests share. Importing it starts the server and the browser for that test file.
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { BROWSER_PATH, launchBrowser, serveApp } from './browser.js';

const NO_BROWSER = 'No Chromium or Chrome was found on PATH or at CHROME_PATH';
if (!BROWSER_PATH && process.env.CI) throw new Error(NO_BROWSER);
if (!BROWSER_PATH) process.stderr.write(`\n*** ${NO_BROWSER}: BROWSER TESTS ARE SKIPPED ***\n`);

export const DESK = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** `describe`, for tests that need the browser. */
export const inBrowser = describe.skipIf(!BROWSER_PATH);
/** The same, once at each width. The callback takes the options for `open`. */
export const atBothWidths = inBrowser.each([
  { width: 'desk', screen: DESK },
  { width: 'phone', screen: PHONE },
]);

let browser: Browser;
let server: Awaited<ReturnType<typeof serveApp>>;

if (BROWSER_PATH) {
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serveApp()]);
  });
  afterAll(async () => {
    server.stop();
    await browser.close();
  });
}

/** Waits until the page shows the answer to what it now holds. */
export async function settled(page: Page): Promise<void> {
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  await page.waitForSelector('main:has(h1):not(:has([aria-busy=true]))');
}

/** A new visitor at an address. The test fails on a script error or a request to another origin. */
export async function open(address: string, options: BrowserContextOptions = DESK): Promise<Page> {
  const url = new URL(address, server.url);
  const context = await browser.newContext({
    locale: 'en-US',
    serviceWorkers: 'block',
    ...options,
  });
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== url.origin) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url.href);
  await settled(page);
  return page;
}

/** Types into the field with exactly this label. */
export const fill = (page: Page, label: string, text: string): Promise<void> =>
  page.getByLabel(label, { exact: true }).fill(text);

/** Waits for a part of the page, by default the answer, to hold a text. */
export async function expectText(page: Page, text: string, part = '.verdict'): Promise<void> {
  const shown = async (): Promise<string> =>
    (await page.locator(part).allInnerTexts()).join(' ').replace(/\s+/g, ' ');
  await expect.poll(shown, { timeout: 30_000 }).toContain(text);
}
