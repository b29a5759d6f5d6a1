import type { DecisionProblems } from '../../tournament/allin/problems.js';
import { quote, type Catalog } from '../catalog.js';

export const decisionProblems: Catalog<DecisionProblems> = {
  'table-too-small': (d, { field }) => [
    `An all-in takes two players or more. Give every stack at the table in ${field(d.field)}.`,
    `Um all-in precisa de dois jogadores ou mais. Informe todos os stacks da mesa em ${field(d.field)}.`,
  ],
  'table-too-large': (d, { field, number }) => [
    `A table has up to ${d.max} seats, not ${number(d.count)}. Keep your table in ${field(d.field)} and put the rest in ${field('others')}.`,
    `Uma mesa tem até ${d.max} assentos, e não ${number(d.count)}. Deixe a sua mesa em ${field(d.field)} e ponha o resto em ${field('others')}.`,
  ],
  'seats-miscounted': (d, { field }) => [
    `${field(d.field)} needs an amount for each of the ${d.seats} seats, and has ${d.count}. Write 0 for a seat with none.`,
    `${field(d.field)} precisa de um valor para cada um dos ${d.seats} assentos, e tem ${d.count}. Escreva 0 para quem não tem.`,
  ],
  'seat-unknown': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} is not one seat at this table. Give a number from 1 to ${d.seats}, in the order of the stacks, a name, or a position such as UTG+1 or BTN.`,
    `${field(d.field)}: ${quote(d.token)} não é um assento desta mesa. Informe um número de 1 a ${d.seats}, na ordem dos stacks, um nome, ou uma posição como UTG+1 ou BTN.`,
  ],
  'seat-repeated': (d, { field }) => [
    `Seat ${d.seat} is given twice. ${field('hero')} and each ${field(d.field)} must be different players.`,
    `O assento ${d.seat} aparece duas vezes. ${field('hero')} e cada ${field(d.field)} devem ser jogadores diferentes.`,
  ],
  'seat-cannot-fold': (d, { field }) =>
    d.allIn
      ? [
          `Seat ${d.seat} is all in from what it posted, so it cannot fold. Add it to ${field('villain')}, or check that stacks and blinds are in the same unit.`,
          `O assento ${d.seat} já está all-in com o que pôs no pote, e não pode dar fold. Inclua-o em ${field('villain')}, ou confira se stacks e blinds estão na mesma unidade.`,
        ]
      : [
          `Seat ${d.seat} has posted enough to cover the all-in, so it stays in the hand with chips behind. Only all-ins are valued: add it to ${field('villain')} if it goes all in too.`,
          `O assento ${d.seat} já pôs o bastante para cobrir o all-in, e segue na mão com fichas para trás. Só all-ins são calculados: inclua-o em ${field('villain')} se ele também for all-in.`,
        ],
  'opponents-too-many': (d, { field }) => [
    `${field(d.field)} takes up to ${d.max} seats, not ${d.count}. List only those who are all in.`,
    `${field(d.field)} aceita até ${d.max} assentos, e não ${d.count}. Liste só quem está all-in.`,
  ],
  'blinds-unreadable': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} is not a small and a big blind, like 50/100. An ante goes in ${field('ante')} or ${field('bbAnte')}.`,
    `${field(d.field)}: ${quote(d.token)} não é um small e um big blind, como 50/100. O ante vai em ${field('ante')} ou ${field('bbAnte')}.`,
  ],
  'blinds-reversed': (d, { field, brief }) => [
    `${field(d.field)}: the small blind of ${brief(d.small)} is more than the big blind of ${brief(d.big)}. Give the small one first.`,
    `${field(d.field)}: o small blind de ${brief(d.small)} é maior que o big blind de ${brief(d.big)}. Informe o small primeiro.`,
  ],
  'antes-whole-field': (d, { field, number }) => [
    `All ${number(d.count)} stacks paid ${field(d.field)} into this pot. Put those at other tables in ${field('others')}.`,
    `Todos os ${number(d.count)} stacks pagaram ${field(d.field)} neste pote. Ponha os das outras mesas em ${field('others')}.`,
  ],
  'players-left-too-few': (d, { field, number }) => [
    `${field(d.field)} is ${number(d.playersLeft)}, and this table alone has ${d.seats}. Count everyone left, or leave it and ${field('averageStack')} out at a final table.`,
    `${field(d.field)} é ${number(d.playersLeft)}, e só esta mesa tem ${d.seats}. Conte todos os que restam ou, na mesa final, retire-o junto com ${field('averageStack')}.`,
  ],
  'average-stack-too-low': (d, { field, brief }) => [
    `${field(d.field)} gives ${brief(d.total)} chips in all, and this table alone has ${brief(d.atTable)}. Give the average of the whole tournament.`,
    `${field(d.field)} dá ${brief(d.total)} fichas no total, e só esta mesa tem ${brief(d.atTable)}. Informe a média do torneio inteiro.`,
  ],
  'bounties-need-money': (d, { field }) => [
    `${field(d.field)} is money and the prizes are not, so they cannot be added up. Give ${field('pool')}, or ${field('seatValue')} in a satellite.`,
    `${field(d.field)} é dinheiro e os prêmios não são, então não dá para somá-los. Informe ${field('pool')} ou, em um satélite, ${field('seatValue')}.`,
  ],
  'envelopes-too-few': (d, { field, number }) => [
    `${number(d.needed)} knockouts are still to come, and ${field(d.field)} has envelopes for ${number(d.count)}. List them all, or give their mean in ${field('bounties')}.`,
    `Ainda haverá ${number(d.needed)} eliminações, e ${field(d.field)} tem envelopes para ${number(d.count)}. Liste todos, ou informe a média deles em ${field('bounties')}.`,
  ],
  'chances-above-one': (d, { field, percent }) => [
    `${field('win')} and ${field('tie')} add up to ${percent(d.win + d.tie)}. Keep them within 100%: a win does not include ties.`,
    `${field('win')} e ${field('tie')} somam ${percent(d.win + d.tie)}. Não passe de 100%: a vitória não inclui os empates.`,
  ],
  'ranges-miscounted': (d, { field }) => [
    `${field(d.field)} has ${d.count} ranges and ${field('villain')} has ${d.opponents}. Give one range for all or one for each, with quotes around any that has spaces.`,
    `${field(d.field)} tem ${d.count} ranges e ${field('villain')} tem ${d.opponents}. Informe um range para todos ou um para cada, com aspas se houver espaços.`,
  ],
  'sampling-unused': (d, { field }) => [
    `${field(d.field)} was not needed: nothing was simulated.`,
    `${field(d.field)} não foi usado: nada foi simulado.`,
  ],
  'call-too-large': (d, { field, number }) => [
    `With ${d.opponents} opponents all in, the limit is ${number(d.max)} players left. Give fewer seats in ${field('villain')}.`,
    `Com ${d.opponents} adversários all-in, o limite é de ${number(d.max)} jogadores restantes. Informe menos assentos em ${field('villain')}.`,
  ],
  'behind-assumed-fold': (d, { field, number }) => [
    `${d.count === 1 ? 'One player is' : `${number(d.count)} players are`} still to act, and taken to fold. That can turn the answer: with cards, give ${field(d.field)} equilibrium or their ranges. ${field(d.field)} fold drops this warning.`,
    `${d.count === 1 ? 'Falta falar um jogador' : `Faltam falar ${number(d.count)} jogadores`}, e a conta supõe fold. Isso pode virar a resposta: com cartas, informe ${field(d.field)} equilibrium ou os ranges. ${field(d.field)} fold retira este aviso.`,
  ],
  'behind-nobody': (d, { field }) => [
    `${field(d.field)} was not needed: nobody is still to act.`,
    `${field(d.field)} não foi usado: não falta ninguém falar.`,
  ],
  'behind-mixed': (d, { field }) => [
    `The equilibrium is solved for all who are still to act. Give it alone in ${field(d.field)}, or give each a range.`,
    `O equilíbrio é resolvido para todos os que faltam falar. Informe só ele em ${field(d.field)}, ou dê um range a cada um.`,
  ],
  'behind-miscounted': (d, { field, list }) => [
    `${field(d.field)} has ${d.count} ranges, and still to act ${d.seats.length === 1 ? 'is seat' : 'are seats'} ${list(d.seats.map(String))}. Give one range for all or one for each, with quotes around any that has spaces.`,
    `${field(d.field)} tem ${d.count} ranges, e ${d.seats.length === 1 ? 'falta falar o assento' : 'faltam falar os assentos'} ${list(d.seats.map(String))}. Informe um range para todos ou um para cada, com aspas se houver espaços.`,
  ],
  'behind-needs-cards': (d, { field }) => [
    `Those still to act can be counted only from cards: a chance against the all-in says nothing of their hands. Give ${field('range')} without ${field('win')}, or ${field(d.field)} fold.`,
    `Quem falta falar só entra na conta com cartas: a chance contra o all-in nada diz das mãos deles. Informe ${field('range')} sem ${field('win')}, ou ${field(d.field)} fold.`,
  ],
  'behind-needs-blinds': (d, { field }) => [
    `The equilibrium is that of push/fold, which needs ${field('blinds')} and no limp or raise before the all-in. Otherwise give ${field(d.field)} the hands with which those still to act call.`,
    `O equilíbrio é o do push/fold, que precisa de ${field('blinds')} e de nenhum limp ou raise antes do all-in. Fora disso, informe em ${field(d.field)} as mãos com que paga quem falta falar.`,
  ],
  'behind-unsettled': (d, { field }) => [
    `The solver did not quite reach an equilibrium for those still to act. The values hold for the ranges shown; try others in ${field(d.field)}.`,
    `O solver não chegou de todo a um equilíbrio para quem falta falar. Os valores valem para os ranges mostrados; experimente outros em ${field(d.field)}.`,
  ],
  'behind-deep': (d, { brief }) => [
    `A player who comes in after you is taken to go all in, and you to stay: up to ${brief(d.risk)} chips, over an all-in of ${brief(d.bet)}. This deep you could call and then fold, so take the values as rough.`,
    `A conta supõe que quem entra depois de você vai all-in, e que você paga: até ${brief(d.risk)} fichas, sobre um all-in de ${brief(d.bet)}. Com stacks tão fundos dá para pagar e depois desistir, então tome os valores como aproximados.`,
  ],
  'blinds-left-out': () => [
    'The stacks are in big blinds, but no blinds are in the pot. To count them, add --blinds 0.5/1.',
    'Os stacks estão em big blinds, mas não há blinds no pote. Para contá-los, use --blinds 0,5/1.',
  ],
  'call-free': () => [
    'What you posted already covers the all-in, or is your whole stack. Folding would only give it away.',
    'O que você pôs no pote já cobre o all-in, ou é todo o seu stack. Dar fold seria só entregar essas fichas.',
  ],
  'call-too-close': (_, { field }) => [
    `The difference is within the simulation's margin, so either choice may be the better. Raise ${field('trials')} to settle it.`,
    `A diferença está dentro da margem da simulação, então qualquer das escolhas pode ser a melhor. Aumente ${field('trials')} para decidir.`,
  ],
  'opponents-assumed-equal': (_, { field }) => [
    `Without cards, the hands are taken to be equally likely to finish in any order, apart from how often yours is best. Give ${field('hand')} and ${field('range')} for the real chances.`,
    `Sem cartas, todas as ordens das mãos contam como igualmente prováveis, fora a chance de a sua ser a melhor. Informe ${field('hand')} e ${field('range')} para as chances reais.`,
  ],
};
