import * as cash from '../bankroll/cash.js';
import * as stakes from '../bankroll/stakes.js';
import * as tournament from '../bankroll/tournament.js';
import * as cashSwings from '../bankroll/variance/cash.js';
import * as tournamentSwings from '../bankroll/variance/tournament.js';
import { explained } from './errors.js';

export type { CashBankroll, CashBankrollOptions } from '../bankroll/cash.js';
export type { BankrollLadder, BankrollMix, MixOptions, StakesOptions } from '../bankroll/stakes.js';
export type { TournamentBankroll, TournamentBankrollOptions } from '../bankroll/tournament.js';
export type { CashVariance, CashVarianceOptions } from '../bankroll/variance/cash.js';
export type {
  TournamentVariance,
  TournamentVarianceOptions,
} from '../bankroll/variance/tournament.js';

/**
 * The bankroll that a cash game needs, and the risk of ruin of a given one.
 *
 * @example cashBankroll({ winRate: 5, sd: 80, risk: 0.01 }).recommendedBuyIns // 36
 */
export const cashBankroll = explained(cash.cashBankroll);

/**
 * The bankroll that a tournament needs: from its prizes, a typical structure for its field, or a
 * standard deviation.
 *
 * @example tournamentBankroll({ buyIn: 11, roi: 0.15, sd: 1.8, risk: 0.01 }).recommendedMoney // 660
 */
export const tournamentBankroll = explained(tournament.tournamentBankroll);

/** Stakes to climb one at a time: the marks to move up and down, and where a bankroll stands. */
export const bankrollLadder = explained(stakes.bankrollLadder);

/** Stakes played at once: the bankroll pooled by volume, and the largest single requirement. */
export const bankrollMix = explained(stakes.bankrollMix);

/**
 * What a stretch of cash play can bring: profit bands, ruin, downswings and moving down.
 *
 * @example cashVariance({ winRate: 2.5, sd: 100, hands: 100_000 }).chanceOfLoss.value // 0.2146
 */
export const cashVariance = explained(cashSwings.cashVariance);

/**
 * The same for one tournament played many times, or for a weekly schedule.
 *
 * @example tournamentVariance({ buyIn: 11, fee: 1, roi: 0.2, field: 180, tournaments: 1000 }).mean // 2200
 */
export const tournamentVariance = explained(tournamentSwings.tournamentVariance);
