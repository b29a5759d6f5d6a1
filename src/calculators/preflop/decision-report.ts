// One decision of a solved hand: its grid, its ranges, and one hand's values.
import type { Locale } from '../../i18n/locale.js';
import { handGrid } from '../../report/hand-grid.js';
import type { Block, Table, Verbatim } from '../../report/report.js';
import { tabulate } from '../../report/table.js';
import type { PreflopDecision, PreflopResult } from '../../tournament/preflop/types.js';
import { decimalsFor } from '../shared/table-report.js';
import { actionRange, againstBest, fromAggressive, presenceIn } from './strategy.js';
import { actionName, capitalised, kindOf } from './words.js';

/** The least frequency at which a hand's second action is printed in its cell. */
const MIXED = 0.2;
/** A hand with less of the largest weight than this is not in the grid. */
const ABSENT = 0.01;
const SHADES = { fold: undefined, call: 1, raise: 0.35, 'all-in': 0 };

export function gridBlocks(decision: PreflopDecision, locale: Locale): Block[] {
  const { say, percent } = locale;
  const { actions, hands, line } = decision;
  const hasSizes = actions.filter((action) => kindOf(action) === 'raise').length > 1;
  const marks = actions.map((action) => (action === 'F' ? '·' : hasSizes ? action : action[0]));
  const presence = presenceIn(decision);
  const grid = handGrid(say('What each hand does', 'O que cada mão faz'), (hand) => {
    if (presence(hand) < ABSENT) return { text: '' };
    const { frequencies } = hands[hand];
    const [first, second] = fromAggressive(decision).sort(
      (a, b) => frequencies[b] - frequencies[a],
    );
    const text = frequencies[second] >= MIXED ? `${marks[first]}/${marks[second]}` : marks[first];
    return { text, level: SHADES[kindOf(actions[first])] };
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
