import { problemMakers } from '../../base/error.js';

/** What can be wrong with a push/fold spot. Seats count from 1. */
export interface PushFoldProblems {
  'posted-all-in-too-many': { count: number; max: number };
  'lock-unreadable': { field: string; token: string };
  'decision-unknown': { field: string; seat: number; facing: number[] };
  'lock-repeated': { field: string; seat: number; facing: number[] };
  'fgs-too-deep': { field: string; seats: number; max: number };
  'fgs-field-too-large': { field: string; max: number };
  'fgs-needs-one-table': { field: string; count: number; max: number };
  'fgs-stacks-deep': { depth: number; max: number };
  'fgs-antes-differ': { field: string };
  'pushfold-field-too-large': { seats: number; max: number };
  'stacks-deep': { depth: number; max: number };
  'no-decisions': Record<string, never>;
  'nothing-at-stake': Record<string, never>;
  'showdown-crowded': Record<string, never>;
  'lock-suits-averaged': { seat: number };
  'not-converged': { iterations: number; exploitability: number; inChips: boolean };
}

export const { inputError, warning } = problemMakers<PushFoldProblems>();
