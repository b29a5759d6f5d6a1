import { problemMakers } from '../base/error.js';

/** What can be wrong with a bankroll plan or a variance question. */
export interface BankrollProblems {
  'not-a-winner': { costsIncluded: boolean };
  'risk-high': { risk: number };
  'bankroll-below-buy-in': { bankroll: number; buyIn: number };
  'win-rate-implausible': { winRate: number };
  'live-rate-implausible': { winRate: number; sd: number };
  'buy-ins-unclear': { field: string };
  'cash-sd-low': { sd: number };
  'cash-sd-missing': { presets: readonly string[] };
  'roi-implausible': { roi: number; profit: number; buyIn: number };
  'roi-unreachable': { roi: number; max: number };
  'tournament-shape-missing': Record<string, never>;
  'sd-fits-small-fields': { sd: number };
  'sd-low-for-field': { sd: number; field: number; expected: number; minimumBuyIns: number | null };
  'sd-replaced': { sd: number; expected: number };
  'prizes-exceed-field': { paid: number; field: number };
  'prizes-unlike-pool': { total: number; pool: number };
  'rakeback-needs-fee': Record<string, never>;
  'stakes-missing': Record<string, never>;
  'stakes-too-many': { field: string; max: number };
  'stake-unreadable': { field: string; token: string };
  'values-unmatched': { field: string; count: number; expected: number };
  'one-value-or-two': { field: string; token: string };
  'stake-not-beaten': { buyIn: number };
  'markup-above-roi': { markup: number; roi: number };
  'prizes-for-one-event': Record<string, never>;
  'runs-too-few': { risk: number; runs: number };
  'schedule-incomplete': Record<string, never>;
  'simulation-too-long': { maxRuns: number };
}

export const { inputError, warning } = problemMakers<BankrollProblems>({
  'cash-sd-missing': 'sd',
  'roi-unreachable': 'roi',
  'tournament-shape-missing': 'field',
  'prizes-exceed-field': 'prizes',
  'prizes-for-one-event': 'prizes',
  'rakeback-needs-fee': 'rakeback',
  'stakes-missing': 'bigBlind',
  'schedule-incomplete': 'perWeek',
  'simulation-too-long': 'runs',
});
