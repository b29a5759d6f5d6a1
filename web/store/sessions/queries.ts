// What the page asks of the log's entries, which are oldest first.
import { fold } from '../../../src/import/results/cells.js';
import { isPlay, isTransfer, type Entry, type Play } from '../../../src/import/results/entry.js';
import { dayOf, groupBy } from '../../../src/review/results/breakdown.js';
import {
  recordReviewer,
  type RecordOptions,
  type RecordReview,
} from '../../../src/review/results/record.js';
import { tidySum } from '../../../src/review/sample.js';
import type { Import } from './changes.js';
import type { StoredEntry } from './database.js';

export interface LogFacts {
  count: number;
  currencies: string[];
  /** The latest entry of each game at each venue, the last entered first. New entries start from them. */
  recent: StoredEntry[];
  /** The latest first. */
  imports: (Import & { count: number })[];
}

export interface EntrySearch {
  search: string;
  from: number;
  length: number;
}

export interface EntryPage {
  /** Of the entries that match, and how many newer ones come before this page. */
  count: number;
  from: number;
  /** `balance` is the bankroll in the entry's currency after it, once that has a deposit. */
  rows: { entry: StoredEntry; balance?: number }[];
}

const MOST_RECENT = 60;

export function reviewLog(entries: Entry[], options: RecordOptions): RecordReview {
  const copies = entries.map((entry) => ({ ...entry }));
  return recordReviewer(options)(copies.filter(isPlay), copies.filter(isTransfer));
}

function recentOf(entries: StoredEntry[]): StoredEntry[] {
  const latest = new Map<string, StoredEntry>();
  const byEntering = entries.toSorted((a, b) => b.order - a.order);
  for (const entry of byEntering) {
    const { game, stakes, buyIn }: Partial<Omit<Play, 'kind'>> = entry;
    const { kind, venue, currency } = entry;
    const key = JSON.stringify([kind, venue, currency, game, kind === 'cash' ? stakes : buyIn]);
    if (!latest.has(key)) latest.set(key, entry);
    if (latest.size === MOST_RECENT) break;
  }
  return [...latest.values()];
}

export function factsOf(entries: StoredEntry[]): LogFacts {
  const imports = groupBy(
    entries.filter(({ imported }) => imported),
    ({ source, imported }) => `${imported} ${source}`,
  );
  const currencies = new Set<string | undefined>();
  for (const entry of entries) {
    currencies.add(entry.currency);
    if (isPlay(entry)) currencies.add(entry.blindsCurrency);
  }
  return {
    count: entries.length,
    currencies: [...currencies].filter((code) => code !== undefined),
    recent: recentOf(entries),
    imports: [...imports]
      .sort(([a], [b]) => (a < b ? 1 : -1))
      .map(([, some]) => ({
        source: some[0].source,
        imported: some[0].imported,
        count: some.length,
      })),
  };
}

/** All that a search looks through, with the day as either language writes it. */
function textOf(entry: StoredEntry): string {
  const { game, stakes }: Partial<Omit<Play, 'kind'>> = entry;
  const day = dayOf(entry) ?? '';
  const days = [day, day.split('-').reverse().join('/')];
  return fold([...days, entry.venue, game, stakes, entry.notes].join(' '));
}

/** The newest first, of those that hold every word of `search`. */
export function pageOf(
  entries: StoredEntry[],
  { search, from: wanted, length }: EntrySearch,
): EntryPage {
  const words = fold(search).split(/\s+/).filter(Boolean);
  const sums = new Map<string | undefined, number>();
  const funded = new Set<string | undefined>();
  const rows: EntryPage['rows'] = [];
  for (const entry of entries) {
    const { currency, kind, net } = entry;
    const sum = (sums.get(currency) ?? 0) + net;
    sums.set(currency, sum);
    if (kind === 'deposit') funded.add(currency);
    const text = words.length > 0 ? textOf(entry) : '';
    if (words.every((word) => text.includes(word)))
      rows.push({ entry, balance: funded.has(currency) ? tidySum(sum) : undefined });
  }
  const lastPage = Math.max(0, Math.ceil(rows.length / length) - 1);
  const from = Math.min(wanted, lastPage * length);
  return { count: rows.length, from, rows: rows.reverse().slice(from, from + length) };
}
