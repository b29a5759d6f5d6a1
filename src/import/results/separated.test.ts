import { expect, test } from 'vitest';
import { readSeparated } from './separated.js';
import { column, left, nets, read, refused } from './testing/outcomes.js';

const lines = (count: number, lineOf: (at: number) => string): string[] =>
  Array.from({ length: count }, (_, at) => lineOf(at));

test.each([
  'Profit\tNotes\n-300\t"Big Al" ran hot\n1200\tok',
  'Profit,Notes\n-300,"Al" and "Bo"\n"1,200","a, b"',
  'Notes, Profit\n"a ""b""", -300\nok, "1,200"',
])('quotes as people type them: %j', async (text) => {
  expect(await nets(text)).toEqual([-300, 1200]);
});

test('a Markdown fence is no row', async () => {
  expect(left(await read('```csv\nProfit,Notes\n-5,ok\n```'))).toEqual([]);
});

test('ditto marks do not swallow the rows between them', () =>
  refused('Profit,Notes\n100,"\n50,x\n-20,"', 'results-quote-broken', { line: 2 }));

test('notes of several lines keep their rows and lines across blocks', async () => {
  const rows = lines(
    3000,
    (at) => `${at - 9.5},"one\r\n\r\ntwo ""${'x'.repeat(at % 50)}""\r\nthree"`,
  );
  const file = await read(['Profit,Notes', ...rows, 'lots,'].join('\r\n'));
  expect(column(file, 'net')).toEqual(rows.map((_, at) => at - 9.5));
  expect(left(file)).toEqual(['12002 amount-unreadable']);
});

test('a row is handed over before later ones are parsed', () => {
  const { scan } = readSeparated([...lines(20_000, String), '"never closed'].join('\n'), () => 0);
  let visited = 0;
  expect(() => scan(() => void visited++)).toThrow('results-quote-broken');
  expect(visited).toBe(20_000);
});

test('what first shows far down a long file still tells its column and its dates', async () => {
  const rows = lines(5000, () => '03/04/2026,100,,0');
  const file = await read(['Date,Buy-in,Rebuys,Prize', ...rows, '04/30/2026,100,$50,0'].join('\n'));
  expect(file.plays[0].time).toBe(Date.UTC(2026, 2, 4));
  expect(file.plays.at(-1)?.net).toBe(-150);
});

test('rows past a limit are refused before any is read', async () => {
  const broken = 'Profit,Notes\n1,"never closed\n';
  await refused(broken + 'x'.repeat(1_000_001), 'results-row-too-long', { line: 3 });
  await refused(broken + '1\r'.repeat(2 ** 20), 'results-too-many-rows');
  await refused(`Profit,Notes\n1${','.repeat(2 ** 14)}`, 'results-row-too-long', { line: 2 });
});
