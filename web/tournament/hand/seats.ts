// Where the button and the blinds are. Seats count from 0 here.
import type { Amount, Chips } from '../amount.js';
import type { Tournament } from '../model.js';

export const buttonAt = (count: number): number => Math.max(0, count - 3);

export const blindAt = ({ players, blinds }: Tournament, at: number): Amount =>
  [blinds.big, blinds.small].at(players.length - 1 - at);

const counted = (chips: Chips): number => (typeof chips === 'number' ? chips : 0);

/** The most that a seat can bet, once the ante that all pay is in. */
export function liveStackAt({ players, blinds }: Tournament, at: number): number {
  const { stack } = players[at];
  const shared = players.reduce(
    (least, { ante }) => Math.min(least, counted(ante ?? blinds.ante)),
    Infinity,
  );
  const first = blinds.anteFirst && at === players.length - 1 ? counted(blinds.bbAnte) : 0;
  return typeof stack === 'number' ? Math.max(0, stack - shared - first) : Infinity;
}

/** The blinds' seats that were given a smaller bet than their blind, as after the button has moved. */
export function seatsShortOfBlind(table: Tournament): number[] {
  const { players } = table;
  return [players.length - 2, players.length - 1].filter((at) => {
    const { bet } = players[at];
    const due = Math.min(counted(blindAt(table, at)), liveStackAt(table, at));
    return typeof bet === 'number' && (bet === 0 || bet < due);
  });
}
