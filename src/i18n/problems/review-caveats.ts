// What hand histories leave in doubt about the hero's money.
import type { Caveat } from '../../import/hands/hand.js';
import type { ReviewProblems } from '../../import/hands/problems.js';
import type { Catalog } from '../catalog.js';

export const reviewCaveats: Catalog<Pick<ReviewProblems, Caveat>> = {
  'currency-unknown': (d, { number, field }) => [
    `Hands in a currency that could not be read, which are counted with play money: ${number(d.count)}. If its sign is garbled, try ${field('encoding')}; otherwise review these files alone.`,
    `Mãos em uma moeda que não pôde ser lida, contadas junto com as de dinheiro fictício: ${number(d.count)}. Se o símbolo estiver ilegível, tente ${field('encoding')}; senão, analise esses arquivos à parte.`,
  ],
  'club-chips': (d, { number }) => [
    `PPPoker or PokerBros hands, whose club chips were taken for the currency that the converter wrote: ${number(d.count)}. If a chip is worth another amount, review them alone and multiply by its value.`,
    `Mãos do PPPoker ou do PokerBros, cujas fichas do clube foram tomadas pela moeda que o conversor escreveu: ${number(d.count)}. Se a ficha vale outra quantia, analise-as à parte e multiplique pelo valor dela.`,
  ],
  'chips-unpriced': (d, { number }) => [
    `PokerNow hands, counted as play money because a log does not say what a chip is worth, or whether the game was a sit-and-go: ${number(d.count)}. Review each game alone, and multiply by the value of its chip.`,
    `Mãos do PokerNow, contadas como dinheiro fictício porque o log não diz quanto vale a ficha, nem se o jogo era um sit-and-go: ${number(d.count)}. Analise cada jogo à parte e multiplique pelo valor da ficha.`,
  ],
  'rake-assumed-none': (d, { number }) => [
    `PHH hands for money that saw a flop and state no winnings, so that their pots were paid with no rake: ${number(d.count)}. Take any rake off your profit.`,
    `Mãos em PHH a dinheiro que viram o flop e não trazem os ganhos, de modo que os potes foram pagos sem rake: ${number(d.count)}. Se houve rake, desconte do lucro.`,
  ],
  'splash-not-counted': (d, { number }) => [
    `CoinPoker hands with a splash: ${number(d.count)}. The files do not say who received it, so it is not in your profit. Add your share from your account's history.`,
    `Mãos do CoinPoker com splash: ${number(d.count)}. Os arquivos não dizem quem o recebeu, então ele não entra no seu lucro. Some a sua parte pelo histórico da conta.`,
  ],
  'cash-out-assumed': (d, { number }) => [
    `CoinPoker all-ins of yours with a cash-out: ${number(d.count)}. The amount written was taken as what you received, after the fee. Check one against your account's history.`,
    `All-ins seus no CoinPoker com cash out: ${number(d.count)}. O valor escrito foi tomado como o que você recebeu, já sem a taxa. Confira um no histórico da conta.`,
  ],
  'bounties-unstated': (d, { number }) => [
    `Knockout tournaments whose summaries list no bounties, so that any you won are missing from the profit: ${number(d.count)}. Add their hand histories.`,
    `Torneios knockout cujos resumos não trazem bounties, de modo que os que você ganhou faltam no lucro: ${number(d.count)}. Inclua os históricos de mãos deles.`,
  ],
  'extras-unstated': (d, { number }) => [
    `WPN tournaments that may have had bounties, rebuys or add-ons, which their summaries do not list: ${number(d.count)}. Only entries and prizes were counted. Check the rest in your account's history.`,
    `Torneios da WPN que podem ter tido bounties, rebuys ou add-ons, que os resumos não trazem: ${number(d.count)}. Só entradas e prêmios foram contados. Confira o resto no histórico da conta.`,
  ],
  'prize-currency-differs': (d, { number }) => [
    `Tournaments that you paid for in one currency and that paid you in another: ${number(d.count)}. The files give no rate, so profit and ROI lack these cashes. Convert and add them yourself.`,
    `Torneios que você pagou em uma moeda e que premiaram em outra: ${number(d.count)}. Os arquivos não dão o câmbio, então essas premiações faltam no lucro e no ROI. Converta e some por conta própria.`,
  ],
  'later-day-assumed-free': (d, { number }) => [
    `Later days of a tournament that list a buy-in, which was not counted since you qualified on an earlier day: ${number(d.count)}. If you did pay again, take it off the profit.`,
    `Dias seguintes de um torneio que trazem um buy-in, não contado porque você se classificou em um dia anterior: ${number(d.count)}. Se você pagou de novo, desconte do lucro.`,
  ],
  'hero-not-listed': (d, { number, field }) => [
    `Tournament summaries that list the players, but give no finish that is known to be yours: ${number(d.count)}. Add the hands of those tournaments, or give your name with ${field('hero')}.`,
    `Resumos de torneio que listam os jogadores, mas sem uma colocação que se saiba ser a sua: ${number(d.count)}. Inclua as mãos desses torneios, ou informe seu nome com ${field('hero')}.`,
  ],
  'first-day-missing': (d, { number }) => [
    `Later days of a tournament whose first day is not in the files, so that their cost is missing from profit and ROI: ${number(d.count)}. Add the summary of the day on which you qualified.`,
    `Dias seguintes de um torneio cujo primeiro dia não está nos arquivos, de modo que o custo falta no lucro e no ROI: ${number(d.count)}. Inclua o resumo do dia em que você se classificou.`,
  ],
};
