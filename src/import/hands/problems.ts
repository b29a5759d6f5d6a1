import { problemMakers } from '../../base/error.js';
import type { Caveat } from './hand.js';

/** Why a hand, or a whole file, was left out. */
export type SkipReason =
  | 'unbalanced'
  | 'cut-off'
  | 'cancelled'
  | 'other-game'
  | 'impossible-bet'
  | 'impossible-cards'
  | 'unreadable'
  | 'no-header'
  | 'too-long'
  | 'not-a-history'
  | 'zip-unreadable';

export interface Skipped {
  /** A file in a zip is written "hands.zip/monday.txt". */
  file: string;
  /** Where the hand starts, from 1. */
  line: number;
  reason: SkipReason;
}

/** Thrown by a reader to give up on one hand. */
export class HandFault extends Error {
  constructor(readonly reason: SkipReason) {
    super(reason);
  }
}

/** For a file that leaves a rule open: the first reading that holds, or the fault of the usual one. */
export function eitherReading<Result>(usual: () => Result, other: () => Result): Result {
  try {
    return usual();
  } catch (fault) {
    if (!(fault instanceof HandFault)) throw fault;
    try {
      return other();
    } catch (second) {
      throw second instanceof HandFault ? fault : second;
    }
  }
}

/** What can be wrong with hand histories, or with what is asked of them. */
export interface ReviewProblems extends Record<Caveat, { count: number }> {
  'history-not-a-file': { field: string };
  'zip-too-large': { file: string; maxBytes: number };
  'too-many-hands': { maxHands: number };
  'too-many-files': { maxFiles: number };
  'encoding-unknown': { field: string; token: string };
  'no-hands-found': { first: Skipped | null };
  'tournament-not-found': { field: string; token: string; choices: string[] };
  'bankroll-currency-unplayed': { typed: string; currencies: string[] };
  'day-unreadable': { field: string; token: string };
  'days-reversed': { field: string };
  'filter-by-suit': { field: string; hand: string };
  'filter-keeps-nothing': Record<string, never>;
  'filter-spares-prizes': Record<string, never>;
  'backup-damaged': { file: string };
  'backup-as-hands': Record<string, never>;
  'backup-without-hands': Record<string, never>;
  'backup-prizes-unused': { field: string };
  'backup-newer': { file: string };
  'hands-skipped': { count: number; listed: number };
  'histories-misdecoded': { file: string; count: number };
  'hero-unknown': { count: number; players: string[] };
  'hero-not-seated': { count: number; names: string[]; players: string[] };
  'heroes-mixed': { players: string[] };
  'all-in-cards-unknown': { count: number };
  'all-ins-trimmed': { count: number; listed: number };
  'tournament-results-unknown': { count: number };
  'field-assumed': { count: number };
  'field-needed': { count: number };
  'field-shared': { count: number };
  'field-unused': Record<string, never>;
  'bounties-not-counted': { shown: boolean };
  'spots-deep': { count: number };
  'spots-unsolved': { count: number };
  'prizes-shared': { count: number };
  'spots-none': { maxStack: number };
  'spots-trimmed': { count: number; solved: number };
}

export const { inputError, warning } = problemMakers<ReviewProblems>();
