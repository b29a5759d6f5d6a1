// The parts of a link that go by seat: who holds a role, and an amount for each player.
import { splitPerSeat } from '../../src/base/lists.js';
import { positionOf, seatAt } from '../../src/tournament/table/positions.js';
import { linesOf } from '../page/typed.js';
import { asItem, attempt, isUnreadable, type Notation, type Unreadable } from './amount.js';
import type { Lock, Player, PlayerId, Tournament } from './model.js';
import { seatOf } from './players.js';

/** The player whom a link names by position, seat number or name. */
export function idOf(players: Player[], text = ''): PlayerId | undefined {
  const token = text.trim().toLowerCase();
  if (!token) return undefined;
  const seat = seatAt(token, players.length) ?? Number(/^#?(\d+)$/.exec(token)?.[1]);
  if (seat) return players.at(seat - 1)?.id;
  const named = players.filter(({ name }) => name.trim().toLowerCase() === token);
  return named.length === 1 ? named[0].id : undefined;
}

/** All the players that are named, or undefined if one is unknown, since the rest would be another question. */
export function idsOf(players: Player[], tokens: string[]): PlayerId[] | undefined {
  const ids = tokens.filter((token) => token.trim()).map((token) => idOf(players, token));
  return ids.every((id) => id !== undefined) ? ids : undefined;
}

/** The last three seats go by position, and the others by number. */
export function tokenOf(players: Player[], id: PlayerId | undefined): string {
  const seat = id === undefined ? 0 : seatOf({ players }, id);
  if (seat === 0) return '';
  return players.length - seat < 3 ? positionOf(seat, players.length).toLowerCase() : `${seat}`;
}

/** Lines such as "bb/sb=TT+". */
export function readLocks(players: Player[], text = ''): Pick<Tournament, 'locks' | 'strayLocks'> {
  const [locks, strayLocks]: [Lock[], string[]] = [[], []];
  for (const line of linesOf(text).filter(Boolean)) {
    const [seats, ...range] = line.split('=');
    const [player, ...facing] = idsOf(players, seats.split('/')) ?? [];
    if (player === undefined) strayLocks.push(line);
    else locks.push({ player, facing, range: range.join('=') });
  }
  return { locks, strayLocks };
}

export function writeLocks({ players, locks, strayLocks }: Tournament): string {
  const lines = locks.map(({ player, facing, range }) => {
    const seats = [player, ...facing].map((id) => tokenOf(players, id));
    return `${seats.join('/')}=${oneLine(range)}`;
  });
  return [...lines, ...strayLocks].join('\n');
}

export const oneLine = (text: string): string => text.replaceAll('\n', ' ');

/** One amount for all, and each player's own. */
export interface PerSeat<Value> {
  each: Value | Unreadable;
  own: Value[];
}

/** `text` holds one amount or one for each seat. A list of another length is kept whole, as a fault. */
export function readPerSeat<Value>(
  { read }: Notation<Value>,
  seats: number,
  text = '',
  each = '',
): PerSeat<Value> {
  const items = attempt(text, (token, field) => splitPerSeat(linesOf(token), field, seats).items);
  if (!items) return { each: read(each), own: [] };
  if (isUnreadable(items)) return { each: items, own: [] };
  if (items.length === seats) return { each: read(each), own: items.map(read) };
  return { each: items.length === 1 ? read(items[0]) : { unreadable: text.trim() }, own: [] };
}

/** The two texts of `readPerSeat`. The second is needed only where the first cannot say it all. */
export function writePerSeat<Value>(
  { write }: Notation<Value>,
  each: Value,
  own: Value[],
): [string, string] {
  if (own.some((amount) => amount !== undefined))
    return [own.map((amount) => `${asItem(write(amount))};`).join(''), write(each)];
  return isUnreadable(each) ? ['', write(each)] : [write(each), ''];
}
