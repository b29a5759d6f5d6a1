// A deal in words: its sentence, the message for the table, the four deals side by side, and the working.
import {
  dealReport,
  dealTables,
  shownDecimals,
  summaryBlock,
} from '../../../src/calculators/deal/report.js';
import { METHOD_NAMES } from '../../../src/i18n/deal-methods.js';
import type { Section, Table } from '../../../src/report/report.js';
import type { DealMethod } from '../../../src/tournament/deals/deal.js';
import type { Shown } from '../../page/answer.js';
import { leftOutNotes, unitNote, warningsToSend, withUnit } from '../../tournament/list/words.js';
import type { Tournament } from '../../tournament/model.js';
import { prizeAmountsOf } from '../../tournament/units.js';

export type ShownDeal = Shown<'deal', Tournament>;

export const METHODS: DealMethod[] = ['icm', 'chipChop', 'saveAndChop', 'even'];

/** Without the warnings that concern a method which is not the chosen one. */
export const forChosenMethod = (shown: ShownDeal): ShownDeal => ({
  ...shown,
  warnings: shown.warnings.filter(
    ({ details: { method } }) => !method || method === shown.state.method,
  ),
});

export function sentence({ result, state, locale }: ShownDeal): string {
  const { say } = locale;
  const { show } = prizeAmountsOf(state, locale);
  const [saved, left] = [result.guaranteed, result.leave].map((amount) =>
    show(amount, shownDecimals(result)),
  );
  const byChips = say('Everything is shared by chips.', 'Tudo é dividido pelas fichas.');
  const how = {
    icm: say(
      'Each takes what their stack wins on average.',
      'Cada um leva o que seu stack ganha em média.',
    ),
    chipChop: byChips,
    saveAndChop:
      result.guaranteed > 0
        ? say(
            `Each takes ${saved}, and the rest goes by chips.`,
            `Cada um leva ${saved}, e o resto vai pelas fichas.`,
          )
        : `${say('No prize is locked up yet.', 'Ainda não há prêmio garantido.')} ${byChips}`,
    even: result.deals.even.every((amount) => amount === result.deals.even[0])
      ? say('Everyone takes the same.', 'Todos levam o mesmo.')
      : say(
          'Equal shares, with what rounding leaves going to the first listed.',
          'Partes iguais, e a sobra do arredondamento vai para os primeiros da lista.',
        ),
  }[state.method];
  return result.leave > 0
    ? `${how} ${say(`They play on for ${left}.`, `Seguem jogando por ${left}.`)}`
    : how;
}

export function message({ result, state, locale, warnings }: ShownDeal): string {
  const { show, unit } = prizeAmountsOf(state, locale);
  const { lines } = summaryBlock(result, state.method, locale, show);
  const step = show(result.round, shownDecimals(result));
  const rounded =
    state.round === undefined
      ? []
      : [locale.say(`Rounded to multiples of ${step}.`, `Arredondado em múltiplos de ${step}.`)];
  return [
    ...lines,
    ...rounded,
    ...unitNote(unit, locale),
    ...leftOutNotes(state, locale),
    ...warningsToSend(warnings),
  ].join('\n');
}

/** The four deals, as a spreadsheet takes them. */
export function dealsTable({
  result,
  state,
  locale,
}: ShownDeal): Table<'name' | 'stack' | DealMethod> {
  const { unit } = prizeAmountsOf(state, locale);
  const { deals } = dealTables(result, locale);
  const isAmount = (column: number): boolean =>
    METHODS.some((method) => method === deals.keys?.[column]);
  return {
    ...deals,
    head: deals.head?.map((head, column) =>
      isAmount(column) ? withUnit(head, unit, locale) : head,
    ),
  };
}

export function working({ result, state, locale }: ShownDeal): {
  formulas: (string | false)[];
  notes: Section;
} {
  const { say, brief } = locale;
  const { show, unit } = prizeAmountsOf(state, locale);
  const { players, deals, shared, guaranteed, pool, leave } = result;
  const seat = players.reduce(
    (best, { stack }, at) => (stack > players[best].stack ? at : best),
    0,
  );
  const { name, stack } = players[seat];
  const share = `${brief(stack)} / ${brief(players.reduce((chips, each) => chips + each.stack, 0))}`;
  const line = (method: DealMethod, sum: string): string =>
    `${say(...METHOD_NAMES[method])}, ${name}: ${sum} ≈ ${show(deals[method][seat], shownDecimals(result))}`;
  const [all, saved] = [brief(shared), brief(guaranteed)];
  const { methods, rounding, prizes } = dealReport(result, locale).blocks;
  return {
    formulas: [
      leave > 0 && `${say('To share', 'A dividir')}: ${brief(pool)} − ${brief(leave)} = ${all}`,
      line(
        'icm',
        say('sum of (chance of a place × its prize)', 'soma de (chance do lugar × prêmio)'),
      ),
      line('chipChop', `${all} × ${share}`),
      line('saveAndChop', `${saved} + (${all} − ${players.length} × ${saved}) × ${share}`),
      line('even', `${all} / ${players.length}`),
    ],
    notes: [
      unitNote(unit, locale),
      methods,
      rounding,
      say(
        'No method knows who plays better or who pays the next blind. A deal needs everyone to agree, so these are where the talk starts.',
        'Nenhum método sabe quem joga melhor nem quem paga o próximo blind. Um acordo exige que todos aceitem, e estes valores são o ponto de partida.',
      ),
      prizes,
    ],
  };
}
