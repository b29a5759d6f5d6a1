// The links between Bankroll and Variance. Each carries the whole game, and names in `from` what
// the other page cannot take.
import { HANDS_PER_UNIT, type CashBankroll } from '../../src/bankroll/cash.js';
import { WEEKS_IN_A_MONTH } from '../../src/bankroll/variance/schedule.js';
import type { TournamentVariance } from '../../src/bankroll/variance/tournament.js';
import type { Locale } from '../../src/i18n/locale.js';
import { pick, type Address, type Inputs } from '../app/address.js';
import { typedNumber } from '../page/typed.js';
import {
  CASH_FLOW,
  CASH_STAKE,
  ENTRY,
  SWINGS,
  swingsOf,
  TERMS,
  type MoneyTexts,
} from './inputs.js';
import { LIVE_HANDS, liveAsHands } from './links.js';

const CASH_GAME = [...CASH_STAKE, ...SWINGS, ...CASH_FLOW, ...TERMS];
const TOURNAMENT = [...ENTRY, 'prizes', ...CASH_FLOW, ...TERMS];

const reasons = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join();

function inHands(plan: CashBankroll, locale: Locale): Inputs {
  const { per, rake, rakeback, volume, bigBlind } = plan;
  if (!per) return { hands: '100000' };
  const hands = LIVE_HANDS[per];
  return {
    ...liveAsHands(per, plan, locale),
    swings: 'sd',
    rake:
      rake + rakeback > 0 ? typedNumber((rake * HANDS_PER_UNIT) / bigBlind / hands, locale) : '',
    volume: volume ? typedNumber(volume * hands, locale) : '',
  };
}

export function cashToVariance(texts: MoneyTexts, plan: CashBankroll, locale: Locale): Address {
  const from = reasons(plan.per, plan.cautious && 'cautious');
  const inputs = { ...pick(texts, CASH_GAME), ...inHands(plan, locale), from };
  return { page: 'variance', mode: 'cash', inputs };
}

export function cashToBankroll(texts: MoneyTexts): Address {
  return { page: 'bankroll', mode: 'cash', inputs: pick(texts, CASH_GAME) };
}

export function tournamentToVariance(texts: MoneyTexts): Address {
  const hasField = swingsOf(texts, 'tournament') === 'field';
  const from = reasons(!hasField && 'no-field', texts.cautious && 'cautious');
  const inputs = { ...pick(texts, TOURNAMENT), tournaments: '1000', from };
  return { page: 'variance', mode: 'tournament', inputs };
}

/** One event opens as a tournament, and a schedule as a mix of a month's play. */
export function eventsToBankroll(
  texts: MoneyTexts,
  result: TournamentVariance,
  locale: Locale,
): Address {
  const { events, weeks, tournaments, cashFlow, bankroll } = result;
  const from = reasons(events.some(({ sold }) => sold > 0) && 'sold');
  const game = { ...pick(texts, TOURNAMENT), from };
  if (weeks === null) return { page: 'bankroll', mode: 'tournament', inputs: game };
  const months = cashFlow?.volume ? tournaments / cashFlow.volume : weeks / WEEKS_IN_A_MONTH;
  const inputs = {
    ...game,
    kind: 'tournament',
    volume: events.map(({ count }) => typedNumber(count / months, locale, 4)).join('\n'),
    // A mix takes its bankroll only in money.
    bankroll: bankroll === null ? '' : typedNumber(bankroll, locale),
  };
  return { page: 'bankroll', mode: 'mix', inputs };
}
