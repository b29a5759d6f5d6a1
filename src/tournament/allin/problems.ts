import { problemMakers } from '../../base/error.js';

/** What can be wrong with an all-in, its table or its bounties. Seats count from 1. */
export interface DecisionProblems {
  'table-too-small': { field: string };
  'table-too-large': { field: string; count: number; max: number };
  'seats-miscounted': { field: string; count: number; seats: number };
  'seat-unknown': { field: string; token: string; seats: number };
  'seat-repeated': { field: string; seat: number };
  'seat-cannot-fold': { seat: number; allIn: boolean };
  'opponents-too-many': { field: string; count: number; max: number };
  'blinds-unreadable': { field: string; token: string };
  'blinds-reversed': { field: string; small: number; big: number };
  'antes-whole-field': { field: string; count: number };
  'players-left-too-few': { field: string; playersLeft: number; seats: number };
  'average-stack-too-low': { field: string; total: number; atTable: number };
  'bounties-need-money': { field: string };
  'envelopes-too-few': { field: string; count: number; needed: number };
  'chances-above-one': { win: number; tie: number };
  'ranges-miscounted': { field: string; count: number; opponents: number };
  'sampling-unused': { field: string };
  'call-too-large': { opponents: number; max: number };
  'behind-assumed-fold': { field: string; count: number };
  'behind-nobody': { field: string };
  'behind-mixed': { field: string };
  'behind-miscounted': { field: string; count: number; seats: number[] };
  'behind-needs-cards': { field: string };
  'behind-needs-blinds': { field: string };
  'behind-unsettled': { field: string };
  'behind-deep': { risk: number; bet: number };
  'blinds-left-out': Record<string, never>;
  'call-free': Record<string, never>;
  'call-too-close': Record<string, never>;
  'opponents-assumed-equal': Record<string, never>;
}

export const { inputError, warning } = problemMakers<DecisionProblems>({
  'seat-cannot-fold': 'hero',
  'chances-above-one': 'win',
});
