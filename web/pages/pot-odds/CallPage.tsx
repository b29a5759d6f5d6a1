import type { ReactElement } from 'react';
import { report } from '../../../src/calculators/pot-odds/index.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { PotOddsResult } from '../../../src/odds/pot-odds.js';
import { useLocale } from '../../app/language.js';
import { PageHead, reportText } from '../../page/PageHead.js';
import { usePage } from '../../page/usePage.js';
import { Verdict, Warnings } from '../../page/Verdict.js';
import { workingTab } from '../../page/Working.js';
import { classes, toneOf } from '../../ui/classes.js';
import { Tabs, type TabEntry } from '../../ui/Tabs.js';
import { showAmount } from './amount.js';
import { AmountFields, ChanceFields } from './Fields.js';
import { store, usePotOdds } from './model.js';
import { Price } from './Price.js';

function headline(result: PotOddsResult, locale: Locale): [figure: string, sentence: string] {
  const { say, percent } = locale;
  const { call, best, requiredEquity, value = 0, implied, allInValue } = result;
  if (call === 0) return ['Check', say('It is free.', 'É de graça.')];
  if (!best)
    return [
      percent(requiredEquity, 0),
      say('equity is needed to call.', 'é a equity necessária para pagar.'),
    ];
  if (best === 'break-even')
    return [
      say('Even', 'Tanto faz'),
      say('Calling neither gains nor loses.', 'O call não ganha nem perde.'),
    ];
  const amount = showAmount(Math.abs(value), locale);
  if (allInValue)
    return [
      say('All in', 'All-in'),
      say(
        `It sees both cards and gains ${showAmount(allInValue, locale)}. A call for one card loses ${amount}.`,
        `Vê as duas cartas e ganha ${showAmount(allInValue, locale)}. O call por uma carta perde ${amount}.`,
      ),
    ];
  const later = implied > 0 ? say(', with the later winnings', ', com os ganhos futuros') : '';
  return best === 'call'
    ? [
        'Call',
        say(
          `Calling gains ${amount} on average${later}.`,
          `O call ganha ${amount} em média${later}.`,
        ),
      ]
    : [
        'Fold',
        say(
          `Calling loses ${amount} on average${later}.`,
          `O call perde ${amount} em média${later}.`,
        ),
      ];
}

function working(result: PotOddsResult, locale: Locale): TabEntry {
  const { say, percent, signed } = locale;
  const { pot, call, implied, equity, value, requiredEquity } = result;
  const exact = (amount: number): string => locale.brief(amount, 6);
  const total = [pot, ...(implied > 0 ? [implied] : []), call].map(exact).join(' + ');
  return workingTab(locale, () => {
    const { blocks } = report(result, locale);
    return {
      formulas: [
        say('equity needed = call / (pot + call)', 'equity necessária = call / (pote + call)'),
        `${exact(call)} / (${total}) = ${percent(requiredEquity)}`,
        equity !== undefined &&
          value !== undefined &&
          `${percent(equity)} × (${total}) − ${exact(call)} = ${signed(value, 2)}`,
      ],
      notes: [
        blocks.figures,
        blocks.implied,
        say(
          'Facing a raise, choose “Pot with the bet”, and give all the chips in the middle and what you must add.',
          'Diante de um raise, escolha “Pote com a aposta” e informe todas as fichas no meio e o que falta pagar.',
        ),
        say(
          'This is in chips. Near the money of a tournament a call needs more: use Call or fold.',
          'A conta é em fichas. Perto da premiação de um torneio, o call precisa de mais: use Call ou fold.',
        ),
      ],
    };
  });
}

export function CallPage(): ReactElement {
  const locale = useLocale();
  const page = usePage(store);
  const { state, change } = page;
  const answer = usePotOdds(state);
  const { shown, stale } = answer;
  const [figure, sentence] = shown ? headline(shown.result, locale) : [];
  return (
    <>
      <PageHead
        history={page}
        share={{
          text:
            shown && !stale
              ? () => reportText(report(shown.result, shown.locale), shown.warnings)
              : undefined,
        }}
      />
      <Verdict
        status={answer}
        figure={figure}
        tone={toneOf(shown?.result.allInValue ?? shown?.result.value ?? 0)}
      >
        {sentence}
      </Verdict>
      <div className="pot-odds">
        <div className={classes('card stack pot-price', stale && 'stale')} data-picture>
          {shown && !answer.prompt && <Price result={shown.result} />}
        </div>
        <div className="stack inputs">
          <AmountFields state={state} status={answer} onChange={change} />
          <ChanceFields state={state} status={answer} onChange={change} />
        </div>
        <div className="stack">
          <Warnings status={answer} />
          {shown && <Tabs stale={stale} tabs={[working(shown.result, shown.locale)]} />}
        </div>
      </div>
    </>
  );
}
