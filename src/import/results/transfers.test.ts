import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codes, column, read } from './testing/outcomes.js';

const HEAD = 'Date,Type,Buy-in,Cash out\n2026-01-05,Cash,100,150\n';
const fixture = (name) => read(readFileSync(`src/import/results/fixtures/${name}.csv`));

test.each([
  ['Deposit,500,', 'deposit', 500],
  ['Deposit,-500,', 'deposit', 500],
  ['Banca inicial,,500', 'deposit', 500],
  ['Withdrawal,,200', 'withdrawal', -200],
  ['Saque Pix,-200,', 'withdrawal', -200],
  ['Deposit bonus,,30', 'bonus', 30],
  ['Rakeback,0,12.5', 'bonus', 12.5],
  ['Despesa,40,', 'expense', -40],
])('"%s" moves the bankroll and no result', async (row, kind, net) => {
  const file = await read(`${HEAD}2026-01-06,${row}`);
  expect(file.transfers).toMatchObject([{ kind, net, time: Date.UTC(2026, 0, 6) }]);
  expect([column(file, 'net'), codes(file)]).toEqual([[50], []]);
  expect(file.skipped).toMatchObject([{ reason: 'not-poker', inBankroll: true }]);
});

test.each([
  '2026-01-07,Transfer,200,',
  '2026-01-07,Withdrawal,lots,',
  'soon,Withdrawal,200,',
  '03/04/2026,Withdrawal,200,',
])('a bankroll without "%s" says so', async (row) => {
  const file = await read(`${HEAD}2026-01-06,Deposit,500,\n${row}`);
  expect([file.transfers.length, codes(file)]).toEqual([1, ['results-bankroll-partial']]);
});

test('deposits and withdrawals may have columns of their own, whose total is no deposit', async () => {
  const rows = [
    'Data;Lucro;Depósito;Saque',
    '2026-01-04;;500;',
    '2026-01-05;80;;-50',
    '2026-01-06;-30;100;0',
  ];
  const file = await read([...rows, 'Total;50;600;-50'].join('\n'));
  expect(file.transfers.map(({ kind, net }) => `${kind} ${net}`)).toEqual([
    'deposit 500',
    'withdrawal -50',
    'deposit 100',
  ]);
  expect([column(file, 'net'), codes(file)]).toEqual([[80, -30], []]);
  expect(codes(await read([...rows, '2026-01-07;5;tudo;'].join('\n')))).toEqual([
    'results-transfer-unread',
  ]);
});

test("a tracker's deposit or payout goes by its sign, with a warning", async () => {
  const file = await fixture('bankroll-tracker');
  expect(file.transfers).toMatchObject([{ kind: 'deposit', net: 800, currency: 'EUR' }]);
  expect(codes(file)).toContain('results-transfer-by-sign');
});

test('venues, games and notes are kept, but a kind of play is no game', async () => {
  const { plays } = await fixture('planilha');
  expect(plays[0]).toMatchObject({
    venue: 'Clube São João',
    game: undefined,
    notes: 'mesa final; acordo',
  });
  expect((await fixture('sharkscope')).plays[0]).toMatchObject({ game: "Hold'em" });
  const mixed = await read('Site,Game,Profit\nStars,PLO cash,5\nGG,Cash,-5');
  expect([column(mixed, 'venue'), column(mixed, 'game')]).toEqual([
    ['Stars', 'GG'],
    ['PLO cash', undefined],
  ]);
});
