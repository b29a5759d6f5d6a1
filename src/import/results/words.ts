// Whether a row's words take it out of the results. A word alone never does: "Rakeback paid for it"
// is a note on a tournament. A row goes only when it shows no sign of play.
import { isBlank, readKind, readMoney } from './cells.js';
import { isDate } from './dates.js';
import { EVENTS, NOTES, PLACES, plainKey } from './headers.js';
import { readLabel, saysBuyIn, saysCashOut, type Label } from './labels.js';
import type { Layout } from './layout.js';
import { memoized } from './memo.js';
import type { Row } from './sheet.js';
import { readStakes } from './stakes.js';

/** A label, and the place of its cell. */
export interface Found extends Label {
  at: number;
  inNotes: boolean;
}

export interface Verdict {
  counts: boolean;
  /** Whether the other answer is plausible too. */
  doubted: boolean;
}

const RANKS = { bare: 3, opening: 2, mention: 1 };

export class WordReader {
  private readonly labelOf = memoized(readLabel);
  private readonly notes: number[];
  private readonly places: number[];
  private readonly events: number[];
  /** Whether buy-ins have rows of their own, which makes a cash-out play and no withdrawal. */
  private readonly listsBuyIns: boolean;
  /** Up to the last header. */
  private readonly width: number;

  constructor(private readonly layout: Layout) {
    this.width = layout.headers.findLastIndex(Boolean) + 1;
    this.listsBuyIns =
      layout.positions.buyIn === undefined &&
      layout.sample.some(({ cells }) => cells.some(saysBuyIn));
    const keys = layout.headers.map(plainKey);
    const named = (names: RegExp): number[] =>
      keys.flatMap((key, at) => (names.test(key) ? at : []));
    [this.notes, this.places, this.events] = [NOTES, PLACES, EVENTS].map(named);
  }

  isNote(at: number): boolean {
    return this.notes.includes(at);
  }

  /** The row's plainest label. One past the last header, with its own figure, is another table's. */
  find({ cells }: Row): Found | undefined {
    const { headers, positions } = this.layout;
    let best: Found | undefined;
    for (let at = 0; at < Math.min(cells.length, headers.length); at++) {
      const label =
        at !== positions.player && /[a-z]{3}/i.test(cells[at]) && this.labelOf(cells[at]);
      const beside = label && !headers[at] && at >= this.width && readMoney(cells[at + 1] ?? '');
      if (label && !beside && (!best || RANKS[label.strength] > RANKS[best.strength]))
        best = { ...label, at, inNotes: this.isNote(at) || at >= this.width };
    }
    return best;
  }

  /**
   * Whether a word such as "total" makes the row one, or only hints at it. "Total KO" is a
   * tournament and "average" a mood, so the word must stand alone, or where a date should be.
   */
  judgeTotal({ cells }: Row, { at, strength, inNotes }: Found): 'total' | 'hint' | undefined {
    const { date } = this.layout.positions;
    const dated = isDate(cells[date ?? -1] ?? '');
    if (at === date) return dated ? undefined : 'total';
    const leads = cells.findIndex(Boolean) === at;
    const mayBeName = inNotes || (date === undefined && this.events.includes(at));
    if (strength !== 'bare') return leads && !dated && !mayBeName ? 'hint' : undefined;
    if (!leads && !/tota|soma/i.test(cells[at])) return undefined;
    return dated || (inNotes && date === undefined) ? 'hint' : 'total';
  }

  /** For a row with a word such as "deposit" or "bonus". */
  judgeLedger({ cells }: Row, { at, strength, inNotes }: Found): Verdict {
    const { positions } = this.layout;
    if (this.listsBuyIns && saysCashOut(cells[at])) return { counts: true, doubted: true };
    const text = (place = -1): string => (place === at ? '' : (cells[place] ?? ''));
    const filled = (place?: number): boolean =>
      !isBlank(text(place)) && readMoney(text(place))?.value !== 0;
    const bare = strength === 'bare';
    const isKind = at === positions.kind && strength !== 'mention';
    const paid = filled(positions.buyIn) || filled(positions.cost);
    const { buyIn, stakes, hands, hours, minutes, end } = positions;
    const placed = this.places.some((place) => /^#?[1-9]/.test(text(place)));
    if (placed || [hands, hours, minutes, end].some(filled) || (paid && filled(positions.prize)))
      return { counts: true, doubted: isKind && bare };

    // These may have been copied down from the row above.
    const named = readKind(cells[positions.kind ?? -1] ?? '') ?? readStakes(text(stakes));
    const unmeasured = strength === 'opening' && !paid && (hands ?? hours ?? minutes) !== undefined;
    if (named ?? filled(positions.bigBlind)) return { counts: true, doubted: bare || unmeasured };
    if (this.events.some(filled)) return { counts: !(isKind && bare), doubted: bare };
    // Where no result shows more than its profit, this row lacks nothing that they have.
    const lacksSigns = (buyIn ?? stakes ?? hands ?? hours ?? minutes) !== undefined;
    const isEvent = this.events.includes(at) || readKind(cells[at]) !== undefined;
    if (isKind) return { counts: false, doubted: !bare };
    if (bare && !(paid && inNotes))
      return { counts: false, doubted: inNotes ? !lacksSigns : isEvent && !isBlank(text(buyIn)) };
    if (isEvent && !isBlank(text(buyIn))) return { counts: true, doubted: false };
    return { counts: paid || isEvent || !lacksSigns || strength === 'mention', doubted: true };
  }
}
