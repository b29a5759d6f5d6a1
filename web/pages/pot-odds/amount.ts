import type { Locale } from '../../../src/i18n/locale.js';
import { withCents } from '../../../src/i18n/money.js';

/** Chips or money: "50", "62.50", and more digits only for what cents would round away. */
export const showAmount = (amount: number, { brief }: Locale, decimals = 2): string =>
  withCents(brief(amount, amount < 0.1 ? 6 : decimals));
