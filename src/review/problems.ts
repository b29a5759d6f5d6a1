import { problemMakers } from '../base/error.js';

/** What can go wrong in keeping a player's record, and in backing it up. */
export interface StoreProblems {
  'store-full': Record<string, never>;
  'store-newer': Record<string, never>;
  'store-blocked': Record<string, never>;
  'store-limit': { maxHands: number };
  'import-gone': Record<string, never>;
  'hand-not-stored': Record<string, never>;
}

export const { inputError } = problemMakers<StoreProblems>();
