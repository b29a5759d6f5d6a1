import { lazy, Suspense } from 'react';
import { actionRange, fromAggressive } from '../../../src/calculators/preflop/strategy.js';
import { actionName, capitalised } from '../../../src/calculators/preflop/words.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Table } from '../../../src/report/report.js';
import type { PreflopDecision, PreflopResult } from '../../../src/tournament/preflop/types.js';
import { workingTab } from '../../page/Working.js';
import { CopyableRange } from '../../tournament/solution/CopyableRange.js';
import type { TabEntry } from '../../ui/Tabs.js';
import type { DetailsProps } from './Details.js';

const Seats = lazy(async () => ({ default: (await import('./Details.js')).Seats }));
const Notes = lazy(async () => ({ default: (await import('./Details.js')).Notes }));

const nameOf = ({ actions, line }: PreflopDecision, at: number, locale: Locale): string =>
  capitalised(actionName(actions[at], line, locale));

/** Every hand of a decision, for a spreadsheet. */
export function handsTable(
  { unit }: PreflopResult,
  decision: PreflopDecision,
  locale: Locale,
): Table {
  const { say, percent, number } = locale;
  const order = fromAggressive(decision);
  const names = order.map((at) => nameOf(decision, at, locale));
  const value = unit === 'bb' ? 'EV (bb)' : say('EV (prizes)', 'EV (prêmios)');
  return {
    head: [
      say('Hand', 'Mão'),
      say('Gets here', 'Chega aqui'),
      ...names,
      ...names.map((name) => `${value}: ${name}`),
    ],
    rows: Object.entries(decision.hands).map(([hand, { weight, frequencies, values }]) => [
      hand,
      percent(weight, 1),
      ...order.map((at) => percent(frequencies[at], 0)),
      ...order.map((at) => number(values[at], 4)),
    ]),
  };
}

/** Each action's range under its name. */
export const rangesOf = (
  decision: PreflopDecision,
  locale: Locale,
): { title: string; range: string }[] =>
  fromAggressive(decision).map((at) => ({
    title: nameOf(decision, at, locale),
    range: actionRange(decision, at),
  }));

export function preflopTabs(props: DetailsProps): (TabEntry | undefined)[] {
  const {
    decision,
    shown: { locale },
  } = props;
  const { say } = locale;
  const formula = say(
    'EV against the best = EV of an action − EV of the best action',
    'EV contra a melhor = EV de uma ação − EV da melhor ação',
  );
  const working = workingTab(locale, () => ({ formulas: [formula], notes: [] }));
  return [
    decision && {
      id: 'ranges',
      label: 'Ranges',
      content: () =>
        rangesOf(decision, locale).map((each) => <CopyableRange key={each.title} {...each} />),
    },
    {
      id: 'seats',
      label: say('Every seat', 'Os assentos'),
      content: () => (
        <Suspense>
          <Seats {...props} />
        </Suspense>
      ),
    },
    {
      ...working,
      content: () => (
        <>
          {working.content()}
          <Suspense>
            <Notes {...props} />
          </Suspense>
        </>
      ),
    },
  ];
}
