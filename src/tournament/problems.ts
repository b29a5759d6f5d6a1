import { problemMakers } from '../base/error.js';

/** What can be wrong with stacks, prizes, a deal or an all-in. Seats and places count from 1. */
export interface TournamentProblems {
  'list-too-long': { field: string; max: number };
  'stack-without-chips': { field: string; seat: number; stack: number };
  'stack-units-mixed': { token: string };
  'names-miscounted': { names: number; stacks: number };
  'prizes-none': Record<string, never>;
  'prizes-rising': { place: number; prize: number; above: number; token?: string; joined?: number };
  'prize-tier-unreadable': { token: string };
  'prize-tier-reversed': { token: string; count: number; prize: number };
  'prize-places-broken': { token: string; expected: number; line?: number };
  'prizes-need-pool': { token: string };
  'prizes-in-percent': Record<string, never>;
  'prize-percent-total': { total: number };
  'prizes-out-of-play': { first: number; last: number };
  'pool-unused': { total: number };
  'prizes-typical': { entries: number };
  'prizes-in-seats': Record<string, never>;
  'finish-too-large': { max: number };
  'deal-needs-two': Record<string, never>;
  'leave-too-large': { leave: number; max: number };
  'leave-everything': Record<string, never>;
  'round-too-large': { round: number; shared: number };
  'deal-above-first': { method: string; names: string[]; prize: number; leave: number };
  'deal-below-guaranteed': { method: string; names: string[]; prize: number };
}

export const { inputError, warning } = problemMakers<TournamentProblems>({
  'stack-units-mixed': 'stacks',
  'deal-needs-two': 'stacks',
  'names-miscounted': 'names',
  'prizes-none': 'prizes',
  'prizes-rising': 'prizes',
  'prize-tier-unreadable': 'prizes',
  'prize-places-broken': 'prizes',
  'prizes-need-pool': 'prizes',
  'leave-too-large': 'leave',
  'leave-everything': 'leave',
  'round-too-large': 'round',
});
