import type { ReactElement } from 'react';
import { chancePaid, decimalsFor, type icmReport } from '../../../src/calculators/icm/report.js';
import { showPlace } from '../../../src/calculators/prizes/report.js';
import type { Grid } from '../../../src/report/report.js';
import type { IcmPlayer, IcmResult } from '../../../src/tournament/icm/icm.js';
import type { PictureProps, View } from '../../page/types.js';
import { Bars } from '../../views/Bars.js';
import { Blocks } from '../../views/Blocks.js';

const MOST_DRAWN = 10;
const SAMPLE = [0, 0.1, 0.25, 0.5, 0.75, 1];

/** Everyone at a table. From a field, a few from the leader down to the shortest, with their ranks. */
function drawn(players: IcmPlayer[]): { player: IcmPlayer; rank?: number }[] {
  if (players.length <= MOST_DRAWN) return players.map((player) => ({ player }));
  const ranked = players.toSorted((a, b) => b.stack - a.stack);
  return SAMPLE.map((part) => Math.round(part * (ranked.length - 1))).map((at) => ({
    player: ranked[at],
    rank: at + 1,
  }));
}

function Shares({ result, locale, money }: View<IcmResult>): ReactElement {
  const { say, percent } = locale;
  const shown = drawn(result.players);
  const decimals = Math.max(1, Math.ceil(Math.log10(result.players.length)) - 1);
  const rows = shown.map(({ player: { name, chipShare, value }, rank }) => ({
    label: (
      <>
        {rank ? `${showPlace(rank, locale)} · ${name}` : name}
        <small>
          {percent(chipShare, decimals)} → {percent(value / result.pool, decimals)}
        </small>
      </>
    ),
    values: [chipShare, value / result.pool],
    text: money(value, decimalsFor(result)),
  }));
  return (
    <Bars
      apart
      title={say('From chips to money', 'De fichas a dinheiro')}
      series={[
        { name: say('Share of the chips', 'Parte das fichas'), fill: 'striped' },
        { name: say('Share of the money', 'Parte do dinheiro'), fill: 'solid' },
      ]}
      max={Math.max(...rows.flatMap(({ values }) => values))}
      rows={rows}
    />
  );
}

/** The chance of each place, shaded, and on a bubble that of any prize. */
function heatMap({ result, locale }: View<IcmResult>): Grid {
  const { say, percent } = locale;
  const { players, prizes } = result;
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
      ...finish.map((chance) => ({
        text: percent(chance, players.length > 4 ? 0 : 1),
        level: chance / highest,
      })),
      ...(onBubble ? [{ text: percent(chancePaid(finish, prizes.length), 1) }] : []),
    ]),
  };
}

export function Picture({
  report,
  ...view
}: PictureProps<IcmResult, ReturnType<typeof icmReport>>): ReactElement {
  const { values, payJump, future, finish, prizes, model } = report.blocks;
  const places = view.result.players.length <= MOST_DRAWN ? heatMap(view) : finish;
  return (
    <>
      <Shares {...view} />
      <div className="compact icm-values">
        <Blocks name="icm" blocks={[values, payJump]} />
      </div>
      <div className="compact">
        <Blocks name="icm" blocks={[future, places, prizes, model]} />
      </div>
    </>
  );
}
