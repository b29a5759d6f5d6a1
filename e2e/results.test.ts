import { expect, test } from 'vitest';
import { reviewResults } from '../dist/import.js';
import { workbook } from '../src/import/results/testing/workbook.js';
import { ficha } from './command.js';

test('the command prints what the library returns, for a workbook too', async () => {
  const file = workbook({
    Poker: [
      ['Buy-in', 'Prize'],
      [10, 45],
      [10, 0],
    ],
  });
  const result = await reviewResults({ file });
  expect(result.groups[0].net).toBe(25);
  expect(JSON.parse(ficha('results - --json', { input: file }).stdout)).toEqual(result);
});

test('columns and rates are typed as pairs', () => {
  const input = 'Dia;Valor pago;Voltou\n03/04/2026;US$ 10;US$ 30\n';
  const line =
    'results - --columns buy-in=Valor pago prize=3 date= --currency BRL --rates USD=5,125 --lang pt-BR';
  expect(ficha(line, { input }).stdout).toMatch(
    /^Você ganhou 102,50 BRL em 1 torneio \(ROI \+200,0%\)\./,
  );
});

test('a question about the file names the flag that answers it', () => {
  const { status, stderr } = ficha('results -', { input: 'Date,Profit\n03/04/2026,5\n' });
  expect(status).toBe(2);
  expect(stderr).toContain('--date-order dmy');
});

test('a bankroll in reais is not taken for dollars', () => {
  const input = 'Profit\n$5\n';
  expect(ficha('results - --bankroll R$5000', { input }).stderr).toMatch(
    /in "BRL", but the results are in "USD"/,
  );
  expect(ficha('results - --bankroll R$5000 --rates USD=5', { input }).stdout).toMatch(
    /^You won 25.00 BRL/,
  );
});
