// The options and their reader, which a page loads without the engine.
import { parseAmount, parseRate } from '../../base/amounts.js';
import { checkChoice } from '../../base/checks.js';
import { KINDS } from '../../import/results/cells.js';
import { DATE_ORDERS } from '../../import/results/dates.js';
import { COLUMNS } from '../../import/results/headers.js';
import type { ColumnSettings } from '../../import/results/layout.js';
import { inputError } from '../../import/results/problems.js';
import type { ResultsOptions } from '../../review/results/results.js';
import type { Arguments, ArgumentsOf } from '../arguments.js';
import { PLAN_OPTIONS, readBankrollCurrency, RISK_OPTIONS } from '../bankroll/options.js';
import {
  asText,
  flagName,
  listFlag,
  oneOf,
  parsedFlag,
  textFlag,
  type OptionTable,
} from '../option.js';

const COLUMN_NAMES = COLUMNS.map(flagName);

/** An option's NAME=VALUE words. A word with no "=" goes on with the value before it. */
function pairsOf(
  args: Arguments<'columns' | 'rates'>,
  field: 'columns' | 'rates',
  example: string,
): [string, string][] {
  const pairs: [string, string][] = [];
  for (const token of args.list(field) ?? []) {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(token) ?? [];
    if (name) pairs.push([name.trim(), value.trim()]);
    else if (pairs.length > 0) pairs[pairs.length - 1][1] += ` ${token}`;
    else throw inputError('pair-unreadable', { field, token, example });
  }
  return pairs;
}

function readColumns(args: Arguments<'columns' | 'rates'>): ColumnSettings {
  return Object.fromEntries(
    pairsOf(args, 'columns', 'net=Saldo').map(([name, header]) => [
      COLUMNS.find((column) => column === name) ??
        COLUMNS[COLUMN_NAMES.indexOf(checkChoice('columns', name, COLUMN_NAMES))],
      /^\d{1,3}$/.test(header) ? Number(header) : header || null,
    ]),
  );
}

export const OPTIONS = {
  file: { label: ['FILE', 'ARQUIVO'], words: 1, parse: asText, required: true },
  columns: listFlag('NAME=HEADER', [
    `what to read from which header or column number; "date=" reads none. Names: ${COLUMN_NAMES.join(', ')}`,
    `o que ler de qual cabeçalho ou número de coluna; "date=" não lê nenhuma. Nomes: ${COLUMN_NAMES.join(', ')}`,
  ]),
  dateOrder: parsedFlag('ORDER', oneOf(DATE_ORDERS), [
    'dmy (day first) or mdy (month first)',
    'dmy (dia primeiro) ou mdy (mês primeiro)',
  ]),
  kind: parsedFlag('KIND', oneOf(KINDS), [
    'cash or tournament, for rows that do not say',
    'cash ou tournament, para linhas que não dizem',
  ]),
  sheets: listFlag('NAME', ['the sheets of a workbook to read', 'as abas da planilha a ler']),
  players: listFlag('NAME', ['count only these players', 'conta só estes jogadores']),
  currency: textFlag('CODE', [
    'the currency of --rates, --bankroll and unmarked amounts',
    'a moeda de --rates, de --bankroll e dos valores sem símbolo',
  ]),
  rates: listFlag('CODE=RATE', [
    'join other currencies to it: USD=5.40',
    'converte outras moedas para ela: USD=5,40',
  ]),
  handsPerHour: parsedFlag('N', parseAmount, [
    'turns hours into hands, for bb/100',
    'converte horas em mãos, para ter bb/100',
  ]),
  ...RISK_OPTIONS,
  buffer: PLAN_OPTIONS.buffer,
} satisfies OptionTable;

export type Options = Omit<ResultsOptions, 'file'> & { file: string };

export function read(args: ArgumentsOf<typeof OPTIONS>): Options {
  const rates = pairsOf(args, 'rates', 'USD=5.40').map(
    ([code, rate]) => [code, parseRate(rate, 'rates')] as const,
  );
  return {
    ...args.values(OPTIONS),
    columns: readColumns(args),
    sheets: args.list('sheets'),
    players: args.list('players'),
    currency: readBankrollCurrency(args, (details) =>
      inputError('bankroll-currency-differs', details),
    ),
    rates: Object.fromEntries(rates),
    bankroll: args.read('bankroll', parseAmount),
  };
}
