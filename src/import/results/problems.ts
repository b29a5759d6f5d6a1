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
  'results-row-too-long': { line: number; maxCharacters: number; maxColumns: number };
  'workbook-too-large': { maxBytes: number; maxSharedBytes: number; maxCells: number };
  'results-is-backup': Record<string, never>;
  'results-not-a-table': Record<string, never>;
  'results-quote-broken': { line: number };
  'results-empty': Record<string, never>;
  'results-header-missing': Mapping & { line: number };
  'results-second-table': { line: number };
  'results-none-read': Mapping & { count: number; first: SkippedRow };
  'log-damaged': { line: number };
  'log-full': { maxEntries: number };
  'log-entry-changed': Record<string, never>;
  'sheet-ambiguous': { field: 'sheets'; choices: string[] };
  'sheets-need-workbook': Record<string, never>;
  'results-players-unnamed': Record<string, never>;
  'bankroll-currency-differs': { typed: string; currencies: string[] };
  'pair-unreadable': { field: string; token: string; example: string };
  'column-not-found': Mapping & { token: string };
  'prize-column-negative': Mapping & CellAt;
  'date-order-unknown': CellAt & { field: 'dateOrder' };
  'date-order-mixed': { field: 'dateOrder'; dayFirst: CellAt; monthFirst: CellAt };
}

/** Doubts about cells that were read, each with the first such cell and their number. */
export type CellDoubt =
  | 'results-cells-ignored'
  | 'results-three-decimals'
  | 'results-profit-differs'
  | 'results-amount-split'
  | 'results-sign-from-word'
  | 'results-word-differs'
  | 'results-row-counted'
  | 'results-row-left-out'
  | 'results-note-unused'
  | 'results-currency-differs'
  | 'results-blinds-named'
  | 'results-cost-below-buy-in'
  | 'results-shares-assumed'
  | 'results-transfer-by-sign'
  | 'results-transfer-unread';

/** Where a file that was read may have been read wrongly, and how it was taken. */
export interface ResultsDoubts extends Record<CellDoubt, CellAt & { count: number }> {
  'results-rows-unread': { count: number };
  'results-rows-above': { line: number; headerLine: number };
  'results-count-or-money': CellAt & { readAs: 'rebuys' | 'rebuyCost' | 'addOns' | 'addOnCost' };
  'results-price-or-total': CellAt & {
    readAs: 'rebuyCost' | 'rebuyPrice' | 'addOnCost' | 'addOnPrice';
  };
  'results-buy-in-multiplied': CellAt;
  'results-fee-added': CellAt;
  'results-bounties-added': CellAt;
  'results-column-unused': CellAt;
  'results-rake-assumed': { column: string };
  'results-no-losses': { column: string };
  'results-blinds-large': { column: string };
  'results-blinds-apart': { count: number; blinds: string; profit: string };
  'results-currency-of-blinds': { count: number; currency: string };
  'results-kind-assumed': { kind: 'cash' | 'tournament' };
  'results-rows-summed': { column: string };
  'results-players-mixed': { players: string[] };
  'results-currency-assumed': { count: number; currency: string };
  'results-currencies-apart': { currencies: (string | null)[] };
  'results-log-edited': { line: number };
  'results-bankroll-partial': { count: number; first: SkippedRow };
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
  | 'amount-split'
  | 'extra-cells';

export interface SkippedRow {
  /** The line of a text file, or the row of a sheet, from 1. */
  line: number;
  reason: SkipReason;
  sheet?: string;
  /** The header and the text of the cell that is the cause, if one is. */
  column?: string;
  value?: string;
  /** It is no result, but counts in the bankroll as a deposit, withdrawal, bonus or expense. */
  inBankroll?: boolean;
}

export const { inputError, warning } = problemMakers<ResultsProblems & ResultsDoubts>();

/** The text of a workbook's formula that has no saved value. */
export type Uncalculated = '=?';
