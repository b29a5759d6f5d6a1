// The account of a reading. A line that nothing claims is reported, so none can be lost in silence.
import type { Warning } from '../../base/error.js';
import type { Row } from './cells.js';
import type { Line } from './lines.js';
import { warning, type Mentions } from './problems.js';

/** The warnings that list what they concern. */
type Listing =
  | 'table-lines-skipped'
  | 'table-text-left-out'
  | 'table-players-out'
  | 'table-row-doubtful'
  | 'table-stack-tiny'
  | 'table-line-split'
  | 'table-name-repeated'
  | 'table-number-in-name'
  | 'table-first-number-is-rank'
  | 'table-tickets-counted';

const MOST_LISTED = 5;
const LONGEST_TOKEN = 200;

export class Ledger {
  private readonly claimed = new Set<number>();
  private readonly mentions = new Map<Listing, Mentions>();
  private readonly others = new Map<string, Warning>();

  constructor(private readonly lines: Line[]) {}

  claim({ line, lastLine = line }: Pick<Row, 'line' | 'lastLine'>): void {
    for (let at = line; at <= lastLine; at++) this.claimed.add(at);
  }

  mention(code: Listing, line: number, text: string): void {
    const token = text.slice(0, LONGEST_TOKEN);
    const listed = this.mentions.get(code) ?? { lines: [], tokens: [], count: 0, token };
    this.mentions.set(code, listed);
    if (listed.lines.at(-1) === line && listed.tokens.at(-1) === token) return;
    if (listed.count++ >= MOST_LISTED) return;
    listed.lines.push(line);
    listed.tokens.push(token);
  }

  warn(...warnings: Warning[]): void {
    for (const item of warnings) this.others.set(JSON.stringify(item), item);
  }

  /** Every warning once, with the lines that gave nothing last. */
  close(): Warning[] {
    for (const { line, text, sender } of this.lines) {
      if (this.claimed.has(line)) continue;
      const words = (text || (sender ?? '')).slice(0, LONGEST_TOKEN).replace(/\s+/g, ' ').trim();
      this.mention('table-lines-skipped', line, words);
    }
    const listings = [...this.mentions].map(([code, details]) => warning(code, details));
    return [...this.others.values(), ...listings];
  }
}
