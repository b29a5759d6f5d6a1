import { problemMakers } from '../../base/error.js';

export type TableKind = 'stacks' | 'prizes';

/** What a warning concerns: how many there are, the first few with their lines, and the very first. */
export interface Mentions {
  count: number;
  lines: number[];
  tokens: string[];
  token: string;
}

/** What can be wrong with a pasted table or a structure file. Lines count from 1. */
export interface TableProblems {
  'table-missing': { kind: TableKind };
  'table-not-text': Record<string, never>;
  'table-too-long': { maxLines: number };
  'table-line-too-long': { line: number; maxLength: number };
  'table-too-many-words': { maxWords: number };
  'table-too-many-headers': { max: number };
  'table-row-unreadable': { kind: TableKind; line: number; token: string };
  'table-row-ambiguous': { kind: TableKind; line: number; token: string; readings: number[] };
  'table-row-too-short': { line: number; token: string };
  'table-row-too-wide': { line: number; token: string };
  'table-row-without-chips': { line: number; token: string };
  'table-prize-not-money': { line: number; token: string };
  'table-quote-broken': { line: number };
  'table-column-unclear': { kind: TableKind; field: string; columns: string[] };
  'table-column-used': { kind: TableKind; field: string; column: string; others: string[] };
  'table-lines-skipped': Mentions;
  'table-text-left-out': Mentions;
  'table-players-out': Mentions;
  'table-row-doubtful': Mentions;
  'table-stack-tiny': Mentions;
  'table-line-split': Mentions;
  'table-name-repeated': Mentions;
  'table-number-in-name': Mentions;
  'table-first-number-is-rank': Mentions;
  'table-tickets-counted': Mentions;
  'table-total-differs': { kind: TableKind; line: number; token: string; sum: number };
  'table-prizes-replaced': Record<string, never>;
  'stacks-missing': { field: string };
  'structure-file-unreadable': Record<string, never>;
  'structure-unclear': { names: string[] };
  'structure-has-bounties': { name: string; bountyType: string; progressive?: number };
}

export const { inputError, warning } = problemMakers<TableProblems>();
