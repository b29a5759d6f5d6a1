// Which hands a review is of. Dates and stakes choose a tournament whole, by its start and its buy-in.
import { checkChoice, checkList, checkNumber, checkText } from '../../base/checks.js';
import { CLASS_COMBOS, formatClass } from '../../cards/combos.js';
import { GAME_NAMES, type GameName } from '../../cards/game.js';
import { parseRange } from '../../cards/range.js';
import { SITES, type Site } from '../../import/hands/hand.js';
import { inputError } from '../../import/hands/problems.js';
import { POSITION_GROUPS, type PositionGroup } from '../../tournament/table/positions.js';
import { NO_CLASS } from './rows.js';

type Some<Value> = Value | readonly Value[];

export interface FilterOptions {
  /** The first and the last day, month or year, on the files' clock: "2026-04-03", "2026-04", "2026". */
  from?: string;
  to?: string;
  site?: Some<Site>;
  game?: Some<GameName>;
  /** The big blind of a cash game, or the buy-in of a tournament. */
  stake?: Some<number>;
  position?: Some<PositionGroup>;
  /** Starting hands, as a range: "AKs" or "TT+,AQ+". */
  hand?: string;
}

export const FILTER_OPTIONS = ['from', 'to', 'site', 'game', 'stake', 'position', 'hand'] as const;

/** Where a day, a month or a year begins, and where the next does. */
function periodOf(field: string, value: unknown): [start: number, end: number] {
  const token = checkText(field, value).trim();
  const parts = /^(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?$/.exec(token)?.slice(1) ?? [];
  const given = parts.filter(Boolean).map(Number);
  const timeOf = ([year, month = 1, day = 1]: number[]): number => Date.UTC(year, month - 1, day);
  const start = new Date(timeOf(given));
  const found = [start.getUTCFullYear(), start.getUTCMonth() + 1, start.getUTCDate()];
  if (given.length === 0 || given.some((part, at) => part !== found[at]))
    throw inputError('day-unreadable', { field, token });
  return [start.getTime(), timeOf(given.with(-1, given[given.length - 1] + 1))];
}

/** Undefined lets everything through. */
function setOf<Value>(
  field: string,
  some: Some<unknown>,
  check: (value: unknown) => Value,
): Set<Value> | undefined {
  if (some === undefined) return undefined;
  const values: unknown[] = Array.isArray(some) ? checkList(field, some) : [some];
  return values.length > 0 ? new Set(values.map(check)) : undefined;
}

/** Rows know a hand only as one of the 169, so a range must hold each whole or not at all. */
function classesOf(text: unknown): Uint8Array {
  const { weights } = parseRange(text, { field: 'hand' });
  const kept = new Uint8Array(NO_CLASS + 1);
  CLASS_COMBOS.forEach((combos, handClass) => {
    kept[handClass] = Number(combos.some((combo) => weights[combo] > 0));
    if (kept[handClass] && combos.some((combo) => weights[combo] === 0))
      throw inputError('filter-by-suit', { field: 'hand', hand: formatClass(handClass) });
  });
  return kept;
}

export class HandFilter {
  /** The options that are in force. */
  readonly options: FilterOptions;
  /** Whether it may leave out some of a tournament's hands. */
  readonly cutsHands: boolean;
  private readonly from: number;
  private readonly to: number;
  private readonly sites: Set<Site> | undefined;
  private readonly games: Set<GameName> | undefined;
  private readonly stakes: Set<number> | undefined;
  private readonly positions: Uint8Array;
  private readonly classes: Uint8Array;

  constructor(options: FilterOptions) {
    const { from, to, site, game, stake, position, hand } = options;
    this.from = from === undefined ? -Infinity : periodOf('from', from)[0];
    this.to = to === undefined ? Infinity : periodOf('to', to)[1];
    if (this.to <= this.from) throw inputError('days-reversed', { field: 'to' });
    this.sites = setOf('site', site, (name) => checkChoice('site', name, SITES));
    this.games = setOf('game', game, (name) => checkChoice('game', name, GAME_NAMES));
    this.stakes = setOf('stake', stake, (money) =>
      Math.round(100 * checkNumber('stake', money, { min: 0 })),
    );
    const seats = setOf('position', position, (name) =>
      checkChoice('position', name, POSITION_GROUPS),
    );
    this.positions = Uint8Array.from(POSITION_GROUPS, (name) => Number(seats?.has(name) ?? true));
    this.classes = hand === undefined ? new Uint8Array(NO_CLASS + 1).fill(1) : classesOf(hand);
    this.cutsHands = seats !== undefined || hand !== undefined;
    const given = FILTER_OPTIONS.filter((name) => options[name] !== undefined);
    this.options = Object.fromEntries(given.map((name) => [name, options[name]]));
  }

  get isSet(): boolean {
    return Object.keys(this.options).length > 0;
  }

  /** A tournament with no hands has no game. */
  keepsOrigin({ site, game }: { site: Site; game?: GameName }): boolean {
    return (this.sites?.has(site) ?? true) && (!this.games || (!!game && this.games.has(game)));
  }

  /** The stake is in cents. A time that is not known is Infinity, and within no dates. */
  keepsTable(time: number, stake: number): boolean {
    const { from, to, stakes } = this;
    const isWithin = time === Infinity ? from === -to && to === time : time >= from && time < to;
    return isWithin && (stakes === undefined || stakes.has(stake));
  }

  keepsCards(position: number, handClass: number): boolean {
    return (this.positions[position] & this.classes[handClass]) === 1;
  }
}
