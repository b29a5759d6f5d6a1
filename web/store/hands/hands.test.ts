import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { deleteDB, openDB } from 'idb';
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { review } from '../../../src/import.js';
import { fixtures, madeUpHands } from '../../../src/review/hands/testing/histories.js';
import { spotSolutionsJob } from '../../../src/tournament/pushfold/spot-solutions.js';
import { openStore } from '../database.js';
import { sessionCount } from '../sessions/backup.js';
import { handsStore } from './schema.js';
import { HandsService } from './service.js';

// Node 20 has no Web Locks.
let turn = Promise.resolve();
const request = (_, work) => {
  const done = turn.then(work);
  turn = done.catch(() => {});
  return done;
};
vi.stubGlobal('navigator', { locks: { request } });
afterAll(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

const FIXTURES = fixtures();
const CASH = { kind: 'cash', currency: 'USD' };
const TOURNAMENTS = { kind: 'tournament', currency: 'USD' };
const file = (content, name = 'hands.txt') => new File([content], name);
const made = (count, first = 0) => file(madeUpHands(count, first).text);
const every = () => Object.entries(FIXTURES).map(([name, text]) => file(text, name));
const countOf = (name) => handsStore.use((database) => database.count(name));

let service;
async function startAnew() {
  await Promise.all([deleteDB('ficha-hands'), deleteDB('ficha-sessions')]);
  service = new HandsService();
}
beforeEach(startAnew);

/** What the app and the command must agree on. */
function figuresOf({ hands, sites, cash, tournaments, tournamentTotals, tournamentHands }) {
  const plain = (list) => list.map((one) => ({ ...one, stats: undefined }));
  return [
    hands,
    new Set(sites),
    cash,
    plain(tournaments),
    plain(tournamentTotals),
    tournamentHands,
  ];
}
const shown = async (inputs = {}) => figuresOf(await service.overview(inputs));

describe('an import', () => {
  test("of every site's files gives the command's figures, with and without filters", async () => {
    const files = [...every(), made(1500)];
    await service.add(files, {});
    expect(await countOf('batches')).toBe(2);
    expect(await shown()).toEqual(figuresOf(await review({ files })));
    expect(await shown({ position: 'BTN\nBB', hand: '22+,A2+', to: '2026-03' })).toEqual(
      figuresOf(await review({ files, position: ['BTN', 'BB'], hand: '22+,A2+', to: '2026-03' })),
    );
  });

  test('says what is new, and a hand stays while any import holds it', async () => {
    const first = await service.add([made(300)], {});
    expect(await service.add([made(300)], {})).toMatchObject({
      added: 0,
      known: 300,
      id: undefined,
    });
    expect(await service.add([made(300, 200)], {})).toMatchObject({ added: 200, known: 100 });
    await service.setRemoved(first.id, true);
    expect(await shown()).toEqual(figuresOf(await review({ files: [made(300, 200)] })));
    await service.setRemoved(first.id, false);
    expect((await service.overview({})).hands).toBe(500);

    await service.setRemoved(first.id, true);
    await service.add([made(1, 900)], {});
    expect(await countOf('batches')).toBe(2);
    await expect(service.setRemoved(first.id, false)).rejects.toMatchObject({
      code: 'import-gone',
    });
  });

  test('of a long session keeps its header with each piece, and each hand its line', async () => {
    const session = Object.values(FIXTURES).find((text) => text.includes('sessioncode'));
    const [game] = /<game [^]*?<\/game>\s*/.exec(session);
    const games = Array.from({ length: 200 }, (_, at) =>
      game.replace('gamecode="', `$&${at + 1}0`),
    );
    const files = [file(session.replace(game, games.join('')), 'long.xml')];
    await service.add(files, {});
    const plain = await review({ files });
    expect((await handsStore.use((database) => database.get('batches', 1))).length).toBeGreaterThan(
      1,
    );
    expect(await shown()).toEqual(figuresOf(plain));

    const broken = madeUpHands(400).text.replace(/collected \$(?![^]*collected)/, '$&9');
    await service.add([file(broken)], {});
    expect((await service.overview({})).skipped).toEqual(
      (await review({ files: [file(broken)] })).skipped,
    );
  });

  test('of nothing that is a history is refused, and one that is cancelled leaves nothing', async () => {
    await expect(service.add([file('hello')], {})).rejects.toMatchObject({
      code: 'no-hands-found',
    });
    service.watch((progress) => progress?.hands > 0 && service.cancel());
    vi.spyOn(performance, 'now').mockImplementation(() => 1e3 * Date.now());
    await expect(service.add([made(4000)], {})).rejects.toMatchObject({ name: 'AbortError' });
    vi.restoreAllMocks();
    expect([await countOf('texts'), await countOf('imports')]).toEqual([0, 0]);
  });
});

describe('figures are derived again', () => {
  test('for a new reader, from the text', async () => {
    await service.add([made(50)], {});
    const before = await shown();
    await handsStore.use(async (database) => {
      const figures = await database.get('figures', 1);
      await database.put('figures', { ...figures, rows: new Uint8Array(3), hands: [0] }, 1);
    });
    vi.stubEnv('VITE_READER_VERSION', 'mended');
    service = new HandsService();
    expect(await shown()).toEqual(before);
    expect((await handsStore.use((database) => database.get('figures', 1))).hands).toEqual([50]);
  });

  test('for another screen name', async () => {
    const files = [file(FIXTURES['sit-and-go.txt'])];
    await service.add(files, {});
    await service.setReading({ heroes: ['Ana'], tripsBeatStraight: false });
    expect(await shown()).toEqual(figuresOf(await review({ files, hero: 'Ana' })));
  });
});

test('each list holds the hands behind its figure, in order, and each opens', async () => {
  await service.add([made(1200)], {});
  const [cash] = (await service.overview({})).cash;
  const list = (name, by = 'time', rising = false, most = 2000) =>
    service.list({}, CASH, name, { by, rising }, most);
  const netOf = async (name) => (await list(name)).lines.reduce((sum, { net }) => sum + net, 0);
  expect((await list('vpip')).count).toBe(cash.stats.vpip.count);
  expect((await list('no-cbet')).count).toBe(cash.stats.cbet.chances - cash.stats.cbet.count);
  expect((await list('all-ins')).count).toBe(cash.allIns);
  expect(await netOf('showdown')).toBeCloseTo(cash.showdown.net);
  expect(await netOf('downswing')).toBeCloseTo(-cash.worstDownswing.amount);

  const all = (await list('all')).lines;
  const { lines } = await list('all', 'net', true, 30);
  expect(lines).toEqual(all.toSorted((a, b) => a.net - b.net).slice(0, 30));
  for (const { key, net, cards } of [all[0], all[600], lines[0]]) {
    const { players, hero } = (await service.open({}, key)).hand;
    expect([players[hero - 1].net, players[hero - 1].cards.includes(cards[0])]).toEqual([
      net,
      true,
    ]);
  }
  await expect(service.open({}, 'abc')).rejects.toMatchObject({ code: 'hand-not-stored' });
});

test("decisions are judged by chips, and by a tournament's prizes once those are remembered", async () => {
  const files = [file(FIXTURES['sit-and-go.txt'])];
  await service.add(files, {});
  async function judged(link = {}) {
    const tickets = await service.tickets(link, TOURNAMENTS, 10);
    const job = spotSolutionsJob(tickets.map(({ question }) => question));
    await service.keepVerdicts(
      tickets,
      tickets.map((_, part) => job.run(part)),
    );
    return { solved: tickets.length, ...(await service.mistakes(link, TOURNAMENTS)) };
  }
  const byChips = await judged();
  expect(byChips).toMatchObject({
    solved: 4,
    waiting: 0,
    unsolved: 0,
    notes: { 'prizes-unknown': 4 },
  });
  // The call with ace-ten is right for chips, and a mistake on the bubble.
  expect(byChips.lines.find(({ action }) => action === 'call').verdict.cost).toBe(0);

  await service.rememberPrizes({}, ['pokerstars 900'], { prizes: '40.50\n24.30\n16.20' }, 'all');
  const { decisions } = (await review({ files, prizes: [40.5, 24.3, 16.2] })).pushFold;
  const { lines } = await judged({ prizes: '100' });
  expect(lines.map(({ verdict }) => verdict.cost)).toEqual(decisions.map(({ cost }) => cost));
  expect((await judged()).solved).toBe(0);
});

describe('a backup', () => {
  async function backedUp() {
    await service.add([...every(), file(madeUpHands(5).text, '../.odd: name.zip.')], {});
    await service.add([made(300)], {});
    await service.rememberPrizes({}, ['pokerstars 900'], { prizes: '50\n30' }, 'all');
    const before = await service.overview({});
    const zip = new Uint8Array(await (await service.backUp('saved')).arrayBuffer());
    await startAnew();
    return { before, zip };
  }

  test('restores whole, adds nothing twice, and gives the command the same figures', async () => {
    const { before, zip } = await backedUp();
    await service.add([made(100, 250)], {});
    expect(await service.restore(file(zip))).toMatchObject({
      hands: { added: before.hands - 50, known: 50 },
      saved: 'saved',
    });
    expect((await service.restore(file(zip))).hands).toEqual({ added: 0, known: before.hands });
    const { imports } = await service.overview({});
    await service.setRemoved(imports[0].id, true);
    expect(imports.slice(1)).toEqual(before.imports);
    expect(await shown()).toEqual(figuresOf(before));
    expect(await service.prizesOf({}, 'pokerstars 900')).toEqual({ prizes: '50\n30' });

    const command = await review({ files: [zip] });
    expect(figuresOf(command)).toEqual(figuresOf(before));
    expect(command.skipped.length).toBe(before.skipped.length);
  });

  test('that is damaged, or from a newer Ficha, changes nothing', async () => {
    const { zip } = await backedUp();
    const files = unzipSync(zip);
    const manifest = strFromU8(files['ficha-backup.json']);
    const withManifest = (text) => zipSync({ ...files, 'ficha-backup.json': strToU8(text) });
    const copies = [
      zip.subarray(0, zip.length - 200),
      zip.map((byte, at) => (at === zip.length - 12_000 ? byte ^ 1 : byte)),
      zipSync(Object.fromEntries(Object.entries(files).slice(0, -1))),
      withManifest(manifest.slice(0, -40)),
      withManifest(manifest.replace('"sessions": false', '"sessions": true')),
      zipSync({ 'hands.txt': strToU8(FIXTURES['cash.txt']) }),
    ];
    for (const copy of copies)
      await expect(service.restore(file(copy))).rejects.toMatchObject({ code: 'backup-damaged' });
    await expect(
      service.restore(file(withManifest(manifest.replace('"version": 1', '"version": 2')))),
    ).rejects.toMatchObject({ code: 'backup-newer' });
    expect([await countOf('texts'), await countOf('imports'), await countOf('prizes')]).toEqual([
      0, 0, 0,
    ]);
  });

  test('of version 1 opens whole, in the app and in the command', async () => {
    const zip = readFileSync('e2e/released/backup-1.zip');
    const { hands, saved } = await service.restore(file(zip));
    expect([hands.added, await sessionCount()]).toEqual([8, 9]);
    expect(saved).toContain('Botão');
    expect(await service.prizesOf({}, 'pokerstars 900')).toEqual({ prizes: '40.50\n24.30\n16.20' });
    for (const result of [await service.overview({}), await review({ files: [zip] })])
      expect(result).toMatchObject({
        cash: [{ net: 2.42 }],
        tournaments: [{ net: 30.5 }],
        skipped: [],
      });
  });
});

test("a store of version 1 opens whole, whatever has become of its figures' layout", async () => {
  const {
    database: name,
    version,
    stores,
  } = JSON.parse(readFileSync('e2e/released/hands-1.json', 'utf8'));
  const old = await openDB(name, version, {
    upgrade(database) {
      for (const [store, { options, records }] of Object.entries(stores)) {
        const created = database.createObjectStore(store, options);
        for (const { key, value } of records)
          void created.add(
            store === 'texts' ? Uint8Array.from(Buffer.from(value, 'base64')) : value,
            key,
          );
      }
    },
  });
  old.close();
  expect(await service.overview({})).toMatchObject({
    hands: 8,
    cash: [{ net: 2.42 }],
    tournaments: [{ net: 30.5 }],
    terms: { heroes: ['Hero', 'Bia'] },
  });
  expect(await service.prizesOf({}, 'pokerstars 900')).toEqual({ prizes: '40.50\n24.30\n16.20' });
  expect(await service.add([made(3)], {})).toMatchObject({ added: 3 });
});

test('a schema upgrade keeps the hands, a failed one changes nothing, and an older tab is told', async () => {
  await service.add([made(20)], {});
  const upgraded = (migration) =>
    openStore('ficha-hands', [() => {}, migration]).use((database) => database.count('texts'));
  await expect(
    upgraded(async (_, upgrade) => {
      await upgrade.objectStore('texts').clear();
      throw new Error('half-way');
    }),
  ).rejects.toThrow();
  service = new HandsService();
  expect((await service.overview({})).hands).toBe(20);

  expect(await upgraded((database) => void database.createObjectStore('notes'))).toBe(1);
  await expect(service.overview({})).rejects.toMatchObject({ code: 'store-newer' });
});

test('with nothing stored there is a sample, whose figures are those of a real player', async () => {
  const { isSample, cash, tournaments, warnings } = await service.overview({});
  expect([isSample, warnings, tournaments.length]).toEqual([true, [], 1]);
  expect(cash[0]).toMatchObject({ hands: 3000, verdict: 'too-early' });
  expect(Math.abs(cash[0].winRate)).toBeLessThan(10);
  expect(Math.abs(cash[0].sd - 90)).toBeLessThan(30);
  expect(await countOf('texts')).toBe(0);
});
