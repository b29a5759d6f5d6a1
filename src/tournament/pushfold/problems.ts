import { problemMakers } from '../../base/error.js';

/** What can be wrong with a push/fold spot. Seats count from 1. */
export interface PushFoldProblems {
  'lock-unreadable': { field: string; token: string };
  'decision-unknown': { field: string; seat: number; facing: number[] };
  'lock-repeated': { field: string; seat: number; facing: number[] };
  'fgs-too-deep': { field: string; seats: number; max: number };
  'fgs-needs-one-table': { field: string; count: number; max: number };
  'fgs-stacks-deep': { depth: number; max: number };
  'fgs-antes-differ': { field: string };
  'stacks-deep': { depth: number; max: number };
  'posted-all-in-many': { count: number };
  'no-decisions': Record<string, never>;
  'nothing-at-stake': Record<string, never>;
  'lock-suits-averaged': { seat: number };
  'not-converged': { iterations: number; exploitability: number; inChips: boolean };
}

export const { inputError, warning } = problemMakers<PushFoldProblems>();
