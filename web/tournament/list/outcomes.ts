import { useLocale } from '../../app/language.js';
import { usePhone } from '../../ui/usePhone.js';
import type { Tournament } from '../model.js';
import { tournamentStore } from '../store.js';
import { prizeAmountsOf, type Amounts } from '../units.js';

/** A player's part of the answer. */
export interface Outcome {
  amount: number;
  /** What it is compared with. */
  base?: number;
}

/** A result, as the list draws it. */
export interface Outcomes {
  /** The table that it is for. */
  asked: Tournament;
  /** By place in the result. */
  of: (place: number) => Outcome;
  /** The amount that fills a bar. */
  longest: number;
  chips: number;
  total: number;
  decimals: number;
}

/** A phone's row has room for an amount this long. */
const LONGEST_ON_PHONE = 11;

/** Long amounts leave their currency to the prizes' chip, so that names keep some room. */
export function useAmounts(outcomes?: Outcomes): Amounts {
  const locale = useLocale();
  const phone = usePhone();
  const { asked = tournamentStore.get(), total = 0, decimals } = outcomes ?? {};
  const inFull = prizeAmountsOf(asked, locale);
  const fits = !phone || inFull.show(total, decimals).length <= LONGEST_ON_PHONE;
  const { unit, show, signed } = fits ? inFull : prizeAmountsOf({ ...asked, currency: '' }, locale);
  return {
    unit,
    show: (amount) => show(amount, decimals),
    signed: (amount) => signed(amount, decimals),
  };
}
