// Finds a sheet's header and the place of each column. What the user sets is never overruled.
import { readMoney, type PlayKind } from './cells.js';
import { pairExtras } from './extras.js';
import { guessPositions } from './guess.js';
import {
  AMOUNT,
  findHeader,
  givesResults,
  headerKey,
  matchHeader,
  plainKey,
  plainWidth,
  TEXT_COLUMNS,
  type Column,
  type Positions,
  type ResultsFormat,
} from './headers.js';
import { inputError } from './problems.js';
import { sampleOf, without } from './sample.js';
import { topRows, type Row, type Scan, type Sheet } from './sheet.js';
import { readStakes } from './stakes.js';

/** A header's text or a column's number, from 1. Null leaves a column unread. */
export type ColumnSettings = Partial<Record<Column, string | number | null>>;

export interface Layout {
  format: ResultsFormat;
  /** Null for a table that starts with its first result. */
  headerLine: number | null;
  headers: string[];
  positions: Positions;
  /** The columns that the user set. */
  settings: ColumnSettings;
  separator?: string;
  above: Row[];
  /** The rows under the header, and a sample of them. */
  scan: Scan;
  sample: Row[];
}

function placeOf(setting: string | number, headers: string[]): number {
  if (typeof setting === 'number') return setting <= headers.length ? setting - 1 : -1;
  const exact = headers.indexOf(setting);
  const key = headerKey(setting);
  return exact >= 0 || !key ? exact : headers.findIndex((header) => headerKey(header) === key);
}

const CELL_WORDS = [...TEXT_COLUMNS, 'deposit', 'withdrawal', 'transfer'];

/** A word such as "Casino" or "Deposit" is as likely a cell as a header, so it says nothing of its row. */
const countFigures = (columns: object): number =>
  Object.keys(columns).filter((name) => !CELL_WORDS.includes(name)).length;

/** The row that is most like a header. Among rows with no known name, the widest. */
export function bestHeader(
  rows: Row[],
  settings: ColumnSettings,
): { at: number; score: number; usable: boolean } {
  let best = { at: 0, score: -1, usable: false };
  rows.forEach(({ cells }, at) => {
    const { candidates } = matchHeader(cells);
    const named = Object.entries(settings).filter(
      ([, setting]) => typeof setting === 'string' && placeOf(setting, cells) >= 0,
    );
    const found = { ...candidates, ...Object.fromEntries(named) };
    const usable = givesResults(found);
    const words = cells.filter((cell) => cell && !readMoney(cell)).length;
    const width = cells.filter(Boolean).length;
    // "Profit, 1200" in a summary above the table is a label with its figure.
    const known = countFigures(found) + Number(!usable && findHeader(cells, AMOUNT) >= 0);
    const names = words < width ? known / 2 : known;
    const score = names + Number(usable) - (names > 0 ? 1 / (1 + words) : Number(width < 2)) / 2;
    if (score > best.score) best = { at, score, usable };
  });
  return best;
}

export function findLayout(sheet: Sheet, settings: ColumnSettings): Layout {
  const all = topRows(sheet.scan);
  if (all.length === 0) throw inputError('results-empty', {});
  const { at } = bestHeader(all, settings);
  const { line, cells } = all[at];
  const header = matchHeader(cells);
  const headless =
    countFigures(header.candidates) === 0 &&
    Object.values(settings).some(
      (setting) => typeof setting === 'number' && readMoney(cells[setting - 1] ?? ''),
    );
  const headers = headless ? cells.map((_, place) => `#${place + 1}`) : cells.map(plainWidth);
  const firstLine = headless ? line : line + 1;
  const scan: Scan = (visit) => sheet.scan((row) => row.line < firstLine || visit(row));
  const sample = sampleOf(scan, header.format === 'sheet' ? headers.length : 0);

  const set = Object.entries(settings).map(([column, setting]) => {
    const place = setting === null ? undefined : placeOf(setting, headers);
    if (place === -1)
      throw inputError('column-not-found', { field: 'columns', token: String(setting), headers });
    return [column, place] as const;
  });
  const guessed = Object.entries(guessPositions(header, headers, sample)).filter(
    ([, place]) =>
      !set.some(([column, taken]) => taken === place && !TEXT_COLUMNS.includes(column)),
  );
  const positions: Positions = Object.fromEntries([...guessed, ...set]);
  // An "Amount" was taken for the profit only for want of any other money.
  const isVague = !('net' in settings) && AMOUNT.test(plainKey(headers[positions.net ?? -1] ?? ''));
  if (isVague && (settings.prize ?? settings.netBeforeFee)) positions.net = undefined;
  if (header.format === 'sheet')
    pairExtras(
      { headers, positions, sample: without(sample, 'total') },
      (name) => name in settings,
    );
  if ((positions.net ?? positions.netBeforeFee) === undefined) positions.outcome = undefined;
  const paid = (positions.buyIn ?? positions.cost ?? positions.stakes) !== undefined;
  if (!givesResults({ ...positions, prize: paid ? positions.prize : undefined })) {
    throw inputError('results-header-missing', { field: 'columns', line, headers });
  }
  return {
    format: header.format,
    headerLine: headless ? null : line,
    headers,
    positions,
    settings,
    separator: sheet.separator,
    above: all.slice(0, at),
    scan,
    sample,
  };
}

/** Throws for the header of another table. */
export function isHeaderAgain({ line, cells }: Row, { headers }: Layout): boolean {
  if (cells.some((cell) => /^\W{0,3}\d/.test(cell)) || cells.filter(Boolean).length < 2)
    return false;
  if (headers.every((header, at) => headerKey(header) === headerKey(plainWidth(cells[at] ?? ''))))
    return true;
  if (cells.some((cell) => readMoney(cell))) return false;
  const { candidates } = matchHeader(cells);
  const names = countFigures(candidates);
  if (givesResults(candidates) && names > (candidates.date ? 1 : 2))
    throw inputError('results-second-table', { line });
  return false;
}

const TOURNAMENT_HEADERS =
  /^(?:tourn|torneio|event|priz|premi|place|posi|finish|coloca|entrants|field|participantes|itm|reentr|bount|roi)/;

/** The kind of play that the columns suggest, for rows that do not name theirs. */
export function suggestedKind({
  format,
  headers,
  positions,
  sample,
}: Layout): PlayKind | undefined {
  if (format === 'sharkscope') return 'tournament';
  const { stakes, bigBlind, hands, buyIn, cost } = positions;
  const blinds =
    stakes !== undefined && sample.some(({ cells }) => readStakes(cells[stakes] ?? ''));
  if (findHeader(headers, TOURNAMENT_HEADERS) >= 0) return 'tournament';
  if (blinds || (bigBlind ?? hands) !== undefined || (buyIn ?? cost) === undefined) return 'cash';
  return undefined;
}
