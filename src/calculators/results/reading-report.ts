// How a results file was read: its columns, and the rows left out.
import { quote } from '../../i18n/catalog.js';
import type { Locale, Phrase } from '../../i18n/locale.js';
import { skipReason } from '../../i18n/skipped-rows.js';
import type { Column } from '../../import/results/headers.js';
import type { SkippedRow } from '../../import/results/problems.js';
import type { ResultsSource } from '../../import/results/read.js';
import type { Block, Table } from '../../report/report.js';
import { flagName } from '../option.js';
import { shortName } from './figures-report.js';

export const COLUMN_MEANINGS: Record<Column, Phrase> = {
  date: ['date', 'data'],
  kind: ['cash or tournament', 'cash ou torneio'],
  net: ['profit', 'lucro'],
  netBeforeFee: ['profit before the fee', 'lucro antes da taxa'],
  outcome: ['win or loss, in words', 'ganho ou perda, por extenso'],
  loss: ['loss, taken off the profit', 'perda, tirada do lucro'],
  buyIn: ['buy-in', 'buy-in'],
  fee: ["fee, added to a tournament's buy-in", 'taxa, somada ao buy-in do torneio'],
  rebuys: [
    'number of rebuys, at their price or one buy-in each',
    'número de reentradas, ao seu preço ou a um buy-in cada',
  ],
  entries: ['number of your entries', 'número de entradas suas'],
  rebuyCost: ['money spent on rebuys', 'valor gasto em reentradas'],
  addOns: [
    'number of add-ons, at their price or one buy-in each',
    'número de add-ons, ao seu preço ou a um buy-in cada',
  ],
  addOnCost: ['money spent on add-ons', 'valor gasto em add-ons'],
  rebuyPrice: ['price of one rebuy', 'preço de um rebuy'],
  addOnPrice: ['price of one add-on', 'preço de um add-on'],
  cost: ['total cost', 'custo total'],
  sold: ['money from shares sold', 'valor das cotas vendidas'],
  prize: ['prize or cash-out', 'prêmio ou saída'],
  bounties: ['bounties, added to the prize', 'bounties, somados ao prêmio'],
  expenses: ['expenses', 'despesas'],
  stakes: ['stakes', 'limite'],
  bigBlind: ['big blind', 'big blind'],
  hands: ['hands', 'mãos'],
  handsPerHour: ['hands per hour', 'mãos por hora'],
  hours: ['hours', 'horas'],
  minutes: ['minutes', 'minutos'],
  start: ['start time', 'hora de início'],
  end: ['end time', 'hora de término'],
  breaks: ['minutes of breaks', 'minutos de pausa'],
  currency: ['currency', 'moeda'],
  player: ['player', 'jogador'],
  venue: ['venue', 'local'],
  game: ['game', 'jogo'],
  notes: ['notes', 'notas'],
  deposit: ['deposit', 'depósito'],
  withdrawal: ['withdrawal', 'saque'],
  transfer: ['deposit, or withdrawal if negative', 'depósito, ou saque se negativo'],
  id: ["id in Ficha's log", 'id no registro do Ficha'],
};

const MOST_RUNS = 1000;

/** Neighbouring lines with the same reason share a row. */
export function skippedTables(skipped: SkippedRow[], locale: Locale): Table[] {
  const { say } = locale;
  const named = new Set(skipped.map(({ sheet }) => sheet)).size > 1;
  const runs: { from: number; to: number; text: string }[] = [];
  let listed = 0;
  for (const row of skipped) {
    if (runs.length === MOST_RUNS) break;
    listed++;
    const text = (named ? `${row.sheet}: ` : '') + skipReason(row, locale);
    const last = runs.at(-1);
    if (last?.text === text && last.to === row.line - 1) last.to = row.line;
    else runs.push({ from: row.line, to: row.line, text });
  }
  if (listed < skipped.length) {
    const more = locale.number(skipped.length - listed);
    const text = say(`${more} more rows among these`, `mais ${more} linhas entre estas`);
    runs.push({ from: skipped[listed].line, to: skipped[skipped.length - 1].line, text });
  }
  if (runs.length === 0) return [];
  return [
    {
      title: say('Rows left out', 'Linhas deixadas de fora'),
      head: [say('Line', 'Linha'), say('Reason', 'Motivo')],
      rows: runs.map(({ from, to, text }) => [from === to ? `${from}` : `${from}-${to}`, text]),
      textColumns: [1],
    },
  ];
}

/** `withNames` adds what the command calls each column. */
export function sourceBlocks(
  { sheet, format, columns, dateOrder }: ResultsSource,
  { say, field }: Locale,
  withNames = true,
): Block[] {
  if (format === 'ficha')
    return [say("Read as Ficha's own log.", 'Lido como o registro do próprio Ficha.')];
  const origin = [
    ...(format === 'sheet'
      ? []
      : [format === 'sharkscope' ? 'SharkScope' : 'Poker Bankroll Tracker']),
    ...(sheet === null ? [] : [say(`sheet ${quote(sheet)}`, `aba ${quote(sheet)}`)]),
  ].join(', ');
  const order =
    dateOrder === 'dmy'
      ? say(', day first', ', dia primeiro')
      : say(', month first', ', mês primeiro');
  const rows = columns.flatMap(({ header, readAs }) =>
    readAs.map((column) => [
      shortName(header),
      say(...COLUMN_MEANINGS[column]) + (column === 'date' && dateOrder ? order : ''),
      ...(withNames ? [flagName(column)] : []),
    ]),
  );
  const unused = columns
    .filter(({ header, readAs }) => header && readAs.length === 0)
    .map(({ header }) => shortName(header));
  return [
    {
      title: say('Columns read', 'Colunas lidas') + (origin && ` (${origin})`),
      head: [
        say('Header', 'Cabeçalho'),
        say('Read as', 'Lida como'),
        ...(withNames ? [say(`Name in ${field('columns')}`, `Nome em ${field('columns')}`)] : []),
      ],
      rows,
      textColumns: [0, 1, 2],
    },
    ...(format === 'sheet' && unused.length > 0
      ? [`${say('Not used', 'Não usadas')}: ${unused.join(', ')}.`]
      : []),
  ];
}
