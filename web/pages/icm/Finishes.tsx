import type { ReactElement } from 'react';
import { chancePaid, icmReport } from '../../../src/calculators/icm/report.js';
import { showPlace } from '../../../src/calculators/prizes/report.js';
import type { Grid } from '../../../src/report/report.js';
import { MOST_SEATS } from '../../tournament/players.js';
import { HeatGrid } from '../../ui/Blocks.js';
import { DataTable } from '../../ui/DataTable.js';
import type { ShownIcm } from './words.js';

/** The chance of each place, and on a bubble that of any prize. The likeliest are shaded most. */
function heatMap({ result: { players, prizes }, locale }: ShownIcm): Grid {
  const { say, percent } = locale;
  const highest = Math.max(...players.flatMap(({ finish = [] }) => finish));
  const onBubble = prizes.length < players.length;
  return {
    title: say('Chance of each place', 'Chance de cada lugar'),
    labels: [
      ...players.map((_, at) => showPlace(at + 1, locale)),
      ...(onBubble ? [say('Paid', 'Premiado')] : []),
    ],
    rowLabels: players.map(({ name }) => name),
    cells: players.map(({ finish = [] }) => [
      // No place is a loss, so only the upper half of the scale is used.
      ...finish.map((chance) => ({
        text: percent(chance, players.length > 4 ? 0 : 1),
        level: (1 + chance / highest) / 2,
      })),
      ...(onBubble ? [{ text: percent(chancePaid(finish, prizes.length), 1) }] : []),
    ]),
  };
}

export function Finishes({ shown }: { shown: ShownIcm }): ReactElement | undefined {
  if (shown.result.players.length <= MOST_SEATS) return <HeatGrid grid={heatMap(shown)} />;
  const { finish } = icmReport(shown.result, shown.locale).blocks;
  return finish && <DataTable table={finish} />;
}
