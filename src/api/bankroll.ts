import * as cash from '../bankroll/cash.js';
import * as stakes from '../bankroll/stakes.js';
import * as tournament from '../bankroll/tournament.js';
import { explained } from './errors.js';

export type { CashBankroll, CashBankrollOptions } from '../bankroll/cash.js';
export type { BankrollLadder, BankrollMix, MixOptions, StakesOptions } from '../bankroll/stakes.js';
export type { TournamentBankroll, TournamentBankrollOptions } from '../bankroll/tournament.js';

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
