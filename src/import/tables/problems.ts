import { problemMakers } from '../../base/error.js';

export type TableKind = 'stacks' | 'prizes';

/** What can be wrong with a pasted table or a structure file. Lines count from 1. */
export interface TableProblems {
  'table-missing': { kind: TableKind };
  'table-not-text': Record<string, never>;
  'table-too-long': { maxLines: number };
  'table-row-unreadable': { kind: TableKind; line: number; token: string };
  'table-row-ambiguous': { line: number; token: string };
  'table-row-too-wide': { line: number; token: string };
  'table-row-without-chips': { line: number; token: string };
  'table-quote-broken': { line: number };
  'table-column-unclear': { kind: TableKind; field: string; columns: string[] };
  'table-column-used': { kind: TableKind; field: string; column: string };
  'table-lines-skipped': { lines: number[]; count: number; token: string };
  'table-prizes-replaced': Record<string, never>;
  'stacks-missing': Record<string, never>;
  'structure-file-unreadable': Record<string, never>;
  'structure-unclear': { names: string[] };
  'structure-has-bounties': { name: string; bountyType: string; progressive?: number };
}

export const { inputError, warning } = problemMakers<TableProblems>();
