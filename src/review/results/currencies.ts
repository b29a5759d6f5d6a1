// Currencies stay apart, unless the user gives a rate.
import { checkNumber, checkOptions, checkText } from '../../base/checks.js';
import type { Warning } from '../../base/error.js';
import { inputError } from '../../base/problems.js';
import { currencyCode } from '../../import/results/cells.js';
import type { Play } from '../../import/results/play.js';
import { warning } from '../../import/results/problems.js';
import { groupBy } from './breakdown.js';

export interface CurrencyOptions {
  /** The currency that `rates` convert to, that `bankroll` is in, and that unmarked amounts are in. */
  currency?: string;
  /** What one unit of each other currency is worth in `currency`: `{ USD: 5.4 }`. */
  rates?: Readonly<Record<string, number>>;
}

export interface Exchange {
  currency?: string;
  rates: Map<string, number>;
}

export function checkExchange({ currency, rates = {} }: CurrencyOptions): Exchange {
  checkOptions(rates, Object.keys(rates ?? {}), 'rates');
  const code = currency === undefined ? undefined : currencyCode(checkText('currency', currency));
  const checked = Object.entries(rates).map(
    ([name, rate]) =>
      [currencyCode(name), checkNumber('rates', rate, { min: 1e-6, max: 1e9 })] as const,
  );
  if (checked.length > 0 && !code)
    throw inputError('option-needs', { field: 'rates', other: 'currency' });
  return { currency: code, rates: new Map(checked) };
}

function converted(play: Play, rate: number, currency?: string): Play {
  const { net, buyIn, cost, bigBlind } = play;
  return {
    ...play,
    currency,
    net: net * rate,
    buyIn: buyIn && buyIn * rate,
    cost: cost && cost * rate,
    bigBlind: bigBlind && bigBlind * rate,
  };
}

/** The results of each currency, the most played first, and the rates that were applied. */
export function splitByCurrency(
  plays: Play[],
  { currency: home, rates }: Exchange,
): { groups: [string | null, Play[]][]; used: Record<string, number>; warnings: Warning[] } {
  const marked = groupBy(plays, ({ currency }) => currency);
  const count = marked.get(undefined)?.length ?? 0;
  marked.delete(undefined);
  // A few amounts typed without their sign belong with the rest, if the rest are all in one currency.
  const usual = marked.size === 1 && 2 * count <= plays.length ? [...marked.keys()][0] : undefined;

  const used = new Map<string, number>();
  const exchanged = plays.map((play) => {
    const currency = play.currency ?? usual ?? home;
    const rate = currency === home ? undefined : rates.get(currency ?? '');
    if (!currency || !rate) return currency === play.currency ? play : { ...play, currency };
    used.set(currency, rate);
    return converted(play, rate, home);
  });
  const groups = [...groupBy(exchanged, ({ currency }) => currency ?? null)].sort(
    ([a, some], [b, others]) => others.length - some.length || (String(a) < String(b) ? -1 : 1),
  );
  const warnings = [
    ...(usual && count > 0
      ? [warning('results-currency-assumed', { count, currency: usual })]
      : []),
    ...[...rates.keys()]
      .filter((currency) => !used.has(currency))
      .map((currency) => warning('results-rate-unused', { currency })),
    ...(groups.length > 1
      ? [warning('results-currencies-apart', { currencies: groups.map(([currency]) => currency) })]
      : []),
  ];
  return { groups, used: Object.fromEntries(used), warnings };
}
