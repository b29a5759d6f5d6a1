// What makes two entries the same one. An entry keeps its id through edits, backups and restores.
import type { Entry, Play } from '../../../src/import/results/entry.js';
import type { LogEntry } from '../../../src/import/results/log.js';
import { digest } from '../../../src/review/hands/hand-set.js';
import { tidySum } from '../../../src/review/sample.js';

const DAY = 86_400_000;

/** An id's first letter says how the entry came. */
const [TYPED, FROM_SHEET, COPIED] = ['t', 's', 'c'];

const idOf = (letter: string, text: string): string =>
  letter + digest(text).toString(36).padStart(11, '0');

const randomId = (letter: string): string =>
  idOf(letter, crypto.getRandomValues(new Uint32Array(4)).join());

export const typedId = (): string => randomId(TYPED);
/** For a known row that the player adds all the same. */
export const copyId = (): string => randomId(COPIED);

/** These ids in a store are those of typed entries. */
export const typedRange = (): IDBKeyRange => IDBKeyRange.bound(TYPED, `${TYPED}~`);

const nameKey = (name = ''): string => name.toLowerCase();

/**
 * A row's id follows from what it says, and from how many rows before it said the same. So it has the
 * same id in every later copy of its sheet, on any device, and two identical rows are two entries.
 * Notes, hours and hands are left out, since players fill them in later. Stored ids rest on this.
 */
export function withSheetIds(rows: Entry[]): LogEntry[] {
  const seen = new Map<string, number>();
  const timesBefore = (key: string): number => {
    const before = seen.get(key) ?? 0;
    seen.set(key, before + 1);
    return before;
  };
  return rows.map((row) => {
    if (row.id && timesBefore(row.id) === 0) return { ...row, id: row.id };
    const { buyIn, bigBlind, game }: Partial<Omit<Play, 'kind'>> = row;
    const amounts = [row.net, buyIn, bigBlind].map((amount) => amount && tidySum(amount));
    const { kind, time, currency, venue } = row;
    const key = JSON.stringify([kind, time, currency, amounts, nameKey(venue), nameKey(game)]);
    return { ...row, id: idOf(FROM_SHEET, key + timesBefore(key)) };
  });
}

const likenessOf = ({ kind, time = NaN, currency, net }: Entry): string =>
  [kind, Math.floor(time / DAY), currency, tidySum(net)].join();

/**
 * The rows that the log lacks. A sheet's row is also known if the player typed in its like: the same
 * day, kind and amount, at no other venue. Each typed entry stands for one row.
 */
export function unknownRows(rows: LogEntry[], ids: Set<string>, typed: LogEntry[]): LogEntry[] {
  const listed = new Set(rows.map(({ id }) => id));
  const likes = new Map<string, string[]>();
  for (const entry of typed) {
    const key = likenessOf(entry);
    if (!listed.has(entry.id)) likes.set(key, [...(likes.get(key) ?? []), nameKey(entry.venue)]);
  }
  return rows.filter((row) => {
    if (ids.has(row.id)) return false;
    const venues = (row.id.startsWith(FROM_SHEET) && likes.get(likenessOf(row))) || [];
    const like = venues.findIndex((venue) => !venue || !row.venue || venue === nameKey(row.venue));
    if (like >= 0) venues.splice(like, 1);
    return like < 0;
  });
}
