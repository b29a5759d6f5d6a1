// How a call is shown, whether its chances came from cards or were typed.
import type { ReactElement } from 'react';
import type { callReport } from '../../../src/calculators/call/report.js';
import { decimalsFor } from '../../../src/calculators/shared/table-report.js';
import type { Section } from '../../../src/report/report.js';
import type { CallResult } from '../../../src/tournament/allin/call-types.js';
import type { Headline, View, Working } from '../../page/types.js';
import { Bars } from '../../views/Bars.js';

type CallView = View<CallResult>;

export function headline({ result, locale }: CallView): Headline {
  const { say, percent, signed } = locale;
  const { best, fold, call, equity, requiredEquity, requiredWin, callingShare } = result;
  if (best) {
    const figure = { call: 'Call', fold: 'Fold', 'break-even': say('Even', 'Tanto faz') }[best];
    if (typeof requiredEquity === 'number' && equity !== undefined && requiredEquity > 0) {
      const decimals = Math.abs(equity - requiredEquity) < 0.001 ? 2 : 1;
      const [need, have] = [percent(requiredEquity, decimals), percent(equity, decimals)];
      return {
        figure,
        caption: say(`you need ${need} and have ${have}`, `precisa de ${need} e tem ${have}`),
      };
    }
    const gain = call === null ? '' : signed(call - fold, decimalsFor(fold));
    return { figure, caption: gain && say(`calling gains ${gain}`, `o call rende ${gain}`) };
  }
  if (callingShare !== undefined) {
    return {
      figure: percent(callingShare, 1),
      caption: say('of hands can call', 'das mãos podem pagar'),
    };
  }
  const needed = requiredEquity ?? requiredWin;
  return typeof needed === 'number'
    ? { figure: percent(needed, 1), caption: say('needed to call', 'é o que o call exige') }
    : { figure: say('Even', 'Tanto faz'), caption: '' };
}

export function Picture({ result, locale, money }: CallView): ReactElement | null {
  const { say, percent } = locale;
  const { equity, requiredEquity, chipRequiredEquity, fold, call } = result;
  if (typeof requiredEquity !== 'number') {
    if (call === null) return null;
    return (
      <Bars
        title={say('What each choice is worth', 'Quanto vale cada escolha')}
        series={[{ name: say('Average prize', 'Prêmio médio'), fill: 'solid' }]}
        max={Math.max(call, fold)}
        rows={Object.entries({ Call: call, Fold: fold }).map(([label, value]) => ({
          label,
          values: [value],
          text: money(value, decimalsFor(fold)),
        }))}
      />
    );
  }
  const row = (
    label: string,
    value: number | null | undefined,
    part: number,
  ): Parameters<typeof Bars>[0]['rows'] =>
    typeof value === 'number'
      ? [{ label, values: [0, 0].with(part, value), text: percent(value) }]
      : [];
  return (
    <Bars
      title={say('The price of the call', 'O preço do call')}
      series={[
        { name: say('Equity you have', 'Equity que você tem'), fill: 'solid' },
        { name: say('Equity needed', 'Equity necessária'), fill: 'striped' },
      ]}
      rows={[
        ...row(say('You have', 'Você tem'), equity, 0),
        ...row(
          say('Needed, with these prizes', 'Necessária, com estes prêmios'),
          requiredEquity,
          1,
        ),
        ...row(say('Needed, in chips alone', 'Necessária, só em fichas'), chipRequiredEquity, 1),
      ]}
    />
  );
}

/** The hands that can call come first. The table of seats is left out, since the form shows it. */
export function blocks(all: ReturnType<typeof callReport>['blocks']): Section {
  const { hands, comparison, pot, outcomes, bounties, method, tournament } = all;
  return [hands, comparison, pot, outcomes, bounties, method, tournament];
}

export function working({ result, locale }: CallView): Working {
  const { say, number, percent } = locale;
  const { fold, call, valueAfter, requiredEquity, win = 0, tie = 0 } = result;
  const show = (value: number): string => number(value, decimalsFor(fold));
  const formulas = [
    say(
      'call = sum of (chance of an ending × your value after it)',
      'call = soma de (chance do desfecho × seu valor depois dele)',
    ),
  ];
  if (call !== null && valueAfter) {
    const terms = [
      [win, valueAfter.win],
      [tie, valueAfter.tie],
      [Math.max(0, 1 - win - tie), valueAfter.lose],
    ].map(([chance, value]) => `${percent(chance)} × ${show(value)}`);
    formulas.push(`${terms.join(' + ')} = ${show(call)}`);
  } else if (call !== null) formulas.push(`call = ${show(call)}; fold = ${show(fold)}`);
  if (valueAfter && typeof requiredEquity === 'number') {
    const lose = show(valueAfter.lose);
    formulas.push(
      say(
        'equity needed = (fold − lose) / (win − lose)',
        'equity necessária = (fold − perder) / (ganhar − perder)',
      ),
      `(${show(fold)} − ${lose}) / (${show(valueAfter.win)} − ${lose}) = ${percent(requiredEquity)}`,
    );
  }
  return {
    formulas,
    notes: [
      say(
        'Each ending is valued by ICM, and a player who busts keeps the prize of that place. Everyone who is not all in is taken to fold.',
        'Cada desfecho é avaliado pelo ICM, e quem cai fica com o prêmio daquele lugar. Supõe-se que todos os que não estão all-in dão fold.',
      ),
    ],
  };
}
