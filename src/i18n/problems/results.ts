import type { ResultsDoubts, ResultsProblems } from '../../import/results/problems.js';
import { quote, type Catalog } from '../catalog.js';
import { skipReason } from '../skipped-rows.js';
import { cell, names, resultsDoubts } from './results-doubts.js';
import { typed } from './typed.js';

export const resultsProblems: Catalog<ResultsProblems & ResultsDoubts> = {
  'results-too-large': (d, { brief }) => [
    `The file is over the limit of ${brief(d.maxBytes / 1e6)} MB. Split it, or export less.`,
    `O arquivo passa do limite de ${brief(d.maxBytes / 1e6)} MB. Divida-o ou exporte menos dados.`,
  ],
  'results-too-many-rows': (d, { number }) => [
    `The file has more than ${number(d.maxRows)} rows. Split it, or export less.`,
    `O arquivo tem mais de ${number(d.maxRows)} linhas. Divida-o ou exporte menos dados.`,
  ],
  'results-row-too-long': (d, { number }) => [
    `Line ${d.line} is over the limit of ${number(d.maxCharacters)} characters or ${number(d.maxColumns)} cells. Save the table as CSV, with a line for each result.`,
    `A linha ${d.line} passa do limite de ${number(d.maxCharacters)} caracteres ou ${number(d.maxColumns)} células. Salve a tabela como CSV, com uma linha por resultado.`,
  ],
  'workbook-too-large': (d, { brief }) => [
    `The workbook unpacks to more than ${brief(d.maxBytes / 1e6)} MB, has more than ${brief(d.maxSharedBytes / 1e6)} MB of text, or spans more than ${brief(d.maxCells / 1e6)} million cells. Save the sheet of results as CSV.`,
    `A planilha, descompactada, passa de ${brief(d.maxBytes / 1e6)} MB, de ${brief(d.maxSharedBytes / 1e6)} MB de texto ou de ${brief(d.maxCells / 1e6)} milhões de células. Salve a aba de resultados como CSV.`,
  ],
  'results-is-backup': () => [
    'That is a backup from the app. Restore it there, under Backup, or unzip it and give its sessions.csv.',
    'Isso é um backup do app. Restaure-o lá, em Backup, ou extraia-o e use o sessions.csv dele.',
  ],
  'results-not-a-table': () => [
    'This is not a CSV, TSV or xlsx file, or it is damaged or has a password. Open it in your spreadsheet and save it as xlsx or CSV.',
    'Este arquivo não é CSV, TSV nem xlsx, ou está danificado ou tem senha. Abra-o no seu editor de planilhas e salve como xlsx ou CSV.',
  ],
  'results-quote-broken': (d) => [
    `Line ${d.line} opens a quotation mark that does not close at the end of its cell, so the rows after it cannot be told apart. Close it or remove it.`,
    `A linha ${d.line} abre aspas que não fecham no fim da célula, e as linhas seguintes se misturam. Feche ou retire as aspas.`,
  ],
  'results-empty': () => [
    'The file has no results. It needs a header and a row for each session or tournament.',
    'O arquivo não tem resultados. Ele precisa de um cabeçalho e de uma linha por sessão ou torneio.',
  ],
  'results-header-missing': (d, locale) => [
    `Found no column for the profit, nor for both buy-in and prize. Line ${d.line} has ${names(d.headers)}. Say which they are with ${locale.field('columns')}${typed(locale, ', by header or number: net=HEADER, or buy-in=HEADER prize=HEADER')}.`,
    `Não há coluna de lucro, nem de buy-in e prêmio. A linha ${d.line} tem ${names(d.headers)}. Indique quais são com ${locale.field('columns')}${typed(locale, ', pelo cabeçalho ou número: net=CABEÇALHO, ou buy-in=CABEÇALHO prize=CABEÇALHO')}.`,
  ],
  'results-second-table': (d) => [
    `Line ${d.line} starts a second table, with other columns. Give each table its own sheet or file.`,
    `A linha ${d.line} começa uma segunda tabela, com outras colunas. Ponha cada tabela em uma aba ou arquivo.`,
  ],
  'results-none-read': (d, locale) => [
    `No row could be read as a result. Line ${d.first.line}: ${skipReason(d.first, locale)}. Correct the file, or set its columns with ${locale.field('columns')}.`,
    `Nenhuma linha pôde ser lida como resultado. Linha ${d.first.line}: ${skipReason(d.first, locale)}. Corrija o arquivo ou indique as colunas com ${locale.field('columns')}.`,
  ],
  'log-damaged': (d) => [
    `The log of sessions is damaged at row ${d.line}, so nothing was restored from it. Use another backup, or import the file on the Sessions page to see what can be read.`,
    `O registro de sessões está danificado na linha ${d.line}, então nada dele foi restaurado. Use outro backup, ou importe o arquivo na página Sessões para ver o que pode ser lido.`,
  ],
  'log-full': (d, { number }) => [
    `The log holds up to ${number(d.maxEntries)} entries, so nothing was added. Back it up and remove an old import.`,
    `O registro guarda até ${number(d.maxEntries)} lançamentos, então nada foi adicionado. Faça um backup e remova uma importação antiga.`,
  ],
  'log-entry-changed': () => [
    'That was changed in another tab meanwhile, so it was left as it is there.',
    'Isso foi alterado em outra aba nesse meio-tempo, então ficou como está lá.',
  ],
  'sheet-ambiguous': (d, { field }) => [
    `Several sheets hold results: ${names(d.choices)}. Choose one or more with ${field('sheets')}.`,
    `Várias abas têm resultados: ${names(d.choices)}. Escolha uma ou mais com ${field('sheets')}.`,
  ],
  'sheets-need-workbook': (_, { field }) => [
    `Only an xlsx file has sheets. Leave ${field('sheets')} out.`,
    `Só um arquivo xlsx tem abas. Retire ${field('sheets')}.`,
  ],
  'results-players-unnamed': (_, locale) => [
    `No column names the players. Leave ${locale.field('players')} out, or name one with ${locale.field('columns')}${typed(locale, ' player=HEADER')}.`,
    `Nenhuma coluna traz os jogadores. Retire ${locale.field('players')}, ou indique uma com ${locale.field('columns')}${typed(locale, ' player=CABEÇALHO')}.`,
  ],
  'bankroll-currency-differs': (d, { field }) => [
    `The bankroll is in ${quote(d.typed)}, but the results are in ${names(d.currencies)}. Give it in the same currency, or convert them with ${field('currency')} and ${field('rates')}.`,
    `A banca está em ${quote(d.typed)}, mas os resultados estão em ${names(d.currencies)}. Informe-a na mesma moeda, ou converta-os com ${field('currency')} e ${field('rates')}.`,
  ],
  'pair-unreadable': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} needs an equals sign, as in ${d.example}.`,
    `${field(d.field)}: ${quote(d.token)} precisa de um sinal de igual, como em ${d.example}.`,
  ],
  'column-not-found': (d, { field }) => [
    `${field('columns')}: there is no column ${quote(d.token)}. Choose from: ${names(d.headers)}.`,
    `${field('columns')}: não existe a coluna ${quote(d.token)}. Escolha entre: ${names(d.headers)}.`,
  ],
  'prize-column-negative': (d, locale) => [
    `A prize or cash-out cannot be below zero: ${cell(d, locale)}. If that column is the profit, say so with ${locale.field('columns')}${typed(locale, ` net=${quote(d.column)}`)}.`,
    `Um prêmio ou uma saída não pode ser menor que zero: ${cell(d, locale)}. Se essa coluna é o lucro, indique com ${locale.field('columns')}${typed(locale, ` net=${quote(d.column)}`)}.`,
  ],
  'date-order-unknown': (d, locale) => [
    `No date shows whether the day or the month comes first, as in ${cell(d, locale)}. Say which with ${locale.field('dateOrder')}${typed(locale, ' dmy for day first, or mdy for month first')}.`,
    `Nenhuma data mostra se vem primeiro o dia ou o mês, como em ${cell(d, locale)}. Diga qual com ${locale.field('dateOrder')}${typed(locale, ' dmy para dia primeiro, ou mdy para mês primeiro')}.`,
  ],
  'date-order-mixed': ({ dayFirst: day, monthFirst: month }, locale) => [
    `${quote(day.token)} on line ${day.line} has the day first, but ${quote(month.token)} on line ${month.line} has the month first. Correct one, or set ${locale.field('dateOrder')}${typed(locale, ' dmy or mdy')} to leave out the dates that do not fit.`,
    `${quote(day.token)} na linha ${day.line} tem o dia primeiro, mas ${quote(month.token)} na linha ${month.line} tem o mês primeiro. Corrija uma delas, ou informe ${locale.field('dateOrder')}${typed(locale, ' dmy ou mdy')} para deixar de fora as datas que não servem.`,
  ],
  ...resultsDoubts,
};
