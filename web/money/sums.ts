import type { Money } from '../../src/calculators/bankroll/plan-report.js';
import type { Locale } from '../../src/i18n/locale.js';
import { moneyIn } from '../page/currency.js';
import type { Axis } from '../ui/Chart.js';
import { isGiven, type MoneyTexts } from './inputs.js';

/** How a page writes sums. */
export interface Sums {
  /** With cents, for tables. */
  exact: Money;
  /** With cents only where a small sum has some. */
  short: Money;
  whole: Money;
  signed: Money;
  tick: Axis['tick'];
}

/** A cash game with no big blind is counted in big blinds. */
export function sumsOf({ bigBlind, buyIn, currency }: MoneyTexts, locale: Locale): Sums {
  const inMoney = isGiven(bigBlind) || isGiven(buyIn);
  const money = moneyIn(inMoney ? currency : '', locale);
  const sign = money(0, 0).slice(0, -1);
  const unit = inMoney ? '' : '\u00a0bb';
  const short: Money = (amount) =>
    money(amount, inMoney && Math.abs(amount) < 100 && !Number.isInteger(amount) ? 2 : 0) + unit;
  return {
    exact: (amount) => money(amount, inMoney ? 2 : 0) + unit,
    short,
    whole: (amount) => money(amount, 0) + unit,
    signed: (amount) => (amount >= 0.005 ? '+' : '') + short(amount),
    tick: (_, text) => text.replace(/^−?/, (minus) => minus + sign) + unit,
  };
}

export const riskAxis = ({ percent, brief }: Locale): Axis => ({
  show: (risk) => percent(risk, 1),
  tick: (risk) => `${brief(100 * risk, 4)}%`,
});

export const orDash = (amount: number | null, money: Money): string =>
  amount === null ? '–' : money(amount);
