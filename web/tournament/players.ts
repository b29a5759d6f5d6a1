// Edits of the table. Roles and locks name players by id, so they stay with them.
import { positionOf } from '../../src/tournament/table/positions.js';
import type { Lock, Player, PlayerId, Tournament } from './model.js';
import { withoutLeavers } from './tree/leavers.js';

export const FEWEST_PLAYERS = 2;
export const MOST_SEATS = 10;

type Seated = Pick<Tournament, 'players'>;

/** From 1 in preflop order, as the engines count. 0 for nobody. */
export const seatOf = ({ players }: Seated, id: PlayerId | undefined): number =>
  players.findIndex((player) => player.id === id) + 1;

export const playerOf = ({ players }: Seated, id: PlayerId | undefined): Player | undefined =>
  players.find((player) => player.id === id);

/** What a list calls a player who has no name. `at` counts from 0. */
export const letterAt = (at: number, count: number): string =>
  count <= 26 ? String.fromCharCode(65 + at) : `#${at + 1}`;

/** The position of a seat, counted from 0. A list too long for a table has only blinds. */
export const positionAt = (at: number, count: number): string =>
  count <= MOST_SEATS || count - at <= 2 ? positionOf(at + 1, count) : `#${at + 1}`;

/** A row with nothing in it is no player, unless seats matter. */
export const isBlank = ({ name, stack }: Player): boolean => stack === undefined && !name.trim();

export const nextId = ({ players }: Seated): PlayerId =>
  players.reduce((last, { id }) => Math.max(last, id), 0) + 1;

/** Seats a player at the end of the list, or before the one at `at`, counted from 0. */
export function addPlayer(
  table: Tournament,
  at = table.players.length,
  stack?: Player['stack'],
): Tournament {
  const player: Player = { id: nextId(table), name: '', stack, range: '' };
  return { ...table, players: table.players.toSpliced(at, 0, player) };
}

export function changePlayer(
  table: Tournament,
  id: PlayerId,
  changes: Partial<Omit<Player, 'id'>>,
): Tournament {
  const at = seatOf(table, id) - 1;
  if (at < 0) return table;
  return { ...table, players: table.players.with(at, { ...table.players[at], ...changes }) };
}

/** Puts these players at the table. The roles and Push/fold locks of those who are gone go with them. */
export function withPlayers(table: Tournament, players: Player[]): Tournament {
  const stays = (id?: PlayerId): boolean => seatOf({ players }, id) > 0;
  return {
    ...table,
    players,
    hero: stays(table.hero) ? table.hero : undefined,
    allIn: table.allIn.filter(stays),
    seat: stays(table.seat) ? table.seat : undefined,
    facing: stays(table.seat) ? table.facing.filter(stays) : [],
    locks: table.locks.filter(({ player, facing }) => stays(player) && facing.every(stays)),
    ...withoutLeavers(table, stays),
  };
}

export function removePlayer(table: Tournament, id: PlayerId): Tournament {
  const players = table.players.filter((player) => player.id !== id);
  const changes = players.length < table.players.length && players.length >= FEWEST_PLAYERS;
  return changes ? withPlayers(table, players) : table;
}

/** Gives the button to a player, or else passes it to the left. Heads-up it is the small blind's. */
export function moveButton(table: Tournament, to?: PlayerId): Tournament {
  const { players } = table;
  const button = Math.max(1, players.length - 2);
  const steps = to === undefined ? 1 : (seatOf(table, to) || button) - button;
  return steps === 0
    ? table
    : { ...table, players: [...players.slice(steps), ...players.slice(0, steps)] };
}

/** The hero is never also among those who are all in. */
export const setHero = (table: Tournament, id: PlayerId): Tournament => ({
  ...table,
  hero: id,
  allIn: table.allIn.filter((other) => other !== id),
});

export const setAllIn = (table: Tournament, id: PlayerId, isAllIn: boolean): Tournament => ({
  ...table,
  hero: isAllIn && table.hero === id ? undefined : table.hero,
  allIn: [...table.allIn.filter((other) => other !== id), ...(isAllIn ? [id] : [])],
});

/** Whether a lock's decision can come up. After the button has moved, it may not. */
export function lockApplies(table: Seated, { player, facing }: Lock): boolean {
  const seat = seatOf(table, player);
  return facing.length === 0
    ? seat < table.players.length
    : facing.every((other) => seatOf(table, other) < seat);
}
