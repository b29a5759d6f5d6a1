import { problemMakers } from '../../base/error.js';

/** A cell, by its line in the file and the header above it. */
export interface CellAt {
  line: number;
  column: string;
  token: string;
}

/** A fault that setting the columns can mend, with the headers to choose from. */
interface Mapping {
  field: 'columns';
  headers: string[];
}

/** What can be wrong with a file of results. */
export interface ResultsProblems {
  'results-too-large': { maxBytes: number };
  'results-too-many-rows': { maxRows: number };
  'workbook-too-large': { maxBytes: number; maxCells: number };
  'results-not-a-table': Record<string, never>;
  'results-quote-broken': { line: number };
  'results-empty': Record<string, never>;
  'results-header-missing': Mapping & { line: number };
  'results-second-table': { line: number };
  'results-none-read': Mapping & { count: number; first: SkippedRow };
  'sheet-ambiguous': { field: 'sheets'; choices: string[] };
  'sheets-need-workbook': Record<string, never>;
  'results-players-unnamed': Record<string, never>;
  'bankroll-currency-differs': { typed: string; currencies: string[] };
  'pair-unreadable': { field: string; token: string; example: string };
  'column-not-found': Mapping & { token: string };
  'prize-column-negative': Mapping & CellAt;
  'date-order-unknown': CellAt & { field: 'dateOrder' };
  'date-order-mixed': { field: 'dateOrder'; dayFirst: CellAt; monthFirst: CellAt };
  'results-rows-unread': { count: number };
  'results-cells-ignored': CellAt & { count: number };
  'results-three-decimals': CellAt & { count: number };
  'results-profit-differs': CellAt & { count: number };
  'results-kind-assumed': { kind: 'cash' | 'tournament' };
  'results-rows-summed': { column: string };
  'results-players-mixed': { players: string[] };
  'results-currency-assumed': { count: number; currency: string };
  'results-currencies-apart': { currencies: (string | null)[] };
  'results-rate-unused': { currency: string };
  'results-sample-small': Record<string, never>;
}

/** Rows that are rightly left out: they are not results, or not the ones asked for. */
export const NOT_RESULTS = [
  'title',
  'header',
  'total',
  'not-poker',
  'duplicate',
  'other-player',
] as const;

export type SkipReason =
  | (typeof NOT_RESULTS)[number]
  | 'no-result'
  | 'amount-missing'
  | 'amount-unreadable'
  | 'date-unreadable'
  | 'currencies-differ'
  | 'extra-cells';

export interface SkippedRow {
  /** The line of a text file, or the row of a sheet, from 1. */
  line: number;
  reason: SkipReason;
  sheet?: string;
  /** The header and the text of the cell that is the cause, if one is. */
  column?: string;
  value?: string;
}

export const { inputError, warning } = problemMakers<ResultsProblems>();
