// Tells the totals that do not plainly say so, by whether they add up to the results above them.
import { isBlank, readMoney } from './cells.js';
import { isMonth } from './dates.js';
import type { Layout } from './layout.js';
import type { Play } from './play.js';
import type { Row } from './sheet.js';

/**
 * `sum` adds up and lacks what results have. `last` lacks it too but does not add up, so it is a
 * total only if it ends the table. `alike` may be one, but is more like a result.
 */
export type TotalSign = 'sum' | 'last' | 'alike';

interface Run {
  count: number;
  net: number;
  buyIn: number;
}

const newRun = (): Run => ({ count: 0, net: 0, buyIn: 0 });

/** Each amount may have been rounded to a cent. */
const near = (sum: number, stated: number, count: number): boolean =>
  Math.abs(sum - stated) <= 0.005 * Math.min(count, 10);

export class TotalSpotter {
  private readonly whole = newRun();
  /** Since the last total. */
  private part = newRun();
  /** The places that every result so far fills with a text, and the first column. */
  private labels?: number[];
  /** Whether the results are dated by the day, so that a row dated by the month stands out. */
  private byDay = false;
  private readonly first: number;

  constructor(
    private readonly layout: Layout,
    private readonly isNote: (at: number) => boolean,
  ) {
    this.first = layout.headers.findIndex(Boolean);
  }

  /** `hinted` is for a row with a word such as "total" in it. */
  judge({ cells }: Row, { net, buyIn }: Play, hinted: boolean): TotalSign | undefined {
    const { labels, first, whole, part } = this;
    if (!labels) return undefined;
    const { date } = this.layout.positions;
    const blank = (at = -1): boolean => isBlank(cells[at] ?? '');
    const adds = (run: Run): boolean =>
      (run.count > 1 || (run.count === 1 && (hinted || whole.count > 1))) &&
      near(run.net, net, run.count);
    const sums = adds(whole) || adds(part);
    if (sums && hinted) return 'sum';
    if (!blank(date)) return sums && this.byDay && isMonth(cells[date ?? -1]) ? 'sum' : undefined;

    const wordless = !cells.some((cell) => /\p{L}{4}/u.test(cell) && !readMoney(cell));
    const lacks = labels.some(blank);
    if (sums && (lacks || (wordless && date !== undefined))) return 'sum';
    // A total of buy-ins and prizes misses the profit by the rebuys.
    const paid = [whole, part].some(
      (run) => run.count > 2 && buyIn && near(run.buyIn, buyIn, run.count),
    );
    if (paid && wordless && lacks) return 'sum';
    if (wordless && labels.includes(first) && blank(first)) return 'last';
    return (sums && net !== 0) || paid || (wordless && lacks) ? 'alike' : undefined;
  }

  count({ cells }: Row, { net, buyIn = 0 }: Play): void {
    const blank = (at: number): boolean => isBlank(cells[at] ?? '');
    if (!this.labels) {
      this.byDay = !isMonth(cells[this.layout.positions.date ?? -1] ?? '');
      this.labels = cells.flatMap((cell, at) =>
        at === this.first || (!readMoney(cell) && !this.isNote(at)) ? at : [],
      );
    }
    if (this.labels.some(blank)) this.labels = this.labels.filter((at) => !blank(at));
    for (const run of [this.whole, this.part]) {
      run.count++;
      run.net += net;
      run.buyIn += buyIn;
    }
  }

  /** After a total, the next one may be of the rows from here on. */
  restart(): void {
    this.part = newRun();
  }
}
