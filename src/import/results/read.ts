// From the bytes of a results file to its results in order of play, and an account of how it was read.
import { checkChoice, checkList, checkOptions, checkText, checkWhole } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { stage, type ReportShare } from '../../base/job.js';
import { MANIFEST_FILE } from '../hands/backup.js';
import { KINDS, type PlayKind } from './cells.js';
import { DATE_ORDERS, type DateOrder } from './dates.js';
import { inOrder, isPlay, isTransfer, type Entry, type Transfer } from './entry.js';
import { COLUMNS, type Column, type ResultsFormat } from './headers.js';
import { bestHeader, findLayout, type ColumnSettings, type Layout } from './layout.js';
import { isLog, LOG_COLUMNS, parseLog } from './log.js';
import type { Play } from './play.js';
import { inputError, NOT_RESULTS, warning, type SkippedRow } from './problems.js';
import { readRows } from './rows.js';
import { readSeparated } from './separated.js';
import { MAX_FILE_BYTES, topRows, type Scan, type Sheet } from './sheet.js';

export interface ResultsFileOptions {
  /** The bytes of a CSV, TSV or xlsx file, or the text of a table. */
  file: Uint8Array | string;
  /** What to read from which column, where the headers are not enough: `{ net: 'Balance' }`. */
  columns?: ColumnSettings;
  /** Needed when no date in the file shows whether the day or the month comes first. */
  dateOrder?: DateOrder;
  /** The kind of the rows that do not name theirs. */
  kind?: PlayKind;
  /** The names of the sheets to read. Needed when several of a workbook's hold results. */
  sheets?: readonly string[];
  /** Count only these players' rows. */
  players?: readonly string[];
}

/** How one table was read. */
export interface ResultsSource {
  sheet: string | null;
  format: ResultsFormat;
  headerLine: number | null;
  /** Every column in the file's order, with what it was read as: nothing, if it was not used. */
  columns: { header: string; readAs: Column[] }[];
  dateOrder: DateOrder | null;
}

export interface ResultsFile {
  plays: Play[];
  transfers: Transfer[];
  sources: ResultsSource[];
  skipped: SkippedRow[];
  warnings: Warning[];
}

export const FILE_OPTIONS = ['file', 'columns', 'dateOrder', 'kind', 'sheets', 'players'] as const;

function checkColumns(columns: ColumnSettings = {}): ColumnSettings {
  checkOptions(columns, COLUMNS, 'columns');
  const given = Object.entries(columns).filter(([, setting]) => setting !== undefined);
  for (const [, setting] of given) {
    if (typeof setting === 'number') checkWhole('columns', setting, { min: 1 });
    else if (setting !== null) checkText('columns', setting);
  }
  return Object.fromEntries(given);
}

function checkNames(field: string, names?: readonly string[]): string[] | undefined {
  const list =
    names === undefined ? [] : checkList(field, names).map((name) => checkText(field, name));
  return list.length > 0 ? list : undefined;
}

/** The detector is slow to load, and sound UTF-8 has no need of it. */
async function textOf(bytes: Uint8Array): Promise<string> {
  const text = new TextDecoder().decode(bytes);
  const isSound = !text.includes('\ufffd') && !text.includes('\0');
  return isSound ? text : (await import('../text.js')).decodeText(bytes);
}

const FIRST_NAME_IN_ZIP = 30;
/** The share of the work that is done once a workbook is unzipped, and once the rows are read. */
const [UNZIPPED, READ] = [0.6, 0.9];
const LINES_PER_REPORT = 5000;

/** The text of a file, or the sheets of a workbook. */
async function contentOf(
  file: Uint8Array | string,
  report?: ReportShare,
): Promise<string | Sheet[]> {
  if (!(file instanceof Uint8Array)) checkText('file', file);
  if (file.length > MAX_FILE_BYTES)
    throw inputError('results-too-large', { maxBytes: MAX_FILE_BYTES });
  if (typeof file === 'string') return file;
  const start = String.fromCharCode(...file.subarray(0, 64));
  if (start.startsWith(MANIFEST_FILE, FIRST_NAME_IN_ZIP)) throw inputError('results-is-backup', {});
  return start.startsWith('PK\x03\x04')
    ? (await import('./workbook.js')).readWorkbook(file, report)
    : textOf(file);
}

/** Tells of the furthest line that any pass has reached. */
function reporting(scan: Scan, lines: number, report?: ReportShare): Scan {
  let next = LINES_PER_REPORT;
  return (visit) =>
    scan((row) => {
      if (row.line >= next) {
        report?.(row.line / lines);
        next = row.line + LINES_PER_REPORT;
      }
      return visit(row);
    });
}

function logFile(entries: Entry[]): ResultsFile {
  if (entries.length === 0) throw inputError('results-empty', {});
  const ordered = inOrder([entries], false);
  return {
    plays: ordered.filter(isPlay),
    transfers: ordered.filter(isTransfer),
    sources: [
      { sheet: null, format: 'ficha', headerLine: 1, columns: LOG_COLUMNS, dateOrder: null },
    ],
    skipped: [],
    warnings: [],
  };
}

/** Sheets are never added up unasked, because one of them may be a summary of the others. */
function chooseSheets(sheets: Sheet[], columns: ColumnSettings, names?: string[]): Sheet[] {
  const namesOf = (some: Sheet[]): string[] => some.flatMap(({ name }) => name ?? []);
  if (names) {
    if (namesOf(sheets).length === 0) throw inputError('sheets-need-workbook', {});
    const chosen = names.map((name) => checkChoice('sheets', name, namesOf(sheets)));
    return sheets.filter(({ name }) => chosen.includes(name ?? ''));
  }
  const filled = sheets.filter(({ scan }) => topRows(scan).length > 0);
  if (filled.length === 0) throw inputError('results-empty', {});
  const usable = filled.filter(({ scan }) => bestHeader(topRows(scan), columns).usable);
  if (usable.length > 1)
    throw inputError('sheet-ambiguous', { field: 'sheets', choices: namesOf(usable) });
  return [usable[0] ?? filled[0]];
}

function columnsOf({ headers, positions }: Layout): ResultsSource['columns'] {
  return headers
    .slice(
      0,
      headers.findLastIndex((header, at) => header || Object.values(positions).includes(at)) + 1,
    )
    .map((header, at) => ({
      header,
      readAs: COLUMNS.filter((column) => positions[column] === at),
    }));
}

export async function readResults(
  options: ResultsFileOptions,
  report?: ReportShare,
): Promise<ResultsFile> {
  const columns = checkColumns(options.columns);
  const rowOptions = {
    kind: options.kind === undefined ? undefined : checkChoice('kind', options.kind, KINDS),
    dateOrder:
      options.dateOrder === undefined
        ? undefined
        : checkChoice('dateOrder', options.dateOrder, DATE_ORDERS),
    players: checkNames('players', options.players),
  };
  const names = checkNames('sheets', options.sheets);
  const content = await contentOf(options.file, stage(report, 0, UNZIPPED));
  const isAsWritten = Object.keys(columns).length === 0 && !names && !rowOptions.players;
  const log = typeof content === 'string' && isAsWritten && isLog(content) && parseLog(content);
  if (log && 'entries' in log) return logFile(log.entries);
  const sheets =
    typeof content === 'string'
      ? [readSeparated(content, (rows) => bestHeader(rows, columns).score)]
      : content;
  const reading = stage(report, typeof content === 'string' ? 0 : UNZIPPED, READ);
  const tables = chooseSheets(sheets, columns, names).map((sheet, turn, { length }) => {
    const { name } = sheet;
    const layout = findLayout(sheet, columns);
    const own = stage(reading, turn / length, (turn + 1) / length);
    const read = readRows(
      { ...layout, scan: reporting(layout.scan, sheet.lines, own) },
      rowOptions,
    );
    const { format, headerLine } = layout;
    const source = {
      sheet: name,
      format,
      headerLine,
      columns: columnsOf(layout),
      dateOrder: read.dateOrder,
    };
    if (name !== null) for (const row of read.skipped) row.sheet = name;
    return { ...read, source };
  });

  const players = [...new Set(tables.flatMap((table) => table.players))];
  if (rowOptions.players && players.length === 0) throw inputError('results-players-unnamed', {});
  rowOptions.players?.forEach((name) => checkChoice('players', name, players));
  const plays = inOrder(tables.map((table) => table.plays));
  const skipped = tables.flatMap((table) => table.skipped);
  const unread = skipped.filter(
    ({ reason }) => !(NOT_RESULTS as readonly string[]).includes(reason),
  );
  if (plays.length === 0) {
    if (skipped.length === 0) throw inputError('results-empty', {});
    throw inputError('results-none-read', {
      field: 'columns',
      headers: tables[0].source.columns.map(({ header }) => header),
      count: skipped.length,
      first: unread[0] ?? skipped[0],
    });
  }
  const transfers = inOrder(tables.map((table) => table.transfers));
  const unplaced = skipped.filter(
    ({ reason, inBankroll }) => reason === 'not-poker' && !inBankroll,
  );
  const warnings = [
    ...(log ? [warning('results-log-edited', { line: log.faultyLine })] : []),
    ...(unread.length > 0 ? [warning('results-rows-unread', { count: unread.length })] : []),
    ...tables.flatMap((table) => table.warnings),
    ...(players.length > 1 && !rowOptions.players
      ? [warning('results-players-mixed', { players })]
      : []),
    ...(transfers.length > 0 && unplaced.length > 0
      ? [warning('results-bankroll-partial', { count: unplaced.length, first: unplaced[0] })]
      : []),
  ];
  return { plays, transfers, sources: tables.map(({ source }) => source), skipped, warnings };
}
