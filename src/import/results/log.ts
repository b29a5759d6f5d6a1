// The app's log of sessions as CSV, which is also its backup. Unlike a player's own sheet it is read
// with no guessing or trimming, so that every entry comes back exactly as it was written.
import Papa from 'papaparse';
import {
  ENTRY_ID,
  isTransfer,
  isTransferKind,
  TRANSFER_SIGNS,
  type Entry,
  type Play,
} from './entry.js';
import type { Column } from './headers.js';

/** An entry, with the name of the file that it was imported from and when, if it was. */
export type LogEntry = Entry & { id: string; source?: string; imported?: string };

/** The headers are those of any sheet, so that the log is still read after a spreadsheet has saved it. */
const HEADERS = {
  Date: 'date',
  Kind: 'kind',
  Venue: 'venue',
  Game: 'game',
  Stakes: 'stakes',
  Currency: 'currency',
  'Buy-in': 'buyIn',
  'Total cost': 'cost',
  Profit: 'net',
  Transfer: 'transfer',
  'Big blind': 'bigBlind',
  Hands: 'hands',
  Hours: 'hours',
  Notes: 'notes',
  Source: undefined,
  Imported: undefined,
  'Ficha id': 'id',
} as const;

type Cells = Record<keyof typeof HEADERS, string>;

const NAMES = Object.keys(HEADERS) as (keyof Cells)[];
const FIRST_LINE = new RegExp(`^\\ufeff?${NAMES.join(',')}(\\r?\\n)`);

export const LOG_COLUMNS = NAMES.map((header): { header: string; readAs: Column[] } => {
  const column = HEADERS[header];
  return { header, readAs: column ? [column] : [] };
});

/**
 * An apostrophe goes before whatever a spreadsheet would run, and before an apostrophe. A spreadsheet
 * set to Portuguese starts a cell after each semicolon, so those places are guarded too.
 */
const guarded = (text = ''): string =>
  text.replace(/(?<=^|[;\t\r\n])(?=[ "]*[=+\-@]|')|^(?=[\t\r\n])/g, "'");
const unguarded = (cell: string): string | undefined =>
  cell.replace(/(?<=^|[;\t\r\n])'/g, '') || undefined;

const formatTime = (time: number): string =>
  new Date(time)
    .toISOString()
    .replace(/(?:(?:T00:00)?:00)?\.000Z$|Z$/, '')
    .replace('T', ' ');

function cellsOf(entry: LogEntry): Cells {
  const play: Partial<Play> = isTransfer(entry) ? {} : entry;
  return {
    Date: entry.time === undefined ? '' : formatTime(entry.time),
    Kind: entry.kind,
    Venue: guarded(entry.venue),
    Game: guarded(play.game),
    Stakes: guarded(play.stakes),
    Currency: guarded(entry.currency),
    'Buy-in': `${play.buyIn ?? ''}`,
    'Total cost': `${play.cost ?? ''}`,
    Profit: `${play.net ?? ''}`,
    Transfer: isTransfer(entry) ? `${entry.net}` : '',
    'Big blind': play.bigBlind ? `${play.bigBlind} ${play.blindsCurrency ?? ''}`.trim() : '',
    Hands: `${play.hands ?? ''}`,
    Hours: `${play.hours ?? ''}`,
    Notes: guarded(entry.notes),
    Source: guarded(entry.source),
    Imported: guarded(entry.imported),
    'Ficha id': entry.id,
  };
}

export function formatLog(entries: LogEntry[]): string {
  const rows = entries.map((entry) => Object.values(cellsOf(entry)));
  return `\ufeff${Papa.unparse([NAMES, ...rows])}\r\n`;
}

const NUMBER = /^-?\d{1,21}(?:\.\d+)?(?:e[-+]\d\d?)?$/;
const TIME = /^\d{4}-\d\d-\d\d(?: \d\d:\d\d(?::\d\d(?:\.\d{3})?)?)?$/;

/** NaN for a cell that holds something else. */
const numberIn = (cell: string): number | undefined =>
  cell === '' ? undefined : NUMBER.test(cell) ? Number(cell) : NaN;

function timeIn(cell: string): number | undefined {
  if (cell === '') return undefined;
  const [day, clock = '00:00'] = cell.split(' ');
  const time = TIME.test(cell) ? Date.parse(`${day}T${clock}Z`) : NaN;
  // The 30th of February would otherwise pass for a day in March.
  return new Date(time).getUTCDate() === Number(day.slice(8)) ? time : NaN;
}

function entryOf(cells: Cells): LogEntry | undefined {
  const kind = cells.Kind;
  const common = {
    id: cells['Ficha id'],
    time: timeIn(cells.Date),
    currency: unguarded(cells.Currency),
    venue: unguarded(cells.Venue),
    notes: unguarded(cells.Notes),
    source: unguarded(cells.Source),
    imported: unguarded(cells.Imported),
  };
  if (isTransferKind(kind)) {
    const net = numberIn(cells.Transfer) ?? NaN;
    const isSound = net * TRANSFER_SIGNS[kind] >= 0 && cells.Profit === '';
    return isSound ? { kind, net, ...common } : undefined;
  }
  const blinds = /^([^\s-]\S*)(?: ([A-Z]{3,4}))?$|^$/.exec(cells['Big blind']);
  const isSound =
    blinds && cells.Transfer === '' && cells.Hands[0] !== '-' && cells.Hours[0] !== '-';
  if (!isSound || (kind !== 'cash' && kind !== 'tournament')) return undefined;
  return {
    kind,
    net: numberIn(cells.Profit) ?? NaN,
    buyIn: numberIn(cells['Buy-in']),
    cost: numberIn(cells['Total cost']),
    bigBlind: numberIn(blinds.at(1) ?? ''),
    blindsCurrency: blinds.at(2),
    stakes: unguarded(cells.Stakes),
    hands: numberIn(cells.Hands),
    hours: numberIn(cells.Hours),
    game: unguarded(cells.Game),
    ...common,
  };
}

export const isLog = (text: string): boolean => FIRST_LINE.test(text);

/** Every entry, or else the first row, counting the header, that is not as `formatLog` writes one. */
export function parseLog(text: string): { entries: LogEntry[] } | { faultyLine: number } {
  const [header, lineEnd] = FIRST_LINE.exec(text) ?? [];
  if (!header) return { faultyLine: 1 };
  const entries = new Map<string, LogEntry>();
  const found = { fault: false };
  Papa.parse<string[]>(text.slice(header.length), {
    delimiter: ',',
    newline: lineEnd === '\n' ? '\n' : '\r\n',
    skipEmptyLines: true,
    step({ data, errors }, parser) {
      const cells = {} as Cells;
      NAMES.forEach((name, at) => (cells[name] = data[at]));
      const entry = errors.length === 0 && data.length === NAMES.length && entryOf(cells);
      if (
        entry &&
        ENTRY_ID.test(entry.id) &&
        !entries.has(entry.id) &&
        !Object.values(entry).includes(NaN)
      )
        return void entries.set(entry.id, entry);
      found.fault = true;
      parser.abort();
    },
  });
  return found.fault ? { faultyLine: entries.size + 2 } : { entries: [...entries.values()] };
}
