import type { ReactElement } from 'react';
import type { Grid, Table } from '../../../src/i18n/report.js';
import { decimalsFor } from '../../../src/i18n/reports/icm.js';
import { showPlace } from '../../../src/i18n/reports/prizes.js';
import type { IcmPlayer, IcmResult } from '../../../src/tournament/icm/icm.js';
import type { PictureProps, View } from '../../page/types.js';
import { titled } from '../../tournament/blocks.js';
import { Bars } from '../../views/Bars.js';
import { Blocks } from '../../views/Blocks.js';
import { hasColumn, isTable } from '../../views/report-blocks.js';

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

/** The report's table of places, shaded. The column after the places is the chance of any prize. */
function heatMap(
  { title = '', head = [], rows }: Table,
  { result, locale }: View<IcmResult>,
): Grid {
  const { players } = result;
  const highest = Math.max(...players.flatMap(({ finish = [] }) => finish));
  const short = players.length > 4;
  return {
    title,
    labels: head.slice(1),
    rowLabels: rows.map(([name]) => name),
    cells: rows.map(([, ...texts], seat) =>
      texts.map((text, place) => {
        const chance = players[seat].finish?.[place];
        if (chance === undefined) return { text };
        return { text: short ? locale.percent(chance, 0) : text, level: chance / highest };
      }),
    ),
  };
}

export function Picture({ report, ...view }: PictureProps<IcmResult>): ReactElement {
  const { result, locale } = view;
  const [values, ...rest] = report.blocks;
  const notes = rest.slice(0, rest.findIndex(isTable));
  const others = rest
    .slice(notes.length)
    .map((block) =>
      hasColumn(block, showPlace(1, locale)) && result.players.length <= MOST_DRAWN
        ? heatMap(block, view)
        : block,
    );
  return (
    <>
      <Shares {...view} />
      <div className="compact icm-values">
        <Blocks name="icm" blocks={[values, ...notes]} />
      </div>
      <div className="compact">
        <Blocks name="icm" blocks={titled(others, locale)} />
      </div>
    </>
  );
}
