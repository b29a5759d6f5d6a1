// A tournament's summaries, made into one. There may be one for each entry, the same one saved twice,
// or a list of everyone in which the hero is yet to be found.
import type { Finisher, Summary } from '../../import/hands/hand.js';
import { detached } from './listed.js';

type Entry = Pick<Summary, 'place' | 'prize' | 'bounties' | 'rebuyCost'>;

/** What several entries came to together. The prize is unknown while that of any one is. */
function together(entries: Entry[]): Partial<Summary> & { finishes: number[] } {
  const sum = (field: keyof Entry): number | undefined =>
    entries.some((entry) => entry[field] !== undefined)
      ? entries.reduce((all, entry) => all + (entry[field] ?? 0), 0)
      : undefined;
  const finishes = entries.flatMap(({ place }) => place || []).sort((a, b) => b - a);
  return {
    entries: entries.length,
    finishes,
    place: finishes.at(-1),
    prize: entries.every(({ prize }) => prize !== undefined) ? sum('prize') : undefined,
    bounties: sum('bounties'),
    rebuyCost: sum('rebuyCost'),
  };
}

const stated = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>;

/** The rows of the first of these names that has any. */
function rowsOf(finishers: Finisher[], names: (string | undefined)[]): Finisher[] {
  for (const name of names) {
    const rows = finishers.filter((row) => row.name.toLowerCase() === name?.toLowerCase());
    if (rows.length > 0) return rows;
  }
  return [];
}

/** Rows of summaries that are kept whole, in case later hands tell who the hero is. */
const MOST_FINISHERS_KEPT = 500_000;

/** Cuts lists of finishers down to the hero's rows, where those can be told. */
export class FinisherBudget {
  private kept = 0;

  trim(summary: Summary, names: string[]): Summary {
    const { finishers, owner } = summary;
    if (!finishers) return summary;
    const own = rowsOf(finishers, [...names, owner]);
    if (own.length === 0) this.kept += finishers.length;
    const isCut = own.length > 0 || this.kept > MOST_FINISHERS_KEPT;
    return isCut ? { ...summary, finishers: own } : summary;
  }
}

export class Summaries {
  private known: Partial<Summary> = {};
  private readonly entries = new Map<string, Entry>();

  /** What a later summary leaves undecided stays as it was. */
  add(summary: Summary): void {
    const { entry, place, prize, bounties, rebuyCost } = summary;
    if (entry) this.entries.set(detached(entry), { place, prize, bounties, rebuyCost });
    const { known } = this;
    const given = detached(stated(summary));
    const lead = (summary.entries ?? 1) - (known.entries ?? 1);
    const newer = (lead || (summary.entrants ?? Infinity) - (known.entrants ?? 0)) >= 0;
    this.known = newer ? { ...known, ...given } : { ...given, ...known };
    if (given.time && known.time) this.known.time = Math.min(given.time, known.time);
  }

  /** `names` are those that the hero may go by, the likeliest first. */
  merged(names: (string | undefined)[]): Partial<Summary> & { finishes?: number[] } {
    const { known, entries } = this;
    if (entries.size > 0) return { ...known, ...together([...entries.values()]) };
    const rows = rowsOf(known.finishers ?? [], [...names, known.owner]);
    if (rows.length === 0 || known.place) return known;
    const ended = rows.map((row) => ({ ...row, prize: row.place > 0 ? row.prize : undefined }));
    return { ...known, ...stated(together(ended)) };
  }
}
