// The rows and tournaments that a filter keeps.
import type { HandFilter } from './filter.js';
import { entryOf } from './listed.js';
import { tournamentKey, type HandRows } from './rows.js';
import type { ClosedTournament } from './tournament-shelf.js';

/** Rows are in order of time. */
export interface Selection {
  /** By currency. */
  cash: Map<string | null, Uint32Array>;
  tournamentRows: Uint32Array;
  tournaments: ClosedTournament[];
}

export const keepsTournament = (
  filter: HandFilter,
  { review: { site, buyIn }, game, start }: ClosedTournament,
): boolean =>
  filter.keepsOrigin({ site, game }) &&
  filter.keepsTable(start, buyIn === null ? NaN : Math.round(100 * buyIn));

/** `only` is the id of a tournament. */
export function select(
  { columns, origins, order }: HandRows,
  all: ClosedTournament[],
  filter: HandFilter,
  only?: string,
): Selection {
  const tournaments = all.filter(
    (event) => keepsTournament(filter, event) && (only ?? event.review.id) === event.review.id,
  );
  const keys = new Set(tournaments.map(({ key }) => key));
  // Group 0 is the tournaments' hands, and each currency has one. What is left out is in -1.
  const currencies = new Map<string | null, number>();
  const groups = Int32Array.from(origins, (origin) => {
    const { site, tournament, currency } = origin;
    if (!filter.keepsOrigin(origin)) return -1;
    if (tournament) return keys.has(tournamentKey(site, tournament.id)) ? 0 : -1;
    return only === undefined ? entryOf(currencies, currency, () => currencies.size + 1) : -1;
  });

  const { origin, time, bigBlind, position, handClass } = columns;
  const placed = new Int16Array(order.length);
  const sizes = new Uint32Array(currencies.size + 1);
  for (let at = 0; at < order.length; at++) {
    const row = order[at];
    const group = groups[origin[row]];
    const isKept =
      group >= 0 &&
      filter.keepsCards(position[row], handClass[row]) &&
      (group === 0 || filter.keepsTable(time[row], bigBlind[row]));
    placed[at] = isKept ? group : -1;
    if (isKept) sizes[group]++;
  }
  const rows = Array.from(sizes, (size) => new Uint32Array(size));
  for (let at = order.length - 1; at >= 0; at--)
    if (placed[at] >= 0) rows[placed[at]][--sizes[placed[at]]] = order[at];
  const cash = [...currencies].map(([currency, group]) => [currency, rows[group]] as const);
  return {
    cash: new Map(cash.filter(([, some]) => some.length > 0)),
    tournamentRows: rows[0],
    tournaments,
  };
}
