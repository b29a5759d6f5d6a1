// The stake that a bankroll and a record support. The buy-ins that a plan asks for are the same at
// any stake where the player wins and swings as much in buy-ins, so the bankroll divides by them.
import { BUY_IN_BB } from '../../bankroll/cash.js';
import { affords } from '../../bankroll/profit-model.js';
import { tidySum } from '../sample.js';
import type { ResultsBankroll } from './bankroll.js';
import { bandOf } from './breakdown.js';

export interface Stake {
  /** For tournaments, the average cost of an entry. */
  buyIn: number;
  /** For cash games whose blinds are known. */
  bigBlind: number | null;
}

/** A stake is null where none is low enough. */
export interface SupportedStakes {
  /** What the record asks for at any one stake. Null for a player who does not win. */
  buyIns: number | null;
  /** If the measured rate is the true one. */
  ifRateHolds: Stake | null;
  /** With the doubt that the size of the sample leaves about the rate. */
  withDoubt: Stake | null;
}

const LOWEST_BIG_BLIND = 0.02;
/** The one usual big blind that is not 1, 2 or 5 times a power of ten. */
const QUARTER = 0.25;

function highestStake(buyIn: number, playedBlinds?: number[]): Stake | null {
  if (!playedBlinds) {
    const cents = Math.floor(tidySum(100 * buyIn));
    return cents > 0 ? { buyIn: cents / 100, bigBlind: null } : null;
  }
  const most = tidySum(buyIn / BUY_IN_BB);
  const usual = [tidySum(bandOf(most)), QUARTER].filter((blind) => blind >= LOWEST_BIG_BLIND);
  const bigBlind = [...usual, ...playedBlinds].reduce(
    (highest, blind) => (affords(most, blind) ? Math.max(highest, blind) : highest),
    0,
  );
  return bigBlind > 0 ? { buyIn: tidySum(BUY_IN_BB * bigBlind), bigBlind } : null;
}

/** Null without a plan or a bankroll. With `playedBlinds`, a stake is one of those or a usual one. */
export function supportedStakes(
  plan: ResultsBankroll | null,
  playedBlinds?: number[],
): SupportedStakes | null {
  if (!plan || plan.bankroll === null) return null;
  const { bankroll, buffer, recommendedBuyIns, doubt } = plan;
  if (recommendedBuyIns === null) return { buyIns: null, ifRateHolds: null, withDoubt: null };
  const stakeFor = (buyIns: number): Stake | null => highestStake(bankroll / buyIns, playedBlinds);
  return {
    buyIns: recommendedBuyIns,
    ifRateHolds: stakeFor(recommendedBuyIns),
    withDoubt:
      doubt.minimumBuyIns === null
        ? null
        : stakeFor(Math.max(recommendedBuyIns, Math.ceil(doubt.minimumBuyIns * (1 + buffer)))),
  };
}
