import type { PreflopProblems } from '../../tournament/preflop/problems.js';
import { quote, type Catalog } from '../catalog.js';
import type { Locale } from '../locale.js';

const at = (line: string, { say }: Locale): string =>
  line
    ? say(`after ${quote(line)}`, `depois de ${quote(line)}`)
    : say('at the first decision', 'na primeira decisão');

export const preflopProblems: Catalog<PreflopProblems> = {
  'action-unreadable': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} is not an action. Write F to fold, X to check, C to call or limp, R2.5 to raise to 2.5 bb, or A for all in.`,
    `${field(d.field)}: ${quote(d.token)} não é uma ação. Escreva F para fold, X para check, C para call ou limp, R2.5 para raise até 2,5 bb, ou A para all-in.`,
  ],
  'action-illegal': (d, locale) => [
    `${locale.field(d.field)}: seat ${d.seat} faces a bet ${at(d.line, locale)}, and cannot check. Write F, C or a raise. A seat that is all in takes no turn.`,
    `${locale.field(d.field)}: o assento ${d.seat} enfrenta uma aposta ${at(d.line, locale)}, e não pode dar check. Escreva F, C ou um raise. Um assento all-in não tem vez.`,
  ],
  'raise-in-chips': (d, { field, brief }) => [
    `${field(d.field)}: ${quote(d.token)} is more than the stack. Sizes are in big blinds: so many chips are R${brief(d.size, 2)}, and all in is A.`,
    `${field(d.field)}: ${quote(d.token)} é mais que o stack. Os tamanhos são em big blinds: essas fichas são R${brief(d.size, 2)}, e all-in é A.`,
  ],
  'raise-too-small': (d, locale) => [
    `${locale.field(d.field)}: ${quote(d.token)} is less than a full raise ${at(d.line, locale)}. The least is to ${locale.brief(d.min, 2)} bb, or all in.`,
    `${locale.field(d.field)}: ${quote(d.token)} é menos que um raise completo ${at(d.line, locale)}. O mínimo é ${locale.brief(d.min, 2)} bb, ou all-in.`,
  ],
  'line-past-the-end': (d, { field }) => [
    `${field(d.field)}: the betting is over after ${quote(d.line)}, so there is no decision there. A seat that is all in takes no turn.`,
    `${field(d.field)}: as apostas terminam depois de ${quote(d.line)}, então não há decisão ali. Um assento all-in não tem vez.`,
  ],
  'line-repeated': (d, locale) => [
    `${locale.field(d.field)} has two entries for the decision ${at(d.line, locale)}. Keep one.`,
    `${locale.field(d.field)} tem duas entradas para a decisão ${at(d.line, locale)}. Deixe só uma.`,
  ],
  'lines-too-many': (d, { field, number }) => [
    `${field(d.field)} takes up to ${number(d.max)} lines. Leave the rare ones to the default rules.`,
    `${field(d.field)} aceita até ${number(d.max)} linhas. Deixe as raras com as regras padrão.`,
  ],
  'sizes-too-many': (d, { field }) => [
    `${field(d.field)} takes up to ${d.max} sizes.`,
    `${field(d.field)} aceita até ${d.max} tamanhos.`,
  ],
  'actions-miscounted': (d, locale) => [
    `${locale.field(d.field)}: the decision ${at(d.line, locale)} needs from 1 to ${d.max} actions.`,
    `${locale.field(d.field)}: a decisão ${at(d.line, locale)} precisa ter de 1 a ${d.max} ações.`,
  ],
  'lock-overlaps': (d, locale) => [
    `${locale.field(d.field)}: ${at(d.line, locale)}, ${d.hand} is played more than 100% of the time. Take it out of one range, or give it weights that add up to 1.`,
    `${locale.field(d.field)}: ${at(d.line, locale)}, ${d.hand} é jogada mais de 100% das vezes. Tire-a de um dos ranges, ou dê pesos que somem 1.`,
  ],
  'lock-leaves-hands': (d, locale) => [
    `${locale.field(d.field)}: ${at(d.line, locale)}, every action has a range and ${d.hand} is left over. Leave one action out, and it takes all other hands.`,
    `${locale.field(d.field)}: ${at(d.line, locale)}, toda ação tem um range e ${d.hand} ficou de fora. Deixe uma ação sem range, e ela fica com as demais mãos.`,
  ],
  'tree-too-large': (d, { field, number }) => [
    `The tree has more than ${number(d.max)} decisions before anyone is all in, which is the limit. Lower ${field('callers')} or ${field('raises')}, give one size in ${field('open')} and ${field('reraise')}, or allow fewer ${field('limps')}. Stacks above 40 bb leave room for many more raises.`,
    `A árvore tem mais de ${number(d.max)} decisões antes de qualquer all-in, que é o limite. Diminua ${field('callers')} ou ${field('raises')}, dê um só tamanho em ${field('open')} e ${field('reraise')}, ou restrinja ${field('limps')}. Stacks acima de 40 bb dão espaço para muito mais raises.`,
  ],
  'tree-cut-short': (_, { field }) => [
    `The solver ran out of memory, and played some lines as if everyone folded, so these ranges may be wrong. Lower ${field('callers')} or ${field('raises')}, or give fewer sizes.`,
    `O solver ficou sem memória, e jogou algumas linhas como se todos dessem fold, então estes ranges podem estar errados. Diminua ${field('callers')} ou ${field('raises')}, ou dê menos tamanhos.`,
  ],
  'preflop-stacks-deep': (d, { brief }) => [
    `Up to ${brief(d.depth, 1)} bb can go in here. The model of the play after the flop is made for up to ${d.max} bb, so take pots between the deeper stacks as rough.`,
    `Aqui podem entrar até ${brief(d.depth, 1)} bb. O modelo do jogo pós-flop foi feito para até ${d.max} bb, então tome os potes entre os stacks maiores como aproximados.`,
  ],
  'line-unplayed': (d, locale) => [
    `In equilibrium, seat ${d.seat} does not play ${quote(d.token)} ${at(d.line, locale)}. What follows answers the hands that come nearest to it. Lock the range that you expect.`,
    `No equilíbrio, o assento ${d.seat} não joga ${quote(d.token)} ${at(d.line, locale)}. O que vem depois responde às mãos que chegam mais perto disso. Trave o range que você espera.`,
  ],
};
