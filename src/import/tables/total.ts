// A table's own total, which shows a row that is missing or was misread.
import { sum } from '../../tournament/prizes/prizes.js';
import type { Ledger } from './ledger.js';
import { isFigure } from './piece.js';
import { readPieces } from './pieces.js';
import { warning, type TableKind } from './problems.js';
import type { Table } from './table.js';

/** Printed amounts are rounded, so a total may miss their sum by this share of it. */
const SLACK = 0.005;

/** The signs that a total is of something else: money beside stacks, or chips beside prizes. */
const OF_OTHERS = {
  stacks: /prize|pr[êe]mi|[$€£]|[.,]\d\d$|player|jogador|entr/i,
  prizes: /chips|fichas|player|jogador|entr/i,
};

export function checkTotal(
  tables: Table[],
  kind: TableKind,
  amounts: number[],
  ledger: Ledger,
): void {
  const totals = tables.flatMap((table) => table.totals);
  if (totals.length !== 1 || OF_OTHERS[kind].test(totals[0].text)) return;
  const [{ line, cells, text: token }] = totals;
  // In a CSV file, the total may have been cut at its commas.
  const texts = ['\t', ','].map((mark) => cells.join(mark).replace(/total/i, ''));
  const pieces = texts.flatMap((text) => readPieces(text, true));
  const stated = pieces.filter(isFigure).filter((figure) => figure.kind === 'amount');
  const total = sum(amounts);
  const agrees = stated.some(({ amount }) => Math.abs(amount.value / total - 1) <= SLACK);
  if (stated.length > 0 && !agrees) {
    ledger.warn(warning('table-total-differs', { kind, line, token, sum: total }));
  }
}
