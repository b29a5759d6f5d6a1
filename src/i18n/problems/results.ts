import type { CellAt, ResultsProblems } from '../../import/results/problems.js';
import { quote, quoteSome, type Catalog } from '../catalog.js';
import type { Locale } from '../locale.js';
import { skipReason } from '../reports/results-reading.js';
import { typed } from './typed.js';

const MOST_NAMES = 30;

const names = (all: string[]): string => quoteSome(all.filter(Boolean), MOST_NAMES);

function cell({ line, column, token }: CellAt, { say }: Locale): string {
  return say(
    `${quote(token)} on line ${line}, under ${quote(column)}`,
    `${quote(token)} na linha ${line}, coluna ${quote(column)}`,
  );
}

/** The first such cell, and how many more there are. */
function cells(first: CellAt & { count: number }, locale: Locale): string {
  const more = locale.number(first.count - 1);
  return (
    cell(first, locale) +
    (first.count > 1 ? locale.say(`, and ${more} more`, `, e mais ${more}`) : '')
  );
}

export const resultsProblems: Catalog<ResultsProblems> = {
  'results-too-large': (d, { say, brief }) =>
    say(
      `The file is over the limit of ${brief(d.maxBytes / 1e6)} MB. Split it, or export less.`,
      `O arquivo passa do limite de ${brief(d.maxBytes / 1e6)} MB. Divida-o ou exporte menos dados.`,
    ),
  'results-too-many-rows': (d, { say, number }) =>
    say(
      `The file has more than ${number(d.maxRows)} rows. Split it, or export less.`,
      `O arquivo tem mais de ${number(d.maxRows)} linhas. Divida-o ou exporte menos dados.`,
    ),
  'workbook-too-large': (d, { say, brief }) =>
    say(
      `The workbook unpacks to more than ${brief(d.maxBytes / 1e6)} MB or spans more than ${brief(d.maxCells / 1e6)} million cells. Save the sheet of results as CSV.`,
      `A planilha, descompactada, passa de ${brief(d.maxBytes / 1e6)} MB ou de ${brief(d.maxCells / 1e6)} milhões de células. Salve a aba de resultados como CSV.`,
    ),
  'results-not-a-table': (_, { say }) =>
    say(
      'This is not a CSV, TSV or xlsx file, or it is damaged or has a password. Open it in your spreadsheet and save it as xlsx or CSV.',
      'Este arquivo não é CSV, TSV nem xlsx, ou está danificado ou tem senha. Abra-o no seu editor de planilhas e salve como xlsx ou CSV.',
    ),
  'results-quote-broken': (d, { say }) =>
    say(
      `Line ${d.line} opens a quotation mark that does not close at the end of its cell, so the rows after it cannot be told apart. Close it or remove it.`,
      `A linha ${d.line} abre aspas que não fecham no fim da célula, e as linhas seguintes se misturam. Feche ou retire as aspas.`,
    ),
  'results-empty': (_, { say }) =>
    say(
      'The file has no results. It needs a header and a row for each session or tournament.',
      'O arquivo não tem resultados. Ele precisa de um cabeçalho e de uma linha por sessão ou torneio.',
    ),
  'results-header-missing': (d, locale) =>
    locale.say(
      `Found no column for the profit, nor for both buy-in and prize. Line ${d.line} has ${names(d.headers)}. Say which they are with ${locale.field('columns')}${typed(locale, ', by header or number: net=HEADER, or buy-in=HEADER prize=HEADER')}.`,
      `Não há coluna de lucro, nem de buy-in e prêmio. A linha ${d.line} tem ${names(d.headers)}. Indique quais são com ${locale.field('columns')}${typed(locale, ', pelo cabeçalho ou número: net=CABEÇALHO, ou buy-in=CABEÇALHO prize=CABEÇALHO')}.`,
    ),
  'results-second-table': (d, { say }) =>
    say(
      `Line ${d.line} starts a second table, with other columns. Give each table its own sheet or file.`,
      `A linha ${d.line} começa uma segunda tabela, com outras colunas. Ponha cada tabela em uma aba ou arquivo.`,
    ),
  'results-none-read': (d, locale) =>
    locale.say(
      `No row could be read as a result. Line ${d.first.line}: ${skipReason(d.first, locale)}. Correct the file, or set its columns with ${locale.field('columns')}.`,
      `Nenhuma linha pôde ser lida como resultado. Linha ${d.first.line}: ${skipReason(d.first, locale)}. Corrija o arquivo ou indique as colunas com ${locale.field('columns')}.`,
    ),
  'sheet-ambiguous': (d, { say, field }) =>
    say(
      `Several sheets hold results: ${names(d.choices)}. Choose one or more with ${field('sheets')}.`,
      `Várias abas têm resultados: ${names(d.choices)}. Escolha uma ou mais com ${field('sheets')}.`,
    ),
  'sheets-need-workbook': (_, { say, field }) =>
    say(
      `Only an xlsx file has sheets. Leave ${field('sheets')} out.`,
      `Só um arquivo xlsx tem abas. Retire ${field('sheets')}.`,
    ),
  'results-players-unnamed': (_, locale) =>
    locale.say(
      `No column names the players. Leave ${locale.field('players')} out, or name one with ${locale.field('columns')}${typed(locale, ' player=HEADER')}.`,
      `Nenhuma coluna traz os jogadores. Retire ${locale.field('players')}, ou indique uma com ${locale.field('columns')}${typed(locale, ' player=CABEÇALHO')}.`,
    ),
  'bankroll-currency-differs': (d, { say, field }) =>
    say(
      `The bankroll is in ${quote(d.typed)}, but the results are in ${names(d.currencies)}. Give it in the same currency, or convert them with ${field('currency')} and ${field('rates')}.`,
      `A banca está em ${quote(d.typed)}, mas os resultados estão em ${names(d.currencies)}. Informe-a na mesma moeda, ou converta-os com ${field('currency')} e ${field('rates')}.`,
    ),
  'pair-unreadable': (d, { say, field }) =>
    say(
      `${field(d.field)}: ${quote(d.token)} needs an equals sign, as in ${d.example}.`,
      `${field(d.field)}: ${quote(d.token)} precisa de um sinal de igual, como em ${d.example}.`,
    ),
  'column-not-found': (d, { say, field }) =>
    say(
      `${field('columns')}: there is no column ${quote(d.token)}. Choose from: ${names(d.headers)}.`,
      `${field('columns')}: não existe a coluna ${quote(d.token)}. Escolha entre: ${names(d.headers)}.`,
    ),
  'prize-column-negative': (d, locale) =>
    locale.say(
      `A prize or cash-out cannot be below zero: ${cell(d, locale)}. If that column is the profit, say so with ${locale.field('columns')}${typed(locale, ` net=${quote(d.column)}`)}.`,
      `Um prêmio ou uma saída não pode ser menor que zero: ${cell(d, locale)}. Se essa coluna é o lucro, indique com ${locale.field('columns')}${typed(locale, ` net=${quote(d.column)}`)}.`,
    ),
  'date-order-unknown': (d, locale) =>
    locale.say(
      `No date shows whether the day or the month comes first, as in ${cell(d, locale)}. Say which with ${locale.field('dateOrder')}${typed(locale, ' dmy for day first, or mdy for month first')}.`,
      `Nenhuma data mostra se vem primeiro o dia ou o mês, como em ${cell(d, locale)}. Diga qual com ${locale.field('dateOrder')}${typed(locale, ' dmy para dia primeiro, ou mdy para mês primeiro')}.`,
    ),
  'date-order-mixed': ({ dayFirst: day, monthFirst: month }, locale) =>
    locale.say(
      `${quote(day.token)} on line ${day.line} has the day first, but ${quote(month.token)} on line ${month.line} has the month first. Correct one, or set ${locale.field('dateOrder')}${typed(locale, ' dmy or mdy')} to leave out the dates that do not fit.`,
      `${quote(day.token)} na linha ${day.line} tem o dia primeiro, mas ${quote(month.token)} na linha ${month.line} tem o mês primeiro. Corrija uma delas, ou informe ${locale.field('dateOrder')}${typed(locale, ' dmy ou mdy')} para deixar de fora as datas que não servem.`,
    ),
  'results-rows-unread': (d, { say, number }) =>
    d.count === 1
      ? say(
          '1 row could not be read and does not count. It is listed among the rows left out.',
          '1 linha não pôde ser lida e não conta. Ela está entre as linhas deixadas de fora.',
        )
      : say(
          `${number(d.count)} rows could not be read and do not count. They are listed among the rows left out.`,
          `${number(d.count)} linhas não puderam ser lidas e não contam. Elas estão entre as linhas deixadas de fora.`,
        ),
  'results-cells-ignored': (d, locale) =>
    locale.say(
      `Could not read ${cells(d, locale)}. Such sessions count in the profit, but not in a rate that needs the cell. Write blinds like 1/2 and hours like 3:30.`,
      `Não foi possível ler ${cells(d, locale)}. Essas sessões contam no lucro, mas não na taxa que depende da célula. Escreva blinds como 1/2 e horas como 3:30.`,
    ),
  'results-three-decimals': (d, locale) =>
    locale.say(
      `Read as thousands, though the same mark starts the cents elsewhere in the file: ${cells(d, locale)}. If they are decimals, round them to two.`,
      `Lido como milhares, embora o mesmo sinal separe os centavos no resto do arquivo: ${cells(d, locale)}. Se são decimais, arredonde para duas casas.`,
    ),
  'results-profit-differs': (d, locale) =>
    locale.say(
      `The profit is not the prize less the cost: ${cells(d, locale)}. The profit was used as written. To have it worked out, leave its column unused with ${locale.field('columns')}${typed(locale, ' net=')}.`,
      `O lucro não é o prêmio menos o custo: ${cells(d, locale)}. Valeu o lucro como está escrito. Para que seja calculado, deixe essa coluna sem uso com ${locale.field('columns')}${typed(locale, ' net=')}.`,
    ),
  'results-kind-assumed': (d, locale) =>
    d.kind === 'cash'
      ? locale.say(
          `Rows that do not say what was played were read as cash sessions. If they are not, say so with ${locale.field('kind')}${typed(locale, ' tournament')}.`,
          `As linhas que não dizem o que foi jogado foram lidas como cash game. Se não forem, indique com ${locale.field('kind')}${typed(locale, ' tournament')}.`,
        )
      : locale.say(
          `Rows that do not say what was played were read as tournaments. If they are not, say so with ${locale.field('kind')}${typed(locale, ' cash')}.`,
          `As linhas que não dizem o que foi jogado foram lidas como torneios. Se não forem, indique com ${locale.field('kind')}${typed(locale, ' cash')}.`,
        ),
  'results-rows-summed': (d, { say }) =>
    say(
      `${quote(d.column)} shows that a row holds several tournaments, but each row was read as one. The profit holds; for the other figures, export a row for each tournament.`,
      `${quote(d.column)} mostra que uma linha reúne vários torneios, mas cada linha foi lida como um só. O lucro vale; para os outros números, exporte uma linha por torneio.`,
    ),
  'results-players-mixed': (d, { say, field }) =>
    say(
      `These players' results were added up: ${names(d.players)}. Choose among them with ${field('players')}.`,
      `Foram somados os resultados destes jogadores: ${names(d.players)}. Escolha entre eles com ${field('players')}.`,
    ),
  'results-currency-assumed': (d, { say, number }) =>
    say(
      `Rows with no currency (${number(d.count)}) were counted in ${quote(d.currency)}, like the rest. Mark any that are in another.`,
      `As linhas sem moeda (${number(d.count)}) foram contadas em ${quote(d.currency)}, como as demais. Marque as que forem de outra.`,
    ),
  'results-currencies-apart': (d, { say, field }) => {
    const all = names(d.currencies.map((currency) => currency ?? say('unmarked', 'sem moeda')));
    return say(
      `Each currency is counted apart: ${all}. To join them, give ${field('currency')} and ${field('rates')}.`,
      `Cada moeda é contada à parte: ${all}. Para juntá-las, informe ${field('currency')} e ${field('rates')}.`,
    );
  },
  'results-rate-unused': (d, { say }) =>
    say(
      `The rate for ${quote(d.currency)} converted nothing. Check the code.`,
      `O câmbio de ${quote(d.currency)} não converteu nada. Confira o código.`,
    ),
  'results-sample-small': (_, { say }) =>
    say(
      'With under 30 sessions or 500 tournaments, luck outweighs skill and even the interval is rough. Do not move up on these figures alone.',
      'Com menos de 30 sessões ou 500 torneios, a sorte pesa mais que a habilidade e até o intervalo é impreciso. Não suba de limite só por estes números.',
    ),
};
