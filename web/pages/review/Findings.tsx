// The report, with a chart before it and its lists of hands made sortable.
import type { ReactElement } from 'react';
import { cashBlocks } from '../../../src/calculators/review/cash-report.js';
import type { reviewReport } from '../../../src/calculators/review/report.js';
import type { CashReview } from '../../../src/review/hands/cash.js';
import type { Review } from '../../../src/review/hands/review.js';
import { measuredLinks, type MeasuredCash } from '../../money/measured.js';
import { gain, sumsIn } from '../../money/shown.js';
import { Links } from '../../page/Links.js';
import type { PictureProps, View } from '../../page/types.js';
import { Blocks } from '../../views/Blocks.js';
import { LineChart } from '../../views/LineChart.js';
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

/** Only a sample that is large enough for a plan is handed on. */
function measuredCash({ currency, winRate, sd, hands, plan }: CashReview): MeasuredCash[] {
  if (!plan || !sd) return [];
  return [{ currency, winRate, sd, hands, bigBlind: plan.bigBlind, bankroll: plan.bankroll }];
}

export function Findings(
  view: PictureProps<Review, ReturnType<typeof reviewReport>>,
): ReactElement {
  const { result, report, locale } = view;
  const { pushFold, allIns } = result;
  const { totals, tournaments, judged, reading, skipped } = report.blocks;
  const cash = result.cash.map((games) => cashBlocks(games, locale, true));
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
      <Blocks
        blocks={cash.length > 0 ? cash.map((blocks) => blocks.totals) : totals}
        name="review"
      />
      {links.length > 0 && (
        <div className="actions">
          <Links links={links} />
        </div>
      )}
      {pushFold && pushFold.decisions.length > 0 && <Decisions view={view} review={pushFold} />}
      {has(false) && <AllIns view={view} inChips={false} />}
      {has(true) && <AllIns view={view} inChips />}
      <Blocks
        blocks={[
          cash.map(({ breakdowns }) => breakdowns),
          cash.length > 0 && totals,
          tournaments,
          judged,
          reading,
          skipped,
        ]}
        name="review"
      />
    </>
  );
}
