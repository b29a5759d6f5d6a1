// PokerNow's own log: a CSV of entry, time and order, with the newest entry first. Unlike other
// histories it is read whole, since the hero of its first hand may be known only from its last.
import Papa from 'papaparse';
import type { Hand } from '../hand.js';
import { HandFault, type SkipReason } from '../problems.js';
import type { Listener } from '../records.js';
import { centsAt } from '../tokens.js';
import { utcTimeOf } from './fields.js';
import { heroesOf } from './pokernow-hero.js';
import { readLoggedHand, type LoggedHand } from './pokernow.js';

interface Row {
  entry: string;
  at: string;
  line: number;
}

type PlacedHand = LoggedHand & { line: number };

/** About 10,000 hands. */
const LONGEST_LOG = 16_000_000;
/** Rows that a person may have added, and too few for a hand. */
const MOST_NOTES = 5;
const BIG_BLIND =
  /(?:" posts a big blind of|^The game's big blind was changed from \S+ to) (\d{1,10}(?:\.\d\d)?)\.?$/;
const IN_TOURNAMENT =
  /" (?:is in the tournament|will start to play in this table|was moved to table)/;

/** The rows of each log in a text. Logs that were joined each start with their header. */
function logsOf(text: string, delimiter: string): Row[][] {
  const logs: Row[][] = [[]];
  let columns = [0, 1];
  let line = 1;
  for (const cells of Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data) {
    // A joined log may bring its byte-order mark, which `trim` takes off.
    const texts = cells.map((cell) => cell.trim());
    const [entry, at] = columns.map((column) => texts[column] ?? '');
    const named = ['entry', 'at'].map((name) =>
      texts.findIndex((text) => text.toLowerCase() === name),
    );
    if (!named.includes(-1)) {
      columns = named;
      logs.push([]);
    } else if (entry !== '') logs[logs.length - 1].push({ entry, at, line });
    line += cells.join().split('\n').length;
  }
  return logs;
}

/** A log that was sorted in a spreadsheet may be in the order of play already. */
function inOrderOfPlay(rows: Row[]): Row[] {
  const times = rows.filter(({ at }) => at !== '');
  const [first, last] = [times.at(0), times.at(-1)].map((row) => utcTimeOf(row?.at ?? '') ?? NaN);
  return first < last ? rows : rows.toReversed();
}

function handsOf(rows: Row[], skip: (line: number, reason: SkipReason) => void): PlacedHand[] {
  const inTournament = rows.some(({ entry }) => IN_TOURNAMENT.test(entry));
  const tournament = inTournament ? rows.find(({ at }) => at !== '')?.at : undefined;
  const hands: PlacedHand[] = [];
  let bigBlind = 0;
  let current: string[] = [];
  let open = false;
  for (const { entry, at, line } of rows) {
    if (entry.startsWith('-- starting hand')) {
      current = [];
      hands.push({ entries: current, time: utcTimeOf(at), bigBlind, tournament, line });
      open = true;
    } else if (entry.startsWith('-- ending hand')) {
      // A long game's log loses its oldest entries.
      if (!open) skip(line, 'no-header');
      open = false;
    } else if (!open && entry.startsWith('Player stacks')) current = [];
    current.push(entry);
    const blind = BIG_BLIND.exec(entry)?.[1];
    if (blind) bigBlind = centsAt(blind);
  }
  const firstBlind = hands.find((hand) => hand.bigBlind > 0)?.bigBlind ?? bigBlind;
  for (const hand of hands) hand.bigBlind ||= firstBlind;
  return hands;
}

function readLog(text: string, delimiter: string, file: string, listener: Listener): void {
  const skip = (line: number, reason: SkipReason): void => listener.skip({ file, line, reason });
  const lines = text.replace(/\r\r?\n|\r/g, '\n').replaceAll('\u00a0', ' ');
  const tables = logsOf(lines, delimiter);
  // Hands of another site, pasted after a log, are rows with no time.
  const stray = tables.flat().filter(({ at }) => at === '');
  if (stray.length > MOST_NOTES) skip(stray[0].line, 'no-header');
  const logs = tables.map((rows) => handsOf(inOrderOfPlay(rows), skip));
  if (logs.flat().length === 0) skip(1, 'not-a-history');
  for (const hands of logs) {
    const heroes = heroesOf(hands);
    hands.forEach((logged, at) => {
      let hand: Hand;
      try {
        hand = readLoggedHand(logged, heroes[at]);
      } catch (error) {
        if (!(error instanceof HandFault)) throw error;
        return skip(logged.line, error.reason);
      }
      listener.hand(hand, file, logged.line);
    });
  }
}

export class LogReader {
  /** Set once the log is too long to hold. */
  hopeless = false;
  private text = '';

  constructor(
    private readonly file: string,
    private readonly delimiter: string,
    private readonly listener: Listener,
  ) {}

  push(piece: string, last: boolean): void {
    const { file, listener } = this;
    this.text += piece;
    this.hopeless = this.text.length > LONGEST_LOG;
    if (this.hopeless) listener.skip({ file, line: 1, reason: 'too-long' });
    else if (last && listener.cut) listener.cut({ kind: 'log', text: this.text, file, line: 1 });
    else if (last) readLog(this.text, this.delimiter, file, listener);
  }
}
