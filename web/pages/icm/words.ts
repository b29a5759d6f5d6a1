// An ICM result in words: its sentence, its text and table to share, and its working.
import { decimalsFor, icmReport, showName } from '../../../src/calculators/icm/report.js';
import { futureNote } from '../../../src/calculators/shared/table-report.js';
import type { Section, Table } from '../../../src/report/report.js';
import { tabulate } from '../../../src/report/table.js';
import type { IcmPlayer, IcmResult } from '../../../src/tournament/icm/icm.js';
import type { Shown } from '../../page/answer.js';
import { writeNumber } from '../../tournament/amount.js';
import { leftOutNotes, unitNote, warningsToSend, withUnit } from '../../tournament/list/words.js';
import type { Tournament } from '../../tournament/model.js';
import { describePrizes } from '../../tournament/prize-words.js';
import { prizeAmountsOf } from '../../tournament/units.js';

export type ShownIcm = Shown<'icm', Tournament>;

const TERMS_SHOWN = 5;

export const leaderOf = ({ players }: IcmResult): IcmPlayer =>
  players.reduce((a, b) => (b.stack > a.stack ? b : a));

/** After the future hands, if any were played. */
export const worthOf = ({ value, fgsValue }: IcmPlayer): number => fgsValue ?? value;

export function headline({ result, locale: { say, percent } }: ShownIcm): {
  figure: string;
  sentence: string;
} {
  const leader = leaderOf(result);
  const decimals = leader.chipShare < 0.01 ? 3 : 1;
  const chips = percent(leader.chipShare, decimals);
  const allEqual = !result.fgs && result.players.every(({ stack }) => stack === leader.stack);
  return {
    figure: percent(worthOf(leader) / result.pool, decimals),
    sentence: allEqual
      ? say('of the prizes is what each stack is worth.', 'dos prêmios é o que vale cada stack.')
      : say(
          `of the prizes for ${leader.name}, with ${chips} of the chips.`,
          `dos prêmios para ${leader.name}, com ${chips} das fichas.`,
        ),
  };
}

export function sharedText(shown: ShownIcm): string {
  const { result, state, locale, warnings } = shown;
  const { show, unit } = prizeAmountsOf(state, locale);
  const decimals = decimalsFor(result);
  const lines = result.players.map(({ name, stack, value, fgsValue }) => {
    const future = fgsValue === undefined ? '' : `; FGS ${show(fgsValue, decimals)}`;
    return `${showName(name)} (${writeNumber(stack, { locale, grouped: true })}): ${show(value, decimals)}${future}`;
  });
  const total = `Total: ${show(result.pool, decimals)}`;
  return [
    'ICM',
    ...lines,
    total,
    describePrizes(state.prizes, result.prizes, state.currency, locale),
    ...unitNote(unit, locale),
    ...leftOutNotes(state, locale),
    ...warningsToSend(warnings),
  ].join('\n');
}

/** Every figure of every player, with no signs, as a spreadsheet takes them. */
export function valuesTable({ result, state, locale }: ShownIcm): Table {
  const { say, number, signed, percent } = locale;
  const { unit } = prizeAmountsOf(state, locale);
  const decimals = decimalsFor(result);
  const head = (english: string, portuguese: string): string =>
    withUnit(say(english, portuguese), unit, locale);
  return tabulate(result.players, {
    name: { head: say('Player', 'Jogador'), cell: ({ name }) => showName(name), words: true },
    stack: { head: 'Stack', cell: ({ stack }) => locale.brief(stack, 8) },
    share: { head: say('Chip share', '% das fichas'), cell: ({ chipShare }) => percent(chipShare) },
    chipValue: {
      head: head('Chip value', 'Valor em fichas'),
      cell: ({ chipValue }) => number(chipValue, decimals),
    },
    value: { head: head('ICM value', 'Valor ICM'), cell: ({ value }) => number(value, decimals) },
    difference: {
      head: head('Difference', 'Diferença'),
      cell: ({ difference }) => signed(difference, decimals),
    },
    fgs: result.fgs !== undefined && {
      head: head('FGS value', 'Valor FGS'),
      cell: (player) => number(worthOf(player), decimals),
    },
    jump: result.players.some(({ payJumpMatters }) => payJumpMatters) && {
      head: say('Jump matters', 'Salto pesa'),
      cell: ({ payJumpMatters }) => (payJumpMatters ? say('yes', 'sim') : say('no', 'não')),
    },
  });
}

export function working({ result, state, locale }: ShownIcm): {
  formulas: string[];
  notes: Section;
} {
  const { say, brief, percent } = locale;
  const { show } = prizeAmountsOf(state, locale);
  const { name, stack, chipShare, finish, value } = leaderOf(result);
  const terms = result.prizes
    .slice(0, finish ? TERMS_SHOWN : 1)
    .map((prize, place) => `${percent(finish?.[place] ?? chipShare)} × ${brief(prize)}`);
  if (terms.length < result.prizes.length) terms.push('…');
  return {
    formulas: [
      say('chance of first = stack / all chips', 'chance de 1º = stack / todas as fichas'),
      `${name}: ${brief(stack)} / ${brief(result.chips)} = ${percent(chipShare)}`,
      say(
        'value = sum of (chance of a place × its prize)',
        'valor = soma de (chance do lugar × prêmio)',
      ),
      `${name}: ${terms.join(' + ')} = ${show(value, decimalsFor(result))}`,
    ],
    notes: [
      say(
        'Each lower place is decided in the same way among those who have not finished above it. This is the Malmuth-Harville model, and nothing in it is simulated. It needs every stack still in the tournament, at any table.',
        'Cada lugar seguinte é decidido do mesmo modo entre os que não ficaram acima. É o modelo de Malmuth-Harville, e nada nele é simulado. Ele precisa de todos os stacks que restam no torneio, de todas as mesas.',
      ),
      icmReport(result, locale).blocks.model,
      result.fgs !== undefined && futureNote(result.fgs, locale),
      say(
        "A pay jump matters when, for each player who must bust before it, it is over 10% of a player's value. ICM should then change how they play.",
        'Um salto de prêmio pesa quando, por eliminação que falta, passa de 10% do valor do jogador. Aí o ICM deve mudar o jogo dele.',
      ),
    ],
  };
}
