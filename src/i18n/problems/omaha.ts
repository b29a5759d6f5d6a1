import type { OmahaProblems } from '../../cards/problems.js';
import { quote, type Catalog } from '../catalog.js';
import { at } from './cards.js';

export const omahaProblems: Catalog<OmahaProblems> = {
  'omaha-range-unreadable': at((d) => [
    `${quote(d.token)} is not an Omaha hand or range. Write it like AsAhKsKh, AA, JT98:ds, QQ+, KK!A, AA:0.5, 15% or random, with commas between terms.`,
    `${quote(d.token)} não é uma mão nem um range de Omaha. Escreva como AsAhKsKh, AA, JT98:ds, QQ+, KK!A, AA:0.5, 15% ou random, com vírgulas entre os termos.`,
  ]),
  'holdem-shorthand': at(({ token, ranks }) => [
    `${quote(token)} is Hold'em shorthand. In Omaha write ${ranks}, and for the suits of the whole hand ${ranks}:ds (double-suited), ${ranks}:ss (single-suited) or ${ranks}:r (rainbow). Or name cards, like AsKs.`,
    `${quote(token)} é notação de Hold'em. No Omaha escreva ${ranks} e, para os naipes da mão inteira, ${ranks}:ds (double-suited), ${ranks}:ss (single-suited) ou ${ranks}:r (rainbow). Ou informe cartas, como AsKs.`,
  ]),
  'suit-variable': at((d) => [
    `${quote(d.token)} has suit variables, which Ficha does not read: x is any card. Write AA:ds (double-suited), AA:ss (single-suited) or AA:r (rainbow), or name cards, like AsKs.`,
    `${quote(d.token)} tem variáveis de naipe, que o Ficha não lê: x é qualquer carta. Escreva AA:ds (double-suited), AA:ss (single-suited) ou AA:r (rainbow), ou informe cartas, como AsKs.`,
  ]),
  'suits-need-colon': at((d) => [
    `${quote(d.token)} needs a colon before its suits: ${d.fixed}`,
    `${quote(d.token)} precisa de dois-pontos antes dos naipes: ${d.fixed}`,
  ]),
  'exclusion-alone': at((d) => [
    `${quote(d.token)} has nothing to take away from, since ! acts on its own term. Write it like KK!A, or x!AA for every hand without two aces.`,
    `${quote(d.token)} não tem de onde tirar, pois ! vale só para o próprio termo. Escreva como KK!A, ou x!AA para toda mão sem dois ases.`,
  ]),
  'term-too-long': at((d, { say, field, onPage }) => {
    const game = onPage
      ? say('choose a game with more cards', 'escolha um jogo com mais cartas')
      : say(`set ${field('game')} to plo${d.count}`, `mude ${field('game')} para plo${d.count}`);
    const orGame = d.count <= 6 ? `, ${say('or', 'ou')} ${game}` : '';
    return [
      `${quote(d.token)} names ${d.count} cards, and a hand here has ${d.handSize}. Shorten it, part it with commas${orGame}.`,
      `${quote(d.token)} tem ${d.count} cartas, e aqui a mão tem ${d.handSize}. Encurte o termo, separe-o com vírgulas${orGame}.`,
    ];
  }),
  'term-empty': at((d) => [
    `no hand of ${d.handSize} cards fits ${quote(d.token)}. Change or remove that term.`,
    `nenhuma mão de ${d.handSize} cartas cabe em ${quote(d.token)}. Mude ou retire esse termo.`,
  ]),
  'range-too-intricate': at((d, { number }) => [
    `the range would take too long to list, with ${number(d.count)} terms as wide as these. Use fewer or narrower ones.`,
    `o range demoraria demais para ser listado, com ${number(d.count)} termos tão amplos. Use menos termos, ou mais estreitos.`,
  ]),
  'percent-is-weight': at((d) => [
    `the percentage in ${quote(d.token)} was read as a weight, not as the best hands. To keep only the best 15%, write it like KK!15%-100%.`,
    `a porcentagem em ${quote(d.token)} foi lida como peso, e não como as melhores mãos. Para ficar só com os melhores 15%, escreva como KK!15%-100%.`,
  ]),
  'last-card-spade': at((d) => [
    `the s in ${quote(d.token)} was read as spades, for the last card. For suited hands, end with :ds or :ss.`,
    `o s em ${quote(d.token)} foi lido como espadas, para a última carta. Para mãos naipadas, termine com :ds ou :ss.`,
  ]),
  'x-is-any-card': at((d) => [
    `each x in ${quote(d.token)} was read as any card, not as a suit. For suited hands, end with :ds or :ss.`,
    `cada x em ${quote(d.token)} foi lido como qualquer carta, e não como naipe. Para mãos naipadas, termine com :ds ou :ss.`,
  ]),
  'hand-size-differs': (d) => [
    `The game has hands of ${d.named} cards, but the known hands have ${d.handSize}, so every hand was dealt ${d.handSize}. For a card that is not known, write x.`,
    `O jogo tem mãos de ${d.named} cartas, mas as mãos conhecidas têm ${d.handSize}, então todas receberam ${d.handSize}. Para uma carta desconhecida, escreva x.`,
  ],
};
