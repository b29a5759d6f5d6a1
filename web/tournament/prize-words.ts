// Prizes in a few words, for a chip or a saved structure.
import { FichaError } from '../../src/base/error.js';
import { showPlace } from '../../src/calculators/prizes/report.js';
import type { Locale, Phrase } from '../../src/i18n/locale.js';
import { moneyIn } from '../page/currency.js';
import { paidBy, type PrizeForm, type Prizes } from './prizes.js';
import { Unfinished } from './unfinished.js';
import { unitOf } from './units.js';

export const FORM_NAMES: [form: PrizeForm, name: Phrase][] = [
  ['amounts', ['Amounts', 'Valores']],
  ['percents', ['Percentages of a pool', 'Porcentagens da premiação']],
  ['satellite', ['Satellite: equal seats', 'Satélite: vagas iguais']],
  ['winner-takes-all', ['Winner takes all', 'O campeão leva tudo']],
  ['65-35', ['Sit-and-go: 65 / 35', 'Sit-and-go: 65 / 35']],
  ['50-30-20', ['Sit-and-go: 50 / 30 / 20', 'Sit-and-go: 50 / 30 / 20']],
  ['40-30-20-10', ['Sit-and-go: 40 / 30 / 20 / 10', 'Sit-and-go: 40 / 30 / 20 / 10']],
  ['double-or-nothing', ['Double or nothing', 'Double or nothing']],
  ['typical', ['Typical for the entries', 'Típica para os inscritos']],
];

/** What each place pays, or why that cannot be said. */
export function tryPrizes(prizes: Prizes): number[] | FichaError | Unfinished {
  try {
    return paidBy(prizes).prizes.filter((prize) => prize > 0);
  } catch (error) {
    if (error instanceof FichaError || error instanceof Unfinished) return error;
    throw error;
  }
}

/** One place, or a run of them: "7th" and "8–9", or "7º" and "8º–9º". */
export function showPlaces(from: number, count: number, locale: Locale): string {
  const to = from + count - 1;
  return count > 1 ? locale.say(`${from}–${to}`, `${from}º–${to}º`) : showPlace(from, locale);
}

const MOST_LISTED = 3;

/** "Prizes $500 / 300 / 200", "5 prizes: 48,000 to 12,000" or "3 seats of $530". */
export function describePrizes(
  prizes: Prizes,
  paid: number[],
  currency: string | undefined,
  locale: Locale,
): string {
  const { say, number } = locale;
  const unit = unitOf({ ...prizes, chips: false });
  const figure = (amount: number, sign = ''): string =>
    unit === 'percent'
      ? `${locale.brief(amount)}%`
      : moneyIn(sign, locale)(amount, Number.isInteger(amount) ? 0 : 2);
  const [count, first, last] = [
    number(paid.length),
    figure(paid[0], currency),
    paid[paid.length - 1],
  ];
  if (prizes.form === 'satellite') {
    const seats =
      paid.length === 1 ? say('1 seat', '1 vaga') : say(`${count} seats`, `${count} vagas`);
    return unit === 'seats' ? seats : `${seats} ${say('of', 'de')} ${first}`;
  }
  if (paid.length <= MOST_LISTED)
    return `${say('Prizes', 'Prêmios')} ${[first, ...paid.slice(1).map((prize) => figure(prize))].join(' / ')}`;
  const name =
    prizes.form === 'typical'
      ? say(`${count} typical prizes`, `${count} prêmios típicos`)
      : say(`${count} prizes`, `${count} prêmios`);
  return last === paid[0]
    ? `${name} ${say('of', 'de')} ${first}`
    : `${name}: ${first} ${say('to', 'a')} ${figure(last)}`;
}
