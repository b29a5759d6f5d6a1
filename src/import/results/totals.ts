// Tells the totals that do not plainly say so, by whether they add up to the results above them.
import { isBlank, readMoney } from './cells.js';
import { isMonth } from './dates.js';
import type { Layout } from './layout.js';
import type { Row } from './sheet.js';

/**
 * `sum` adds up and lacks what results have. `last` lacks it too but does not add up, so it is a
 * total only if it ends the table. `alike` adds up but looks like any result.
 */
export type TotalSign = 'sum' | 'last' | 'alike';

export class TotalSpotter {
  private readonly whole = { sum: 0, count: 0 };
  /** Since the last total. */
  private readonly part = { sum: 0, count: 0 };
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
  judge({ cells }: Row, net: number, hinted: boolean): TotalSign | undefined {
    const { labels, first, whole, part } = this;
    if (!labels) return undefined;
    const { date } = this.layout.positions;
    const blank = (at = -1): boolean => isBlank(cells[at] ?? '');
    const adds = ({ sum, count }: typeof part): boolean =>
      count > 0 &&
      (count > 1 || count < whole.count || hinted) &&
      Math.abs(sum - net) <= 0.005 * Math.min(count, 10);
    const sums = adds(whole) || adds(part);
    if (sums && hinted) return 'sum';
    if (!blank(date)) return sums && isMonth(cells[date ?? -1]) && this.byDay ? 'sum' : undefined;
    const wordless = !cells.some((cell) => /\p{L}{4}/u.test(cell));
    if (sums && (labels.some(blank) || (wordless && date !== undefined))) return 'sum';
    if (wordless && labels.includes(first) && blank(first)) return 'last';
    return sums && net !== 0 ? 'alike' : undefined;
  }

  count({ cells }: Row, net: number): void {
    const blank = (at: number): boolean => isBlank(cells[at] ?? '');
    if (!this.labels) {
      this.byDay = !isMonth(cells[this.layout.positions.date ?? -1] ?? '');
      this.labels = cells.flatMap((cell, at) =>
        at === this.first || (!readMoney(cell) && !this.isNote(at)) ? at : [],
      );
    }
    if (this.labels.some(blank)) this.labels = this.labels.filter((at) => !blank(at));
    this.whole.sum += net;
    this.whole.count++;
    this.part.sum += net;
    this.part.count++;
  }

  /** After a total, the next one may be of the rows from here on. */
  restart(): void {
    this.part.sum = this.part.count = 0;
  }
}
