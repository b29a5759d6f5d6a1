// What a result's amounts are counted in. Shares of the pool and seats must never look like money.
import type { Locale } from '../../src/i18n/locale.js';
import { moneyIn, signedMoney, type Money } from '../page/currency.js';
import type { Tournament } from './model.js';
import { takesPool, type Prizes } from './prizes.js';

export type Unit = 'money' | 'percent' | 'seats' | 'chips';

export function unitOf(prizes: Prizes): Unit {
  if (prizes.chips) return 'chips';
  if (prizes.form === 'satellite') return prizes.seatValue === undefined ? 'seats' : 'money';
  return takesPool(prizes) && prizes.pool === undefined ? 'percent' : 'money';
}

export interface Amounts {
  unit: Unit;
  /** "$5.92", "5.92%" of the pool, "0.59 seats" or "592 chips". */
  show: Money;
  /** The same, with a plus sign on a gain. */
  signed: Money;
}

type Counted = Pick<Tournament, 'prizes' | 'currency'>;

/** For Call or fold and Push/fold. Give it the state that a result is for, not the latest. */
export function amountsOf({ prizes, currency }: Counted, locale: Locale): Amounts {
  const { say } = locale;
  const unit = unitOf(prizes);
  const figure = moneyIn(unit === 'money' ? currency : '', locale);
  const after = {
    money: '',
    percent: '%',
    seats: say('\u00a0seats', '\u00a0vagas'),
    chips: say('\u00a0chips', '\u00a0fichas'),
  }[unit];
  const show: Money = (amount, decimals = unit === 'chips' && Math.abs(amount) >= 100 ? 0 : 2) =>
    figure(amount, decimals) + after;
  return {
    unit,
    show,
    signed: (amount, decimals) => signedMoney((value) => show(value, decimals), amount, decimals),
  };
}

/** For ICM, Deal and bubble factors, where the prizes are always in force. */
export const prizeAmountsOf = ({ prizes, currency }: Counted, locale: Locale): Amounts =>
  amountsOf({ prizes: { ...prizes, chips: false }, currency }, locale);
