// Decides what each column holds. Where a header can mean two things, such as "Rebuys" or "In",
// the values under it decide.
import { isBlank, isNotPoker, readBigBlind, readHours, readKind, readMoney } from './cells.js';
import { hasClock, readDate } from './dates.js';
import { findHeader, type Column, type Header, type Positions } from './headers.js';
import type { Row } from './sheet.js';

/** More rebuys than this in one row are a sum of money, and more hours are minutes. */
const MOST_REBUYS = 20;
const MOST_HOURS = 24;
const VALUES_SAMPLED = 200;

const amountOf = (cell = ''): number => readMoney(cell)?.value ?? 0;

function valuesAt(rows: Row[], at = -1): string[] {
  return rows.map(({ cells }) => cells[at] ?? '').filter((cell) => !isBlank(cell));
}

function mostly(rows: Row[], at: number | undefined, fits: (cell: string) => unknown): boolean {
  const cells = valuesAt(rows, at).slice(0, VALUES_SAMPLED);
  return 2 * cells.filter(fits).length > cells.length;
}

function move(positions: Positions, from: Column, to: Column): void {
  positions[to] ??= positions[from];
  positions[from] = undefined;
}

/** "Rebuys" and "Add-on" may count them, or say what they cost. */
function settleExtras(positions: Positions, rows: Row[], count: Column, money: Column): void {
  const at = positions[count];
  if (at === undefined) return;
  const paid = rows.filter(
    ({ cells }) => amountOf(cells[at]) !== 0 && !cells.some((cell) => /^total$/i.test(cell)),
  );
  const isMoney = paid.some(({ cells }) => {
    const amount = amountOf(cells[at]);
    const oneBuyIn = amount >= 5 && amount === amountOf(cells[positions.buyIn ?? -1]);
    return oneBuyIn || readMoney(cells[at])?.currency !== undefined || !Number.isInteger(amount);
  });
  const large = paid.filter(({ cells }) => Math.abs(amountOf(cells[at])) > MOST_REBUYS);
  if (isMoney || 2 * large.length > paid.length) move(positions, count, money);
  else if (positions[money] !== undefined) positions[count] = undefined;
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
    if (loss !== undefined || valuesAt(rows, prize).some((cell) => amountOf(cell) < 0))
      move(positions, 'prize', 'net');
  } else if (loss !== undefined) {
    const counted = rows.some(
      ({ cells }) =>
        amountOf(cells[net ?? -1]) * amountOf(cells[loss]) !== 0 &&
        !isBlank(cells[positions.date ?? 0] ?? '') &&
        !cells.some((cell) => /^(?:sub)?tota|^soma/i.test(cell)),
    );
    if (net === undefined || counted) positions.loss = undefined;
  }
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
    places.find((at) => valuesAt(rows, at).some(fits));
  const most = (places: number[] = [], fits: (cell: string) => unknown): number | undefined =>
    places.find((at) => mostly(rows, at, fits));
  const isDate = (cell: string): unknown => readDate(cell, 'dmy') ?? readDate(cell, 'mdy');
  positions.date = most(date, isDate) ?? date.find((at) => /^dat[ae]/i.test(headers[at]));
  positions.kind = any(kind, readKind) ?? any(kind, isNotPoker);
  positions.stakes = any([...stakes, ...kind], readBigBlind) ?? most(stakes, readMoney);
  // "In" and "Out" may be times of day as well as money.
  positions.start = most(candidates.start, hasClock);
  positions.end = most(candidates.end, hasClock);
  positions.buyIn = candidates.buyIn?.find((at) => at !== positions.start);
  positions.prize = candidates.prize?.find((at) => at !== positions.end);
  if (positions.fee === positions.buyIn) positions.fee = undefined;
  // With no "SB" beside it, "BB" may be the big blinds won.
  if (findHeader(headers, /^bb$/) === positions.bigBlind && findHeader(headers, /^sb$/) < 0)
    positions.bigBlind = undefined;
  // A "Result" may be a finishing place, and then the prize gives the profit.
  if (positions.prize !== undefined) positions.net = most(net, readMoney);

  settleExtras(positions, rows, 'rebuys', 'rebuyCost');
  settleExtras(positions, rows, 'addOns', 'addOnCost');
  settleLength(positions, headers, rows);
  settleProfit(positions, rows);
  return positions;
}
