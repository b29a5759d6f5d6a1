// The hands behind a figure.
import { formatCard } from '../../../src/cards/card.js';
import { formatTime, fromCents } from '../../../src/review/hands/listed.js';
import { FLAGS } from '../../../src/review/hands/rows.js';
import { STAT_BITS, type StatName } from '../../../src/review/hands/stat-names.js';
import { worstFall } from '../../../src/review/sample.js';
import { POSITION_GROUPS, type PositionGroup } from '../../../src/tournament/table/positions.js';
import { unpackCards, type StoredColumns } from './layout.js';
import type { Library } from './library.js';

/** A statistic's name is the hands in which it counted, and with "no-" the chances that did not. */
export type ListName =
  | ('all' | 'all-ins' | 'showdown' | 'no-showdown' | 'downswing' | 'raised')
  | StatName
  | `no-${StatName}`;

export interface Order {
  by: 'time' | 'pot' | 'net' | 'equity' | 'luck';
  rising: boolean;
}

/** Amounts are money, or chips in a tournament. */
export interface HandLine {
  /** What opens it. */
  key: string;
  time: string | null;
  position: PositionGroup;
  cards: string[];
  board: string[];
  bigBlind: number;
  pot: number;
  net: number;
  /** Null unless it is an all-in with every hand shown. */
  equity: number | null;
  luckBb: number;
}

export interface HandList {
  count: number;
  /** The first of them. */
  lines: HandLine[];
}

/** The preflop solver is made for stacks up to this many big blinds. */
const DEEPEST_RAISED = 40;

export const formatKey = (key: number): string => key.toString(36);

export function lineOf(columns: StoredColumns, row: number): HandLine {
  const { time, net, adjusted, bigBlind, equity } = columns;
  return {
    key: formatKey(columns.key[row]),
    time: time[row] < Infinity ? formatTime(time[row]) : null,
    position: POSITION_GROUPS[columns.position[row]],
    cards: unpackCards(columns.cards[row])
      .sort((a, b) => b - a)
      .map(formatCard),
    board: unpackCards(columns.board[row]).map(formatCard),
    bigBlind: fromCents(bigBlind[row]),
    pot: fromCents(columns.pot[row]),
    net: fromCents(net[row]),
    equity: Number.isNaN(equity[row]) ? null : equity[row],
    luckBb: (net[row] - adjusted[row]) / bigBlind[row],
  };
}

export function rowsIn(columns: StoredColumns, rows: Uint32Array, name: ListName): Uint32Array {
  const { flags, chances, counts, raisedStack, net } = columns;
  if (name === 'all') return rows;
  if (name === 'all-ins') return rows.filter((row) => flags[row] & FLAGS.allIn);
  if (name === 'showdown') return rows.filter((row) => flags[row] & FLAGS.showdown);
  if (name === 'no-showdown') return rows.filter((row) => !(flags[row] & FLAGS.showdown));
  if (name === 'raised')
    return rows.filter((row) => raisedStack[row] > 0 && raisedStack[row] <= DEEPEST_RAISED);
  if (name === 'downswing') {
    const fall = worstFall(new Float64Array(rows).map((row) => net[row]));
    return rows.subarray(fall?.start ?? 0, fall?.end ?? 0);
  }
  const bit = STAT_BITS[name.replace('no-', '') as StatName];
  const wanted = name.startsWith('no-') ? 0 : bit;
  return rows.filter((row) => chances[row] & bit && (counts[row] & bit) === wanted);
}

/** Chips are worth less as the blinds rise, so a tournament's amounts rank in big blinds. */
function rankOf(
  columns: StoredColumns,
  by: Order['by'],
  inBlinds: boolean,
): (row: number) => number {
  const { net, adjusted, bigBlind, equity } = columns;
  if (by === 'luck') return (row) => (net[row] - adjusted[row]) / bigBlind[row];
  if (by === 'equity') return (row) => equity[row];
  const amounts = columns[by];
  return inBlinds ? (row) => amounts[row] / bigBlind[row] : (row) => amounts[row];
}

/** The places of the `most` lowest ranks. Only those that beat the last cut are ever sorted. */
function lowest(length: number, rank: (at: number) => number, most: number): number[] {
  let kept: [rank: number, at: number][] = [];
  let cut = Infinity;
  const trim = (): typeof kept => kept.sort((a, b) => a[0] - b[0] || b[1] - a[1]).slice(0, most);
  for (let at = length - 1; at >= 0; at--) {
    const value = rank(at);
    if (value >= cut || kept.push([value, at]) < 2 * most) continue;
    kept = trim();
    cut = kept[most - 1][0];
  }
  return trim().map(([, at]) => at);
}

/** `rows` are in order of time. Among equals the latest comes first. */
export function listOf(
  { columns }: Library,
  rows: Uint32Array,
  { by, rising }: Order,
  inBlinds: boolean,
  most: number,
): HandList {
  const { length } = rows;
  const rank = rankOf(columns, by, inBlinds);
  function signedRank(at: number): number {
    const value = rank(rows[at]);
    return Number.isNaN(value) ? Number.MAX_VALUE : rising ? value : -value;
  }
  const places =
    by === 'time'
      ? Array.from({ length: Math.min(most, length) }, (_, at) => (rising ? at : length - 1 - at))
      : lowest(length, signedRank, most);
  return { count: length, lines: places.map((at) => lineOf(columns, rows[at])) };
}
