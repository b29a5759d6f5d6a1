// What steadily enters or leaves a bankroll besides results: rakeback and regular withdrawals.
import { checkNumber, checkProbability } from '../base/checks.js';
import { inputError } from '../base/problems.js';
import { MAX_AMOUNT } from '../tournament/limits.js';

export interface CashFlowOptions {
  /** The share of the rake, or of a tournament's fee, that comes back to you. */
  rakeback?: number;
  /** Money taken out each month. It needs `volume`. */
  withdrawal?: number;
  /** Hands, or tournaments, played in a month. */
  volume?: number;
}

export interface CashFlow {
  rakeback: number;
  withdrawal: number;
  volume: number | null;
}

export const CASH_FLOW_OPTIONS = ['rakeback', 'withdrawal', 'volume'] as const;
/** The most hands or tournaments in a sample or a month. */
export const MAX_VOLUME = 1e9;

export function checkCashFlow({ rakeback = 0, withdrawal = 0, volume }: CashFlowOptions): CashFlow {
  checkNumber('withdrawal', withdrawal, { min: 0, max: MAX_AMOUNT });
  if (withdrawal > 0 && volume === undefined) {
    throw inputError('option-needs', { field: 'withdrawal', other: 'volume' });
  }
  return {
    rakeback: checkProbability('rakeback', rakeback),
    withdrawal,
    volume:
      volume === undefined ? null : checkNumber('volume', volume, { min: 0.01, max: MAX_VOLUME }),
  };
}

/** The money that the cash flow adds to each hand or tournament, which pays `rake` in money. */
export function cashFlowIncome({ rakeback, withdrawal, volume }: CashFlow, rake: number): number {
  return rakeback * rake - (volume ? withdrawal / volume : 0);
}
