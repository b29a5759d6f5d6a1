import { utils, write } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { column, nets, read, refused } from './testing/outcomes.js';
import { BRAZILIAN, DATE, DURATION, EUROS, REAIS, workbook } from './testing/workbook.js';
import { formatCurrency } from './workbook-cells.js';

const head = ['Data', 'Tipo', 'Buy-in', 'Prêmio', 'Horas'];

test('dates, lengths of time and currencies come from the formats', async () => {
  const file = await read(
    workbook({
      Notas: [['Metas do ano']],
      Jogo: [
        ['Meus resultados'],
        [],
        head,
        [DATE(46115), 'Cash', REAIS(100), REAIS(101.125), DURATION(1.125)],
        [DATE(46116), 'Torneio', EUROS(10), null],
        [DATE(46117), 'Torneio', BRAZILIAN(1.125), 0],
        [DATE(46118), 'Torneio', 10, ['t="e"', '<f>Z9</f><v>#REF!</v>']],
        [DATE(46119), 'Torneio', 10, ['s="0"', '<f>5+5</f><v></v>']],
      ],
    }),
  );
  expect(file.plays).toMatchObject([
    { time: Date.UTC(2026, 3, 3), net: 1.125, currency: 'BRL', hours: 27 },
    { net: -10, currency: 'EUR' },
    { net: -1.125, currency: undefined },
  ]);
  expect(file.skipped).toMatchObject([
    { sheet: 'Jogo', line: 7, reason: 'amount-unreadable', value: '#REF!' },
    { line: 8, reason: 'amount-unreadable' },
  ]);
});

test('a long sheet keeps the currency of every row', async () => {
  const rows = Array.from({ length: 3000 }, (_, at) => [REAIS(at + 0.5)]);
  const { plays } = await read(workbook({ Long: [['Profit'], ...rows] }));
  expect(plays).toMatchObject(rows.map((_, at) => ({ net: at + 0.5, currency: 'BRL' })));
});

test('several sheets of results are added up only when asked for', async () => {
  const file = workbook({
    Jan: [['Profit'], [1]],
    Feb: [['Profit'], [2]],
    Year: [['Profit'], [3]],
  });
  await refused(file, 'sheet-ambiguous', { choices: ['Jan', 'Feb', 'Year'] });
  expect(await nets(file, { sheets: ['jan', 'Feb'] })).toEqual([1, 2]);
});

test('one that would fill the memory is refused before it is read', async () => {
  const file = Buffer.from(
    workbook({ Big: Array.from({ length: 40_000 }, (_, at) => [Math.sin(at)]) }),
  );
  const sizeOfLastPart = file.lastIndexOf('PK\x01\x02') + 24;
  file.writeUInt32LE(200_000_001, sizeOfLastPart);
  await refused(file, 'workbook-too-large');
});

test.each([
  ['[$R$-416]\\ #,##0.00', 'BRL'],
  ['[$$-1009]#,##0.00', 'CAD'],
  ['[$$-en-AU]#,##0.00', 'AUD'],
  ['[$$-409]#,##0.00', 'USD'],
  ['#,##0.00\\ [$kr-41D]', 'SEK'],
  ['[$RUB]\\ #,##0', 'RUB'],
  ['#,##0.00" USDT";[Red]-#,##0.00" USDT"', 'USDT'],
  ['0.00 "PEN"', 'PEN'],
  ['_-* #,##0.00\\ _€_-', undefined],
  ['[$-416]dd/mmm/yy', undefined],
])('the currency of the format %s', (format, currency) => {
  expect(formatCurrency(format)).toBe(currency);
});

/** A workbook with shared texts, stored without compression. */
function saved(date1904: boolean): Buffer {
  const day = { t: 'n', v: 44_605, z: 'm/d/yy' };
  const book = utils.book_new(
    utils.aoa_to_sheet([
      ['Data', 'Lucro (€)', 'Obs'],
      [day, 1234, 'ação'],
    ]),
    'Sessões',
  );
  book.Workbook = { WBProps: { date1904 } };
  return write(book, { type: 'buffer', bookSST: true });
}

test('days count from 1904 where the workbook says so', async () => {
  expect((await read(saved(true))).plays).toMatchObject([
    { time: Date.UTC(2026, 1, 14), net: 1234, currency: 'EUR' },
  ]);
  expect(column(await read(saved(false)), 'time')).toEqual([Date.UTC(2022, 1, 13)]);
});

test('a changed digit fails the checksum', async () => {
  const file = saved(false);
  file.write('9', file.indexOf('<v>1234</v>') + 3);
  await refused(file, 'results-not-a-table');
});

test('cells are read as each kind of program writes them', async () => {
  const rows = `
    <x:row><x:c t="inlineStr"><x:is><x:r><x:t>Pro</x:t></x:r><x:r><x:t>fit</x:t></x:r>
      <x:rPh><x:t>sound</x:t></x:rPh></x:is></x:c><x:c t="str"><x:v>Date</x:v></x:c></x:row>
    <row r="4"><c r="A4"><f>1+1</f><v>2</v></c><c r="B4" t="d"><v>2026-03-01T10:30:00.000Z</v></c></row>
    <row><c t="str"><v><![CDATA[-3]]></v></c><c t="inlineStr"><is><t>2026&#45;03_x002D_02</t></is></c></row>
    <row r="6"><c r="A6" s="1"/></row>
    <row r="7"><c r="A7"><f>SUM(C1:C2)</f><v/></c></row>
    <row r="8"><c r="A8" t="e"><f>1/0</f><v>#DIV/0!</v></c></row>`;
  const file = await read(workbook({ Mixed: rows }));
  expect(column(file, 'net')).toEqual([2, -3]);
  expect(column(file, 'time')).toEqual([Date.UTC(2026, 2, 1, 10, 30), Date.UTC(2026, 2, 2)]);
  expect(file.skipped).toMatchObject([
    { line: 7, value: '=?' },
    { line: 8, value: '#DIV/0!' },
  ]);
});

test.each([
  ['<row><c><v>1</v></row>', 'results-not-a-table'],
  ['<row><c r="ZZZZZ1"><v>1</v></c></row>', 'results-not-a-table'],
  [`<row><c t="str"><v>${'a'.repeat(6e6)}</v></c></row>`, 'workbook-too-large'],
])('a sheet that no spreadsheet wrote is refused (%#)', async (rows, code) => {
  await refused(workbook({ Odd: rows }), code);
});

test('a long sheet keeps every row and its number', async () => {
  const note = 'x'.repeat(3000);
  const rows = Array.from({ length: 1500 }, (_, at) => [at - 700.5, note]);
  const file = await read(workbook({ Long: [['Profit', 'Notes'], ...rows, ['lots']] }));
  expect(column(file, 'net')).toEqual(rows.map(([net]) => net));
  expect(file.skipped).toMatchObject([{ line: 1502, value: 'lots' }]);
});
