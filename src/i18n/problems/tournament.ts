import type { TableProblems } from '../../import/tables/problems.js';
import type { TournamentProblems } from '../../tournament/problems.js';
import { quote, type Catalog } from '../catalog.js';
import { METHOD_NAMES } from '../deal-methods.js';
import type { Locale } from '../locale.js';
import { tableProblems } from './tables.js';

const NAMES_SHOWN = 5;

/** "Chip chop pays A and B". */
function pays({ method, names }: { method: string; names: string[] }, locale: Locale): string {
  const { say, list } = locale;
  const more = names.length - NAMES_SHOWN + 1;
  const others = say(`${more} others`, `outros ${more}`);
  const who = list(more > 1 ? [...names.slice(0, NAMES_SHOWN - 1), others] : names);
  const name = say(...METHOD_NAMES[method as keyof typeof METHOD_NAMES]);
  return say(`${name} pays ${who}`, `O acordo por ${name} paga a ${who}`);
}

export const tournamentProblems: Catalog<TournamentProblems & TableProblems> = {
  ...tableProblems,
  'list-too-long': (d, { field, number }) => [
    `${field(d.field)} has more than the limit of ${number(d.max)} entries. Check it for a slip, or give fewer.`,
    `${field(d.field)} passa do limite de ${number(d.max)} itens. Confira se há engano, ou informe menos.`,
  ],
  'stack-without-chips': (d, { field, brief }) => [
    `${field(d.field)}: player ${d.seat} has ${brief(d.stack)} chips. List only the players who are still in, each with more than 0.`,
    `${field(d.field)}: o jogador ${d.seat} tem ${brief(d.stack)} fichas. Liste só quem ainda está no torneio, cada um com mais de 0.`,
  ],
  'stack-units-mixed': (d) => [
    `The stacks mix chips with big blinds, such as ${quote(d.token)}. Write them all the same way.`,
    `Os stacks misturam fichas e big blinds, como ${quote(d.token)}. Escreva todos do mesmo jeito.`,
  ],
  'names-miscounted': (d, { field, number }) => [
    `${field('names')} lists ${number(d.names)} and the stacks are ${number(d.stacks)}. Give one name for each stack, in quotes if it has spaces.`,
    `${field('names')} lista ${number(d.names)} e os stacks são ${number(d.stacks)}. Informe um nome para cada stack, entre aspas se tiver espaços.`,
  ],
  'prizes-none': () => [
    'There is no prize to play for. Give the prizes from first place down, like 500 300 200.',
    'Não há prêmio em disputa. Informe os prêmios a partir do primeiro lugar, como 500 300 200.',
  ],
  'prizes-rising': (d, { brief }) => {
    const [prize, above] = [brief(d.prize, 8), brief(d.above, 8)];
    if (d.token === undefined || d.joined === undefined) {
      return [
        `Place ${d.place} pays ${prize}, more than the ${above} of the place above it. List the prizes from first place down.`,
        `O ${d.place}º lugar paga ${prize}, mais que os ${above} do lugar acima. Liste os prêmios do primeiro lugar para baixo.`,
      ];
    }
    return [
      `${quote(d.token)} could be prizes of ${above} and then ${prize}, which would rise, or one amount of ${brief(d.joined)}. Write ${d.joined} for one amount, or list the prizes from first place down, with spaces.`,
      `${quote(d.token)} pode ser prêmios de ${above} e depois ${prize}, que seriam crescentes, ou um só valor de ${brief(d.joined)}. Escreva ${d.joined} para um só valor, ou liste os prêmios do primeiro lugar para baixo, com espaços.`,
    ];
  },
  'prize-tier-unreadable': (d) => [
    `${quote(d.token)} is not a tier of prizes. Write the places and what each pays, like 10-18:21.60, or a count, like 10x1000.`,
    `${quote(d.token)} não é uma faixa de prêmios. Escreva os lugares e quanto cada um paga, como 10-18:21,60, ou uma quantidade, como 10x1000.`,
  ],
  'prize-tier-reversed': (d, { number }) => [
    `${quote(d.token)} was read as ${number(d.count)} places that pay ${number(d.prize)} each. For ${number(d.prize)} prizes of ${number(d.count)}, write ${d.prize}x${d.count}.`,
    `${quote(d.token)} foi lido como ${number(d.count)} lugares que pagam ${number(d.prize)} cada. Para ${number(d.prize)} prêmios de ${number(d.count)}, escreva ${d.prize}x${d.count}.`,
  ],
  'prize-places-broken': (d, { say }) =>
    (d.line ? say(`Line ${d.line}: `, `Linha ${d.line}: `) : '') +
    say(
      `${quote(d.token)} should start at place ${d.expected}. List every paid place once, from first down, with no gap or overlap.`,
      `${quote(d.token)} deveria começar no ${d.expected}º lugar. Liste cada lugar pago uma vez, do primeiro para baixo, sem lacuna nem sobreposição.`,
    ),
  'prizes-need-pool': (d, { field }) => [
    `The prizes mix amounts with percentages such as ${quote(d.token)}. Give ${field('pool')}, or write them all the same way.`,
    `Os prêmios misturam valores e porcentagens, como ${quote(d.token)}. Informe ${field('pool')}, ou escreva todos do mesmo jeito.`,
  ],
  'prizes-in-percent': (_, { field }) => [
    `Amounts are in percent of the prize pool. To see them as money, give ${field('pool')}.`,
    `Os valores estão em porcentagem da premiação. Informe ${field('pool')} para ver em dinheiro.`,
  ],
  'prize-percent-total': (d, { percent }) =>
    d.total < 1
      ? [
          `The prizes add up to ${percent(d.total)} of the pool. That is normal once lower places have been paid; otherwise one is missing.`,
          `Os prêmios somam ${percent(d.total)} da premiação. É normal se os últimos lugares já foram pagos; caso contrário, falta algum.`,
        ]
      : [
          `The prizes add up to ${percent(d.total)} of the pool. Check them: a tier's percentage is what each of its places gets.`,
          `Os prêmios somam ${percent(d.total)} da premiação. Confira: a porcentagem de uma faixa é o que cada lugar dela recebe.`,
        ],
  'prizes-out-of-play': ({ first, last }) =>
    first === last
      ? [
          `There are more prizes than players, so place ${first} counts as already paid. If more are still in, here or at other tables, include them.`,
          `Há mais prêmios que jogadores, então o ${first}º lugar conta como já pago. Se há mais jogadores, nesta ou em outras mesas, inclua-os.`,
        ]
      : [
          `There are more prizes than players, so places ${first} to ${last} count as already paid. If more are still in, here or at other tables, include them.`,
          `Há mais prêmios que jogadores, então do ${first}º ao ${last}º lugar contam como já pagos. Se há mais jogadores, nesta ou em outras mesas, inclua-os.`,
        ],
  'pool-unused': (d, { field, brief }) => [
    `The prizes are amounts that add up to ${brief(d.total)}, so ${field('pool')} was not used. For shares of it, write them with %.`,
    `Os prêmios são valores que somam ${brief(d.total)}, então ${field('pool')} não foi usado. Para frações dele, escreva-os com %.`,
  ],
  'prizes-typical': (d, { number }) => [
    `These prizes are typical of ${number(d.entries)} entries, and are not those of any real tournament.`,
    `Estes prêmios são típicos de ${number(d.entries)} inscritos, e não os de um torneio real.`,
  ],
  'prizes-in-seats': (_, { field }) => [
    `Amounts are in seats. To see them as money, give ${field('seatValue')}.`,
    `Os valores estão em vagas. Informe ${field('seatValue')} para ver em dinheiro.`,
  ],
  'finish-too-large': (d, { field, number }) => [
    `The chance of each place is given for at most ${number(d.max)} players. Leave ${field('finish')} out to get the values alone.`,
    `A chance de cada lugar é dada para no máximo ${number(d.max)} jogadores. Retire ${field('finish')} para obter só os valores.`,
  ],
  'deal-needs-two': () => [
    'A deal needs at least two players. Give every stack, with spaces between them.',
    'Um acordo precisa de pelo menos dois jogadores. Informe todos os stacks, separados por espaço.',
  ],
  'leave-too-large': (d, { field, brief }) => [
    `${field('leave')} is ${brief(d.leave)}, which would put first prize below second. Leave at most ${brief(d.max)}, the gap between them.`,
    `${field('leave')} é ${brief(d.leave)}, o que deixaria o primeiro prêmio abaixo do segundo. Deixe no máximo ${brief(d.max)}, a diferença entre eles.`,
  ],
  'leave-everything': (_, { field }) => [
    `${field('leave')} is the whole prize, so there is nothing to share. Leave less.`,
    `${field('leave')} é o prêmio inteiro, então não há o que dividir. Deixe menos.`,
  ],
  'round-too-large': (d, { field, brief }) => [
    `${field('round')} is ${brief(d.round, 8)}, more than the ${brief(d.shared, 8)} to be shared. Give a smaller unit.`,
    `${field('round')} é ${brief(d.round, 8)}, mais que os ${brief(d.shared, 8)} a dividir. Informe uma unidade menor.`,
  ],
  'deal-above-first': (d, locale) =>
    pays(d, locale) +
    locale.say(
      ` more than the first prize of ${locale.brief(d.prize)}${d.leave > 0 ? ', if they also win what is left to play for' : ''}.`,
      ` mais que o primeiro prêmio, de ${locale.brief(d.prize)}${d.leave > 0 ? ', se também levar o que fica em jogo' : ''}.`,
    ),
  'deal-below-guaranteed': (d, locale) =>
    pays(d, locale) +
    locale.say(
      ` less than the ${locale.brief(d.prize)} already guaranteed.`,
      ` menos que os ${locale.brief(d.prize)} já garantidos.`,
    ),
};
