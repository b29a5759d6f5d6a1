import type { TableProblems } from '../../import/tables/problems.js';
import { quote, type Catalog } from '../catalog.js';
import type { Locale } from '../locale.js';

const STRUCTURES_LISTED = 20;

const at = (line: number, { say }: Locale): string => say(`Line ${line}: `, `Linha ${line}: `);
const kindName = (kind: string, { say }: Locale): string =>
  kind === 'stacks' ? 'stacks' : say('prizes', 'prêmios');
const example = (kind: string, { say }: Locale): string =>
  kind === 'stacks' ? '"Ana 5000"' : say('"1st 500" or "10-18 21.60"', '"1º 500" ou "10-18 21,60"');

export const tableProblems: Catalog<TableProblems> = {
  'table-missing': ({ kind }, locale) =>
    locale.say(
      `The table has no ${kindName(kind, locale)} in it. Give one on each line, like ${example(kind, locale)}.`,
      `A tabela não tem ${kindName(kind, locale)}. Escreva um por linha, como ${example(kind, locale)}.`,
    ),
  'table-not-text': (_, { say }) =>
    say(
      'The file is not text. From a spreadsheet, save it as CSV, or paste its cells into a text file.',
      'O arquivo não é de texto. Na planilha, salve como CSV, ou cole as células em um arquivo de texto.',
    ),
  'table-too-long': (d, { say, number }) =>
    say(
      `The table is over the limit of ${number(d.maxLines)} lines. Keep only the stacks and the prizes.`,
      `A tabela passa do limite de ${number(d.maxLines)} linhas. Deixe só os stacks e os prêmios.`,
    ),
  'table-row-unreadable': ({ kind, line, token }, locale) =>
    at(line, locale) +
    locale.say(
      `${quote(token)} cannot be read as a row of ${kindName(kind, locale)}. Write it like the other rows or like ${example(kind, locale)}, or delete it.`,
      `${quote(token)} não pôde ser lida como linha de ${kindName(kind, locale)}. Escreva como as outras ou como ${example(kind, locale)}, ou apague-a.`,
    ),
  'table-row-ambiguous': ({ line, token }, locale) =>
    at(line, locale) +
    locale.say(
      `in ${quote(token)} it is unclear which number is a stack. Put one player on each line, with a semicolon between columns, and any prizes under a line that says "Prizes".`,
      `em ${quote(token)} não fica claro qual número é um stack. Ponha um jogador por linha, com ponto e vírgula entre as colunas, e os prêmios abaixo de uma linha escrita "Prêmios".`,
    ),
  'table-row-too-wide': ({ line, token }, locale) =>
    at(line, locale) +
    locale.say(
      `${quote(token)} has more cells than the header. If a number has a comma in it, put that number in quotes.`,
      `${quote(token)} tem mais células que o cabeçalho. Se um número tem vírgula, ponha-o entre aspas.`,
    ),
  'table-row-without-chips': ({ line, token }, locale) =>
    at(line, locale) +
    locale.say(
      `${quote(token)} has no chips. List only the players who are still in, each with more than 0.`,
      `${quote(token)} não tem fichas. Liste só quem ainda está no torneio, cada um com mais de 0.`,
    ),
  'table-quote-broken': ({ line }, locale) =>
    at(line, locale) +
    locale.say(
      'a cell opens with a quotation mark and does not end with one. Close it, or remove it.',
      'uma célula começa com aspas e não termina com elas. Feche-as ou retire-as.',
    ),
  'table-column-unclear': (d, locale) =>
    locale.say(
      `Which column holds the ${kindName(d.kind, locale)}? Give ${locale.field(d.field)} the number of one: ${d.columns.join(', ')}.`,
      `Qual coluna tem os ${kindName(d.kind, locale)}? Informe em ${locale.field(d.field)} o número de uma: ${d.columns.join(', ')}.`,
    ),
  'table-column-used': (d, locale) =>
    locale.say(
      `The ${kindName(d.kind, locale)} were read from column ${d.column}. ${locale.field(d.field)} chooses another.`,
      `Os ${kindName(d.kind, locale)} foram lidos da coluna ${d.column}. Use ${locale.field(d.field)} para escolher outra.`,
    ),
  'table-lines-skipped': ({ lines, count, token }, { say, list, number }) => {
    if (count === 1) {
      return say(
        `Line ${lines[0]} was skipped as a title, a total or a note: ${quote(token)}.`,
        `A linha ${lines[0]} foi ignorada por ser título, total ou nota: ${quote(token)}.`,
      );
    }
    const more = number(count - lines.length);
    const rest = count > lines.length ? [say(`${more} more`, `mais ${more}`)] : [];
    const which = list([...lines.map(String), ...rest]);
    return say(
      `Lines ${which} were skipped as titles, totals, notes or other tables. The first is ${quote(token)}.`,
      `As linhas ${which} foram ignoradas por serem títulos, totais, notas ou outras tabelas. A primeira é ${quote(token)}.`,
    );
  },
  'table-prizes-replaced': (_, { say }) =>
    say(
      'The file of stacks has prizes too. Those given apart from it were used.',
      'O arquivo de stacks também tem prêmios. Foram usados os informados à parte.',
    ),
  'stacks-missing': (_, { say, field }) =>
    say(
      `The stacks are missing. Give each player's chips in ${field('stacks')}, or a table of them in a file.`,
      `Faltam os stacks. Informe as fichas de cada jogador em ${field('stacks')}, ou uma tabela com elas em um arquivo.`,
    ),
  'structure-file-unreadable': (_, { say }) =>
    say(
      'The file looks like JSON, but is not a whole HRC structure file with an amount for each place. Export it again, or paste the prizes as a table.',
      'O arquivo parece JSON, mas não é um arquivo de estrutura do HRC completo, com um valor por lugar. Exporte de novo, ou cole os prêmios como tabela.',
    ),
  'structure-unclear': ({ names }, { say, field }) => {
    const listed = names.slice(0, STRUCTURES_LISTED).map((name, at) => `${at + 1} ${quote(name)}`);
    const choices = listed.join(', ') + (names.length > listed.length ? ', …' : '');
    return say(
      `Which of the file's structures? Give ${field('pick')} a name or a number: ${choices}.`,
      `Qual das estruturas do arquivo? Informe em ${field('pick')} um nome ou número: ${choices}.`,
    );
  },
  'structure-has-bounties': ({ name, bountyType, progressive }, { say, percent }) => {
    const share = progressive === undefined ? '' : percent(progressive, 0);
    return say(
      `${quote(name)} has bounties of type ${quote(bountyType)}${share && `, ${share} progressive`}. Only its prizes were read: give the bounties yourself.`,
      `${quote(name)} tem bounties do tipo ${quote(bountyType)}${share && `, ${share} progressivos`}. Só os prêmios foram lidos: informe os bounties à parte.`,
    );
  },
};
