import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { TRANSFER_SIGNS } from './entry.js';
import { formatLog, parseLog } from './log.js';
import { codes, read } from './testing/outcomes.js';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const text = maybe(
  fc.string({
    unit: fc.constantFrom(...`=+-@'";, \t\r\n1aé🂡`, 'Total'),
    minLength: 1,
    maxLength: 8,
  }),
);
const amount = fc.double({ min: 1e-7, max: 1e15, noNaN: true });
const common = {
  time: maybe(fc.integer({ min: -6e11, max: 7e12 }).map((ms) => (ms % 3 ? ms : ms - (ms % 864e5)))),
  currency: maybe(fc.constantFrom('USD', 'BRL', '=CHIPS')),
  venue: text,
  notes: text,
  source: text,
};
const play = fc.record({
  ...common,
  kind: fc.constantFrom('cash', 'tournament'),
  net: fc.oneof(
    amount,
    amount.map((size) => -size),
  ),
  buyIn: maybe(amount),
  cost: maybe(amount),
  bigBlind: amount,
  blindsCurrency: maybe(fc.constant('USDT')),
  hours: maybe(amount),
  hands: maybe(amount),
  stakes: text,
  game: text,
});
const transfer = fc
  .record({ ...common, kind: fc.constantFrom(...Object.keys(TRANSFER_SIGNS)), net: amount })
  .map((entry) => ({ ...entry, net: entry.net * TRANSFER_SIGNS[entry.kind] }));
const withIds = (entries) =>
  entries.map((entry, at) => ({ ...entry, id: `t${String(at).padStart(11, '0')}` }));

test('any log comes back as it was, and no spreadsheet finds a formula in it', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(play, transfer), { maxLength: 5 }).map(withIds), (entries) => {
      const csv = formatLog(entries);
      expect(parseLog(csv)).toEqual({ entries });
      const cells = Papa.parse<string[]>(csv, { delimiter: ',' }).data.flat();
      const formula = /^[\t\r]|(?:^|;)[ "]*[=+\-@]/;
      expect(cells.filter((cell) => formula.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

const DAY = Date.UTC(2026, 2, 14);
const ENTRIES = withIds([
  { kind: 'deposit', time: DAY, currency: 'BRL', net: 1000 },
  {
    kind: 'cash',
    time: DAY,
    currency: 'BRL',
    net: -12.5,
    buyIn: 200,
    cost: 400,
    bigBlind: 2,
    hours: 3.5,
    venue: 'Clube',
    notes: 'tired',
  },
  { kind: 'tournament', time: DAY, currency: 'BRL', net: 350, buyIn: 150, cost: 150, game: 'PLO' },
  { kind: 'withdrawal', time: DAY, currency: 'BRL', net: -300 },
]);

test.each([
  ['cut short', (csv) => csv.slice(0, -6), 5],
  ['with a word for an amount', (csv) => csv.replace('-12.5', 'oops'), 3],
  ['with no such day', (csv) => csv.replace('03-14,tour', '02-30,tour'), 4],
  ['with a withdrawal that adds', (csv) => csv.replace('-300', '300'), 5],
  ['with a row twice', (csv) => csv + csv.split('\r\n')[2], 6],
  ['with another header', (csv) => csv.replace('Profit', 'Lucro'), 1],
])('a log %s names its faulty row', (_, damage, faultyLine) => {
  expect(parseLog(damage(formatLog(ENTRIES)))).toEqual({ faultyLine });
});

test.each([
  ['as written', (csv) => csv, []],
  [
    'by Excel in the US',
    (csv) => csv.replaceAll('2026-03-14', '3/14/2026'),
    ['results-log-edited'],
  ],
  [
    'by Excel in Brazil',
    (csv) => csv.replaceAll(',', ';').replaceAll('.', ',').replaceAll('2026-03-14', '14/03/2026'),
    [],
  ],
])('a log saved %s gives the same entries', async (_, save, warnings) => {
  const file = await read(save(formatLog(ENTRIES)));
  expect(file.plays).toMatchObject(ENTRIES.slice(1, 3));
  expect(file.transfers).toMatchObject([ENTRIES[0], ENTRIES[3]]);
  expect(codes(file)).toEqual(warnings);
});
