import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readResults } from './read.js';
import { codes, column, left, nets, read, refused } from './testing/outcomes.js';
import { workbook } from './testing/workbook.js';

const fixture = (name) =>
  readResults({ file: readFileSync(new URL(`fixtures/${name}`, import.meta.url)) });

test('a long file reports rising progress, as text and as a workbook', async () => {
  const rows = [['Profit'], ...Array.from({ length: 12_000 }, (_, at) => [at % 7])];
  for (const file of [rows.join('\n'), workbook({ Long: rows })]) {
    const done = [];
    await readResults({ file }, (share) => done.push(share));
    expect(done.length).toBeGreaterThan(1);
    expect(done).toEqual(done.toSorted((a, b) => a - b));
    expect(done.at(-1)).toBeGreaterThan(0.7);
    expect(done.at(-1)).toBeLessThan(1);
  }
});

describe('exports', () => {
  test("SharkScope's Result leaves out the rake of the first entry only", async () => {
    const file = await fixture('sharkscope.csv');
    expect(file.sources[0].format).toBe('sharkscope');
    expect(column(file, 'net')).toEqual([-3.5, 1.25, 7.3, -20, 118.34]);
    expect(column(file, 'cost')).toEqual([3.5, 0, 5, 20, 10]);
    expect(column(file, 'currency')).toEqual(['USD', 'USD', 'EUR', 'USD', 'USD']);
  });

  test('in Portuguese the result has the rake in it, and is trusted in a rebuy event', async () => {
    const file = await fixture('sharkscope-pt.csv');
    expect(column(file, 'net')).toEqual([-22, 157.5, -12.3]);
    expect(column(file, 'cost')).toEqual([22, 55, 12.3]);
    expect(file.plays[0].time).toBe(Date.UTC(2026, 2, 31, 22));
    expect([file.skipped, file.warnings]).toEqual([[], []]);
  });

  test('a repeated game counts once, and players can be told apart', async () => {
    const file =
      'Network,Player,Game ID,Stake,Rake,Result\nA,ana,1,9,1,-9\nA,ana,1,9,1,-9\nA,bia,1,9,1,21';
    expect(codes(await read(file))).toEqual(['results-players-mixed']);
    const hers = await read(file, { players: ['BIA'] });
    expect(column(hers, 'net')).toEqual([20]);
    expect(left(await read(file, { players: ['ana'] }))).toEqual(['3 duplicate', '4 other-player']);
    await refused(file, 'not-a-choice', { choices: ['ana', 'bia'] }, { players: ['eva'] });
  });

  test('Poker Bankroll Tracker', async () => {
    const file = await fixture('bankroll-tracker.csv');
    expect(file.plays).toMatchObject([
      { kind: 'cash', net: -60, bigBlind: 2, hands: 50, hours: 2, currency: 'EUR' },
      { kind: 'tournament', net: -150, buyIn: 200, cost: 150 },
      { kind: 'cash', net: 90, bigBlind: 0.5, hands: 100, cost: 100 },
    ]);
    expect(left(file)).toEqual(['6 not-poker', '7 not-poker']);
  });

  test("a tracker's report, with dashes and an unlabelled total", async () => {
    const file = await fixture('tracker.csv');
    expect(column(file, 'net')).toEqual([31.5, -44.25, 60]);
    expect(column(file, 'bigBlind')).toEqual([0.25, 0.25, 0.5]);
    expect(column(file, 'hands')).toEqual([600, 400, 1000]);
    expect(left(file)).toEqual(['5 total']);
  });

  test('a sheet from Excel in Brazil', async () => {
    const file = await fixture('planilha.csv');
    expect(file.plays).toMatchObject([
      { kind: 'tournament', net: 1730.5, cost: 450, currency: 'BRL', time: Date.UTC(2026, 2, 7) },
      { kind: 'tournament', net: -220 },
      { kind: 'cash', net: 310, bigBlind: 5, hours: 5 },
    ]);
    expect(left(file)).toEqual(['4 not-poker', '6 total']);
  });
});

test('any way of saving a sheet gives the results of the clean one', async () => {
  const row = fc.record({
    day: fc.integer({ min: 1, max: 28 }),
    buyIn: fc.integer({ min: 1, max: 2e6 }),
    prize: fc.nat(1e8),
  });
  const style = fc.record({
    brazil: fc.boolean(),
    separator: fc.constantFrom(',', ';', '\t'),
    end: fc.constantFrom('\n', '\r\n', '\r'),
    title: fc.constantFrom('', 'My results, 2026', 'Lucro;100', 'sep=;'),
    gaps: fc.boolean(),
    total: fc.boolean(),
    upper: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { maxLength: 6 }),
      style,
      async (some, { brazil, separator, end, title, gaps, total, upper }) => {
        const rows = [...some, { day: 29, buyIn: 100, prize: 0 }];
        const money = (cents) =>
          (cents / 100).toLocaleString(brazil ? 'pt-BR' : 'en-US', {
            style: 'currency',
            currency: 'USD',
          });
        const head = brazil ? ['Data', 'Inscrição', 'Prêmio'] : ['Date', 'Buy In', 'Prize'];
        const table = [
          head.map((name) => (upper ? ` ${name.toUpperCase()} ` : name)),
          ...rows.map(({ day, buyIn, prize }) => [
            brazil ? `${day}/03/2026` : `3/${day}/26`,
            money(buyIn),
            money(prize),
          ]),
          ...(total ? [['Total', money(1), money(2)]] : []),
        ].map((cells) =>
          cells.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator),
        );
        const saved = await read(
          [title, ...table].join(gaps ? end + separator + separator + end : end),
        );
        const clean = rows.map(
          ({ day, buyIn, prize }) =>
            `202603${String(day).padStart(2, '0')},$${buyIn / 100},$${prize / 100}`,
        );
        expect(saved.plays).toEqual((await read(['date,buy-in,prize', ...clean].join('\n'))).plays);
        expect(saved.plays).toHaveLength(rows.length);
      },
    ),
    { numRuns: 150 },
  );
});

describe('columns', () => {
  test('can be set by header or number, or left unread', async () => {
    const file = 'Quando;Saldo;Lucro\nontem;10;1\nhoje;-4;2';
    expect(await nets(file, { columns: { net: 'saldo' } })).toEqual([10, -4]);
    expect(await nets('5,9\n7,0', { columns: { buyIn: 1, prize: 2 } })).toEqual([4, -7]);
    expect(await nets('Date,Profit\nsoon,3', { columns: { date: null } })).toEqual([3]);
    await refused(file, 'column-not-found', { token: 'Ganho' }, { columns: { net: 'Ganho' } });
    await refused('Quando;Saldo\nontem;10', 'results-header-missing', {
      headers: ['Quando', 'Saldo'],
    });
  });

  test.each([
    ['rebuys as a count', 'Buy-in,Rebuys,Prize\n50,2,0', -150],
    ['rebuys as money', 'Buy-in,Rebuys,Prize\n50,40,0', -90],
    ['a rebuy at the buy-in', 'Buy-in,Rebuys,Prize\n11,11,0', -22],
    ['a ticked add-on', 'Buy-in,Add-on,Prize\n50,sim,0', -100],
    ['a fee apart', 'Buy-in,Fee,Bullets,Prize,Bounties\n10,1,2,30,5', 13],
    ['a fee already in the sum', 'Buy-in,Fee,Prize\n10+1,1,', -11],
    ['costs below zero', 'Buy-in,Prize\n-10,30', 20],
    ['a stake that is a buy-in', 'Stake,Prize\n$10,$30', 20],
    ['a result that is a place', 'Buy-in,Result,Prize\n10,3rd,30', 20],
    ['winnings with no buy-in', 'Hands,Winnings\n100,-30', -30],
    ['a profit in big blinds beside one in money', 'Profit (bb),Result ($)\n100,25', 25],
    ['tips', 'Blinds,Buy-in,Cash out,Tips\n1/2,200,300,5', 95],
  ])('%s', async (_, file, net) => {
    expect(await nets(file)).toEqual([net]);
  });

  test('a prize below zero is asked about', () =>
    refused('Buy-in,Winnings\n10,-10', 'prize-column-negative', { line: 2 }));

  test.each([
    ['Buy-in,Prize,Profit\n10,30,15', 'results-profit-differs'],
    ['Profit\n1.50\n12.345', 'results-three-decimals'],
    ['Stakes,Hours,Profit\n1/2,long,5', 'results-cells-ignored'],
    ['Buy-in,Profit\n10,5', 'results-kind-assumed'],
    ['Tournaments,Buy-in,Profit\n40,10,5', 'results-rows-summed'],
  ])('%j is read with a warning', async (text, code) => {
    const file = await read(text);
    expect([codes(file), file.skipped]).toEqual([[code], []]);
  });

  test('three digits after a mark are thousands, except in the export of a program', async () => {
    expect(await nets('Lucro;Obs\n1.500\n2,50')).toEqual([1500, 2.5]);
    expect(await nets('Profit\n1.500\n2.50')).toEqual([1500, 2.5]);
    expect(await nets('Lucro;Obs\n1,500\n2,50')).toEqual([1500, 2.5]);
    expect(await nets('starttime,variant,netprofit\n2026-01-01,Cash Game,12.345')).toEqual([
      12.345,
    ]);
  });

  test.each([
    'Date,Won,Lost\n2026-01-01,100,\n2026-01-02,,50',
    'Data;Lucro;Prejuízo\n13/01/2026;100;0\n14/01/2026;0;-50\nTotal;100;-50',
    'Data;Lucro;Prejuízo\n13/01/2026;100;\n14/01/2026;;50\n;100;50',
    'Date,Won,Lost\n2026-01-01,130,30\n2026-01-02,10,60',
    'Date,Won,Lost,Net\n2026-01-01,130,30,100\n2026-01-02,10,60,-50',
    'Buy-in,Prize,Loss\n50,150,\n50,0,50',
    '| Date | Profit |\n| :--- | ---: |\n| 2026-01-01 | 100 |\n| 2026-01-02 | -50 |',
  ])('every loss counts once in %j', async (text) => {
    const file = await read(text, { kind: 'cash' });
    expect([column(file, 'net'), codes(file)]).toEqual([[100, -50], []]);
  });

  test.each([
    ['Date,Start,End,Profit\n2026-01-03,19:00,23:30,5', 4.5],
    ['Date,Start,End,Profit\n2026-01-03,8pm,1:00 AM,5', 5],
    ['Data;Entrada;Saída;Lucro\n13/01/2026;19h;0h30;5', 5.5],
    ['Start time,End time,Profit\n2026-01-03 19:00,2026-01-04 21:00,5', 26],
    ['Start time,End time,Profit\n2026-01-03 19:00,2026-01-03 02:00,5', 7],
    ['Time in,Time out,Break,Profit\n19:00,23:00,30,5', 3.5],
    ['Start,End,Hours,Profit\n19:00,23:00,3,5', 3],
    ['Start,End,Profit\n2026-01-03,2026-01-04,5', undefined],
    ['Entrada;Saída\n100;105', undefined],
  ])('the hours of %j', async (text, hours) => {
    expect((await read(text, { kind: 'cash' })).plays).toMatchObject([{ hours, net: 5 }]);
  });
});

describe('dates', () => {
  const file = 'Date,Profit\n03/04/2026,1\n04/03/2026,2';

  test('an order that the file cannot settle is asked for', async () => {
    await refused(file, 'date-order-unknown', { line: 2, token: '03/04/2026' });
    expect(await nets(file, { dateOrder: 'dmy' })).toEqual([2, 1]);
    expect(await nets(file, { dateOrder: 'mdy' })).toEqual([1, 2]);
  });

  test('a header in full-width characters still has its dates', async () => {
    const wide = await read(
      'Ｄａｔｅ,Ｐｒｏｆｉｔ（ＵＳＤ）,ＲＯＩ％\n2026-04-03,1,5\n2026-03-04,2,5',
    );
    expect(column(wide, 'time')).toEqual([Date.UTC(2026, 2, 4), Date.UTC(2026, 3, 3)]);
    expect(column(wide, 'currency')).toEqual(['USD', 'USD']);
  });

  test('one date settles it, and two that disagree are refused', async () => {
    expect(await nets(`${file}\n12/31/2026,3`)).toEqual([1, 2, 3]);
    await refused(`${file}\n12/31/2026,3\n31/12/2026,4`, 'date-order-mixed', {
      dayFirst: { line: 5 },
    });
  });

  test('a file that runs backwards is turned round, and an undated row keeps its place', async () => {
    expect(await nets('Date,Profit\n2026-01-09,5\n,4\n2026-01-09,3\n2026-01-02,1')).toEqual([
      1, 3, 4, 5,
    ]);
  });
});

describe('rows left out', () => {
  test('each has its line and reason', async () => {
    const file = await read(
      [
        'Name,Ana',
        'Date,Type,Buy-in,Cash out,Notes',
        '2026-01-01,Cash,100,150,"two\nlines"',
        '',
        '2026-01-02,Cash,100,lots',
        '2026-01-03,Cash,100,',
        '2026-02-30,Cash,100,0',
        '2026-01-04,Withdrawal,,50',
        'Date,Type,Buy-in,Cash out,Notes',
        '2026-01-05,Cash,$100,€90',
        '2026-01-06,Cash,100,12,50,ok',
        '2026-01-07,,,,day off',
        'Subtotal,,100,150',
        '2026-01-08,Tournament,10,,Total KO',
        '2026-01-09,Cash,10,30,deposit due',
      ].join('\n'),
    );
    expect(left(file)).toEqual([
      '1 title',
      '6 amount-unreadable',
      '7 amount-missing',
      '8 date-unreadable',
      '9 not-poker',
      '10 header',
      '11 currencies-differ',
      '12 extra-cells',
      '13 no-result',
      '14 total',
    ]);
    expect(file.skipped[1]).toMatchObject({ column: 'Cash out', value: 'lots' });
    expect(column(file, 'net')).toEqual([50, -10, 20]);
    expect(file.warnings[0]).toEqual({ code: 'results-rows-unread', details: { count: 6 } });
  });

  test('totals with no label do not double the profit', async () => {
    const file =
      'Date,Profit\n2026-01-01,1\n2026-01-02,2\n,3\n2026-02-01,10\n2026-02-02,20\n,30\n,33';
    expect(await nets(file)).toEqual([1, 2, 10, 20]);
    expect(await nets('Profit,Stake,Hands\n1,NL2,10\n2,NL5,10\n3,,20')).toEqual([1, 2]);
    expect(await nets('Site,Date,Profit\nClub,2026-01-01,1\nClub,2026-01-02,2\nClub,,3')).toEqual([
      1, 2,
    ]);
  });

  test('a result that happens to equal the sum above it still counts', async () => {
    expect(await nets('Profit\n1\n2\n3')).toEqual([1, 2, 3]);
    expect(await nets('Site,Profit,Notes\nA,1,good\nA,2,fine\nA,3,')).toEqual([1, 2, 3]);
  });
});

test.each([
  ['results-too-large', new Uint8Array(50_000_001)],
  ['results-too-many-rows', '\n'.repeat(2 ** 20 + 1)],
  ['results-not-a-table', workbook({ Cut: [['Profit'], [1]] }).subarray(0, 200)],
  ['results-not-a-table', Buffer.from('d0cf11e0a1b11ae10000000000000000', 'hex')],
  ['results-empty', new Uint8Array()],
  ['results-empty', 'Date,Profit\n'],
  ['results-none-read', 'Date,Profit\n2026-01-01,lots'],
  ['results-quote-broken', 'Profit,Notes\n1,"oops\n2,fine'],
  [
    'results-second-table',
    'Date,Buy-in,Prize\n2026-01-01,1,2\nDate,Hands,Profit\n2026-01-02,300,4',
  ],
  ['wrong-type', 42],
])('a file is refused with %s', (code, file) => refused(file, code));

test('an option that cannot apply is refused, not ignored', async () => {
  await refused('Profit\n1', 'sheets-need-workbook', {}, { sheets: ['Jan'] });
  await refused('Profit\n1', 'results-players-unnamed', {}, { players: ['ana'] });
});
