// The addresses of Bankroll and Variance for a measured record. Where a page cannot ask the
// record's own question, `from` and `was` let it say what differs.
import { BUY_IN_BB, HANDS_PER_UNIT, type LiveUnit } from '../../src/bankroll/cash.js';
import type { Locale } from '../../src/i18n/locale.js';
import type { CashReview } from '../../src/review/hands/cash.js';
import type { ResultsBankroll } from '../../src/review/results/bankroll.js';
import type { CashResults } from '../../src/review/results/cash.js';
import type { TournamentResults } from '../../src/review/results/tournaments.js';
import type { Address, Inputs } from '../app/address.js';
import { typedNumber } from '../page/typed.js';

/** A page is left out if the record holds too little for it. */
export interface MoneyLinks {
  bankroll?: Address;
  /** The next stakes up, at the same rate. */
  ladder?: Address;
  variance?: Address;
}

/** The big blinds that card rooms spread, and how many a ladder climbs. */
const USUAL_BLINDS = [0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 50, 100];
const STEPS_UP = 2;

/** Variance counts hands, so live play is taken at these lengths. The risk of ruin does not depend on them. */
export const LIVE_HANDS: Record<LiveUnit, number> = { hour: 25, session: 100 };

/** Five digits keep the bankroll that follows from a rate to a hundredth of a percent. */
const typedRate = (rate: number, locale: Locale): string =>
  typedNumber(Number(rate.toPrecision(5)), locale);

/** A rate and its deviation in money per hour or session, as Variance takes them. */
export function liveAsHands(
  per: LiveUnit,
  { winRate, sd, bigBlind }: { winRate: number; sd: number; bigBlind: number },
  locale: Locale,
): Inputs {
  const units = LIVE_HANDS[per] / HANDS_PER_UNIT;
  return {
    winRate: typedRate(winRate / bigBlind / units, locale),
    sd: typedRate(sd / bigBlind / Math.sqrt(units), locale),
    hands: '25000',
    from: per,
  };
}

/** What both pages take of a plan, and the buffer, which only Bankroll does. */
function termsOf(
  plan: ResultsBankroll | null,
  currency: string | null,
  locale: Locale,
): { both: Inputs; buffer?: string } {
  const percent = (share: number): string => `${typedNumber(100 * share, locale)}%`;
  const named = { currency: currency ?? undefined };
  if (!plan) return { both: named };
  const bankroll = plan.bankroll === null ? undefined : typedNumber(plan.bankroll, locale);
  return { both: { ...named, bankroll, risk: percent(plan.risk) }, buffer: percent(plan.buffer) };
}

interface MeasuredCash {
  /** In bb/100. */
  winRate: number;
  sd: number;
  bigBlind?: number | null;
  /** The hands behind the rate, if known. */
  hands: number | null;
}

function cashLinks(
  { winRate, sd, bigBlind, hands }: MeasuredCash,
  { both, buffer }: ReturnType<typeof termsOf>,
  locale: Locale,
): MoneyLinks {
  const inputs = {
    ...both,
    winRate: typedRate(winRate, locale),
    sd: typedRate(sd, locale),
    // Without a big blind, a sum of money would be taken for big blinds.
    ...(bigBlind ? { bigBlind: typedNumber(bigBlind, locale) } : { bankroll: undefined }),
  };
  const above = USUAL_BLINDS.filter((blind) => bigBlind && blind > bigBlind).slice(0, STEPS_UP);
  const stakes = [bigBlind ?? 0, ...above].map((blind) => typedNumber(blind, locale));
  const forEach = (text: string): string => stakes.map(() => text).join('\n');
  const rows = {
    bigBlind: stakes.join('\n'),
    winRate: forEach(inputs.winRate),
    sd: forEach(inputs.sd),
  };
  const sample = hands?.toString();
  return {
    bankroll: { page: 'bankroll', mode: 'cash', inputs: { ...inputs, buffer, sample } },
    ladder:
      winRate > 0 && above.length > 0
        ? { page: 'bankroll', mode: 'ladder', inputs: { ...inputs, ...rows, buffer } }
        : undefined,
    variance: { page: 'variance', mode: 'cash', inputs: { ...inputs, hands: '100000' } },
  };
}

/** For the cash hands of a review. */
export function handLinks(cash: CashReview, locale: Locale): MoneyLinks {
  const { currency, winRate, sd, hands, plan } = cash;
  if (!sd) return {};
  const measured = { winRate, sd, hands, bigBlind: plan?.bigBlind };
  return cashLinks(measured, termsOf(plan, currency, locale), locale);
}

/** For the cash sessions of a sheet, by the rate that its plan rests on: per 100 hands, hour or session. */
export function sessionLinks(
  cash: CashResults,
  currency: string | null,
  locale: Locale,
): MoneyLinks {
  const { plan } = cash;
  const terms = termsOf(plan, currency, locale);
  const rate = cash[plan?.basis ?? 'winRate'];
  if (!rate?.sd) return {};
  const [winRate, sd] = [rate.value, rate.sd];
  if (!plan || plan.basis === 'winRate') {
    const only = cash.byStake.length === 1 ? cash.byStake[0].stake?.[0] : undefined;
    const hands = rate.count === cash.count ? cash.hands : null;
    return cashLinks({ winRate, sd, hands, bigBlind: plan?.bigBlind ?? only }, terms, locale);
  }
  const per = plan.basis === 'hourly' ? 'hour' : 'session';
  const bigBlind = plan.buyIn / BUY_IN_BB;
  const both = { ...terms.both, bigBlind: typedNumber(bigBlind, locale) };
  const played = per === 'hour' ? cash.hours : rate.count;
  const inputs = {
    ...both,
    per,
    winRate: typedRate(winRate, locale),
    sd: typedRate(sd, locale),
    sample: played ? typedNumber(played, locale, 2) : undefined,
    buffer: terms.buffer,
    from: plan.bigBlind === null ? 'no-blinds' : undefined,
  };
  const asHands = liveAsHands(per, { winRate, sd, bigBlind }, locale);
  return {
    bankroll: { page: 'bankroll', mode: 'cash', inputs },
    variance: { page: 'variance', mode: 'cash', inputs: { ...both, ...asHands } },
  };
}

/** For the tournaments of a sheet or a review, whose plan rests on finishes that a link cannot carry. */
export function tournamentLinks(
  { roi, averageCost, plan }: TournamentResults,
  currency: string | null,
  locale: Locale,
): MoneyLinks {
  if (!plan || !roi?.sd || !averageCost) return {};
  const { both, buffer } = termsOf(plan, currency, locale);
  const inputs = {
    ...both,
    buyIn: typedNumber(averageCost, locale, 2),
    roi: `${typedRate(100 * roi.value, locale)}%`,
  };
  const own = {
    from: 'record',
    sd: typedRate(roi.sd, locale),
    sample: `${roi.count}`,
    was: plan.recommendedBuyIns?.toString(),
  };
  return {
    bankroll: { page: 'bankroll', mode: 'tournament', inputs: { ...inputs, ...own, buffer } },
    variance: {
      page: 'variance',
      mode: 'tournament',
      inputs: { ...inputs, tournaments: '1000', from: 'no-field' },
    },
  };
}
