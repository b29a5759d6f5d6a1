import type { TournamentProblems } from '../../tournament/problems.js';
import { quote, type Catalog } from '../catalog.js';

export const tournamentProblems: Catalog<TournamentProblems> = {
  'list-too-long': (d, { say, field, number }) =>
    say(
      `${field(d.field)} has more than the limit of ${number(d.max)} entries. Check it for a slip, or give fewer.`,
      `${field(d.field)} passa do limite de ${number(d.max)} itens. Confira se há engano, ou informe menos.`,
    ),
  'stack-without-chips': (d, { say, field, brief }) =>
    say(
      `${field(d.field)}: player ${d.seat} has ${brief(d.stack)} chips. List only the players who are still in, each with more than 0.`,
      `${field(d.field)}: o jogador ${d.seat} tem ${brief(d.stack)} fichas. Liste só quem ainda está no torneio, cada um com mais de 0.`,
    ),
  'stack-units-mixed': (d, { say }) =>
    say(
      `The stacks mix chips with big blinds, such as ${quote(d.token)}. Write them all the same way.`,
      `Os stacks misturam fichas e big blinds, como ${quote(d.token)}. Escreva todos do mesmo jeito.`,
    ),
  'names-miscounted': (d, { say, field, number }) =>
    say(
      `${field('names')} lists ${number(d.names)} and the stacks are ${number(d.stacks)}. Give one name for each stack, in quotes if it has spaces.`,
      `${field('names')} lista ${number(d.names)} e os stacks são ${number(d.stacks)}. Informe um nome para cada stack, entre aspas se tiver espaços.`,
    ),
  'prizes-none': (_, { say }) =>
    say(
      'There is no prize to play for. Give the prizes from first place down, like 500 300 200.',
      'Não há prêmio em disputa. Informe os prêmios a partir do primeiro lugar, como 500 300 200.',
    ),
  'prizes-rising': (d, { say, brief }) => {
    const [prize, above] = [brief(d.prize), brief(d.above)];
    if (d.token === undefined || d.joined === undefined) {
      return say(
        `Place ${d.place} pays ${prize}, more than the ${above} of the place above it. List the prizes from first place down.`,
        `O ${d.place}º lugar paga ${prize}, mais que os ${above} do lugar acima. Liste os prêmios do primeiro lugar para baixo.`,
      );
    }
    return say(
      `${quote(d.token)} could be prizes of ${above} and then ${prize}, which would rise, or one amount of ${brief(d.joined)}. Write ${d.joined} for one amount, or list the prizes from first place down, with spaces.`,
      `${quote(d.token)} pode ser prêmios de ${above} e depois ${prize}, que seriam crescentes, ou um só valor de ${brief(d.joined)}. Escreva ${d.joined} para um só valor, ou liste os prêmios do primeiro lugar para baixo, com espaços.`,
    );
  },
  'prize-tier-unreadable': (d, { say }) =>
    say(
      `${quote(d.token)} is not a tier of prizes. Write the places and what each pays, like 10-18:21.60, or a count, like 10x1000.`,
      `${quote(d.token)} não é uma faixa de prêmios. Escreva os lugares e quanto cada um paga, como 10-18:21,60, ou uma quantidade, como 10x1000.`,
    ),
  'prize-places-broken': (d, { say }) =>
    (d.line ? say(`Line ${d.line}: `, `Linha ${d.line}: `) : '') +
    say(
      `${quote(d.token)} should start at place ${d.expected}. List every paid place once, from first down, with no gap or overlap.`,
      `${quote(d.token)} deveria começar no ${d.expected}º lugar. Liste cada lugar pago uma vez, do primeiro para baixo, sem lacuna nem sobreposição.`,
    ),
  'prizes-need-pool': (d, { say, field }) =>
    say(
      `The prizes mix amounts with percentages such as ${quote(d.token)}. Give ${field('pool')}, or write them all the same way.`,
      `Os prêmios misturam valores e porcentagens, como ${quote(d.token)}. Informe ${field('pool')}, ou escreva todos do mesmo jeito.`,
    ),
  'prizes-in-percent': (_, { say, field }) =>
    say(
      `Amounts are in percent of the prize pool. Give ${field('pool')} to see money.`,
      `Os valores estão em porcentagem da premiação. Informe ${field('pool')} para ver em dinheiro.`,
    ),
  'prize-percent-total': (d, { say, percent }) =>
    d.total < 1
      ? say(
          `The prizes add up to ${percent(d.total)} of the pool. That is normal once lower places have been paid; otherwise one is missing.`,
          `Os prêmios somam ${percent(d.total)} da premiação. É normal se os últimos lugares já foram pagos; caso contrário, falta algum.`,
        )
      : say(
          `The prizes add up to ${percent(d.total)} of the pool. Check them: a tier's percentage is what each of its places gets.`,
          `Os prêmios somam ${percent(d.total)} da premiação. Confira: a porcentagem de uma faixa é o que cada lugar dela recebe.`,
        ),
};
