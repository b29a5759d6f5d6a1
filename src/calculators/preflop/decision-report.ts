// One decision of a solved hand: its grid, its ranges, and one hand's values.
import type { Locale } from '../../i18n/locale.js';
import { handGrid } from '../../report/hand-grid.js';
import type { Block, Table, Verbatim } from '../../report/report.js';
import { tabulate } from '../../report/table.js';
import type { PreflopDecision, PreflopResult } from '../../tournament/preflop/types.js';
import { decimalsFor } from '../shared/table-report.js';
import {
  ABSENT,
  actionRange,
  againstBest,
  fromAggressive,
  mainActions,
  MIXED,
  presenceIn,
} from './strategy.js';
import { actionName, capitalised, kindOf, marksOf } from './words.js';

const SHADES = { fold: undefined, call: 1, raise: 0.35, 'all-in': 0 };

export function gridBlocks(decision: PreflopDecision, locale: Locale): Block[] {
  const { say, percent } = locale;
  const { actions, hands, line } = decision;
  const marks = marksOf(decision);
  const presence = presenceIn(decision);
  const grid = handGrid(say('What each hand does', 'O que cada mão faz'), (hand) => {
    if (presence(hand) < ABSENT) return { text: '' };
    const taken = mainActions(decision, hand);
    return {
      text: taken.map((at) => marks[at]).join('/'),
      level: SHADES[kindOf(actions[taken[0]])],
    };
  });
  const key = fromAggressive(decision)
    .map((at) => `${marks[at]} ${actionName(actions[at], line, locale)}`)
    .join(', ');
  const absent = Object.keys(hands).some((hand) => presence(hand) < ABSENT)
    ? say(' A blank is a hand that does not get here.', ' Em branco, as mãos que não chegam aqui.')
    : '';
  return [
    grid,
    say(
      `${key}. After a slash comes what the hand also does, ${percent(MIXED, 0)} of the time or more. Suited hands are above the diagonal.${absent}`,
      `${key}. Depois da barra vem o que a mão também faz, em ${percent(MIXED, 0)} das vezes ou mais. As mãos naipadas ficam acima da diagonal.${absent}`,
    ),
  ];
}

export const rangeBlocks = (decision: PreflopDecision, locale: Locale): Verbatim[] =>
  fromAggressive(decision).map((at) => ({
    title: `${capitalised(actionName(decision.actions[at], decision.line, locale))}, ${locale.percent(decision.shares[at], 1)}`,
    lines: [actionRange(decision, at) || locale.say('no hand', 'nenhuma mão')],
  }));

export function handBlock(
  { unit, bigBlindValue }: PreflopResult,
  decision: PreflopDecision,
  hand: string,
  locale: Locale,
): Table {
  const { say, percent, signed } = locale;
  const { frequencies, values, weight } = decision.hands[hand];
  const losses = againstBest(decision.hands[hand]);
  const inUnit = (value: number): string =>
    signed(value, unit === 'bb' ? 3 : decimalsFor(bigBlindValue));
  const against = say('Against the best', 'Contra a melhor');
  const reach = percent(weight, 0);
  return {
    title:
      hand +
      (weight < 1
        ? say(`, which gets here ${reach} of the time`, `, que chega aqui em ${reach} das vezes`)
        : ''),
    ...tabulate(fromAggressive(decision), {
      action: {
        head: say('Action', 'Ação'),
        cell: (at) => capitalised(actionName(decision.actions[at], decision.line, locale)),
        words: true,
      },
      played: { head: say('Played', 'Frequência'), cell: (at) => percent(frequencies[at], 0) },
      value: { head: unit === 'bb' ? 'EV, bb' : 'EV', cell: (at) => inUnit(values[at]) },
      loss: unit !== 'bb' && { head: against, cell: (at) => inUnit(losses[at]) },
      inBigBlinds: {
        head: unit === 'bb' ? against : say('In bb', 'Em bb'),
        cell: (at) => signed(losses[at] / bigBlindValue, 3),
      },
    }),
  };
}
