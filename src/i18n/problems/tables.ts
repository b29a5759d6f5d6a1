import type { Mentions, TableProblems } from '../../import/tables/problems.js';
import { quote, type Catalog } from '../catalog.js';
import type { Locale } from '../locale.js';

const STRUCTURES_LISTED = 20;

const at = (line: number, { say }: Locale): string => say(`Line ${line}: `, `Linha ${line}: `);
const kindName = (kind: string, { say }: Locale): string =>
  kind === 'stacks' ? 'stacks' : say('prizes', 'prêmios');
const example = (kind: string, { say }: Locale): string =>
  kind === 'stacks' ? '"Ana 5000"' : say('"1st 500" or "10-18 21.60"', '"1º 500" ou "10-18 21,60"');

/** The first few of what a warning concerns, each with its line. */
function mentioned({ lines, tokens, count }: Mentions, { say, list, number }: Locale): string {
  const items = tokens.map((token, at) => `${quote(token)} (${say('line', 'linha')} ${lines[at]})`);
  const more = number(count - tokens.length);
  return list(count > tokens.length ? [...items, say(`${more} more`, `mais ${more}`)] : items);
}

/** A sentence in each language around that list, which takes the place of its "…". */
const listing =
  (english: string, portuguese: string) =>
  (details: Mentions, locale: Locale): string =>
    locale.say(english, portuguese).replace('…', () => mentioned(details, locale));

export const tableProblems: Catalog<TableProblems> = {
  'table-missing': ({ kind }, locale) => [
    `The table has no ${kindName(kind, locale)} in it. Give one on each line, like ${example(kind, locale)}.`,
    `A tabela não tem ${kindName(kind, locale)}. Escreva um por linha, como ${example(kind, locale)}.`,
  ],
  'table-not-text': () => [
    'The file is not text. From a spreadsheet, save it as CSV, or paste its cells into a text file.',
    'O arquivo não é de texto. Na planilha, salve como CSV, ou cole as células em um arquivo de texto.',
  ],
  'table-too-long': (d, { number }) => [
    `The table is over the limit of ${number(d.maxLines)} lines. Keep only the stacks and the prizes.`,
    `A tabela passa do limite de ${number(d.maxLines)} linhas. Deixe só os stacks e os prêmios.`,
  ],
  'table-line-too-long': ({ line, maxLength }, locale) =>
    at(line, locale) +
    locale.say(
      `it is over the limit of ${locale.number(maxLength)} characters. Put each player or prize on a line of its own.`,
      `ela passa do limite de ${locale.number(maxLength)} caracteres. Ponha cada jogador ou prêmio em sua própria linha.`,
    ),
  'table-too-many-words': (d, { number }) => [
    `The table is over the limit of ${number(d.maxWords)} words, numbers and signs. Keep only the columns of names, stacks and prizes.`,
    `A tabela passa do limite de ${number(d.maxWords)} palavras, números e sinais. Deixe só as colunas de nomes, stacks e prêmios.`,
  ],
  'table-too-many-headers': ({ max }, { number }) => [
    `The text is over the limit of ${number(max)} tables. Keep one header, above all the rows.`,
    `O texto passa do limite de ${number(max)} tabelas. Deixe um só cabeçalho, acima de todas as linhas.`,
  ],
  'table-row-unreadable': ({ kind, line, token }, locale) =>
    at(line, locale) +
    locale.say(
      `${quote(token)} cannot be read as a row of ${kindName(kind, locale)}. Write it like the other rows or like ${example(kind, locale)}, or delete it.`,
      `${quote(token)} não pôde ser lida como linha de ${kindName(kind, locale)}. Escreva como as outras ou como ${example(kind, locale)}, ou apague-a.`,
    ),
  'table-row-ambiguous': ({ kind, line, token, readings }, locale) => {
    const { say, brief } = locale;
    const either = readings.map((value) => brief(value, 4)).join(say(' or ', ' ou '));
    if (readings.length === 0) {
      return (
        at(line, locale) +
        say(
          `${quote(token)} may be a stack with no name, or a prize. Give it a name, or put the prizes under a line that says "Prizes".`,
          `${quote(token)} pode ser um stack sem nome ou um prêmio. Dê um nome a ele, ou ponha os prêmios abaixo de uma linha escrita "Prêmios".`,
        )
      );
    }
    const [noun, substantivo] = kind === 'stacks' ? ['stack', 'stack'] : ['prize', 'prêmio'];
    return (
      at(line, locale) +
      say(
        `in ${quote(token)} the ${noun} may be ${either}. Leave one amount on the line, written without spaces, or put a semicolon between columns.`,
        `em ${quote(token)} o ${substantivo} pode ser ${either}. Deixe um só valor na linha, escrito sem espaços, ou ponha ponto e vírgula entre as colunas.`,
      )
    );
  },
  'table-row-too-short': ({ line, token }, locale) =>
    at(line, locale) +
    locale.say(
      `${quote(token)} has fewer cells than the header, and it is unclear which is missing. Put a "-" in the empty one.`,
      `${quote(token)} tem menos células que o cabeçalho, e não fica claro qual falta. Ponha um "-" na que está vazia.`,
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
  'table-prize-not-money': ({ line, token }, locale) =>
    at(line, locale) +
    locale.say(
      `the number in ${quote(token)} seems to be part of a name, and no amount. Write what the prize is worth, as in $109.`,
      `o número em ${quote(token)} parece ser parte de um nome, e não um valor. Escreva quanto vale o prêmio, como R$ 109.`,
    ),
  'table-quote-broken': ({ line }, locale) =>
    at(line, locale) +
    locale.say(
      'a cell opens with a quotation mark and does not end with one. Close it, or remove it.',
      'uma célula começa com aspas e não termina com elas. Feche-as ou retire-as.',
    ),
  'table-column-unclear': (d, locale) => [
    `Which column holds the ${kindName(d.kind, locale)}? Give ${locale.field(d.field)} the number of one: ${d.columns.join(', ')}.`,
    `Qual coluna tem os ${kindName(d.kind, locale)}? Informe em ${locale.field(d.field)} o número de uma: ${d.columns.join(', ')}.`,
  ],
  'table-column-used': (d, locale) => [
    `The ${kindName(d.kind, locale)} were read from column ${d.column}, and not from ${d.others.join(', ')}. ${locale.field(d.field)} chooses another.`,
    `Os ${kindName(d.kind, locale)} foram lidos da coluna ${d.column}, e não de ${d.others.join(', ')}. Use ${locale.field(d.field)} para escolher outra.`,
  ],
  'table-lines-skipped': (details, locale) => {
    const { lines, count, token } = details;
    if (count === 1) {
      return [
        `Line ${lines[0]} was skipped as a title, a total or a note: ${quote(token)}.`,
        `A linha ${lines[0]} foi ignorada por ser título, total ou nota: ${quote(token)}.`,
      ];
    }
    const which = mentioned(details, locale);
    return [
      `Skipped as titles, totals, notes or other tables: ${which}.`,
      `Linhas ignoradas por serem títulos, totais, notas ou outras tabelas: ${which}.`,
    ];
  },
  'table-text-left-out': listing(
    'Left out, as notes beside the amounts: …. If that changes a stack or a prize, write it into the amount.',
    'Ficou de fora, como nota ao lado dos valores: …. Se isso muda um stack ou um prêmio, inclua no valor.',
  ),
  'table-players-out': listing(
    'Left out for having no chips, or being marked as out: …. Give a stack, and no such mark, to anyone who is still in.',
    'Ficou de fora por não ter fichas, ou por ter marca de eliminado: …. Informe o stack, sem essa marca, de quem ainda está no torneio.',
  ),
  'table-row-doubtful': listing(
    'Read as a player, though it may be a title, a total, a prize or a remark: …. Delete any line that is not a player.',
    'Foi lido como jogador, mas pode ser título, total, prêmio ou comentário: …. Apague as linhas que não forem de jogadores.',
  ),
  'table-stack-tiny': listing(
    'Read as written, though far below the other stacks: …. If a "k" or an "M" is missing, add it.',
    'Foi lido como está, embora muito abaixo dos outros stacks: …. Se falta um "k" ou um "M", acrescente.',
  ),
  'table-line-split': listing(
    'Read as several players on one line: …. If a line is about one player, leave only the name and the stack on it.',
    'Foi lido como vários jogadores na mesma linha: …. Se a linha é de um só jogador, deixe nela só o nome e o stack.',
  ),
  'table-name-repeated': listing(
    'Counted as another player, though the name came before: …. If it is the same person, delete the stack that is out of date.',
    'Contou como outro jogador, embora o nome já tenha aparecido: …. Se é a mesma pessoa, apague o stack desatualizado.',
  ),
  'table-number-in-name': listing(
    'The last number was read as the stack, and the others as part of the name: …. If that is wrong, put a semicolon before the stack.',
    'O último número foi lido como stack, e os outros como parte do nome: …. Se não for isso, ponha ponto e vírgula antes do stack.',
  ),
  'table-first-number-is-rank': listing(
    'The lines start 1, 2, 3, so those were read as ranks and not as thousands, as in …. If they are thousands, remove the spaces.',
    'As linhas começam com 1, 2, 3, que foram lidos como posições e não como milhares, como em …. Se são milhares, tire os espaços.',
  ),
  'table-tickets-counted': listing(
    'Tickets were counted as money, at face value: …. If one is worth less to you, write that amount instead.',
    'Os tickets contaram como dinheiro, pelo valor de face: …. Se algum vale menos para você, escreva esse valor no lugar.',
  ),
  'table-total-differs': ({ kind, line, token, sum }, locale) =>
    at(line, locale) +
    locale.say(
      `it says ${quote(token)}, but the ${kindName(kind, locale)} that were read add up to ${locale.brief(sum)}. Check that no row is missing or misread.`,
      `ela diz ${quote(token)}, mas os ${kindName(kind, locale)} lidos somam ${locale.brief(sum)}. Confira se nenhuma linha falta ou foi mal lida.`,
    ),
  'table-prizes-replaced': () => [
    'The file of stacks has prizes too. Those given apart from it were used.',
    'O arquivo de stacks também tem prêmios. Foram usados os informados à parte.',
  ],
  'stacks-missing': (_, { field }) => [
    `The stacks are missing. Give each player's chips in ${field('stacks')}, or a table of them in a file.`,
    `Faltam os stacks. Informe as fichas de cada jogador em ${field('stacks')}, ou uma tabela com elas em um arquivo.`,
  ],
  'structure-file-unreadable': () => [
    'The file looks like JSON, but is not a whole HRC structure file with an amount for each place. Export it again, or paste the prizes as a table.',
    'O arquivo parece JSON, mas não é um arquivo de estrutura do HRC completo, com um valor por lugar. Exporte de novo, ou cole os prêmios como tabela.',
  ],
  'structure-unclear': ({ names }, { field }) => {
    const listed = names.slice(0, STRUCTURES_LISTED).map((name, at) => `${at + 1} ${quote(name)}`);
    const choices = listed.join(', ') + (names.length > listed.length ? ', …' : '');
    return [
      `Which of the file's structures? Give ${field('pick')} a name or a number: ${choices}.`,
      `Qual das estruturas do arquivo? Informe em ${field('pick')} um nome ou número: ${choices}.`,
    ];
  },
  'structure-has-bounties': ({ name, bountyType, progressive }, { percent }) => {
    const share = progressive === undefined ? '' : percent(progressive, 0);
    return [
      `${quote(name)} has bounties of type ${quote(bountyType)}${share && `, ${share} progressive`}. Only its prizes were read: give the bounties yourself.`,
      `${quote(name)} tem bounties do tipo ${quote(bountyType)}${share && `, ${share} progressivos`}. Só os prêmios foram lidos: informe os bounties à parte.`,
    ];
  },
};
