import { countsBehind } from '../../../src/calculators/call/behind-report.js';
import { callReport } from '../../../src/calculators/call/report.js';
import { chipDecimals } from '../../../src/calculators/call/values-report.js';
import { decimalsFor } from '../../../src/calculators/shared/table-report.js';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Table } from '../../../src/report/report.js';
import type { CallingHand, CallResult } from '../../../src/tournament/allin/call-types.js';
import { workingTab } from '../../page/Working.js';
import { Blocks } from '../../ui/Blocks.js';
import type { TabEntry } from '../../ui/Tabs.js';

function formulasOf(result: CallResult, { say, number, percent }: Locale): string[] {
  const { unit, fold, call, valueAfter, requiredEquity, win = 0, tie = 0 } = result;
  const show = (value: number): string =>
    number(value, unit === 'chips' ? chipDecimals(result) : decimalsFor(fold));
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
    formulas.push(`${terms.join(' + ')} = ${show(call)}; fold = ${show(fold)}`);
  } else if (call !== null) formulas.push(`call = ${show(call)}; fold = ${show(fold)}`);
  if (!valueAfter || typeof requiredEquity !== 'number') return formulas;
  const lose = show(valueAfter.lose);
  formulas.push(
    say(
      'equity needed by a hand that never ties = (fold − lose) / (win − lose)',
      'equity necessária para uma mão que nunca empata = (fold − perder) / (ganhar − perder)',
    ),
    `(${show(fold)} − ${lose}) / (${show(valueAfter.win)} − ${lose}) = ${percent(requiredEquity)}`,
  );
  if (tie > 0 && typeof result.requiredEquityWithTies === 'number') {
    const [ties, needed] = [percent(tie), percent(result.requiredEquityWithTies)];
    formulas.push(
      say(`with your ${ties} of ties: ${needed}`, `com seus ${ties} de empates: ${needed}`),
    );
  }
  return formulas;
}

/** `units` says what a bare figure in these tables is counted in. */
export function callTabs(
  result: CallResult,
  locale: Locale,
  units: string | false,
): (TabEntry | false)[] {
  const { say } = locale;
  const { callingRange, bounties, requiredEquityWithTies, chipRequiredEquity } = result;
  const blocks = (): ReturnType<typeof callReport>['blocks'] => callReport(result, locale).blocks;
  const withTies =
    typeof requiredEquityWithTies === 'number' && typeof chipRequiredEquity === 'number'
      ? {
          ...result,
          requiredEquity: requiredEquityWithTies,
          riskPremium: requiredEquityWithTies - chipRequiredEquity,
        }
      : result;
  return [
    {
      id: 'outcomes',
      label: say('Outcomes', 'Desfechos'),
      content: () => <Blocks blocks={[blocks().pot, blocks().outcomes, units]} />,
    },
    {
      id: 'values',
      label: 'EV',
      content: () => <Blocks blocks={[callReport(withTies, locale).blocks.comparison, units]} />,
    },
    countsBehind(result) && {
      id: 'behind',
      label: say('Behind', 'Atrás'),
      content: () => <Blocks blocks={blocks().behind} />,
    },
    Boolean(callingRange) && {
      id: 'range',
      label: 'Range',
      content: () => (
        <Blocks
          blocks={[
            { lines: [callingRange ?? ''] },
            Boolean(callingRange?.includes(':')) &&
              say(
                'A weight, as in A6s:0.75, is the share of that hand that calls.',
                'Um peso, como em A6s:0.75, é a parte dessa mão que paga.',
              ),
          ]}
        />
      ),
    },
    Boolean(bounties) && {
      id: 'bounties',
      label: 'Bounties',
      content: () => <Blocks blocks={blocks().bounties} />,
    },
    workingTab(locale, () => ({
      formulas: formulasOf(result, locale),
      notes: [
        result.unit === 'prizes' &&
          say(
            'Each ending is valued by ICM, and a player who busts keeps the prize of that place.',
            'Cada desfecho é avaliado pelo ICM, e quem cai fica com o prêmio daquele lugar.',
          ),
        !countsBehind(result) &&
          say(
            'Everyone who is not all in is taken to fold.',
            'Supõe-se que todos os que não estão all-in dão fold.',
          ),
        blocks().method,
        blocks().tournament,
      ],
    })),
  ];
}

/** Every hand of the grid, for a spreadsheet. */
export const gainsTable = (
  hands: Record<string, CallingHand>,
  { say, number, percent }: Locale,
): Table => ({
  head: [say('Hand', 'Mão'), 'Equity', say('Gain from calling', 'Ganho do call')],
  rows: Object.entries(hands)
    .sort(([, a], [, b]) => b.gain - a.gain)
    .map(([hand, { equity, gain }]) => [hand, percent(equity), number(gain, 4)]),
});
