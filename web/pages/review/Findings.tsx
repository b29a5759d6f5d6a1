// The report, with a chart before it and its lists of hands made sortable.
import type { ReactElement } from 'react';
import type { Locale } from '../../../src/i18n/locale.js';
import type { Report, Table } from '../../../src/i18n/report.js';
import type { CashReview } from '../../../src/review/hands/cash.js';
import type { Review } from '../../../src/review/hands/review.js';
import { measuredLinks, type MeasuredCash } from '../../money/measured.js';
import { gain, recordsTable, sumsIn } from '../../money/shown.js';
import { Links } from '../../page/Links.js';
import type { PictureProps, View } from '../../page/types.js';
import { Blocks } from '../../views/Blocks.js';
import { LineChart } from '../../views/LineChart.js';
import { isTable } from '../../views/report-blocks.js';
import { AllIns, Decisions } from './lists.js';

export const ALL_LABEL = ['Show everything', 'Mostrar tudo'] as const;

function WinningsChart({ cash, view }: { cash: CashReview; view: View<Review> }): ReactElement {
  const { say, number } = view.locale;
  const { curve, currency } = cash;
  const sums = sumsIn(currency, view.locale);
  return (
    <LineChart
      title={say('Your cash winnings', 'Seus ganhos no cash')}
      name="winnings"
      x={{ label: say('Hands', 'Mãos'), show: number, whole: true }}
      y={{ label: sums.labelled(say('Profit', 'Lucro')), show: (net) => gain(sums, net) }}
      xs={curve.map(({ hands }) => hands)}
      lines={[
        { name: 'Real', values: curve.map(({ net }) => net) },
        {
          name: say('All-in adjusted', 'Ajustado por all-in'),
          values: curve.map(({ adjusted }) => adjusted),
          dashed: true,
        },
      ]}
    />
  );
}

/** Two intervals side by side are too wide for a phone, so each end gets a row. */
function withEndsApart(table: Table, { say }: Locale): Table {
  if (table.head?.[1] !== 'Real') return table;
  const rows = table.rows.flatMap(([label, ...cells]) => {
    const ends = cells.map((cell) => cell.split(say(' to ', ' a ')));
    if (ends.every(({ length }) => length === 1)) return [[label, ...cells]];
    return [
      [say('  95%: at least', '  95%: no mínimo'), ...ends.map((end) => end[0])],
      [say('  95%: at most', '  95%: no máximo'), ...ends.map((end) => end[end.length - 1])],
    ];
  });
  return { ...table, rows };
}

/** Only a sample that is large enough for a plan is handed on. */
function measuredCash({ currency, winRate, sd, hands, plan }: CashReview): MeasuredCash[] {
  if (!plan || !sd) return [];
  return [{ currency, winRate, sd, hands, bigBlind: plan.bigBlind, bankroll: plan.bankroll }];
}

export function Findings(view: PictureProps<Review>): ReactElement {
  const { result, report, locale } = view;
  const { pushFold, allIns } = result;
  const listsHands = (block?: Report['blocks'][0]): boolean =>
    block !== undefined &&
    isTable(block) &&
    Boolean(block.head?.includes(locale.say('Cards', 'Cartas')));
  // A list that was cut short is followed by a sentence that names the field `all`.
  const isRest = (block: Report['blocks'][0]): boolean =>
    typeof block === 'string' && block.startsWith(locale.say(...ALL_LABEL));
  const kept = report.blocks
    .filter((block, at, all) => !listsHands(block) && !(isRest(block) && listsHands(all[at - 1])))
    .map((block) => (isTable(block) ? recordsTable(withEndsApart(block, locale), locale) : block));
  // The lists come after the first panel, which holds the totals.
  const second = kept.findIndex((block, at) => at > 0 && isTable(block));
  const cut = second < 0 ? kept.length : second;
  const has = (inChips: boolean): boolean =>
    allIns.some(({ tournament }) => (tournament !== null) === inChips);
  const links = measuredLinks(
    result.cash.flatMap(measuredCash),
    result.tournamentTotals.filter(({ plan }) => plan),
    view,
  );
  return (
    <>
      {result.cash.map(
        (cash) => cash.hands > 1 && <WinningsChart key={cash.currency} {...{ cash, view }} />,
      )}
      <Blocks blocks={kept.slice(0, cut)} name="review" />
      {links.length > 0 && (
        <div className="actions">
          <Links links={links} />
        </div>
      )}
      {pushFold && pushFold.decisions.length > 0 && <Decisions view={view} review={pushFold} />}
      {has(false) && <AllIns view={view} inChips={false} />}
      {has(true) && <AllIns view={view} inChips />}
      <Blocks blocks={kept.slice(cut)} name="review" />
    </>
  );
}
