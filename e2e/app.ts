// What the browser tests share. Importing it starts the server and the browser for that test file.
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { BROWSER_PATH, IN_FIREFOX, launchBrowser, serveApp } from './browser.js';

const NO_BROWSER = IN_FIREFOX
  ? 'No Firefox was found on PATH'
  : 'No Chromium or Chrome was found on PATH or at CHROME_PATH';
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

/** What Firefox cannot be told to pretend or to allow. */
const NOT_EMULATED = {
  colorScheme: null,
  reducedMotion: null,
  forcedColors: null,
  contrast: null,
  isMobile: false,
  permissions: undefined,
};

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
    ...(IN_FIREFOX && NOT_EMULATED),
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

/** Over BiDi, `fill` sets the value in a way that React takes for its own, so Firefox gets real keys. */
export async function typeOver(field: Locator, text: string): Promise<void> {
  if (!IN_FIREFOX) return field.fill(text);
  await field.press('ControlOrMeta+a');
  await (text ? field.pressSequentially(text) : field.press('Backspace'));
}

/** Types into the field with exactly this label. */
export const fill = (page: Page, label: string, text: string): Promise<void> =>
  typeOver(page.getByLabel(label, { exact: true }), text);

/** Waits for a part of the page, by default the answer, to hold a text. */
export async function expectText(page: Page, text: string, part = '.verdict'): Promise<void> {
  const shown = async (): Promise<string> =>
    (await page.locator(part).allInnerTexts()).join(' ').replace(/\s+/g, ' ');
  await expect.poll(shown, { timeout: 30_000 }).toContain(text);
}

/** Goes to another address of the app that is open. */
export async function go(page: Page, address: string): Promise<void> {
  await page.evaluate(
    `new Promise((done) => {
      const old = document.querySelector('main h1');
      if (location.hash === ${JSON.stringify(address)}) return done();
      new MutationObserver(() => old.isConnected || done()).observe(document.body, { childList: true, subtree: true });
      location.hash = ${JSON.stringify(address)};
    })`,
  );
  await settled(page);
}

/** A figure that is on the page, or in its working. */
export async function expectFigure(page: Page, figure: string): Promise<void> {
  const shown = (await page.locator('main').innerText()).replace(/\s+/g, ' ');
  if (!shown.includes(figure))
    await page.getByRole('tab', { name: 'How it is worked out' }).click();
  await expectText(page, figure, 'main');
}
