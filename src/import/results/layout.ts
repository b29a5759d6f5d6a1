// Finds a sheet's header and decides what each column holds. Where a header can mean two things,
// such as "Rebuys", the values under it decide. What the user sets is never overruled.
import {
  isBlank,
  isNotPoker,
  readBigBlind,
  readHours,
  readKind,
  readMoney,
  type Kind,
} from './cells.js';
import { readDate } from './dates.js';
import {
  findHeader,
  givesResults,
  headerKey,
  matchHeader,
  plainWidth,
  type Column,
  type Header,
  type Positions,
  type ResultsFormat,
} from './headers.js';
import { refusal } from './problems.js';
import type { Row } from './sheet.js';

/** A header's text or a column's number, from 1. Null leaves a column unread. */
export type ColumnSettings = Partial<Record<Column, string | number | null>>;

export interface Layout {
  format: ResultsFormat;
  /** Null for a table that starts with its first result. */
  headerLine: number | null;
  headers: string[];
  positions: Positions;
  above: Row[];
  rows: Row[];
}

const ROWS_SEARCHED = 50;
/** More rebuys than this in one row are a sum of money, and more hours are minutes. */
const MOST_REBUYS = 20;
const MOST_HOURS = 24;

function placeOf(setting: string | number, headers: string[]): number {
  if (typeof setting === 'number') return setting <= headers.length ? setting - 1 : -1;
  const exact = headers.indexOf(setting);
  const key = headerKey(setting);
  return exact >= 0 || !key ? exact : headers.findIndex((header) => headerKey(header) === key);
}

/** The row that is most like a header. Among rows with no known name, the widest. */
export function bestHeader(
  rows: Row[],
  settings: ColumnSettings,
): { at: number; score: number; usable: boolean } {
  let best = { at: 0, score: -1, usable: false };
  rows.slice(0, ROWS_SEARCHED).forEach(({ cells }, at) => {
    const { candidates } = matchHeader(cells);
    const named = Object.entries(settings).filter(
      ([, setting]) => typeof setting === 'string' && placeOf(setting, cells) >= 0,
    );
    const found = { ...candidates, ...Object.fromEntries(named) };
    const usable = givesResults(found);
    const words = cells.filter((cell) => cell && !readMoney(cell)).length;
    const width = cells.filter(Boolean).length;
    // "Profit, 1200" in a summary above the table is a label with its figure.
    const names = words < width ? Object.keys(found).length / 2 : Object.keys(found).length;
    const score = names + Number(usable) - (names > 0 ? 1 / (1 + words) : Number(width < 2)) / 2;
    if (score > best.score) best = { at, score, usable };
  });
  return best;
}

function guessPositions({ candidates, format }: Header, headers: string[], rows: Row[]): Positions {
  const positions: Positions = {};
  for (const [column, places] of Object.entries(candidates))
    positions[column as Column] = places[0];
  if (positions.net !== undefined) delete positions.netBeforeFee;
  if (format !== 'sheet') return positions;

  const values = (at = -1): string[] =>
    rows.map(({ cells }) => cells[at] ?? '').filter((cell) => !isBlank(cell));
  const mostly = (at: number | undefined, fits: (cell: string) => unknown): boolean => {
    const cells = values(at).slice(0, 200);
    return 2 * cells.filter(fits).length > cells.length;
  };
  const move = (from: Column, to: Column): void => {
    positions[to] ??= positions[from];
    positions[from] = undefined;
  };
  const { kind = [], stakes = [], date = [], net = [] } = candidates;
  const isDate = (cell: string): unknown => readDate(cell, 'dmy') ?? readDate(cell, 'mdy');
  positions.date =
    date.find((at) => mostly(at, isDate)) ?? date.find((at) => /^dat[ae]/i.test(headers[at]));
  positions.kind =
    kind.find((at) => values(at).some(readKind)) ?? kind.find((at) => values(at).some(isNotPoker));
  positions.stakes =
    [...stakes, ...kind].find((at) => values(at).some(readBigBlind)) ??
    stakes.find((at) => mostly(at, readMoney));
  if (positions.fee === positions.buyIn) positions.fee = undefined;
  // With no "SB" beside it, "BB" may be the big blinds won.
  if (findHeader(headers, /^bb$/) === positions.bigBlind && findHeader(headers, /^sb$/) < 0)
    positions.bigBlind = undefined;
  // A "Result" may be a finishing place, and then the prize gives the profit.
  if (positions.prize !== undefined) positions.net = net.find((at) => mostly(at, readMoney));

  const amountOf = (cell = ''): number => readMoney(cell)?.value ?? 0;
  for (const [count, money] of [
    ['rebuys', 'rebuyCost'],
    ['addOns', 'addOnCost'],
  ] as const) {
    const at = positions[count];
    if (at === undefined) continue;
    const paid = rows.filter(
      ({ cells }) => amountOf(cells[at]) !== 0 && !cells.some((cell) => /^total$/i.test(cell)),
    );
    const isMoney = paid.some(({ cells }) => {
      const amount = amountOf(cells[at]);
      const oneBuyIn = amount >= 5 && amount === amountOf(cells[positions.buyIn ?? -1]);
      return oneBuyIn || readMoney(cells[at])?.currency !== undefined || !Number.isInteger(amount);
    });
    if (
      isMoney ||
      2 * paid.filter(({ cells }) => Math.abs(amountOf(cells[at])) > MOST_REBUYS).length >
        paid.length
    )
      move(count, money);
    else if (positions[money] !== undefined) positions[count] = undefined;
  }
  if (positions.hours !== undefined && !/^(?:hours|horas|hrs)/i.test(headers[positions.hours])) {
    const long = (cell: string): boolean =>
      /^\d+$/.test(cell) && (readHours(cell) ?? 0) > MOST_HOURS;
    if (/min/i.test(headers[positions.hours]) || mostly(positions.hours, long))
      move('hours', 'minutes');
  }
  // With nothing paid in, "Winnings" that go below zero are the profit.
  const unpaid = (positions.buyIn ?? positions.cost ?? positions.net) === undefined;
  if (unpaid && values(positions.prize).some((cell) => amountOf(cell) < 0)) move('prize', 'net');
  return positions;
}

export function findLayout(all: Row[], settings: ColumnSettings): Layout {
  if (all.length === 0) throw refusal('results-empty', {});
  const { at } = bestHeader(all, settings);
  const { line, cells } = all[at];
  const header = matchHeader(cells);
  const headless =
    Object.keys(header.candidates).length === 0 &&
    Object.values(settings).some(
      (setting) => typeof setting === 'number' && readMoney(cells[setting - 1] ?? ''),
    );
  const headers = headless ? cells.map((_, place) => `#${place + 1}`) : cells.map(plainWidth);
  const rows = all.slice(headless ? at : at + 1);

  const set = Object.entries(settings).map(([column, setting]) => {
    const place = setting === null ? undefined : placeOf(setting, headers);
    if (place === -1)
      throw refusal('column-not-found', { field: 'columns', token: String(setting), headers });
    return [column, place] as const;
  });
  const guessed = Object.entries(guessPositions(header, headers, rows)).filter(
    ([, place]) => !set.some(([, taken]) => taken === place),
  );
  const positions: Positions = Object.fromEntries([...guessed, ...set]);
  const paid = (positions.buyIn ?? positions.cost ?? positions.stakes) !== undefined;
  if (!givesResults({ ...positions, prize: paid ? positions.prize : undefined })) {
    throw refusal('results-header-missing', { field: 'columns', line, headers });
  }
  return {
    format: header.format,
    headerLine: headless ? null : line,
    headers,
    positions,
    above: all.slice(0, at),
    rows,
  };
}

const TOURNAMENT_HEADERS =
  /^(?:tourn|torneio|event|priz|premi|place|posi|finish|coloca|entrants|field|participantes|itm|reentr|bount|roi)/;

/** The kind of play that the columns suggest, for rows that do not name theirs. */
export function suggestedKind({ format, headers, positions, rows }: Layout): Kind | undefined {
  if (format === 'sharkscope') return 'tournament';
  const { stakes, bigBlind, hands, buyIn, cost } = positions;
  const blinds =
    stakes !== undefined && rows.some(({ cells }) => readBigBlind(cells[stakes] ?? ''));
  if (findHeader(headers, TOURNAMENT_HEADERS) >= 0) return 'tournament';
  if (blinds || (bigBlind ?? hands) !== undefined || (buyIn ?? cost) === undefined) return 'cash';
  return undefined;
}
