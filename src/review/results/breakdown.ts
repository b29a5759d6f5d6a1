// What cash sessions and tournaments share: their course over time, and their split by stake and month.
import { fold } from '../../import/results/cells.js';
import { memoized } from '../../import/results/memo.js';
import type { Play } from '../../import/results/play.js';
import { curveOf, tidySum, total, worstFall, type CurvePoint } from '../sample.js';

export interface Totals {
  count: number;
  net: number;
}

export interface Downswing {
  amount: number;
  /** The results from the peak to the bottom, and the days of the first and last of them. */
  count: number;
  from: string | null;
  to: string | null;
  recovered: boolean;
}

export interface Course {
  /** The first and last day, as 2026-04-03. Null without dates. */
  from: string | null;
  to: string | null;
  worstDownswing: Downswing | null;
  /** Profit so far, in at most 500 points that keep the highs and lows. */
  curve: (CurvePoint & { date: string | null })[];
}

export interface Breakdown<Figures> {
  /** The lowest and highest big blind or buy-in in each band. Null where the file gives none. */
  byStake: (Figures & { stake: [low: number, high: number] | null })[];
  /** Months are written 2026-04. Null for undated results. */
  byMonth: (Figures & { month: string | null })[];
}

/** The most played first. Null holds the results that name none, and those of the rarest names. */
export type ByName<Figures> = (Figures & { name: string | null })[];

const MOST_NAMES = 100;

/** More stakes than this are put in bands. */
const MOST_STAKES = 12;

export const netsOf = (plays: Play[]): number[] => plays.map(({ net }) => net);
export const totalsOf = (plays: Play[]): Totals => ({
  count: plays.length,
  net: total(netsOf(plays)),
});

export const dayOf = (play?: { time?: number }): string | null =>
  play?.time === undefined ? null : new Date(play.time).toISOString().slice(0, 10);

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function courseOf(plays: Play[]): Course {
  const nets = netsOf(plays);
  const fall = worstFall(nets);
  const dated = ({ time }: Play): boolean => time !== undefined;
  return {
    from: dayOf(plays.find(dated)),
    to: dayOf(plays.findLast(dated)),
    worstDownswing: fall && {
      amount: fall.amount,
      count: fall.end - fall.start,
      from: dayOf(plays[fall.start]),
      to: dayOf(plays[fall.end - 1]),
      recovered: fall.recovered,
    },
    curve: curveOf(nets).map((point) => ({ ...point, date: dayOf(plays[point.count - 1]) })),
  };
}

/** The next of 1, 2, 5, 10, 20 and so on at or below a stake. */
export function bandOf(stake: number): number {
  if (stake === 0 || stake === Infinity) return stake;
  const power = 10 ** Math.floor(Math.log10(stake));
  return power * ([5, 2].find((step) => stake >= tidySum(step * power)) ?? 1);
}

export function breakdownOf<Figures>(
  plays: Play[],
  stakeOf: (play: Play) => number | undefined,
  figuresOf: (plays: Play[]) => Figures,
): Breakdown<Figures> {
  const sorted = (keyOf: (play: Play) => number): [number, Play[]][] =>
    [...groupBy(plays, keyOf)].sort(([a], [b]) => a - b);
  const stake = (play: Play): number => tidySum(stakeOf(play) ?? Infinity);
  const banded = new Set(plays.map(stake)).size > MOST_STAKES;
  const month = ({ time }: Play): number => {
    if (time === undefined) return Infinity;
    const date = new Date(time);
    return 12 * date.getUTCFullYear() + date.getUTCMonth();
  };
  return {
    byStake: sorted((play) => (banded ? bandOf(stake(play)) : stake(play))).map(([key, some]) => {
      const stakes = Float64Array.from(some, stake).sort();
      return {
        stake: key === Infinity ? null : [stakes[0], stakes[some.length - 1]],
        ...figuresOf(some),
      };
    }),
    byMonth: sorted(month).map(([, some]) => ({
      month: dayOf(some[0])?.slice(0, 7) ?? null,
      ...figuresOf(some),
    })),
  };
}

/** Names that differ only in case or accents are one, spelled as it first was. */
export function byName<Figures>(
  plays: Play[],
  field: 'venue' | 'game',
  figuresOf: (plays: Play[]) => Figures,
): ByName<Figures> {
  const keyOf = memoized((name) => fold(name).trim());
  const groups = groupBy(plays, (play) => keyOf(play[field] ?? ''));
  const unnamed = groups.get('') ?? [];
  groups.delete('');
  const named = [...groups.values()].sort((a, b) => b.length - a.length);
  const rest = unnamed.concat(named.splice(MOST_NAMES).flat());
  return [
    ...named.map((some) => ({ name: some[0][field] ?? null, ...figuresOf(some) })),
    ...(rest.length > 0 ? [{ name: null, ...figuresOf(rest) }] : []),
  ];
}
