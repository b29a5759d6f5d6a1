// The app's log of sessions, at a size that a keen player reaches and at its limit.
import type { Page } from 'playwright-core';
import type { Case } from '../case.js';
import { inBrowser, longestTask } from '../web-measures.js';

const NO_LIMIT = { timeout: 0 };

function sheet(count: number): Buffer {
  const rows = Array.from({ length: count }, (_, at) => {
    const time = new Date(Date.UTC(2020, 0, 1) + at * 900_000).toISOString().slice(0, 16);
    const place = 1 + ((at * 7919) % 181);
    return `${time},Site ${at % 5},$11,$${place <= 27 ? Math.round(560 / place) : 0}`;
  });
  return Buffer.from(['Date,Site,Buy-in,Prize', ...rows].join('\n'));
}

const shows = (tab: Page, count: number): Promise<unknown> =>
  tab.waitForSelector(
    `main .verdict:has-text("in ${count.toLocaleString('en')} tournaments")`,
    NO_LIMIT,
  );

async function importSheet(tab: Page, count: number): Promise<void> {
  const file = { name: 'poker.csv', mimeType: 'text/csv', buffer: sheet(count) };
  await tab.setInputFiles('.page-head input[type=file]', file);
  await tab.getByRole('button', { name: 'Import', exact: true }).click(NO_LIMIT);
  await shows(tab, count);
}

async function reopen(tab: Page, count: number): Promise<void> {
  await tab.reload();
  await shows(tab, count);
}

async function addOne(tab: Page, count: number): Promise<void> {
  await tab.getByRole('button', { name: 'Add session' }).click();
  await tab.getByRole('button', { name: 'Save', exact: true }).click();
  await shows(tab, count + 1);
}

async function elapsed(work: () => Promise<void>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const afterImport =
  (work: typeof reopen) =>
  async (tab: Page, count: number): Promise<number> => {
    await importSheet(tab, count);
    return elapsed(() => work(tab, count));
  };

const MEASURES: Record<string, (tab: Page, count: number) => Promise<number>> = {
  'preview and import': (tab, count) => elapsed(() => importSheet(tab, count)),
  open: afterImport(reopen),
  'add one': afterImport(addOne),
  'longest task': (tab, count) =>
    longestTask(tab, async () => {
      await importSheet(tab, count);
      await addOne(tab, count);
    }),
};

/** The trace of a full log is too long to read. */
const measuresAt = (count: number): [string, (typeof MEASURES)[string]][] =>
  Object.entries(MEASURES).filter(([name]) => count < 100_000 || name !== 'longest task');

export const cases: Case[] = [5000, 199_999].flatMap((count) =>
  measuresAt(count).map(([name, measure]) => ({
    name: `Sessions, ${count.toLocaleString('en')} entries: ${name}`,
    elsewhere: true,
    measure: () =>
      inBrowser(async (newTab, root) => {
        const tab = await newTab();
        await tab.goto(`${root}#/results`);
        await tab.waitForSelector('.entry');
        return { ms: await measure(tab, count), values: [] };
      }),
  })),
);
