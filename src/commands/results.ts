import { findCurrency } from '../base/currencies.js';
import { parseRate } from '../base/amounts.js';
import { checkChoice, checkText } from '../base/checks.js';
import { resultsReport } from '../i18n/reports/results.js';
import { currencyCode, type PlayKind } from '../import/results/cells.js';
import type { DateOrder } from '../import/results/dates.js';
import { COLUMNS } from '../import/results/headers.js';
import type { ColumnSettings } from '../import/results/layout.js';
import { inputError } from '../import/results/problems.js';
import { MAX_FILE_BYTES } from '../import/results/sheet.js';
import { reviewResults } from '../review/results/results.js';
import { flagName, type Arguments } from './arguments.js';
import type { Command } from './command.js';
import { PLAN_FLAGS, RISK_FLAGS } from './flags/money.js';

const COLUMN_NAMES = COLUMNS.map(flagName);

/** A flag's NAME=VALUE words. A word with no "=" goes on with the value before it. */
function pairsOf(args: Arguments, field: string, example: string): [string, string][] {
  const pairs: [string, string][] = [];
  for (const token of args.list(field) ?? []) {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(token) ?? [];
    if (name) pairs.push([name.trim(), value.trim()]);
    else if (pairs.length > 0) pairs[pairs.length - 1][1] += ` ${token}`;
    else throw inputError('pair-unreadable', { field, token, example });
  }
  return pairs;
}

function readColumns(args: Arguments): ColumnSettings {
  return Object.fromEntries(
    pairsOf(args, 'columns', 'net=Saldo').map(([name, header]) => [
      COLUMNS.find((column) => column === name) ??
        COLUMNS[COLUMN_NAMES.indexOf(checkChoice('columns', name, COLUMN_NAMES))],
      /^\d{1,3}$/.test(header) ? Number(header) : header || null,
    ]),
  );
}

/** A sign on the bankroll names the currency too, so that R$ 5,000 is never taken for dollars. */
function chosenCurrency(args: Arguments): string | undefined {
  const named = args.read('currency', currencyCode);
  const typed = args.read('bankroll', findCurrency);
  if (named && typed && named !== typed) {
    throw inputError('bankroll-currency-differs', { typed, currencies: [named] });
  }
  return named ?? typed;
}

export const command: Command = {
  usage: ['FILE [options]', 'ARQUIVO [opções]'],
  about: [
    'Your profit, win rate or ROI, worst downswing and the bankroll that follows, from a CSV, TSV or xlsx file of cash sessions or tournaments. Reads SharkScope, Poker Bankroll Tracker, tracker reports and your own sheet. "-" reads standard input.',
    'Seu lucro, win rate ou ROI, pior downswing e a banca necessária, a partir de um arquivo CSV, TSV ou xlsx de sessões de cash ou torneios. Lê SharkScope, Poker Bankroll Tracker, relatórios de trackers e a sua planilha. "-" lê a entrada padrão.',
  ],
  words: 1,
  fieldNames: { file: ['FILE', 'ARQUIVO'] },
  flags: {
    columns: {
      value: 'NAME=HEADER',
      many: true,
      help: [
        `what to read from which header or column number; "date=" reads none. Names: ${COLUMN_NAMES.join(', ')}`,
        `o que ler de qual cabeçalho ou número de coluna; "date=" não lê nenhuma. Nomes: ${COLUMN_NAMES.join(', ')}`,
      ],
    },
    dateOrder: {
      value: 'ORDER',
      help: ['dmy (day first) or mdy (month first)', 'dmy (dia primeiro) ou mdy (mês primeiro)'],
    },
    kind: {
      value: 'KIND',
      help: [
        'cash or tournament, for rows that do not say',
        'cash ou tournament, para linhas que não dizem',
      ],
    },
    sheets: {
      value: 'NAME',
      many: true,
      help: ['the sheets of a workbook to read', 'as abas da planilha a ler'],
    },
    players: {
      value: 'NAME',
      many: true,
      help: ['count only these players', 'conta só estes jogadores'],
    },
    currency: {
      value: 'CODE',
      help: [
        'the currency of --rates, --bankroll and unmarked amounts',
        'a moeda de --rates, de --bankroll e dos valores sem símbolo',
      ],
    },
    rates: {
      value: 'CODE=RATE',
      many: true,
      help: ['join other currencies to it: USD=5.40', 'converte outras moedas para ela: USD=5,40'],
    },
    handsPerHour: {
      value: 'N',
      help: ['turns hours into hands, for bb/100', 'converte horas em mãos, para ter bb/100'],
    },
    ...RISK_FLAGS,
    buffer: PLAN_FLAGS.buffer,
  },
  examples: [
    'results results.csv',
    'results poker.xlsx --bankroll 5000 --risk 1%',
    'results results.csv --currency BRL --rates USD=5.40',
    'results results.csv --columns net=Saldo --date-order dmy',
  ],
  async run(args) {
    const rates = pairsOf(args, 'rates', 'USD=5.40').map(
      ([code, rate]) => [code, parseRate(rate, 'rates')] as const,
    );
    const result = await reviewResults({
      columns: readColumns(args),
      dateOrder: args.text('dateOrder') as DateOrder | undefined,
      kind: args.text('kind') as PlayKind | undefined,
      sheets: args.list('sheets'),
      players: args.list('players'),
      currency: chosenCurrency(args),
      rates: Object.fromEntries(rates),
      handsPerHour: args.amount('handsPerHour'),
      risk: args.fraction('risk'),
      buffer: args.fraction('buffer'),
      bankroll: args.amount('bankroll'),
      file: await args.host.readBytes(checkText('file', args.words[0]), MAX_FILE_BYTES),
    });
    return { result, report: (locale) => resultsReport(result, locale) };
  },
};
