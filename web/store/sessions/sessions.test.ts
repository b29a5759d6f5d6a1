import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { reviewResults } from '../../../src/api/results.js';
import { restoreSessions, sessionCount, sessionsCsv } from './backup.js';
import { addEntries, addTyped, deleteEntry, editEntry, removeImport, revert } from './changes.js';
import { commit, MAX_ENTRIES, readLog } from './database.js';
import { factsOf, pageOf, reviewLog } from './queries.js';
import { SAMPLE } from './sample.js';
import { importSheet, previewSheet } from './sheet.js';

const empty = () => commit(async (entries) => ({ removed: await entries.getAll(), added: [] }));
beforeEach(empty);

const sheet = (rows, more = {}) => ({
  file: new File([['Date,Venue,Buy-in,Prize,Notes', ...rows].join('\n')], 'poker.csv'),
  reading: {},
  currency: 'USD',
  addKnown: false,
  ...more,
});

async function counts(rows, more?) {
  const { fresh, known } = await previewSheet(sheet(rows, more));
  const done = await importSheet(sheet(rows, more));
  if (!more?.addKnown) expect([done.added.length, done.known]).toEqual([fresh, known]);
  return `${fresh} new, ${known} known`;
}

const BUST = '2026-01-05,Stars,11,0,';
const WIN = '2026-01-06,Stars,11,90,';
const TYPED = {
  kind: 'tournament',
  time: Date.UTC(2026, 0, 5),
  currency: 'USD',
  net: -11,
  cost: 11,
};
const nets = async () => (await readLog()).map(({ net }) => net);

describe('a sheet', () => {
  test('adds only its new rows, and identical rows are as many sessions', async () => {
    expect(await counts([BUST, BUST, WIN])).toBe('3 new, 0 known');
    expect(await counts([`${WIN}a later note`, BUST, BUST, BUST])).toBe('1 new, 3 known');
    expect(await counts([BUST.replace('Stars', 'GG')])).toBe('1 new, 0 known');
    expect(await counts([BUST], { addKnown: true })).toBe('0 new, 1 known');
    expect(await nets()).toEqual([-11, -11, -11, -11, -11, 79]);
  });

  test('knows a row that was edited since, or typed in before', async () => {
    await addTyped(TYPED);
    expect(await counts([BUST, BUST, WIN])).toBe('2 new, 1 known');
    const win = (await readLog())[2];
    await editEntry(win, { ...win, net: 100 });
    expect(await counts([BUST, BUST, WIN])).toBe('0 new, 3 known');
    expect(await nets()).toEqual([-11, -11, 100]);
  });

  test('imported twice at once counts once', async () => {
    await Promise.all([importSheet(sheet([BUST, WIN])), importSheet(sheet([BUST, WIN]))]);
    expect(await nets()).toEqual([-11, 79]);
  });

  test('can be removed and brought back, leaving the rest alone', async () => {
    await addTyped({ ...TYPED, net: 5 });
    await importSheet(sheet([BUST, WIN, '2026-01-04,,,500,Deposit']));
    const { imports } = factsOf(await readLog());
    expect(imports).toMatchObject([{ source: 'poker.csv', count: 3 }]);
    const removal = await removeImport(imports[0]);
    expect(await nets()).toEqual([5]);
    await revert(removal);
    expect(await nets()).toEqual([500, 5, -11, 79]);
  });
});

test('an entry that another tab changed is neither overwritten, deleted nor undone', async () => {
  const adding = await addTyped(TYPED);
  const [entry] = adding.added;
  await editEntry(entry, { ...TYPED, net: 40 });
  for (const late of [
    () => editEntry(entry, TYPED),
    () => deleteEntry(entry),
    () => revert(adding),
  ])
    await expect(late()).rejects.toMatchObject({ code: 'log-entry-changed' });
  expect(await nets()).toEqual([40]);
});

test('a log past its limit takes none of what would not fit', async () => {
  await addTyped(TYPED);
  const many = addEntries(() => Promise.resolve(Array(MAX_ENTRIES).fill(TYPED)));
  await expect(many).rejects.toMatchObject({ code: 'log-full' });
  expect(await sessionCount()).toBe(1);
});

test('the list is searched, paged, and runs the bankroll', () => {
  const page = (search, from = 0) => pageOf(SAMPLE, { search, from, length: 20 });
  expect(page('').rows[0].balance).toBe(600 + 18.5 - 100 + 396.9);
  expect(page('', 900)).toMatchObject({ count: 45, from: 40 });
  expect(page('SHOT nl50').count).toBe(1);
  expect(page('02/01/2026').rows).toMatchObject([{ entry: { kind: 'deposit' } }]);
  expect(reviewLog(SAMPLE, {}).warnings).toEqual([]);
});

describe('a backup', () => {
  const RELEASED = readFileSync('e2e/released/sessions-1.csv', 'utf8');

  test('restores whole, and the command finds the same figures in it', async () => {
    expect(await sessionsCsv()).toBeUndefined();
    expect(await restoreSessions(RELEASED)).toEqual({ added: 9, known: 0 });
    expect(await sessionsCsv()).toBe(RELEASED);
    for (const options of [{}, { currency: 'BRL', rates: { USD: 5.4 }, handsPerHour: 25 }]) {
      const { sources, skipped, ...figures } = await reviewResults({ file: RELEASED, ...options });
      expect([sources[0].format, skipped]).toEqual(['ficha', []]);
      expect(figures).toEqual(reviewLog(await readLog(), options));
    }
  });

  test('of version 1 still knows the sheet that it came from', async () => {
    await restoreSessions(RELEASED);
    const file = new File([readFileSync('e2e/released/sessions-1-sheet.csv')], 'again.csv');
    expect(await previewSheet(sheet([], { file }))).toMatchObject({ fresh: 0, known: 4 });
  });

  test('adds, and never replaces', async () => {
    await importSheet(sheet([BUST, WIN]));
    const csv = await sessionsCsv();
    const [bust, win] = await readLog();
    await deleteEntry(bust);
    await editEntry(win, { ...win, net: 100 });
    expect(await restoreSessions(csv)).toEqual({ added: 1, known: 1 });
    expect(await nets()).toEqual([-11, 100]);
  });

  test('that is damaged adds nothing', async () => {
    await expect(restoreSessions(RELEASED.slice(0, -9))).rejects.toMatchObject({
      code: 'log-damaged',
      details: { line: 10 },
    });
    expect(await sessionCount()).toBe(0);
  });
});
