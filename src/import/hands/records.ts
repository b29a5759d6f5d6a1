// Cuts a file's text into records as it arrives, and reads each. Only the unfinished one is kept.
import type { BackupManifest } from './backup.js';
import type { FileState, Format } from './format.js';
import { FORMATS } from './formats.js';
import type { Hand, Summary } from './hand.js';
import { HandFault, type Skipped, type SkipReason } from './problems.js';

/** A stretch of a file's text. A `log` is a whole file, and a `stray` has no first line that is known. */
export interface Cut {
  kind: 'record' | 'lead' | 'stray' | 'log';
  text: string;
  file: string;
  line: number;
}

export interface Listener {
  hand(hand: Hand, file: string, line: number): void;
  summary(summary: Summary): void;
  skip(skipped: Skipped): void;
  /** A listener that has this gets each record's text, which is then not read. */
  cut?(cut: Cut): void;
  /** Called after each file of text. */
  endFile?(): void;
  /** Called before the hands of a zip that is a backup. */
  backup?(manifest: BackupManifest): void;
}

/** A summary that lists 200,000 finishers is half as long. */
const LONGEST_RECORD = 16_000_000;
/** What follows this much of a hand is something else. */
const LONGEST_HAND = 200_000;
/** A file with no record in this much text is something else, and is read no further. */
const LONGEST_PREAMBLE = 1_000_000;
/** Text this near the end of what has arrived may hold half the start of a record. */
const MARGIN = 256;
const INDENT = 40;

/** Said once in a record. A second one belongs to a record whose first line is lost or unknown. */
const DEAL = new RegExp(
  [
    /\*\*\* (?:HOLE CARDS|CARTAS DA M|PRE-FLOP(?! \*\*\* \[))|\*\* Dealing down|<players>/,
    /------ Summary|Total Prize Pool|Registered players :|Tournament ID: |Tourney Type: /,
  ]
    .map(({ source }) => source)
    .join('|'),
);
const PATTERNS = [...FORMATS.map(({ start }) => start), DEAL].map(({ source }) => `(${source})`);
const INDENTED = `[ \\t\\ufeff]{0,${INDENT}}(?:${PATTERNS.join('|')})`;
/** Most records start a line. Trying only there is far quicker, and most of all after a line feed. */
const STARTS = new RegExp(`\\n${INDENTED}`, 'gm');
const STARTS_FROM_THE_TOP = new RegExp(`^${INDENTED}`, 'gm');
const STARTS_ANYWHERE = new RegExp(PATTERNS.join('|'), 'gm');
const HEADLESS: Format = {
  start: DEAL,
  read() {
    throw new HandFault('no-header');
  },
};

/** A room's name, where it opens a line: "Run It Once " or "Suprema" before "Poker Hand #". */
const OTHER_ROOM = /(?:^|\n)[ \t\ufeff]*[\p{L}\d][\p{L}\d.'&-]*(?: [\p{L}\d.'&-]+){0,3} ?$/u;
const LONGEST_ROOM = 80;

/** Whether the words found at `from` are only the end of an unknown room's first line. */
function endsOtherHeader(text: string, from: number, words: string): boolean {
  if (from === 0 || text[from - 1] === '\n' || !/^\p{L}/u.test(words)) return false;
  return OTHER_ROOM.test(
    from > LONGEST_ROOM ? `#${text.slice(from - LONGEST_ROOM, from)}` : text.slice(0, from),
  );
}

function findStart(
  pattern: RegExp,
  text: string,
  at: number,
): { format: Format; words: string; from: number } | undefined {
  if (pattern === STARTS && at === 0) return findStart(STARTS_FROM_THE_TOP, text, 0);
  pattern.lastIndex = pattern === STARTS ? at - 1 : at;
  const match = pattern.exec(text);
  if (!match) return undefined;
  let group = 1;
  while (!match[group]) group++;
  const words = match[group];
  return { format: FORMATS[group - 1] ?? HEADLESS, words, from: pattern.lastIndex - words.length };
}

function findKnownStart(pattern: RegExp, text: string, at: number): ReturnType<typeof findStart> {
  let start = findStart(pattern, text, at);
  while (start && start.format !== HEADLESS && endsOtherHeader(text, start.from, start.words))
    start = findStart(pattern, text, start.from + start.words.length);
  return start;
}

function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export class RecordReader {
  /** Set once it is plain that the file holds no hands. */
  hopeless = false;
  private readonly file: FileState;
  private text = '';
  /** Carriage returns at the end of the last piece, whose line feed may be in the next. */
  private returns = '';
  /** In `text`: how far it has been searched, and where the last match ended. */
  private scanned = 0;
  private matched = 0;
  private format: Format | undefined;
  private dealt = false;
  private found = false;

  constructor(
    name: string,
    private readonly listener: Listener,
    private line = 1,
  ) {
    this.file = { name };
  }

  push(piece: string, last: boolean): void {
    this.text += this.withLineFeeds(piece, last);
    const { text } = this;
    const limit = last ? text.length : text.length - MARGIN;
    // XML and JSON need no line breaks.
    const pattern = text.includes('<') || text.includes('{') ? STARTS_ANYWHERE : STARTS;
    let from = 0;
    for (;;) {
      let start = findKnownStart(pattern, text, this.scanned);
      if (!start || start.from >= limit) break;
      // Files joined with no line break between them leave a first line in the middle of another.
      if (start.format === HEADLESS && (this.dealt || !this.format))
        start = findKnownStart(STARTS_ANYWHERE, text, this.matched) ?? start;
      const { format, words } = start;
      this.scanned = this.matched = start.from + words.length;
      if (format === HEADLESS && this.format && !this.dealt) this.dealt = true;
      else if (format !== this.format || !format.continues?.(words)) {
        this.found = true;
        this.read(text.slice(from, start.from));
        from = start.from;
        this.format = format;
        this.dealt = format === HEADLESS;
      }
    }
    this.scanned = Math.max(this.scanned, limit - INDENT - 1);
    if (last) this.read(text.slice(from));
    else if (text.length - from > LONGEST_RECORD) {
      if (this.format) this.skip('too-long');
      this.format = undefined;
      this.read(text.slice(from, limit));
      from = limit;
    }
    this.text = text.slice(from);
    this.scanned = Math.max(0, this.scanned - from);
    this.matched = Math.max(0, this.matched - from);
    this.hopeless = !this.found && (last || text.length > LONGEST_PREAMBLE);
    if (this.hopeless)
      this.listener.skip({ file: this.file.name, line: 1, reason: 'not-a-history' });
  }

  private withLineFeeds(piece: string, last: boolean): string {
    // Text copied from a web page has no-break spaces, and some clients end each line with a NUL.
    const text = this.returns + piece.replaceAll('\u00a0', ' ').replaceAll('\0', '');
    if (!text.includes('\r')) return text;
    const held = last ? 0 : text.endsWith('\r\r') ? 2 : text.endsWith('\r') ? 1 : 0;
    this.returns = text.slice(text.length - held);
    return text.slice(0, text.length - held).replace(/\r\r?\n|\r/g, '\n');
  }

  private read(text: string): void {
    const { format, file, line, listener } = this;
    if (!listener.cut) this.parse(text);
    else if (this.found && text !== '') {
      const kind = !format || format === HEADLESS ? 'stray' : format.leads ? 'lead' : 'record';
      listener.cut({ kind, text, file: file.name, line });
    }
    this.line += countLines(text);
  }

  private parse(text: string): void {
    let record: Hand | Summary | undefined;
    try {
      record = this.format?.read(this.format.long ? text : text.slice(0, LONGEST_HAND), this.file);
    } catch (error) {
      if (!(error instanceof HandFault)) throw error;
      this.skip(error.reason);
    }
    if (record && 'players' in record) this.listener.hand(record, this.file.name, this.line);
    else if (record) this.listener.summary(record);
  }

  private skip(reason: SkipReason): void {
    this.listener.skip({ file: this.file.name, line: this.line, reason });
  }
}
