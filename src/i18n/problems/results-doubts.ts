import type { CellAt, ResultsDoubts } from '../../import/results/problems.js';
import { quote, quoteSome, type Catalog } from '../catalog.js';
import type { Locale } from '../locale.js';
import { typed } from './typed.js';

const MOST_NAMES = 30;

export const names = (all: string[]): string => quoteSome(all.filter(Boolean), MOST_NAMES);

export function cell({ line, column, token }: CellAt, { say }: Locale): string {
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

/** The option that sets columns, with what to type after it. */
const setting = (locale: Locale, pair: string): string =>
  locale.field('columns') + typed(locale, ` ${pair}`);

const OTHER_READING = {
  rebuys: 'rebuy-cost',
  rebuyCost: 'rebuys',
  addOns: 'add-on-cost',
  addOnCost: 'add-ons',
};

const PRICE_OR_TOTAL = {
  rebuyCost: 'rebuy-price',
  rebuyPrice: 'rebuy-cost',
  addOnCost: 'add-on-price',
  addOnPrice: 'add-on-cost',
};

export const resultsDoubts: Catalog<ResultsDoubts> = {
  'results-rows-unread': (d, { number }) =>
    d.count === 1
      ? [
          '1 row could not be read and does not count. It is listed among the rows left out.',
          '1 linha não pôde ser lida e não conta. Ela está entre as linhas deixadas de fora.',
        ]
      : [
          `${number(d.count)} rows could not be read and do not count. They are listed among the rows left out.`,
          `${number(d.count)} linhas não puderam ser lidas e não contam. Elas estão entre as linhas deixadas de fora.`,
        ],
  'results-cells-ignored': (d, locale) => [
    `Could not read ${cells(d, locale)}. Such sessions count in the profit, but not in a rate that needs the cell. Write blinds like 1/2 and hours like 3:30.`,
    `Não foi possível ler ${cells(d, locale)}. Essas sessões contam no lucro, mas não na taxa que depende da célula. Escreva blinds como 1/2 e horas como 3:30.`,
  ],
  'results-three-decimals': (d, locale) => [
    `Read as thousands, though the same mark starts the cents elsewhere in the file: ${cells(d, locale)}. If they are decimals, round them to two.`,
    `Lido como milhares, embora o mesmo sinal separe os centavos no resto do arquivo: ${cells(d, locale)}. Se são decimais, arredonde para duas casas.`,
  ],
  'results-profit-differs': (d, locale) => [
    `The profit is not the prize less the cost: ${cells(d, locale)}. The profit was used as written. To have it worked out, leave its column unused with ${locale.field('columns')}${typed(locale, ' net=')}.`,
    `O lucro não é o prêmio menos o custo: ${cells(d, locale)}. Valeu o lucro como está escrito. Para que seja calculado, deixe essa coluna sem uso com ${locale.field('columns')}${typed(locale, ' net=')}.`,
  ],
  'results-amount-split': (d, locale) => [
    `Left out, since it may be one amount with thousands or cents after its comma, or two cells: ${cells(d, locale)}. Put such amounts in quotes, or separate the cells with semicolons.`,
    `Deixado de fora, pois pode ser um só valor, com milhares ou centavos depois da vírgula, ou duas células: ${cells(d, locale)}. Ponha esses valores entre aspas, ou separe as células com ponto e vírgula.`,
  ],
  'results-sign-from-word': (d, locale) => [
    `The profits have no minus signs, so a word was taken to mark a loss: ${cells(d, locale)}. If it does not, leave that column unused with ${setting(locale, 'outcome=')}.`,
    `Os lucros não têm sinal de menos, então uma palavra foi tomada como marca de perda: ${cells(d, locale)}. Se não for, deixe essa coluna sem uso com ${setting(locale, 'outcome=')}.`,
  ],
  'results-word-differs': (d, locale) => [
    `A word for a win or a loss disagrees with the sign of the profit: ${cells(d, locale)}. The profit was used as written. Correct whichever is wrong.`,
    `Uma palavra de ganho ou perda não bate com o sinal do lucro: ${cells(d, locale)}. Valeu o lucro como está escrito. Corrija o que estiver errado.`,
  ],
  'results-row-counted': (d, locale) => [
    `Counted as a result, though it may be a total or a deposit, withdrawal or bonus: ${cells(d, locale)}. If it is not play, delete the row.`,
    `Contado como resultado, mas pode ser um total, depósito, saque ou bônus: ${cells(d, locale)}. Se não for jogo, apague a linha.`,
  ],
  'results-row-left-out': (d, locale) => [
    `Left out as a total or a deposit, withdrawal or bonus, though it may be a result: ${cells(d, locale)}. If it is play, give the row its date and its stakes or hours.`,
    `Deixado de fora como total, depósito, saque ou bônus, mas pode ser um resultado: ${cells(d, locale)}. Se for jogo, informe na linha a data e o limite ou as horas.`,
  ],
  'results-currency-differs': (d, locale) => [
    `The currency column disagrees with the currency in a header: ${cells(d, locale)}. The column was followed. To follow the header, leave the column unused with ${setting(locale, 'currency=')}.`,
    `A coluna de moeda não bate com a moeda de um cabeçalho: ${cells(d, locale)}. Valeu a coluna. Para valer o cabeçalho, deixe a coluna sem uso com ${setting(locale, 'currency=')}.`,
  ],
  'results-blinds-named': (d, locale) => [
    `Stakes with no currency were taken to be in that of the profit: ${cells(d, locale)}. If they are in dollars, the win rate is wrong: write them as $0.10/$0.25 and give ${locale.field('rates')}.`,
    `Limites sem moeda foram lidos na moeda do lucro: ${cells(d, locale)}. Se são em dólares, o win rate está errado: escreva-os como $0,10/$0,25 e informe ${locale.field('rates')}.`,
  ],
  'results-cost-below-buy-in': (d, locale) => [
    `Taken as all that was paid, though it is less than the buy-in: ${cells(d, locale)}. If it is an expense on top of the buy-in, say so with ${setting(locale, `expenses=${quote(d.column)}`)}.`,
    `Tomado como tudo o que foi pago, embora seja menor que o buy-in: ${cells(d, locale)}. Se é uma despesa além do buy-in, indique com ${setting(locale, `expenses=${quote(d.column)}`)}.`,
  ],
  'results-shares-assumed': (d, locale) => [
    `Taken as money from shares sold, and off the cost: ${cells(d, locale)}. The profit holds, but the ROI rests on that. For the ROI on whole buy-ins, leave the column unused with ${setting(locale, 'sold=')}.`,
    `Tomado como valor de cotas vendidas e tirado do custo: ${cells(d, locale)}. O lucro vale, mas o ROI depende disso. Para o ROI sobre os buy-ins inteiros, deixe a coluna sem uso com ${setting(locale, 'sold=')}.`,
  ],
  'results-transfer-by-sign': (d, locale) => [
    `Taken as a deposit if positive and a withdrawal if negative: ${cells(d, locale)}. Results do not depend on it, but check the bankroll.`,
    `Tomado como depósito se positivo e saque se negativo: ${cells(d, locale)}. Os resultados não dependem disso, mas confira a banca.`,
  ],
  'results-transfer-unread': (d, locale) => [
    `Left out of the bankroll: ${cells(d, locale)}. A deposit or withdrawal needs an amount and a date.`,
    `Deixado fora da banca: ${cells(d, locale)}. Um depósito ou saque precisa de valor e de data.`,
  ],
  'results-bankroll-partial': ({ count, first }, { number }) => [
    `The bankroll leaves out rows that are neither results nor plainly deposits, withdrawals, bonuses or expenses (${number(count)}), such as ${quote(first.value ?? '')} on line ${first.line}.`,
    `A banca não inclui as linhas que não são resultados nem, claramente, depósitos, saques, bônus ou despesas (${number(count)}), como ${quote(first.value ?? '')} na linha ${first.line}.`,
  ],
  'results-log-edited': (d) => [
    `Row ${d.line} of this log is not as Ficha wrote it, so the file was read as any other sheet. Check that it was not cut short.`,
    `A linha ${d.line} deste registro não está como o Ficha a escreveu, então o arquivo foi lido como uma planilha qualquer. Confira se ele não foi cortado.`,
  ],
  'results-rows-above': (d) => [
    `Line ${d.line} looks like a result, but stands above the header on line ${d.headerLine} and does not count. Put the header first, and give each table its own sheet or file.`,
    `A linha ${d.line} parece um resultado, mas está acima do cabeçalho da linha ${d.headerLine} e não conta. Ponha o cabeçalho no topo, e cada tabela em uma aba ou arquivo.`,
  ],
  'results-count-or-money': (d, locale) => {
    const other = setting(locale, `${OTHER_READING[d.readAs]}=${quote(d.column)}`);
    return d.readAs.endsWith('Cost')
      ? [
          `Read as money, though it may be a count: ${cell(d, locale)}. If it is a count, say so with ${other}.`,
          `Lido como dinheiro, mas pode ser uma quantidade: ${cell(d, locale)}. Se for quantidade, indique com ${other}.`,
        ]
      : [
          `Read as a count, at one buy-in each, though it may be money: ${cell(d, locale)}. If it is money, say so with ${other}.`,
          `Lido como quantidade, a um buy-in cada, mas pode ser dinheiro: ${cell(d, locale)}. Se for dinheiro, indique com ${other}.`,
        ];
  },
  'results-price-or-total': (d, locale) => {
    const other = setting(locale, `${PRICE_OR_TOTAL[d.readAs]}=${quote(d.column)}`);
    return d.readAs.endsWith('Price')
      ? [
          `Read as the price of one, and multiplied by their count: ${cell(d, locale)}. If it is all that was spent on them, say so with ${other}.`,
          `Lido como preço de um, e multiplicado pela quantidade: ${cell(d, locale)}. Se é o total gasto com eles, indique com ${other}.`,
        ]
      : [
          `Read as all that was spent, though it may be the price of one: ${cell(d, locale)}. If it is the price, say so with ${other}.`,
          `Lido como total gasto, mas pode ser o preço de um: ${cell(d, locale)}. Se é o preço, indique com ${other}.`,
        ];
  },
  'results-buy-in-multiplied': (d, locale) => [
    `The buy-in was multiplied by the number of games, as with ${cell(d, locale)}, but each row counts as one result. If the buy-in is already their total, leave that column unused with ${setting(locale, 'entries=')}.`,
    `O buy-in foi multiplicado pelo número de jogos, como ${cell(d, locale)}, mas cada linha conta como um só resultado. Se o buy-in já é o total deles, deixe essa coluna sem uso com ${setting(locale, 'entries=')}.`,
  ],
  'results-note-unused': (d, locale) => [
    `A note tells of money that was not counted: ${cells(d, locale)}. If the row's amounts leave it out, add a column such as Rebuys or Bounties.`,
    `Uma anotação fala de dinheiro que não foi contado: ${cells(d, locale)}. Se os valores da linha não o incluem, crie uma coluna como Reentradas ou Bounties.`,
  ],
  'results-fee-added': (d, locale) => [
    `The fee was added to the buy-in, as with ${cell(d, locale)}. If the buy-in already includes it, leave that column unused with ${setting(locale, 'fee=')}.`,
    `A taxa foi somada ao buy-in, como ${cell(d, locale)}. Se o buy-in já a inclui, deixe essa coluna sem uso com ${setting(locale, 'fee=')}.`,
  ],
  'results-bounties-added': (d, locale) => [
    `Bounties were added to the prize as money won, as with ${cell(d, locale)}. If they count knockouts, or are part of the buy-in or the prize, leave that column unused with ${setting(locale, 'bounties=')}.`,
    `Os bounties foram somados ao prêmio como dinheiro ganho, como ${cell(d, locale)}. Se contam eliminações, ou fazem parte do buy-in ou do prêmio, deixe essa coluna sem uso com ${setting(locale, 'bounties=')}.`,
  ],
  'results-column-unused': (d, locale) => [
    `A column that may change the profit was not counted: ${cell(d, locale)}. If it should be, work it into the other amounts, or say what it holds with ${locale.field('columns')}.`,
    `Uma coluna que pode mudar o lucro não foi contada: ${cell(d, locale)}. Se deve contar, inclua-a nos outros valores, ou indique o que ela traz com ${locale.field('columns')}.`,
  ],
  'results-rake-assumed': (d, locale) => [
    `${quote(d.column)} was taken to leave out the first entry's rake, as SharkScope's English export does. If it includes the rake, say so with ${setting(locale, `net=${quote(d.column)}`)}.`,
    `${quote(d.column)} foi lido como se não incluísse o rake da primeira entrada, como na exportação do SharkScope em inglês. Se inclui, indique com ${setting(locale, `net=${quote(d.column)}`)}.`,
  ],
  'results-no-losses': (d, locale) => [
    `${quote(d.column)} was read as the profit, but shows no loss. Give losses a minus sign, or if it is the prize or cash-out, say so with ${setting(locale, `prize=${quote(d.column)}`)}.`,
    `${quote(d.column)} foi lida como lucro, mas não traz nenhuma perda. Ponha sinal de menos nas perdas ou, se é o prêmio ou a saída, indique com ${setting(locale, `prize=${quote(d.column)}`)}.`,
  ],
  'results-blinds-large': (d) => [
    `The blinds under ${quote(d.column)} are nearly as large as the buy-ins and results, so the win rate may be wrong. If they are cents, write them as 25c/50c or 0.25/0.50.`,
    `Os blinds em ${quote(d.column)} são quase do tamanho dos buy-ins e dos resultados, e o win rate pode estar errado. Se são centavos, escreva 25c/50c ou 0,25/0,50.`,
  ],
  'results-blinds-apart': (d, locale) => [
    `Sessions with blinds in ${quote(d.blinds)} and profit in ${quote(d.profit)} (${locale.number(d.count)}) count in the profit, but not in the win rate. To have it, give an exchange rate with ${locale.field('rates')}${typed(locale, ` ${d.blinds}=RATE`)}.`,
    `As sessões com blinds em ${quote(d.blinds)} e lucro em ${quote(d.profit)} (${locale.number(d.count)}) contam no lucro, mas não no win rate. Para tê-lo, informe o câmbio com ${locale.field('rates')}${typed(locale, ` ${d.blinds}=CÂMBIO`)}.`,
  ],
  'results-currency-of-blinds': (d, locale) => [
    `Amounts with no currency (${locale.number(d.count)}) were counted in ${quote(d.currency)}, like their blinds. If they are in another, name it in their header.`,
    `Os valores sem moeda (${locale.number(d.count)}) foram contados em ${quote(d.currency)}, como os blinds. Se são de outra, indique-a no cabeçalho deles.`,
  ],
  'results-kind-assumed': (d, locale) =>
    d.kind === 'cash'
      ? [
          `Rows that do not say what was played were read as cash sessions. If they are not, say so with ${locale.field('kind')}${typed(locale, ' tournament')}.`,
          `As linhas que não dizem o que foi jogado foram lidas como cash game. Se não forem, indique com ${locale.field('kind')}${typed(locale, ' tournament')}.`,
        ]
      : [
          `Rows that do not say what was played were read as tournaments. If they are not, say so with ${locale.field('kind')}${typed(locale, ' cash')}.`,
          `As linhas que não dizem o que foi jogado foram lidas como torneios. Se não forem, indique com ${locale.field('kind')}${typed(locale, ' cash')}.`,
        ],
  'results-rows-summed': (d) => [
    `${quote(d.column)} shows that a row holds several tournaments, but each row was read as one. The profit holds; for the other figures, export a row for each tournament.`,
    `${quote(d.column)} mostra que uma linha reúne vários torneios, mas cada linha foi lida como um só. O lucro vale; para os outros números, exporte uma linha por torneio.`,
  ],
  'results-players-mixed': (d, { field }) => [
    `These players' results were added up: ${names(d.players)}. Choose among them with ${field('players')}.`,
    `Foram somados os resultados destes jogadores: ${names(d.players)}. Escolha entre eles com ${field('players')}.`,
  ],
  'results-currency-assumed': (d, { number }) => [
    `Rows with no currency (${number(d.count)}) were counted in ${quote(d.currency)}, like the rest. Mark any that are in another.`,
    `As linhas sem moeda (${number(d.count)}) foram contadas em ${quote(d.currency)}, como as demais. Marque as que forem de outra.`,
  ],
  'results-currencies-apart': (d, { say, field, onPage }) => {
    const all = names(d.currencies.map((currency) => currency ?? say('unmarked', 'sem moeda')));
    if (onPage)
      return [
        `Each currency is counted apart: ${all}. To join them, give a rate under ${field('currency')}.`,
        `Cada moeda é contada à parte: ${all}. Para juntá-las, informe o câmbio em ${field('currency')}.`,
      ];
    return [
      `Each currency is counted apart: ${all}. To join them, give ${field('currency')} and ${field('rates')}.`,
      `Cada moeda é contada à parte: ${all}. Para juntá-las, informe ${field('currency')} e ${field('rates')}.`,
    ];
  },
  'results-rate-unused': (d) => [
    `The rate for ${quote(d.currency)} converted nothing. Check the code.`,
    `O câmbio de ${quote(d.currency)} não converteu nada. Confira o código.`,
  ],
  'results-sample-small': () => [
    'With under 30 sessions or 500 tournaments, luck outweighs skill and even the interval is rough. Do not move up on these figures alone.',
    'Com menos de 30 sessões ou 500 torneios, a sorte pesa mais que a habilidade e até o intervalo é impreciso. Não suba de limite só por estes números.',
  ],
};
