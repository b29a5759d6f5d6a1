// The web app in Chromium. A change is timed from the input event to the frame that shows its answer.
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { launchBrowser, serveApp } from '../../e2e/browser.js';
import { formatAddress, type Inputs } from '../../web/app/address.js';
import { median, type Case } from '../case.js';

const ANSWERED = 'main:has(.details > *):not(:has([aria-busy=true]))';
const CHANGES = 15;

// These run in the page, so they are text and not functions, which the loader would rewrite.
const TIME_CHANGE = `(label, text) => new Promise((done) => {
  const input = [...document.querySelectorAll('input')].find((one) =>
    one.ariaLabel === label || one.labels[0]?.textContent === label);
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (document.querySelector('[aria-busy=true]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  }).observe(document.querySelector('.calculator'), { attributeFilter: ['aria-busy'] });
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, text);
  input.dispatchEvent(new Event('input', { bubbles: true }));
})`;
/** A timer that should fire every 4 ms is late by the length of the longest task. */
const WATCH_TASKS = `{
  let last = performance.now();
  self.longest = 0;
  setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 4);
}`;
const SCROLL_FRAMES = `new Promise((done) => {
  const table = document.querySelector('.icm-values .long');
  table.scrollIntoView();
  const times = [];
  requestAnimationFrame(function step(now) {
    table.scrollTop += 300;
    if (times.push(now) < 200) requestAnimationFrame(step);
    else done(times.slice(1).map((time, at) => time - times[at]));
  });
})`;

function onPage(
  name: string,
  address: string,
  measure: (page: Page, url: string) => Promise<number>,
): Case {
  return {
    name: `Web: ${name}`,
    elsewhere: true,
    async measure() {
      const [browser, server] = await Promise.all([launchBrowser(), serveApp()]);
      try {
        const page = await browser.newPage({ locale: 'en-US', serviceWorkers: 'block' });
        if (address) await page.goto(server.url + address);
        if (address) await page.waitForSelector(ANSWERED);
        return { ms: await measure(page, server.url), values: [] };
      } finally {
        server.stop();
        await browser.close();
      }
    },
  };
}

const change = (page: Page, label: string, text: string): Promise<number> =>
  page.evaluate(`(${TIME_CHANGE})(${JSON.stringify(label)}, ${JSON.stringify(text)})`);

function changed(name: string, page: string, inputs: Inputs, label: string, texts: string[]): Case {
  const timed = onPage(name, formatAddress({ page, inputs }), async (tab) => {
    const times: number[] = [];
    for (let at = 0; at < CHANGES; at++)
      times.push(await change(tab, label, texts[at % texts.length]));
    return median(times);
  });
  return { ...timed, targetMs: 100 };
}

function longestTask(
  name: string,
  page: string,
  inputs: Inputs,
  label: string,
  text: string,
): Case {
  const timed = onPage(
    `longest task during ${name}`,
    formatAddress({ page, inputs }),
    async (tab) => {
      await tab.evaluate(WATCH_TASKS);
      await change(tab, label, text);
      return tab.evaluate('longest');
    },
  );
  return { ...timed, targetMs: 50 };
}

/** The most that any of these pages fetches before its first answer, the worker's code included. */
function scriptSize(name: string, pages: string[]): Case {
  const sized = onPage(
    `gzipped script for ${name}, the preflop table aside`,
    '',
    async (page, url) => {
      let most = 0;
      for (const address of pages) {
        const scripts = new Set<string>();
        await page.goto('about:blank');
        page.on('request', (request) => scripts.add(request.url()));
        await page.goto(`${url}#/${address}`);
        await page.waitForSelector(ANSWERED);
        page.removeAllListeners('request');
        let bytes = 0;
        for (const script of [...scripts].filter((path) => /(?<!preflop-.*)\.js$/.test(path))) {
          bytes += gzipSync(await (await fetch(script)).text()).length;
        }
        most = Math.max(most, bytes / 1000);
      }
      return most;
    },
  );
  return { ...sized, unit: 'kB', targetMs: 200 };
}

const field = (players: number): Inputs => ({
  stacks: Array.from({ length: players }, (_, at) => 5000 + 37 * at).join('\n'),
  prizes: Array.from({ length: 0.15 * players }, (_, at) =>
    Math.round(1e5 * (at + 1) ** -0.85),
  ).join('\n'),
});
const RANGES = { players: '40%\n60%' };
const FIRST_STACK = 'Stack of player 1';

export const cases: Case[] = [
  scriptSize('Equity', ['equity']),
  scriptSize(
    'the heaviest of nine more pages',
    'outs pot-odds rank icm deal call bankroll variance results'.split(' '),
  ),
  scriptSize('Hand review', ['review']),
  scriptSize('Push/fold', ['pushfold']),
  changed('a changed card', 'equity', { players: 'AhKh\nQsQd' }, 'Player 2', ['JsJd', 'Tc9c']),
  changed('a changed range', 'equity', RANGES, 'Player 2', ['55%', '65%']),
  changed('a changed range on a flop', 'equity', { ...RANGES, board: 'Kh7d2c' }, 'Player 2', [
    '55%',
    '65%',
  ]),
  changed('a changed stack among 1,000', 'icm', field(1000), FIRST_STACK, ['7000', '8000']),
  longestTask(
    'a simulation',
    'equity',
    { players: 'AA\nKK\nrandom\nrandom', trials: '30M' },
    'Player 2',
    'random',
  ),
  longestTask(
    'a variance job',
    'variance/cash',
    { winRate: '5', sd: '80', hands: '1000' },
    'Hands to play',
    '2M',
  ),
  {
    ...onPage(
      '19 frames in 20 while 10,000 players scroll',
      formatAddress({ page: 'icm', inputs: field(10_000) }),
      async (page) => {
        const frames: number[] = await page.evaluate(SCROLL_FRAMES);
        return frames.toSorted((a, b) => a - b)[Math.floor(0.95 * frames.length)];
      },
    ),
    targetMs: 17,
  },
];
