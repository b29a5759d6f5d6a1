import type { BankrollProblems } from '../../bankroll/problems.js';
import { quote, type Catalog } from '../catalog.js';
import { typed } from './typed.js';

export const bankrollProblems: Catalog<BankrollProblems> = {
  'not-a-winner': (d) =>
    d.costsIncluded
      ? [
          'Nothing is left of the winnings after withdrawals, so ruin is certain in the long run. Withdraw less, or play more.',
          'Depois dos saques não sobra lucro, então a ruína é certa no longo prazo. Saque menos ou jogue mais.',
        ]
      : [
          'Without a positive win rate, ruin is certain in the long run. Treat the money as a budget: the variance calculator shows the chance that it lasts.',
          'Sem ganho médio positivo, a ruína é certa no longo prazo. Trate o dinheiro como um orçamento: a calculadora de variância mostra a chance de ele durar.',
        ],
  'risk-high': (d, { brief }) => [
    `A risk of ruin of ${brief(d.risk * 100, 4)}% is high. The usual choices are 1% and 5%.`,
    `Um risco de ruína de ${brief(d.risk * 100, 4)}% é alto. O usual é 1% ou 5%.`,
  ],
  'bankroll-below-buy-in': (d, { brief }) => [
    `A bankroll of ${brief(d.bankroll)} does not pay one buy-in of ${brief(d.buyIn)}. Check that both are in the same money, or pick a lower stake.`,
    `Uma banca de ${brief(d.bankroll)} não paga um buy-in de ${brief(d.buyIn)}. Confira se os dois estão na mesma moeda, ou escolha um limite menor.`,
  ],
  'win-rate-implausible': (d, { brief }) => [
    `${brief(d.winRate)} bb/100 is far above what winners usually keep up, which is 3 to 10 at the lowest stakes. Check it: too high a rate gives too small a bankroll.`,
    `${brief(d.winRate)} bb/100 está muito acima do que os vencedores costumam manter, que é de 3 a 10 nos limites mais baixos. Confira: uma taxa alta demais dá uma banca pequena demais.`,
  ],
  'live-rate-implausible': (d, { brief }) => [
    `A win rate of ${brief(d.winRate)} is very high for a standard deviation of ${brief(d.sd)}. Check that both are for the same length of play: too high a rate gives too small a bankroll.`,
    `Um ganho de ${brief(d.winRate)} é muito alto para um desvio padrão de ${brief(d.sd)}. Confira se os dois valem para o mesmo tempo de jogo: um ganho alto demais dá uma banca pequena demais.`,
  ],
  'buy-ins-unclear': (d, { field }) => [
    `${field(d.field)} cannot be counted in buy-ins when there are several stakes. Give it in money.`,
    `${field(d.field)}: não dá para contar em buy-ins quando há vários limites. Informe o valor em dinheiro.`,
  ],
  'cash-sd-low': (d, { brief }) => [
    `A standard deviation of ${brief(d.sd)} bb/100 is very low: no-limit Hold'em has 70 to 120. Check that it is per 100 hands, and not per hand.`,
    `Um desvio padrão de ${brief(d.sd)} bb/100 é muito baixo: o Hold'em no-limit tem de 70 a 120. Confira se ele é por 100 mãos, e não por mão.`,
  ],
  'cash-sd-missing': (d, locale) => [
    `${locale.field('sd')} is missing. Give your standard deviation in bb/100, or take a typical one with ${locale.field('preset')}${typed(locale, `: ${d.presets.join(', ')}`)}.`,
    `Falta ${locale.field('sd')}. Informe seu desvio padrão em bb/100, ou use um típico com ${locale.field('preset')}${typed(locale, `: ${d.presets.join(', ')}`)}.`,
  ],
  'roi-implausible': (d, { brief, number }) => [
    `An ROI of ${brief(d.roi * 100)}% means ${number(d.profit, 2)} of profit on every entry of ${brief(d.buyIn)}, which is rare in such games. Check it: too high an ROI gives too small a bankroll.`,
    `Um ROI de ${brief(d.roi * 100)}% significa ${number(d.profit, 2)} de lucro a cada entrada de ${brief(d.buyIn)}, o que é raro nesses jogos. Confira: um ROI alto demais dá uma banca pequena demais.`,
  ],
  'roi-unreachable': (d, { brief, field }) => [
    `An ROI of ${brief(d.roi * 100)}% would need a prize in more than every tournament: being paid every time gives ${brief(d.max * 100)}%. Lower ${field('roi')}, or check that the prizes are in the buy-in's money.`,
    `Um ROI de ${brief(d.roi * 100)}% exigiria premiar em mais de 100% dos torneios: premiar sempre dá ${brief(d.max * 100)}%. Reduza ${field('roi')}, ou confira se os prêmios estão na moeda do buy-in.`,
  ],
  'tournament-shape-missing': (_, { field }) => [
    `The size of the swings is missing. Give the number of entries with ${field('field')} (and ${field('prizes')}, if you know them), or give ${field('sd')} itself.`,
    `Falta o tamanho das oscilações. Informe o número de entradas com ${field('field')} (e ${field('prizes')}, se souber os prêmios), ou informe direto ${field('sd')}.`,
  ],
  'sd-fits-small-fields': (d, { brief, field }) => [
    `A standard deviation of ${brief(d.sd)} buy-ins fits only fields under about 45: 180 entries give about 5.5, and 1,000 give 7 to 10. For larger fields, give ${field('field')} in place of ${field('sd')}.`,
    `Um desvio padrão de ${brief(d.sd)} buy-ins só serve para torneios de até uns 45 jogadores: 180 entradas dão cerca de 5,5, e 1.000 dão de 7 a 10. Para torneios maiores, informe ${field('field')} no lugar de ${field('sd')}.`,
  ],
  'sd-low-for-field': (d, { say, brief, number, field }) =>
    say(
      `A standard deviation of ${brief(d.sd)} buy-ins is too low for ${number(d.field)} entries, whose prizes give ${number(d.expected, 1)}`,
      `Um desvio padrão de ${brief(d.sd)} buy-ins é baixo demais para ${number(d.field)} entradas, cujos prêmios dão ${number(d.expected, 1)}`,
    ) +
    (d.minimumBuyIns === null
      ? ''
      : say(' and need ', ' e exigem ') + `${number(d.minimumBuyIns)} buy-ins`) +
    say(`. Leave ${field('sd')} out.`, `. Retire ${field('sd')}.`),
  'sd-replaced': (d, { brief, number }) => [
    `The standard deviation of ${brief(d.sd)} was not used: the prizes give ${number(d.expected, 2)} buy-ins, and the plan comes from them.`,
    `O desvio padrão de ${brief(d.sd)} não foi usado: os prêmios dão ${number(d.expected, 2)} buy-ins, e o plano vem deles.`,
  ],
  'prizes-exceed-field': (d, { number, field }) => [
    `There are ${number(d.paid)} prizes for only ${number(d.field)} entries. Check ${field('field')} and ${field('prizes')}.`,
    `Há ${number(d.paid)} prêmios para só ${number(d.field)} entradas. Confira ${field('field')} e ${field('prizes')}.`,
  ],
  'prizes-unlike-pool': (d, { brief }) => [
    `The prizes add up to ${brief(d.total)}, but the entries bring in ${brief(d.pool)}. Check that every paid place is there, and that percentages have their % sign.`,
    `Os prêmios somam ${brief(d.total)}, mas as entradas arrecadam ${brief(d.pool)}. Confira se todas as posições pagas estão na lista, e se as porcentagens têm o sinal %.`,
  ],
  'rakeback-needs-fee': (_, { field }) => [
    `${field('rakeback')} is a share of the fee, so give the buy-in with its fee, like 10+1.`,
    `${field('rakeback')} é uma parte da taxa, então informe o buy-in com a taxa, como 10+1.`,
  ],
  'stakes-missing': (_, { field }) => [
    `There are no stakes. Give cash stakes with ${field('bigBlind')}, or tournaments with ${field('buyIn')}.`,
    `Nenhum limite foi informado. Informe limites de cash com ${field('bigBlind')}, ou torneios com ${field('buyIn')}.`,
  ],
  'stakes-too-many': (d, { field }) => [
    `${field(d.field)} takes 1 to ${d.max} items. Join those that are alike.`,
    `${field(d.field)} aceita de 1 a ${d.max} itens. Junte os que forem parecidos.`,
  ],
  'stake-unreadable': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} is not a stake. Write blinds like 0.02/0.05, and a buy-in like 10+1.`,
    `${field(d.field)}: ${quote(d.token)} não é um limite. Escreva os blinds como 0,02/0,05, e um buy-in como 10+1.`,
  ],
  'values-unmatched': (d, { field }) => [
    `${field(d.field)} has ${d.count} values for a list of ${d.expected}. Give one for each, or one for all.`,
    `${field(d.field)} tem ${d.count} valores para uma lista de ${d.expected}. Informe um para cada, ou um para todos.`,
  ],
  'one-value-or-two': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} could be one value or two. Write it without the comma, or once for each, with a space between them.`,
    `${field(d.field)}: ${quote(d.token)} pode ser um valor ou dois. Escreva sem a vírgula, ou um para cada, separados por espaço.`,
  ],
  'stake-not-beaten': (d, { brief }) => [
    `You do not win at the stake with a buy-in of ${brief(d.buyIn)}, so no bankroll is enough for it alone.`,
    `Você não ganha no limite com buy-in de ${brief(d.buyIn)}, então nenhuma banca basta para ele sozinho.`,
  ],
  'markup-above-roi': (d, { brief }) => [
    `At a markup of ${brief(d.markup, 4)}, backers lose money: an ROI of ${brief(d.roi * 100)}% is worth ${brief(1 + d.roi, 4)} at most.`,
    `Com markup de ${brief(d.markup, 4)}, os investidores perdem dinheiro: um ROI de ${brief(d.roi * 100)}% vale no máximo ${brief(1 + d.roi, 4)}.`,
  ],
  'prizes-for-one-event': (_, { field }) => [
    `${field('prizes')} describes one tournament, and there are several. Leave it out, and each gets a typical structure for its field.`,
    `${field('prizes')} descreve um só torneio, e há vários. Retire essa opção, e cada um recebe uma estrutura típica para o seu tamanho.`,
  ],
  'runs-too-few': (d, { brief, number, field }) => [
    `${number(d.runs)} runs are too few to measure a risk of ${brief(d.risk * 100, 6)}%, so the bankroll for the period may be too small. Raise ${field('runs')}, or use the one for playing for ever.`,
    `${number(d.runs)} simulações são poucas para medir um risco de ${brief(d.risk * 100, 6)}%, então a banca para o período pode estar baixa. Aumente ${field('runs')}, ou use a de jogar para sempre.`,
  ],
  'schedule-incomplete': (_, { field }) => [
    `Several tournaments make a schedule. Say how often each is played with ${field('perWeek')}, and for how long with ${field('weeks')}.`,
    `Vários torneios formam uma grade. Diga quantas vezes cada um é jogado com ${field('perWeek')}, e por quanto tempo com ${field('weeks')}.`,
  ],
  'simulation-too-long': (d, { number, field }) => [
    `That simulation is too long. Lower ${field('runs')} to ${number(d.maxRuns)} or fewer, or shorten the period.`,
    `Essa simulação é longa demais. Reduza ${field('runs')} para ${number(d.maxRuns)} ou menos, ou encurte o período.`,
  ],
};
