import { problemMakers } from '../base/error.js';
import type { Place } from '../cards/problems.js';

/** What can be wrong with a question about equity, outs or pot odds. */
export interface OddsProblems {
  'player-count': { field: string; count: number; max: number };
  'hands-uneven': Place & { count: number; longest: number };
  'hand-not-known': { field: string; token: string };
  'deck-exhausted': { needed: number; available: number };
  'no-legal-deal': { field: string };
  'deals-too-rare': { field: string };
  'exact-too-large': { field: string; deals: number; seconds?: number; maxSeconds: number };
  'simulation-too-large': { field: string; seconds: number; maxSeconds: number };
  'breakdown-needs-board': { field: string; turnAtLatest: boolean };
  'breakdown-needs-range': { field: string };
  'bets-miscounted': { field: string; count: number; players: number };
  'bets-unmatched': { field: string };
  'option-unused': { field: string };
  'call-above-pot': { field: string; call: number; pot: number };
  'thousands-doubted': {
    field: string;
    token: string;
    value: number;
    other: string;
    decimal: string;
  };
  'bet-tiny': { field: string; bet: number };
  'call-capped': { field: string; call: number; pot: number };
  'all-in-gains': { field: string; behind: number; value: number };
  'implied-capped': { field: string; implied: number };
}

export const { inputError, warning } = problemMakers<OddsProblems>();
