// Gathers the doubts about cells, so that each kind makes one warning however long the file is.
import type { Warning } from '../../base/error.js';
import { warning, type CellAt, type CellDoubt } from './problems.js';
import type { Row } from './sheet.js';

export const cellAt = (headers: string[], { line, cells }: Row, at = -1): CellAt => ({
  line,
  column: headers[at] ?? '',
  token: cells[at] ?? '',
});

export class Remarks {
  private readonly kept = new Map<CellDoubt, CellAt & { count: number }>();
  private readonly pending: [CellDoubt, CellAt][] = [];

  /** A doubt about the row in hand, which matters only if the row counts. */
  ifCounted(code: CellDoubt, cell: CellAt): void {
    const isKnown =
      code === 'results-row-counted' && this.pending.some(([other]) => other === code);
    if (!isKnown) this.pending.push([code, cell]);
  }

  add(code: CellDoubt, cell: CellAt): void {
    const first = this.kept.get(code) ?? { ...cell, count: 0 };
    first.count++;
    this.kept.set(code, first);
  }

  /** Hands over the doubts about the row in hand. */
  takePending(): [CellDoubt, CellAt][] {
    return this.pending.splice(0);
  }

  warnings(): Warning[] {
    return [...this.kept].map(([code, details]) => warning(code, details));
  }
}
