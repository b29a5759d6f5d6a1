import type { PushFoldProblems } from '../../tournament/pushfold/problems.js';
import { quote, type Catalog } from '../catalog.js';
import type { Locale } from '../locale.js';

/** Stacks deeper than this are more likely to be in another unit than the blinds. */
const DOUBTFUL_DEPTH = 200;

function decision({ seat, facing }: { seat: number; facing: number[] }, { say }: Locale): string {
  if (facing.length === 0) return say(`seat ${seat} first in`, `o assento ${seat} abrindo o pote`);
  return say(
    `seat ${seat} against ${facing.join(' and ')}`,
    `o assento ${seat} contra ${facing.join(' e ')}`,
  );
}

export const pushFoldProblems: Catalog<PushFoldProblems> = {
  'lock-unreadable': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} is not a seat and its range. Write 1=22+,A2+ for what seat 1 pushes, or 3/1=TT+,AK for what seat 3 calls it with.`,
    `${field(d.field)}: ${quote(d.token)} não é um assento com seu range. Escreva 1=22+,A2+ para o push do assento 1, ou 3/1=TT+,AK para o call do assento 3 contra ele.`,
  ],
  'decision-unknown': (d, locale) => [
    `${locale.field(d.field)}: this hand has no decision for ${decision(d, locale)}. A seat faces only seats before it, and has nothing to decide if what it posted is enough to stay in.`,
    `${locale.field(d.field)}: nesta mão não há decisão para ${decision(d, locale)}. Um assento só enfrenta assentos anteriores, e não decide nada se o que pôs no pote já basta para seguir.`,
  ],
  'lock-repeated': (d, locale) => [
    `${locale.field(d.field)} has two ranges for ${decision(d, locale)}. Keep one.`,
    `${locale.field(d.field)} tem dois ranges para ${decision(d, locale)}. Deixe só um.`,
  ],
  'fgs-too-deep': (d, { field }) => [
    `With ${d.seats} seats, ${field(d.field)} goes up to ${d.max}: each further hand multiplies the work. Give ${d.max} or less.`,
    `Com ${d.seats} assentos, ${field(d.field)} vai até ${d.max}: cada mão a mais multiplica o trabalho. Informe ${d.max} ou menos.`,
  ],
  'fgs-needs-one-table': (d, { field, number }) => [
    `${field(d.field)} plays hands at one table of 2 to ${d.max} players, not ${number(d.count)}. Leave it out for plain ICM.`,
    `${field(d.field)} joga mãos em uma mesa de 2 a ${d.max} jogadores, e não ${number(d.count)}. Retire-o para ver só o ICM.`,
  ],
  'fgs-stacks-deep': (d, { brief }) => [
    `The future hands are played as push or fold, with up to ${brief(d.depth, 1)} bb going in. Above about ${d.max} bb that is not how people play, so take the FGS values as rough.`,
    `As mãos futuras são jogadas em push ou fold, com até ${brief(d.depth, 1)} bb em jogo. Acima de uns ${d.max} bb não se joga assim, então tome os valores FGS como aproximados.`,
  ],
  'fgs-antes-differ': (d, { field }) => [
    `${field(d.field)} moves the blinds round the table, so ${field('ante')} must be the same for all. An ante paid by the big blind goes in ${field('bbAnte')}.`,
    `${field(d.field)} faz os blinds rodarem a mesa, então ${field('ante')} deve ser igual para todos. O ante pago pelo big blind vai em ${field('bbAnte')}.`,
  ],
  'stacks-deep': (d, { say, field, brief }) =>
    say(
      `Up to ${brief(d.depth, 1)} bb can go in here. Above about ${d.max} bb, smaller raises do better than pushing, so trust these ranges only where a short stack is all in.`,
      `Aqui podem entrar até ${brief(d.depth, 1)} bb. Acima de uns ${d.max} bb, raises menores rendem mais que o push, então só confie nestes ranges quando um stack curto estiver all-in.`,
    ) +
    (d.depth > DOUBTFUL_DEPTH
      ? say(
          ` Check that ${field('stacks')} and ${field('blinds')} are in the same unit.`,
          ` Confira se ${field('stacks')} e ${field('blinds')} estão na mesma unidade.`,
        )
      : ''),
  'posted-all-in-many': (d, { field }) => [
    `${d.count} seats are all in from their blinds and antes. Check that ${field('stacks')}, ${field('blinds')} and ${field('ante')} are in the same unit.`,
    `${d.count} assentos ficam all-in só com blinds e antes. Confira se ${field('stacks')}, ${field('blinds')} e ${field('ante')} estão na mesma unidade.`,
  ],
  'no-decisions': (_, { field }) => [
    `Nobody has a choice: the blinds and antes already put the hand all in. Check that ${field('stacks')} and ${field('blinds')} are in the same unit.`,
    `Ninguém tem escolha: blinds e antes já deixam a mão all-in. Confira se ${field('stacks')} e ${field('blinds')} estão na mesma unidade.`,
  ],
  'nothing-at-stake': () => [
    'Every place left pays the same, so no hand gains or loses by playing.',
    'Todas as posições restantes pagam o mesmo, então nenhuma mão ganha nem perde por jogar.',
  ],
  'lock-suits-averaged': (d) => [
    `The range locked for seat ${d.seat} names suits. Each class of hand is played at the average of its combos.`,
    `O range travado do assento ${d.seat} indica naipes. Cada classe de mão é jogada pela média dos seus combos.`,
  ],
  'not-converged': (d, { say, field, number }) => {
    const gain = d.inChips
      ? `${number(d.exploitability, 4)} bb`
      : number(100 * d.exploitability, 4) + say('% of the pool', '% da premiação');
    return [
      `The solver has not converged (iterations: ${number(d.iterations)}): one seat could still gain ${gain} by changing its ranges. Raise ${field('iterations')}.`,
      `O solver não convergiu (iterações: ${number(d.iterations)}): um assento ainda ganharia ${gain} mudando seus ranges. Aumente ${field('iterations')}.`,
    ];
  },
};
