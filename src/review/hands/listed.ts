// A hand as a result lists it: where it is from, and what the calculators need to open it.
import { formatCard, type Card } from '../../cards/card.js';
import type { Hand, Player, Site } from '../../import/hands/hand.js';
import { positionGroupOf, type PositionGroup } from '../../tournament/table/positions.js';

/** Options for `callOrFold` and `pushFold`. Seats are in preflop order, and count from 1. */
export interface ListedTable {
  stacks: number[];
  names: string[];
  /** The small blind is 0 when nobody posted it. */
  blinds: [small: number, big: number];
  ante: number;
  bbAnte: number;
  /** By seat, where the file gives them. */
  bounties?: number[];
}

export interface ListedHand {
  site: Site;
  id: string;
  file: string;
  line: number;
  /** As 2026-04-03T21:30:00, on the file's clock. */
  time: string | null;
  /** The tournament's id. Null in a cash game. */
  tournament: string | null;
  table: ListedTable;
  /** The hero's seat. */
  hero: number;
  position: PositionGroup;
}

export const STREETS = ['preflop', 'flop', 'turn', 'river'] as const;
export type Street = (typeof STREETS)[number];

export const streetOf = (boardCards: number): Street => STREETS[Math.max(0, boardCards - 2)];

export const fromCents = (cents: number): number => cents / 100 + 0;
export const formatCards = (cards: readonly Card[]): string => cards.map(formatCard).join('');

export const formatTime = (time: number | undefined): string | null =>
  time === undefined ? null : new Date(time).toISOString().slice(0, 19);

/** A copy to keep. A string cut from a file's text would hold all of that text in memory. */
export const detached = <Value>(value: Value): Value => structuredClone(value);

export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

export function positionOf(
  { players, small, big, buttonBlind }: Hand,
  player: Player,
): PositionGroup {
  const blinds = big && !buttonBlind ? (small === players.at(-2) ? 2 : 1) : 0;
  return positionGroupOf(players.indexOf(player) + 1, players.length, blinds);
}

export function tableOf({ players, smallBlind, bigBlind }: Hand): ListedTable {
  const antes = players.map(({ ante }) => ante).filter((ante) => ante > 0);
  const ante = fromCents(Math.max(0, ...antes));
  const bounties = players.map(({ bounty }) => fromCents(bounty));
  return {
    stacks: players.map(({ stack }) => fromCents(stack)),
    names: players.map(({ name }) => name),
    blinds: [fromCents(smallBlind), fromCents(bigBlind)],
    ante: antes.length > 1 ? ante : 0,
    bbAnte: antes.length > 1 ? 0 : ante,
    ...(bounties.some((bounty) => bounty > 0) && { bounties }),
  };
}

export function listedHand(hand: Hand, hero: Player, file: string, line: number): ListedHand {
  return {
    site: hand.site,
    id: hand.id,
    file,
    line,
    time: formatTime(hand.time),
    tournament: hand.tournament?.id ?? null,
    table: tableOf(hand),
    hero: hand.players.indexOf(hero) + 1,
    position: positionOf(hand, hero),
  };
}

/** What has no time comes last. */
export const byTime = (a: { time: string | null }, b: { time: string | null }): number =>
  a.time === b.time ? 0 : (a.time ?? '~') < (b.time ?? '~') ? -1 : 1;
