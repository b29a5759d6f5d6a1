import { problemMakers } from '../../base/error.js';

/** What can be wrong with a preflop tree. `line` is the actions before the one at fault. */
export interface PreflopProblems {
  'action-unreadable': { field: string; token: string };
  'action-illegal': { field: string; line: string; token: string; seat: number };
  'raise-in-chips': { field: string; token: string; size: number };
  'raise-too-small': { field: string; line: string; token: string; min: number };
  'line-past-the-end': { field: string; line: string };
  'line-repeated': { field: string; line: string };
  'lines-too-many': { field: string; max: number };
  'sizes-too-many': { field: string; max: number };
  'actions-miscounted': { field: string; line: string; max: number };
  'lock-overlaps': { field: string; line: string; hand: string };
  'lock-leaves-hands': { field: string; line: string; hand: string };
  'tree-too-large': { max: number };
  'tree-cut-short': Record<string, never>;
  'preflop-stacks-deep': { depth: number; max: number };
  'line-unplayed': { line: string; token: string; seat: number };
}

export const { inputError, warning } = problemMakers<PreflopProblems>();
