import type { Locale } from '../../i18n/locale.js';
import type { PotOddsResult } from '../../odds/pot-odds.js';
import type { Report } from '../../report/report.js';
import { showOdds, showOuts } from '../outs/report.js';

function answerOf(
  { call, requiredEquity, equity = 0, best }: PotOddsResult,
  { say, percent }: Locale,
): string {
  if (call === 0)
    return say(
      'Check: it is free, so any hand can go on.',
      'Dê check: é de graça, qualquer mão pode seguir.',
    );
  const [need, have] = [percent(requiredEquity), percent(equity)];
  if (!best)
    return say(
      `You need ${need} equity to call.`,
      `Você precisa de ${need} de equity para dar call.`,
    );
  const verdict =
    best === 'call' ? 'Call' : best === 'fold' ? 'Fold' : say('Break-even', 'Tanto faz');
  return say(
    `${verdict}: you need ${need} and have ${have}.`,
    `${verdict}: você precisa de ${need} e tem ${have}.`,
  );
}

export function potOddsReport(
  result: PotOddsResult,
  locale: Locale,
): Report<'figures' | 'formula' | 'implied'> {
  const { say, percent, brief, signed } = locale;
  const { pot, call, implied, equity, outs, value, impliedNeeded } = result;
  const rows = [
    [say('Pot, including the bet', 'Pote, incluindo a aposta'), brief(pot)],
    [say('To call', 'Para pagar'), brief(call)],
    ['Pot odds', showOdds(result.odds, locale)],
    [say('Equity needed', 'Equity necessária'), percent(result.directRequiredEquity)],
  ];
  if (implied > 0) {
    rows.push(
      [say('Later winnings', 'Ganhos futuros'), brief(implied)],
      [
        say('Equity needed with them', 'Equity necessária com eles'),
        percent(result.requiredEquity),
      ],
    );
  }
  if (equity !== undefined && value !== undefined) {
    const cards =
      result.cardsToCome === 2 ? say('two cards', 'duas cartas') : say('one card', 'uma carta');
    const source = outs === undefined ? '' : ` (${showOuts(outs)}, ${cards})`;
    rows.push(
      [say('Your equity', 'Sua equity') + source, percent(equity)],
      [say('Value of calling', 'Valor do call'), signed(value, 2)],
    );
  }
  if (impliedNeeded)
    rows.push([
      say('Later winnings to break even', 'Ganhos futuros necessários'),
      brief(impliedNeeded),
    ]);

  const terms = [pot, ...(implied > 0 ? [implied] : []), call]
    .map((amount) => brief(amount))
    .join(' + ');
  return {
    answer: answerOf(result, locale),
    blocks: {
      figures: { rows },
      formula: `${brief(call)} / (${terms}) = ${percent(result.requiredEquity)}`,
      implied:
        (implied > 0 || Boolean(impliedNeeded)) &&
        say(
          'Later winnings count only if the opponent will pay them. Discount a draw that is not to the nuts.',
          'Ganhos futuros só contam se o adversário for pagar. Desconte um draw que não seja para o nuts.',
        ),
    },
  };
}
