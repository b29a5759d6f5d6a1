// How the web suite measures a page.
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { launchBrowser, serveApp } from '../e2e/browser.js';
import { median } from './case.js';

/** A field, the texts that it takes in turn, and what to click to reach it. */
export interface Edit {
  label: string;
  texts: string[];
  opener?: string;
}

/** From an input event: to the frame with the edit and the busy state, and to the frame with the answer. */
export interface ChangeTimes {
  shown: number;
  answered: number;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  dur?: number;
  args?: { name?: string };
}

const ANSWERED = '.verdict[aria-busy=false]';
const CHANGES = 9;
const DATA_TABLE = /\/table-[a-z-]+-[\da-f]{8}\.js$/;

// These run in the page, whose types the benchmark does not have.
const NEXT_FRAME = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))';
const TIME_CHANGE = `async (text) => {
  const input = document.activeElement;
  const verdict = document.querySelector('.verdict');
  const start = performance.now();
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, text);
  input.dispatchEvent(new Event('input', { bubbles: true }));
  await Promise.resolve();
  const painted = () => ${NEXT_FRAME}.then(() => performance.now() - start);
  const ended = verdict.ariaBusy === 'true' && new Promise((done) => new MutationObserver((_, observer) => {
    if (verdict.ariaBusy === 'false') done(observer.disconnect());
  }).observe(verdict, { attributeFilter: ['aria-busy'] }));
  const first = painted();
  const [shown, answered] = await Promise.all([first, ended ? ended.then(painted) : first]);
  if (verdict.querySelector('.fault')) throw new Error(verdict.textContent);
  return { shown, answered };
}`;
const SCROLL_FRAMES = `new Promise((done) => {
  const rows = document.querySelector('.player-list .row-frame');
  const times = [];
  requestAnimationFrame(function step(now) {
    rows.scrollTop += 300;
    if (times.push(now) < 200) requestAnimationFrame(step);
    else done(times.slice(1).map((time, at) => time - times[at]));
  });
})`;

export async function inBrowser<Result>(
  use: (newTab: () => Promise<Page>, root: string) => Promise<Result>,
): Promise<Result> {
  const [browser, server] = await Promise.all([launchBrowser(), serveApp()]);
  const viewport = { width: 1280, height: 800 };
  try {
    return await use(
      () => browser.newPage({ viewport, locale: 'en-US', serviceWorkers: 'block' }),
      server.url,
    );
  } finally {
    server.stop();
    await browser.close();
  }
}

/** Opens an address, and waits for its answer and for its chart. */
export async function answered(tab: Page, url: string): Promise<void> {
  await tab.goto(url);
  await tab.waitForSelector(ANSWERED);
  await tab.waitForSelector('.chart > div:empty', { state: 'detached' });
  await tab.evaluate(NEXT_FRAME);
}

/** The medians of several edits. */
export async function timeChanges(tab: Page, { label, texts, opener }: Edit): Promise<ChangeTimes> {
  if (opener) await tab.click(opener);
  await tab.getByLabel(label, { exact: true }).focus();
  const times: ChangeTimes[] = [];
  for (let at = 0; at < CHANGES; at++) {
    times.push(await tab.evaluate(`(${TIME_CHANGE})(${JSON.stringify(texts[at % texts.length])})`));
    // A chart follows its answer by a frame, and is no part of the next change.
    await tab.evaluate(NEXT_FRAME);
  }
  if (opener) await tab.keyboard.press('Escape');
  return {
    shown: median(times.map((time) => time.shown)),
    answered: median(times.map((time) => time.answered)),
  };
}

export async function visitTabs(tab: Page): Promise<void> {
  for (const each of await tab.locator('[role=tab]').all()) {
    await each.click();
    await tab.evaluate(NEXT_FRAME);
    await tab.waitForSelector(ANSWERED);
  }
}

/** The longest task of the page's main thread during some work, in milliseconds. */
export async function longestTask(tab: Page, work: () => Promise<void>): Promise<number> {
  const browser = tab.context().browser();
  await browser?.startTracing(tab, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = events.filter((event) => event.name === 'RunTask' && main.has(threadOf(event)));
  if (tasks.length === 0) throw new Error("The trace has no task of the page's main thread.");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}

/** In kB. The chart library is refused, which shows that the answer does not need it. */
export async function scriptSize(tab: Page, url: string): Promise<number> {
  const fetched = new Set<string>();
  await tab.route('**/ChartPlot-*', (route) => route.abort());
  tab.on('requestfinished', (request) => fetched.add(request.url()));
  await tab.goto(url);
  await tab.waitForSelector(ANSWERED);
  let bytes = 0;
  for (const script of [...fetched].filter(
    (path) => path.endsWith('.js') && !DATA_TABLE.test(path),
  ))
    bytes += gzipSync(await (await fetch(script)).text()).length;
  return bytes / 1000;
}

/** The time within which 19 frames in 20 are drawn while the list of players scrolls. */
export async function scrollFrames(tab: Page, url: string): Promise<number> {
  await answered(tab, url);
  const frames: number[] = await tab.evaluate(SCROLL_FRAMES);
  return frames.toSorted((a, b) => a - b)[Math.floor(0.95 * frames.length)];
}
