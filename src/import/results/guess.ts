// Decides what each column holds. Where a header can mean two things, such as "Rebuys" or "In",
// the values under it decide.
import { currencyOfMark } from '../../base/currencies.js';
import { isBlank, readHours, readKind, readMoney } from './cells.js';
import { hasClock, isDate } from './dates.js';
import { findEntries } from './entries.js';
import { EXTRAS, judgeExtras } from './extras.js';
import { AMOUNT, findHeader, type Column, type Header, type Positions } from './headers.js';
import { namesGame, NO, readLabel, readOutcome, saysBuyIn } from './labels.js';
import { amountAt, mostly, valuesAt, without } from './sample.js';
import type { Row } from './sheet.js';
import { readStakes } from './stakes.js';

/** More hours than this in one row are minutes. */
const MOST_HOURS = 24;
const COLUMNS_TRIED = 100;

function move(positions: Positions, from: Column, to: Column): void {
  positions[to] ??= positions[from];
  positions[from] = undefined;
}

/** A stated length of play is preferred to the time between a start and an end. */
function settleLength(positions: Positions, headers: string[], rows: Row[]): void {
  const { hours, minutes, start, end } = positions;
  if (hours !== undefined && !/^(?:hours|horas|hrs)/i.test(headers[hours])) {
    const long = (cell: string): boolean =>
      /^\d+$/.test(cell) && (readHours(cell) ?? 0) > MOST_HOURS;
    if (/min/i.test(headers[hours]) || mostly(rows, hours, long))
      move(positions, 'hours', 'minutes');
  }
  const stated = [hours, minutes].some((at) => valuesAt(rows, at).length > 0);
  if (stated || start === undefined || end === undefined)
    positions.start = positions.end = positions.breaks = undefined;
}

/** Some sheets keep the winning days in one column and the losing ones in another. */
function settleProfit(positions: Positions, rows: Row[]): void {
  const { buyIn, cost, net, prize, loss } = positions;
  if ((buyIn ?? cost ?? net) === undefined) {
    // With nothing paid in, "Winnings" that go below zero, or stand beside losses, are the profit.
    if ((loss ?? positions.outcome) !== undefined || rows.some((row) => amountAt(row, prize) < 0))
      move(positions, 'prize', 'net');
  } else if (loss !== undefined) {
    const counted = without(rows, 'total').some(
      (row) =>
        amountAt(row, net) * amountAt(row, loss) !== 0 &&
        !isBlank(row.cells[positions.date ?? 0] ?? ''),
    );
    if (net === undefined || counted) positions.loss = undefined;
  }
}

/** Whether a column goes up and down by the amounts in another. */
function isRunningTotal(rows: Row[], at: number, of: number): boolean {
  const follows = (row: Row, earlier: Row): boolean =>
    amountAt(earlier, at) !== 0 &&
    Math.abs(amountAt(row, at) - amountAt(earlier, at) - amountAt(row, of)) < 0.005;
  const steps = rows.slice(1).filter((row, i) => follows(row, rows[i]) || follows(rows[i], row));
  return at !== of && steps.length >= Math.max(2, rows.length / 2);
}

/** A "Result" may be a word, or a finishing place beside the prize, or the profit so far. */
function chooseProfit(
  places: number[],
  { prize, buyIn }: Positions,
  rows: Row[],
): number | undefined {
  const isPlace = (at: number): boolean =>
    prize !== undefined &&
    valuesAt(rows, at).every((cell) => /^[1-9]\d*$/.test(cell)) &&
    rows.some(
      (row) => amountAt(row, at) > 0 && amountAt(row, prize) === 0 && amountAt(row, buyIn) > 0,
    );
  const found = places.find(
    (at) =>
      mostly(rows, at, readMoney) &&
      !isPlace(at) &&
      !places.some((other) => isRunningTotal(rows, at, other)),
  );
  return prize === undefined ? (found ?? places.at(0)) : found;
}

/** Whether a column says "Win" or "Loss". Lone letters and signs count only if both are there, or under "W/L". */
function holdsOutcomes(rows: Row[], at: number, header: string): boolean {
  const words = rows.map(({ cells }) => cells[at] ?? '').filter(Boolean);
  if (!/^(?:won|win|ganh|venc)/i.test(header) && words.some((word) => NO.test(word))) return false;
  const losses = words.filter((word) => readOutcome(word) === -1);
  const known = words.filter((word) => readOutcome(word) !== undefined);
  const both =
    /^(?:w ?\/ ?l|g ?\/ ?p|v ?\/ ?d|\+ ?\/ ?-)$/i.test(header) ||
    (known.some((word) => readOutcome(word) === 1) && known.length >= 0.75 * words.length);
  return losses.some((word) => both || word.length > 1) && 2 * known.length >= words.length;
}

/** A plain "Amount" is the profit where no other column is money, and no row is just a buy-in. */
function isOnlyMoney(
  at: number,
  { net, prize, loss, buyIn, cost }: Positions,
  rows: Row[],
): boolean {
  return (
    (net ?? prize ?? loss ?? buyIn ?? cost) === undefined &&
    mostly(rows, at, readMoney) &&
    !rows.some(({ cells }) => cells.some(saysBuyIn))
  );
}

export function guessPositions(
  { candidates, format }: Header,
  headers: string[],
  rows: Row[],
): Positions {
  const positions: Positions = {};
  for (const [column, places] of Object.entries(candidates))
    positions[column as Column] = places[0];
  if (positions.net !== undefined) delete positions.netBeforeFee;
  if (format !== 'sheet') return positions;

  const { kind = [], stakes = [], date = [], net = [] } = candidates;
  const any = (places: number[], fits: (cell: string) => unknown): number | undefined =>
    places.find((at) => [...new Set(valuesAt(rows, at))].some(fits));
  const most = (places: number[] = [], fits: (cell: string) => unknown): number | undefined =>
    places.find((at) => mostly(rows, at, fits));
  const named = headers.slice(0, COLUMNS_TRIED).flatMap((header, at) => (header ? at : []));
  const played = without(rows, 'total');
  positions.date = most(date, isDate) ?? date.find((at) => /^dat[ae]/i.test(headers[at]));
  // With no dates, a sum under such a column could not be told from one more deposit.
  if (positions.date === undefined) positions.deposit = positions.withdrawal = undefined;
  positions.kind = any(kind, readKind) ?? any(kind, (cell) => readLabel(cell)?.of === 'ledger');
  // As a game, PLO5 is Omaha with five cards.
  positions.stakes =
    any(stakes, readStakes) ??
    any(kind, (cell) => readStakes(cell.replace(/plo5\b/i, ''))) ??
    most(stakes, readMoney);
  positions.game = any(candidates.game ?? [], namesGame);
  positions.currency ??= named.find((at) => mostly(rows, at, currencyOfMark, 0.9));
  // "In" and "Out" may be times of day as well as money.
  positions.start = most(candidates.start, hasClock);
  positions.end = most(candidates.end, hasClock);
  positions.buyIn = candidates.buyIn?.find((at) => at !== positions.start);
  positions.prize = candidates.prize?.find((at) => at !== positions.end);
  const holdsFee = /incl|total|\+|\b(?:with|com)\b/i.test(headers[positions.buyIn ?? -1] ?? '');
  if (holdsFee || positions.fee === positions.buyIn) positions.fee = undefined;
  // With no "SB" beside it, "BB" may be the big blinds won.
  if (findHeader(headers, /^bb$/) === positions.bigBlind && findHeader(headers, /^sb$/) < 0)
    positions.bigBlind = undefined;
  const results = without(played, 'ledger');
  const outcome = headers
    .slice(0, COLUMNS_TRIED)
    .findIndex((header, at) => holdsOutcomes(results, at, header));
  if (outcome >= 0) positions.outcome = outcome;
  if (positions.outcome === positions.prize && net.length > 0) positions.prize = undefined;
  positions.net = chooseProfit(net, positions, played);
  const amount = findHeader(headers, AMOUNT);
  if (amount >= 0 && (outcome === positions.net || isOnlyMoney(amount, positions, rows)))
    positions.net = amount;

  for (const [count, money] of EXTRAS) {
    const at = positions[count];
    if (at === undefined) continue;
    if (judgeExtras(at, { headers, positions, sample: played }).isMoney)
      move(positions, count, money);
  }
  positions.entries ??= findEntries({ headers, positions, sample: results });
  settleLength(positions, headers, rows);
  settleProfit(positions, rows);
  return positions;
}
