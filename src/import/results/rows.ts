// Sorts a sheet's rows into results and rows left out, each of those with its reason.
import type { Warning } from '../../base/error.js';
import { fold, isBlank, isNotPoker, readKind, readMoney, type Kind } from './cells.js';
import { readDate, settleDateOrder, type DateOrder } from './dates.js';
import { findHeader, givesResults, headerKey, matchHeader } from './headers.js';
import { suggestedKind, type Layout } from './layout.js';
import { PlayReader, type Fault, type Play } from './play.js';
import { inputError, warning, type SkippedRow } from './problems.js';
import type { Row } from './sheet.js';

export interface RowOptions {
  kind?: Kind;
  dateOrder?: DateOrder;
  players?: string[];
}

export interface SheetResults {
  plays: Play[];
  skipped: SkippedRow[];
  dateOrder: DateOrder | null;
  /** Everyone whom the sheet names, whether or not they were asked for. */
  players: string[];
  warnings: Warning[];
}

const TOTAL =
  /^(?:(?:grand |sub[- ]?)?tota(?:l|ls|is)(?! k)|soma|sum|m[eé]dia|average|avg|overall)(?![a-zà-ú])/i;

const NOTES = /^(?:not[ea]|obs|comm?ent|anota)/i;

/** The reasons that a row's words give for leaving it out. */
function labelFault(
  { cells }: Row,
  { headers, positions, format }: Layout,
  order?: DateOrder,
): Fault | undefined {
  const kind = cells[positions.kind ?? -1] ?? '';
  const total = cells.some((cell) => TOTAL.test(cell));
  if (total && readDate(cells[positions.date ?? -1] ?? '', order) === undefined)
    return { reason: 'total' };
  if (cells.slice(headers.length).some(Boolean)) return { reason: 'extra-cells' };
  if (format === 'sharkscope' || readKind(kind)) return undefined;
  if (isNotPoker(kind) || (format !== 'sheet' && kind)) return { reason: 'not-poker', value: kind };
  // Elsewhere such a word may open a note on real play, which has a buy-in and an outcome.
  const filled = (at = -1): boolean => !isBlank(cells[at] ?? '');
  const played = filled(positions.hands) || (filled(positions.buyIn) && filled(positions.prize));
  const label = played ? undefined : cells.find(isNotPoker);
  return label ? { reason: 'not-poker', value: label } : undefined;
}

function isHeaderAgain({ line, cells }: Row, { headers }: Layout): boolean {
  if (cells.some((cell) => /^\W{0,3}\d/.test(cell)) || cells.filter(Boolean).length < 2)
    return false;
  if (headers.every((header, at) => headerKey(header) === headerKey(cells[at] ?? ''))) return true;
  const { candidates } = matchHeader(cells);
  if (givesResults(candidates) && Object.keys(candidates).length > 2)
    throw inputError('results-second-table', { line });
  return false;
}

/**
 * Tells a total that has no label. It has no date, lacks a text that every result above it has,
 * and either adds up to those results or ends the table.
 */
function totalSpotter({ rows, headers, positions }: Layout): (row: Row, net: number) => boolean {
  const last = rows.findLast(({ cells }) => cells.some((cell) => readMoney(cell)));
  const first = headers.findIndex(Boolean);
  const [whole, part] = [
    { sum: 0, count: 0 },
    { sum: 0, count: 0 },
  ];
  let labels: number[] | undefined;
  return (row, net) => {
    const blank = (at = -1): boolean => isBlank(row.cells[at] ?? '');
    if (labels && blank(positions.date)) {
      const sums = [whole, part].some(
        ({ sum, count }) =>
          (count > 1 || count < whole.count) && Math.abs(sum - net) <= 0.005 * count,
      );
      const wordless = !row.cells.some((cell) => /\p{L}{4}/u.test(cell));
      const ends = row === last && wordless && labels.includes(first) && blank(first);
      if (ends || (sums && (labels.some(blank) || (wordless && positions.date !== undefined)))) {
        part.sum = part.count = 0;
        return true;
      }
    }
    labels ??= row.cells.flatMap((cell, at) =>
      at === first || (!readMoney(cell) && !NOTES.test(headers[at] ?? '')) ? at : [],
    );
    if (labels.some(blank)) labels = labels.filter((at) => !blank(at));
    for (const run of [whole, part]) {
      run.sum += net;
      run.count++;
    }
    return false;
  };
}

/** A warning if a column counts several tournaments in a row, as a tracker's summary does. */
function summedWarnings({ headers, rows }: Layout): Warning[] {
  const at = findHeader(
    headers,
    /^(?:(?:numberof|numerode|nde|qtd|qtdde)?(?:tournaments|tourneys|torneios))$/,
  );
  const several = rows.some(
    ({ cells }) => /^\d{1,5}$/.test(cells[at] ?? '') && Number(cells[at]) > 1,
  );
  return several ? [warning('results-rows-summed', { column: headers[at] })] : [];
}

export function readRows(layout: Layout, options: RowOptions): SheetResults {
  const { rows, headers, positions, format } = layout;
  const dateOrder =
    options.dateOrder ??
    (positions.date === undefined
      ? undefined
      : settleDateOrder(rows, positions.date, headers[positions.date]));
  const suggested = options.kind ?? suggestedKind(layout);
  const cashesOut = findHeader(headers, /^(?:cash(?:ed)?out|saida|out)$/) >= 0;
  const usualKind = suggested ?? (cashesOut ? 'cash' : 'tournament');
  const reader = new PlayReader(layout, usualKind, dateOrder);
  const isTotal = totalSpotter(layout);
  const wanted = options.players?.map(fold);
  const players = new Map<string, string>();
  const seen = new Set<string>();

  const judge = (row: Row): Play | Fault => {
    const fault = isHeaderAgain(row, layout)
      ? { reason: 'header' as const }
      : labelFault(row, layout, dateOrder);
    if (fault) return fault;
    const play = reader.read(row);
    if ('reason' in play) return play;
    if (isTotal(row, play.net)) return { reason: 'total' };
    const player = row.cells[positions.player ?? -1] ?? '';
    if (player) players.set(fold(player), player);
    if (wanted && !wanted.includes(fold(player))) return { reason: 'other-player', value: player };
    // Only SharkScope's rows carry a game's number. Elsewhere two equal rows may be two results.
    if (format === 'sharkscope' && seen.size === seen.add(row.cells.join('\n')).size)
      return { reason: 'duplicate' };
    return play;
  };

  const plays: Play[] = [];
  const skipped: SkippedRow[] = layout.above
    .filter(({ cells }) => cells.filter(Boolean).length > 1)
    .map(({ line }) => ({ line, reason: 'title' }));
  for (const row of rows) {
    const outcome = judge(row);
    if ('reason' in outcome) skipped.push({ line: row.line, ...outcome });
    else plays.push(outcome);
  }
  const warnings = [
    ...[...reader.remarks].map(([code, details]) => warning(code, details)),
    ...(!suggested && reader.usedUsualKind
      ? [warning('results-kind-assumed', { kind: usualKind })]
      : []),
    ...summedWarnings(layout),
  ];
  return { plays, skipped, dateOrder: dateOrder ?? null, players: [...players.values()], warnings };
}
