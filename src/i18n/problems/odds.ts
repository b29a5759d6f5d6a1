import type { OddsProblems } from '../../odds/problems.js';
import { quote, type Catalog } from '../catalog.js';
import type { Locale } from '../locale.js';
import { where } from './cards.js';

/** A large estimate, to two figures. */
function roughly(value: number, { number }: Locale): string {
  return value < 1e15
    ? number(Number(value.toPrecision(2)))
    : `10^${Math.round(Math.log10(value))}`;
}

export const oddsProblems: Catalog<OddsProblems> = {
  'player-count': (d, { say }) =>
    say(
      `Equity takes 2 to ${d.max} hands or ranges, not ${d.count}.`,
      `A equity aceita de 2 a ${d.max} mãos ou ranges, e não ${d.count}.`,
    ) +
    (d.count < 2
      ? say(
          ' For an unknown opponent, add: random',
          ' Para um adversário desconhecido, acrescente: random',
        )
      : ''),
  'hands-uneven': (d, locale) => [
    `${where(d, locale)} has ${d.count} cards and another hand has ${d.longest}. Give every hand the same number.`,
    `${where(d, locale)} tem ${d.count} cartas e outra mão tem ${d.longest}. Dê o mesmo número a todas.`,
  ],
  'hand-not-known': (d) => [
    `Outs need your own cards, like AhKh, and not the range ${quote(d.token)}.`,
    `Outs precisam das suas cartas, como AhKh, e não do range ${quote(d.token)}.`,
  ],
  'deck-exhausted': (d) => [
    `The hands, the board and the dead cards take ${d.needed} cards, and the deck has ${d.available}. Use fewer players or dead cards.`,
    `As mãos, a mesa e as cartas mortas usam ${d.needed} cartas, e o baralho tem ${d.available}. Use menos jogadores ou cartas mortas.`,
  ],
  'no-legal-deal': () => [
    'There is no legal deal: these ranges always need the same card twice. Widen one of them.',
    'Não há distribuição possível: esses ranges sempre precisam da mesma carta duas vezes. Amplie um deles.',
  ],
  'deals-too-rare': () => [
    'No legal deal was found: these ranges compete for too few cards. Widen some of them, or use fewer players.',
    'Nenhuma distribuição possível foi encontrada: esses ranges disputam poucas cartas. Amplie alguns ou use menos jogadores.',
  ],
  'exact-too-large': (d, locale) => {
    const { say, field } = locale;
    const deals = roughly(d.deals, locale);
    const minutes = d.seconds === undefined ? '' : roughly(d.seconds / 60, locale);
    const time =
      minutes &&
      say(
        `, or ${minutes} minutes against a limit of ${d.maxSeconds / 60}`,
        `, ou ${minutes} minutos para um limite de ${d.maxSeconds / 60}`,
      );
    return [
      `The job is too large for an exact answer: about ${deals} deals${time}. Narrow the ranges, add a board, or drop ${field(d.field)}.`,
      `A tarefa é grande demais para uma resposta exata: cerca de ${deals} distribuições${time}. Estreite os ranges, informe a mesa ou tire ${field(d.field)}.`,
    ];
  },
  'simulation-too-large': (d, locale) => [
    `So many trials would take about ${roughly(d.seconds / 60, locale)} minutes, and the limit is ${d.maxSeconds / 60}. Lower ${locale.field(d.field)}.`,
    `Tantas rodadas levariam cerca de ${roughly(d.seconds / 60, locale)} minutos, e o limite é ${d.maxSeconds / 60}. Reduza ${locale.field(d.field)}.`,
  ],
  'breakdown-needs-board': (d, { say, field }) => {
    const cards = d.turnAtLatest ? say('3 or 4', '3 ou 4') : say('3 to 5', '3 a 5');
    return [
      `${field(d.field)} needs ${cards} cards in ${field('board')}.`,
      `${field(d.field)} precisa de ${cards} cartas em ${field('board')}.`,
    ];
  },
  'breakdown-needs-range': (d, { field }) => [
    `${field(d.field)} needs a player with a Hold'em or short-deck range, like QQ+,AKs.`,
    `${field(d.field)} precisa de um jogador com range de Hold'em ou short deck, como QQ+,AKs.`,
  ],
  'bets-miscounted': (d, { field }) => [
    `${field(d.field)} needs one amount for each of the ${d.players} players, and has ${d.count}. The chips of those who folded go in ${field('pot')}.`,
    `${field(d.field)} precisa de um valor para cada um dos ${d.players} jogadores, e tem ${d.count}. As fichas de quem deu fold vão em ${field('pot')}.`,
  ],
  'bets-unmatched': (d, { field }) => [
    `There is nothing to play for. Give ${field(d.field)} above 0 to at least two players.`,
    `Não há nada em disputa. Informe ${field(d.field)} acima de 0 para pelo menos dois jogadores.`,
  ],
  'option-unused': (d, { field }) => [
    `${field(d.field)} was not needed: the answer is exact.`,
    `${field(d.field)} não foi usado: a resposta é exata.`,
  ],
  'call-above-pot': (d, { field, brief }) => [
    `The call of ${brief(d.call)} is more than the pot of ${brief(d.pot)}. ${field('pot')} includes the opponent's bet: add the bet to it.`,
    `O call de ${brief(d.call)} é maior que o pote de ${brief(d.pot)}. ${field('pot')} inclui a aposta do adversário: some a aposta a ele.`,
  ],
  'thousands-doubted': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} was read as ${d.value}, though ${quote(d.other)} has decimals. If it has decimals too, write ${d.decimal}.`,
    `${field(d.field)}: ${quote(d.token)} foi lido como ${d.value}, embora ${quote(d.other)} tenha decimais. Se também tiver decimais, escreva ${d.decimal}.`,
  ],
  'bet-tiny': (d, { field, brief }) => [
    `${field(d.field)} was read as an amount of ${brief(d.bet, 6)}. For a share of the pot, write ${brief(100 * d.bet, 4)}%.`,
    `${field(d.field)} foi lido como o valor ${brief(d.bet, 6)}. Para uma parte do pote, escreva ${brief(100 * d.bet, 4)}%.`,
  ],
  'call-capped': (d, { brief }) => [
    `Your stack covers only ${brief(d.call)} of the bet, so you play for a pot of ${brief(d.pot)}.`,
    `Seu stack cobre só ${brief(d.call)} da aposta, então você disputa um pote de ${brief(d.pot)}.`,
  ],
  'all-in-gains': (d, { brief }) => [
    `A call pays for one card. With only ${brief(d.behind)} behind, going all in buys both, and gains ${brief(d.value)} even if it is always called.`,
    `O call paga por uma carta. Com só ${brief(d.behind)} atrás, o all-in compra as duas, e ganha ${brief(d.value)} mesmo que seja sempre pago.`,
  ],
  'implied-capped': (d, { brief }) => [
    `Later winnings were cut to ${brief(d.implied)}, the chips left behind after the call.`,
    `Os ganhos futuros foram limitados a ${brief(d.implied)}, as fichas que sobram depois do call.`,
  ],
};
